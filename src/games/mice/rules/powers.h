#pragma once

#include "games/mice/rules/geometry.h"

#include <array>
#include <string_view>

namespace parlor::mice {

// If the mouse were any wider, it could step right over a shaft one tile wide at top speed.
constexpr Shape uprightShape{25 * pixel, 46 * pixel};
constexpr Shape smallShape{16 * pixel, 16 * pixel};

/// How the mouse moves. The defaults apply when no power is active.
struct Abilities {
    int runSpeed = 4 * pixel;
    int acceleration = 8;
    int launchSpeed = 10 * pixel;
    Shape shape = uprightShape;
    bool breaksBlocks = false;
};

/// The powers, in the order in which their words are checked.
enum class Power { Jump, Life, Speed, Grow, Small };
inline constexpr std::array allPowers{Power::Jump, Power::Life, Power::Speed, Power::Grow, Power::Small};

inline constexpr std::array timedPowers{Power::Jump, Power::Speed, Power::Grow, Power::Small};

class Powers {
public:
    Powers() = default;

    bool has(Power power) const { return (bits_ & bitOf(power)) != 0; }
    Powers with(Power power) const { return Powers(bits_ | bitOf(power)); }
    Powers with(Powers others) const { return Powers(bits_ | others.bits_); }
    Powers without(Power power) const { return Powers(bits_ & ~bitOf(power)); }
    unsigned bits() const { return bits_; }
    friend bool operator==(Powers, Powers) = default;

private:
    explicit Powers(unsigned bits) : bits_(bits) {}
    static unsigned bitOf(Power power) { return 1U << static_cast<unsigned>(power); }

    unsigned bits_ = 0;
};

constexpr int powerTicks = 15 * ticksPerSecond;
constexpr int powerWarningTicks = 3 * ticksPerSecond;

struct PowerRule {
    std::string_view word;
    int heartsRestored = 0;
    /// What it changes while it lasts. A power without this acts once.
    void (*modify)(Abilities&) = nullptr;
};

const PowerRule& ruleOf(Power power);
const Abilities& abilitiesWith(Powers powers);
/// The timed powers whose words these letters hold.
Powers spellableFrom(const std::string& letters);

} // namespace parlor::mice
