#pragma once

#include "games/mice/coach/proof/reach.h"

namespace parlor::mice {

/// Why End is out of reach, in terms that a level's maker can act on.
struct Obstacle {
    enum class Kind {
        WalledIn,
        Spikes, ///< Only because damage is ruled out.
        Crates,
        LowGap,
        TooHigh, ///< By `tiles`, above the highest ledge in reach.
        Wall,    ///< `tiles` high, with its foot at `nearest`.
        Gap,     ///< `tiles` wide, from `nearest` on.
        TooFar,  ///< `nearest` is the closest place to stand, `tiles` from End.
    };
    /// One of the fewest powers with which the proof would not hold.
    struct MissingPower {
        Power power = Power::Jump;
        bool barred = false;
        std::string absent;    ///< Letters that the level lacks.
        std::string unreached; ///< Letters that it has, out of reach.
    };

    Kind kind = Kind::TooFar;
    int tiles = 0;
    Cell nearest;
    std::vector<MissingPower> wants;
    bool beyondEveryPower = false;
};

/// Whether walls alone part the mouse from every End, whatever it does. It takes no time.
bool isWalledIn(const Simulation& from, Damage damage);

/// `reach` must prove the level unbeatable. It never gives Spikes, which takes a search.
Obstacle obstacleOf(const Simulation& from, const Reach& reach, Damage damage, const Budget& budget);

} // namespace parlor::mice
