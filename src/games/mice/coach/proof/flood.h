#pragma once

#include "core/budget.h"
#include "games/mice/coach/proof/bands.h"

#include <queue>

#include <deque>
#include <map>

namespace parlor::mice {

enum class Damage { Allowed, RuledOut };

/// Every place that a mouse could get to under rules that allow at least all that the game does: there are no
/// snakes, hearts never run out, the given powers come and go at will, and it takes any sideways step up to
/// its top speed. Heights and vertical speeds are exact, and each has the set of places along its row.
class Flood {
public:
    enum class Ending { Complete, Enough, OutOfBudget };

    Flood(const Simulation& from, Powers powers, Damage damage);

    /// `enough` is asked after each round of jumps.
    Ending run(const Budget& budget, const std::function<bool()>& enough);

    /// The tiles that the mouse can touch, and those that it can stand in.
    const Grid<std::uint8_t>& touched() const { return touched_; }
    const Grid<std::uint8_t>& stoodIn() const { return stoodIn_; }
    bool reachesEnd() const { return reachesEnd_; }
    bool allows(const Simulation& state) const;

private:
    /// All about a mouse but its place along the row. Flight goes from lower phases to higher ones.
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
    /// For each vertical speed, the phases that have fresh places. At top speed, the highest go first.
    std::vector<std::vector<std::uint32_t>> flying_;
    std::priority_queue<std::pair<int, std::uint32_t>> plunging_;
    /// Landings wait until all that is in the air has come down, so that each phase is gone through seldom.
    std::map<std::pair<int, bool>, Stretches> landings_;
    std::size_t stretchCount_ = 0;
    Grid<std::uint8_t> touched_;
    Grid<std::uint8_t> stoodIn_;
    bool reachesEnd_ = false;
    bool respawned_ = false;
};

} // namespace parlor::mice
