#pragma once

#include "games/mice/coach/proof/reach.h"

namespace parlor::mice {

/// Why End is out of reach, in terms that a level's maker can act on.
struct Obstacle {
    enum class Kind {
        WalledIn,
        Spikes, ///< End can be reached, but only by taking damage.
        Crates,
        LowGap,
        TooHigh, ///< End is `tiles` above the highest ledge in reach.
        Wall,    ///< `tiles` high, with its foot at `nearest`.
        Gap,     ///< `tiles` wide, from `nearest` on.
        TooFar,  ///< `nearest` is the closest place to stand, `tiles` from End.
    };
    /// A power from a minimal set that would let the flood reach End.
    struct MissingPower {
        Power power = Power::Jump;
        bool barred = false;
        std::string absent;    ///< Letters that the level lacks.
        std::string unreached; ///< Letters that the level has, but out of reach.
    };

    Kind kind = Kind::TooFar;
    int tiles = 0;
    Cell nearest;
    std::vector<MissingPower> wants;
    bool beyondEveryPower = false;
};

/// Whether walls alone separate the mouse from every End. This is a cheap flood fill over tiles.
bool isWalledIn(const Simulation& from, Damage damage);

/// `reach` must prove the level unbeatable. It never returns Spikes, which needs a route search.
Obstacle obstacleOf(const Simulation& from, const Reach& reach, Damage damage, const Budget& budget);

} // namespace parlor::mice
