#pragma once

#include "games/mice/coach/proof/stretches.h"
#include "games/mice/rules/simulation.h"

namespace parlor::mice {

struct RivalWords {
    Power one = Power::Jump;
    Power other = Power::Speed;
    char letter = 'P';
};
/// The first such pair among these powers.
std::optional<RivalWords> rivalsAmong(Powers powers, const Simulation& from);

/// Two words that want a letter which the level has only once. The mouse has one of the two powers at most,
/// and can change over only at that letter.
class Rivalry {
public:
    Rivalry(const Simulation& from, Powers powers);

    /// 2, or 1 where there are no rivals.
    std::uint8_t sides() const { return around_.empty() ? 1 : 2; }
    Powers powersOn(int side) const { return powers_.at(side); }
    /// The places near the letter with the feet at `y`. They allow for speed that is left over from SPEED.
    const Stretches* nearLetter(int y) const { return y >= top_ && y <= bottom_ ? &around_ : nullptr; }

private:
    std::array<Powers, 2> powers_;
    Stretches around_;
    int top_ = 0;
    int bottom_ = -1;
};

} // namespace parlor::mice
