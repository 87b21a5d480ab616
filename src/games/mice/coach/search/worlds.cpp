#include "games/mice/coach/search/worlds.h"

#include <utility>

namespace parlor::mice {

const Snake& Worlds::Way::at(int tick) const {
    const auto age = static_cast<std::size_t>(tick - firstTick);
    return states[age < states.size() ? age : loopStart + (age - loopStart) % (states.size() - loopStart)];
}

Worlds::Worlds(const Simulation& from) : now_(from) {
    World& first = worlds_.emplace_back(World{.letters = from.letters});
    forEachCell(from.level().size(), [&](Cell cell) {
        if (from.terrain.at(cell) != from.level()[cell])
            first.emptied.push_back(cell);
    });
    emptied_ = first.emptied;
    // Snakes beyond this memory limit are left out. A route may then run into one, and fail its replay.
    constexpr std::size_t mostBytes = 100'000'000;
    for (const Snake& snake : from.snakes)
        if (bytes_ < mostBytes)
            first.ways.push_back(trace(snake, from.vitals.ticks));
}

/// Records a snake's path until it repeats, which is checked wherever it stands or turns. Returns its index.
int Worlds::trace(Snake snake, int tick) {
    Way way{.firstTick = tick, .bounds = biteOf(snake)};
    std::vector<std::size_t> stops;
    for (;;) {
        Snake next = snake;
        moveSnakes({&next, 1}, now_.terrain);
        if (next.x == snake.x && next.y == snake.y) {
            if (const auto same =
                    std::ranges::find(stops, snake, [&](std::size_t stop) { return way.states[stop]; });
                same != stops.end()) {
                way.loopStart = *same;
                break;
            }
            stops.push_back(way.states.size());
        }
        way.states.push_back(snake);
        const Box bite = biteOf(next);
        way.bounds = {std::min(way.bounds.left, bite.left), way.bounds.top,
                      std::max(way.bounds.right, bite.right), bite.bottom};
        snake = next;
    }
    bytes_ += sizeof(Way) + way.states.capacity() * sizeof(Snake);
    ways_.push_back(std::move(way));
    return static_cast<int>(ways_.size()) - 1;
}

void Worlds::empty(const std::vector<Cell>& cells) {
    const auto shared = std::ranges::mismatch(emptied_, cells);
    for (const Cell cell : std::span(shared.in1, emptied_.end()))
        now_.terrain.set(cell, now_.level()[cell]);
    for (const Cell cell : std::span(shared.in2, cells.end()))
        now_.terrain.set(cell, Tile::Empty);
    emptied_ = cells;
}

Simulation& Worlds::load(int world, const Vitals& vitals, int ticks) {
    const World& wanted = worlds_[world];
    if (std::exchange(loaded_, world) != world || changed_) {
        empty(wanted.emptied);
        now_.letters = wanted.letters;
    }
    changed_ = false;
    brokenNow_ = wanted.anyBroken;
    justBroken_.clear();
    now_.vitals = vitals;

    // The margin includes any snake whose path a crate within reach could change.
    const int reach = ticks * springSpeed + 3 * tileSide;
    const Box around = uprightShape.at(vitals.mouse.x, vitals.mouse.y).inset(-reach, -reach);
    now_.snakes.clear();
    nearSnakes_.clear();
    for (int snake = 0; snake < std::ssize(wanted.ways); ++snake) {
        if (const Way& way = ways_[wanted.ways[snake]]; way.bounds.overlaps(around)) {
            now_.snakes.push_back(way.at(vitals.ticks));
            nearSnakes_.push_back(snake);
        }
    }
    return now_;
}

bool Worlds::note(const Events& events) {
    for (const Event& event : events) {
        if (event.what == EventKind::BlockBroken)
            justBroken_.push_back(event.cell);
        if (event.what == EventKind::BlockBroken || event.what == EventKind::LetterTaken)
            emptied_.push_back(event.cell);
        else if (event.what == EventKind::LetterReturned)
            std::erase(emptied_, event.cell);
        else if (event.what != EventKind::PowerFired && event.what != EventKind::PowerEnded)
            continue;
        changed_ = true;
    }
    brokenNow_ = brokenNow_ || !justBroken_.empty();
    return changed_;
}

int Worlds::keep() {
    World world{emptied_, now_.letters, worlds_[loaded_].ways, brokenNow_};
    for (std::size_t near = 0; near < nearSnakes_.size(); ++near) {
        int& way = world.ways[nearSnakes_[near]];
        const Box around = ways_[way].bounds.inset(-tileSide, -tileSide);
        if (std::ranges::any_of(justBroken_, [&](Cell cell) { return boxOf(cell).overlaps(around); }))
            way = trace(now_.snakes[near], now_.vitals.ticks);
    }
    bytes_ += 2 * sizeof(World) + 3 * world.emptied.size() * sizeof(Cell) + world.ways.size() * sizeof(int);
    worlds_.push_back(std::move(world));
    return static_cast<int>(worlds_.size()) - 1;
}

} // namespace parlor::mice
