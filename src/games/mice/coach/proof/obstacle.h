#pragma once

#include "games/mice/coach/proof/reach.h"

namespace parlor::mice {

/// Why End is out of reach, in terms that a level's maker can act on.
struct Obstacle {
    enum class Kind {
        WalledIn,
        Spikes,  ///< End can be reached, but only by taking damage.
        Crates,  ///< At `nearest`.
        LowGap,  ///< At `nearest`.
        TooHigh, ///< End is `tiles` above the highest ledge in reach.
        Wall,    ///< `tiles` high, with its foot at `nearest`.
        Gap,     ///< `tiles` wide, from `nearest` on.
        TooFar,  ///< `nearest` is the closest place to stand, `tiles` from End.
    };
    /// One of the powers with which a way to End was found.
    struct MissingPower {
        Power power = Power::Jump;
        bool barred = false;
        std::string absent;     ///< Letters that the level lacks.
        std::string unreached;  ///< Letters that the level has, but out of reach.
        bool wantsMore = false; ///< The level has some of an absent letter, but too few.
    };

    Kind kind = Kind::TooFar;
    int tiles = 0;
    Cell nearest;
    std::vector<MissingPower> wants;
    /// The level was won with both of these at once.
    std::optional<RivalWords> rivals;
    bool beyondEveryPower = false;
};

/// Whether walls alone separate the mouse from every End. This is a cheap flood fill over tiles.
bool isWalledIn(const Simulation& from, Damage damage);

/// What the lie of the land shows: no power, and not Spikes. `reach` must prove the level unbeatable.
Obstacle obstacleOf(const Level& level, const Reach& reach);

} // namespace parlor::mice
