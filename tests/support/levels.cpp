#include "support/levels.h"

#include "support/files.h"

#include <queue>

#include <fmt/core.h>

#include <set>

namespace parlor::test {
namespace {

using namespace mice;

Grid<int> distancesTo(Cell goal, const Level& level) {
    Grid<int> distances(level.size(), level.size().area());
    distances[goal] = 0;
    for (std::queue<Cell> queue({goal}); !queue.empty(); queue.pop()) {
        const auto [x, y] = queue.front();
        for (const Cell next : {Cell{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
            if (level.valueOr(next, Tile::Wall) != Tile::Wall && distances[next] > distances[{x, y}] + 1) {
                distances[next] = distances[{x, y}] + 1;
                queue.push(next);
            }
        }
    }
    return distances;
}

struct Attempt {
    Run run;
    std::vector<Input> inputs;
};

bool hasReached(const Run& run, Cell goal) {
    if (run.level()[goal] == Tile::End)
        return run.outcome() == Outcome::Won;
    const bool visited =
        isLetter(run.level()[goal]) ? run.tiles()[goal] == Tile::Empty : run.mouseTile() == goal;
    return visited && isGrounded(run.mouse(), run.abilities().shape, run.tiles());
}

std::optional<Attempt> reach(const Attempt& from, Cell goal, int ticksPerChoice) {
    constexpr std::size_t mostStates = 150'000;
    const Grid<int> distances = distancesTo(goal, from.run.level());
    std::vector<Attempt> attempts{from};
    std::set<std::array<int, 7>> seen;
    std::priority_queue<std::pair<int, std::size_t>> open;
    for (open.emplace(0, 0); !open.empty() && attempts.size() < mostStates;) {
        const std::size_t best = open.top().second;
        open.pop();
        if (hasReached(attempts[best].run, goal))
            return attempts[best];
        for (Input input : parseInputs("R L - RJ LJ J D")) {
            Attempt next = attempts[best];
            input.ticks = ticksPerChoice;
            next.run.play(input);
            const Body& body = next.run.mouse();
            const auto air = static_cast<int>(std::ranges::count(next.run.tiles(), Tile::Empty));
            const std::array key{body.x / 60,           body.y / 60, body.speedX / 24,      body.speedY / 16,
                                 body.jumpHeld ? 1 : 0, air,         next.run.ticks() / 240};
            if (next.run.hearts() < mostHearts || !seen.insert(key).second)
                continue;
            if (next.inputs.empty() || !next.inputs.back().absorb(input))
                next.inputs.push_back(input);
            const int distance = distances[from.run.level().size().clamp(next.run.mouseTile())];
            open.emplace(-(next.run.ticks() + 12 * distance + 3 * std::ssize(next.inputs)), attempts.size());
            attempts.push_back(std::move(next));
        }
    }
    return std::nullopt;
}

} // namespace

Level drawnLevel(const std::vector<std::string>& rows) {
    Level level({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    forEachCell(level.size(), [&](Cell cell) { level[cell] = static_cast<Tile>(rows[cell.y].at(cell.x)); });
    return level;
}

Events play(Run& run, const std::string& inputs) {
    Events all;
    for (const Input& input : parseInputs(inputs))
        std::ranges::copy(run.play(input), std::back_inserter(all));
    return all;
}

Run played(const std::vector<std::string>& rows, const std::string& inputs) {
    Run run(drawnLevel(rows));
    play(run, inputs);
    return run;
}

std::string recordedInputs(int number) {
    return bytesOf(fixture(fmt::format("level-{}.inputs", number)));
}

std::optional<std::string> findRoute(const Level& level, std::vector<Cell> stops, int ticksPerChoice) {
    stops.push_back(
        level.size().cellAt(static_cast<int>(std::ranges::find(level, Tile::End) - level.begin())));
    std::optional<Attempt> attempt = Attempt{Run(level)};
    for (const Cell stop : stops)
        if (attempt = reach(*attempt, stop, ticksPerChoice); !attempt)
            return std::nullopt;
    std::string text;
    for (const Input& input : attempt->inputs)
        text += inputText(input) + ' ';
    return text;
}

} // namespace parlor::test
