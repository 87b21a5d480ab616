#pragma once

#include "core/budget.h"
#include "games/mice/coach/proof/bands.h"
#include "games/mice/coach/proof/rivalry.h"

#include <queue>

#include <deque>
#include <map>
#include <tuple>

namespace parlor::mice {

enum class Damage { Allowed, RuledOut };

/// An over-approximation of every place that the mouse can reach. Its rules allow at least all that the game
/// does: there are no snakes, hearts never run out, the given powers come and go at will but for a rivalry,
/// and any sideways step up to top speed is possible. Heights and vertical speeds are exact, and each pair
/// has a set of x positions.
class Flood {
public:
    enum class Ending { Complete, Enough, OutOfBudget };

    Flood(const Simulation& from, Powers powers, Damage damage);

    /// `enough` is called after each round of jumps, and returns true to stop early.
    Ending run(const Budget& budget, const std::function<bool()>& enough);
    /// At first it makes only full jumps, which find nearly all that is in reach at a small share of the
    /// cost. What it leaves out is proved only once it has run to its end after this call.
    void allowShortJumps();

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
        std::uint8_t side = 0; ///< Of the rivalry.

        Phase at(int newSpeed, int newY, int newGrace) const {
            return {newSpeed, newY, newGrace, small, side};
        }
        Phase shaped(bool newSmall) const { return {speedY, y, graceTicks, newSmall, side}; }
    };
    struct Places {
        Phase phase;
        Stretches known;
        Stretches fresh;
    };

    std::size_t slotOf(const Phase& phase) const;
    const Stretches& knownAt(const Phase& phase) const;
    const Bands& bandsOf(const Phase& phase) const { return bands_[phase.small ? 1 : 0]; }
    Powers powersIn(const Phase& phase) const { return rivalry_.powersOn(phase.side); }
    void addOnEachSide(Phase phase, const Stretches& places);
    void add(const Phase& phase, const Stretches& places);
    void arrive(const Phase& phase, const Stretches& places);
    void endTick(const Phase& phase, const Stretches& places);
    void standUp(const Phase& phase, const Stretches& places);
    void touch(const Phase& phase, const Stretches& places);
    void respawn(Cell home);

    void enqueue(std::uint32_t index);
    void step(std::uint32_t index);
    void takeOff(const Phase& phase, const Stretches& places);
    void move(const Phase& phase, const Stretches& places);
    void rise(const Phase& phase, const Stretches& places);
    void fall(const Phase& phase, const Stretches& places);
    void land(const Phase& phase, const Stretches& places);

    const Level& tiles_;
    Powers powers_;
    Rivalry rivalry_;
    Damage damage_;
    /// Sideways, at the start.
    int firstSpeed_;
    int topSpeed_;
    std::array<Bands, 2> bands_;

    std::deque<Places> places_{1};
    /// For each height, each phase's index in `places_`, or 0.
    std::vector<std::vector<std::uint32_t>> index_;
    /// For each vertical speed, the phases with unprocessed places. At top speed, the highest go first.
    std::vector<std::vector<std::uint32_t>> flying_;
    std::priority_queue<std::pair<int, std::uint32_t>> plunging_;
    /// Landings are deferred until all flights have ended, so that each phase is processed fewer times.
    std::map<std::tuple<int, bool, std::uint8_t>, Stretches> landings_;
    std::vector<Stretches> spare_;
    std::size_t stretchCount_ = 0;
    Grid<std::uint8_t> touched_;
    Grid<std::uint8_t> stoodIn_;
    bool reachesEnd_ = false;
    /// Where a fall may lead back to, as far as that has not been followed yet.
    std::vector<Cell> homes_;
    bool falls_ = false;
    bool shortJumps_ = false;
};

} // namespace parlor::mice
