#pragma once

#include "games/mice/rules/simulation.h"

#include <deque>

namespace parlor::mice {

/// Lets one simulation stand for any state of a search. What changes seldom (letters, broken crates, the
/// snakes' ways) is kept once as a world, and a state is a world and its vitals.
class Worlds {
public:
    explicit Worlds(const Simulation& from);

    /// Only the snakes that can matter within this many ticks are put in.
    Simulation& load(int world, const Vitals& vitals, int ticks);
    /// Call after playing on from a `load`, with all that happened. True if that changed the world.
    bool note(const Events& events);
    /// Keeps the changed world, and gives its number.
    int keep();

    bool anyBroken() const { return brokenNow_; }
    std::size_t bytes() const { return bytes_; }

private:
    /// A snake's states from some tick on, until they repeat.
    struct Way {
        std::vector<Snake> states;
        std::size_t loopStart = 0;
        int firstTick = 0;
        Box bounds;

        const Snake& at(int tick) const;
    };
    struct World {
        std::vector<Cell> emptied;
        Letters letters;
        std::vector<int> ways;
        bool anyBroken = false;
    };

    int trace(Snake snake, int tick);
    void empty(const std::vector<Cell>& cells);

    Simulation now_;
    std::deque<Way> ways_;
    std::deque<World> worlds_;
    std::size_t bytes_ = 0;

    int loaded_ = 0;
    bool changed_ = false;
    bool brokenNow_ = false;
    std::vector<Cell> emptied_;
    std::vector<Cell> justBroken_;
    /// For each of `now_.snakes`, its place among all.
    std::vector<int> nearSnakes_;
};

} // namespace parlor::mice
