#pragma once

#include "games/mice/rules/simulation.h"

#include <deque>

namespace parlor::mice {

/// Lets one simulation stand in for any state of a search. What seldom changes (letters, broken crates, the
/// snakes' paths) is stored once as a world, and a state is a world plus its vitals.
class Worlds {
public:
    explicit Worlds(const Simulation& from);

    /// Sets the simulation to a state. Only the snakes that can matter within `ticks` are included.
    Simulation& load(int world, const Vitals& vitals, int ticks);
    /// Call with the events of the ticks played since `load`. Returns true if they changed the world.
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
    /// For each of `now_.snakes`, its index among all the level's snakes.
    std::vector<int> nearSnakes_;
};

} // namespace parlor::mice
