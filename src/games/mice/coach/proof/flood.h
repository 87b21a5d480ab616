#pragma once

#include "core/budget.h"
#include "games/mice/coach/proof/bands.h"

#include <queue>

#include <deque>
#include <map>

namespace parlor::mice {

enum class Damage { Allowed, RuledOut };

/// An over-approximation of every place that the mouse can reach. Its rules allow at least all that the game
/// does: there are no snakes, hearts never run out, the given powers come and go at will, and any sideways
/// step up to top speed is possible. Heights and vertical speeds are exact, and each pair has a set of x
/// positions.
class Flood {
public:
    enum class Ending { Complete, Enough, OutOfBudget };

    Flood(const Simulation& from, Powers powers, Damage damage);

    /// `enough` is called after each round of jumps, and returns true to stop early.
    Ending run(const Budget& budget, const std::function<bool()>& enough);

    /// The tiles that the mouse can touch, and those that it can stand in.
    const Grid<std::uint8_t>& touched() const { return touched_; }
    const Grid<std::uint8_t>& stoodIn() const { return stoodIn_; }
    bool reachesEnd() const { return reachesEnd_; }
    bool allows(const Simulation& state) const;

private:
    /// The mouse's state apart from its x position.
    struct Phase {
        int speedY = 0;
        int y = 0;
        int graceTicks = 0;
        bool small = false;
    };
    struct Places {
        Phase phase;
        Stretches known;
        Stretches fresh;
    };

    static std::size_t slotOf(const Phase& phase);
    const Stretches& knownAt(const Phase& phase) const;
    const Bands& bandsOf(const Phase& phase) const { return bands_[phase.small ? 1 : 0]; }
    void add(const Phase& phase, const Stretches& places);
    void arrive(const Phase& phase, const Stretches& places);
    void endTick(const Phase& phase, const Stretches& places);
    void standUp(const Phase& phase, const Stretches& places);
    void touch(const Phase& phase, const Stretches& places);
    void respawn();

    void step(std::uint32_t index);
    void takeOff(const Phase& phase, const Stretches& places);
    void move(const Phase& phase, const Stretches& places);
    void rise(const Phase& phase, const Stretches& places);
    void fall(const Phase& phase, const Stretches& places);
    void land(const Phase& phase, const Stretches& places);

    const Level& tiles_;
    Cell start_;
    Powers powers_;
    Damage damage_;
    int topSpeed_;
    std::array<Bands, 2> bands_;

    std::deque<Places> places_{1};
    /// For each height, each phase's index in `places_`, or 0.
    std::vector<std::vector<std::uint32_t>> index_;
    /// For each vertical speed, the phases with unprocessed places. At top speed, the highest go first.
    std::vector<std::vector<std::uint32_t>> flying_;
    std::priority_queue<std::pair<int, std::uint32_t>> plunging_;
    /// Landings are deferred until all flights have ended, so that each phase is processed fewer times.
    std::map<std::pair<int, bool>, Stretches> landings_;
    std::vector<Stretches> spare_;
    std::size_t stretchCount_ = 0;
    Grid<std::uint8_t> touched_;
    Grid<std::uint8_t> stoodIn_;
    bool reachesEnd_ = false;
    bool respawned_ = false;
};

} // namespace parlor::mice
