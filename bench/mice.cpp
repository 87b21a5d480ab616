// The Blind Mice's simulation and prover.
//   parlor-bench-mice [MORE-LEVELS...]

#include "core/random.h"
#include "games/mice/coach/advice.h"
#include "games/mice/coach/prover.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_file.h"

#include <fmt/core.h>
#include <sys/resource.h>

namespace {

using namespace parlor;
using namespace parlor::mice;

double millisecondsSince(Instant start) {
    return std::chrono::duration<double, std::milli>(monotonicNow() - start).count();
}

std::pair<Finding, double> timedProof(const Level& level, Damage damage, double seconds, Powers barred = {}) {
    const Instant start = monotonicNow();
    Simulation simulation(level);
    simulation.barred = barred;
    Finding finding = prove(simulation, damage, {.deadline = deadlineIn(seconds), .threads = coreCount()});
    return {std::move(finding), millisecondsSince(start)};
}

void timeTicks() {
    std::int64_t ticks = 0;
    double time = 0;
    for (int number = 1; number <= builtInCount(); ++number) {
        const Simulation start(builtInLevel(number));
        const std::vector<Input> route = builtInRoute(number);
        const Instant began = monotonicNow();
        Events events;
        for (int round = 0; round < 2000; ++round) {
            Simulation state = start;
            for (const Input& input : route)
                for (int tick = 0; tick < input.ticks; ++tick)
                    state.tick(input.keys, events);
            events.clear();
            ticks += state.vitals.ticks;
        }
        time += millisecondsSince(began);
    }
    fmt::print("Simulation, over the built-in routes: {:.1f} million ticks a second\n",
               static_cast<double>(ticks) / time / 1000);
}

void timeLevel(const std::string& name, const Level& level) {
    const auto [finding, time] = timedProof(level, Damage::RuledOut, 10);
    fmt::print("{}: {} in {:.0f} ms", name,
               finding.route      ? "beatable unhurt"
               : finding.obstacle ? "unbeatable"
                                  : "UNKNOWN",
               time);
    for (const Power power : timedPowers)
        if (const auto [without, spent] = finding.route && finding.route->used.has(power)
                                              ? timedProof(level, Damage::Allowed, 10, Powers().with(power))
                                              : std::pair<Finding, double>();
            without.obstacle)
            fmt::print("; needs {}, proved in {:.0f} ms", ruleOf(power).word, spent);
    fmt::print("\n");
}

/// One to four of: a wall, a block of wall, air, spikes or crates, and a letter taken away.
Level changed(Level level, Random& random) {
    constexpr std::array tiles{Tile::Wall, Tile::Wall, Tile::Empty, Tile::Spike, Tile::Destructible};
    for (int changes = 1 + random.below(4); changes > 0; --changes) {
        const int kind = random.below(tiles.size() + 1);
        const Cell corner = level.size().cellAt(random.below(level.size().area()));
        const Size size =
            kind == 0 ? Size{1, 4 + random.below(16)} : Size{1 + random.below(6), 1 + random.below(3)};
        std::vector<Cell> letters;
        forEachCell(level.size(), [&](Cell cell) {
            const bool inside =
                kind < std::ssize(tiles) && size.contains({cell.x - corner.x, cell.y - corner.y});
            if (inside && level[cell] != Tile::Start && level[cell] != Tile::End)
                level[cell] = tiles.at(kind);
            if (isLetter(level[cell]))
                letters.push_back(cell);
        });
        if (kind == std::ssize(tiles) && !letters.empty())
            level[letters[random.below(static_cast<int>(letters.size()))]] = Tile::Empty;
    }
    return level;
}

/// Whether the reason stands the change that it names, proved again.
bool isTrue(const Obstacle& obstacle, const Level& level) {
    Powers named;
    for (const Obstacle::MissingPower& want : obstacle.wants)
        named = named.with(want.power);
    if (obstacle.rivals)
        named = named.with(obstacle.rivals->other);
    const auto verdictWith = [&](Powers powers) {
        return prove(helpedBy(powers, Simulation(level)), Damage::Allowed,
                     {.deadline = deadlineIn(20), .threads = coreCount()}, {.advises = false})
            .verdict;
    };
    if (obstacle.kind == Obstacle::Kind::Crates) {
        Level cleared = level;
        forEachCell(level.size(), [&](Cell cell) {
            cleared[cell] = level[cell] == Tile::Destructible ? Tile::Empty : level[cell];
        });
        if (cleared == level)
            return false;
    }
    if (obstacle.beyondEveryPower)
        return std::ranges::none_of(timedPowers, [&](Power power) {
            return verdictWith(Powers().with(power)) == Finding::Verdict::Beatable;
        });
    return named == Powers() || verdictWith(named) == Finding::Verdict::Beatable;
}

bool checkChangedLevels(const std::vector<Level>& levels) {
    constexpr double seconds = 5;
    Random random(2024);
    std::array<int, 3> verdicts{};
    int failedReplays = 0;
    int falseReasons = 0;
    int withPowers = 0;
    for (int round = 0; round < 500; ++round) {
        const Level level = changed(levels[round % levels.size()], random);
        const auto [finding, time] = timedProof(level, Damage::Allowed, seconds);
        ++verdicts.at(
            static_cast<std::size_t>(time <= seconds * 1000 ? finding.verdict : Finding::Verdict::Unknown));
        Run run(level);
        for (const Input& input : finding.route.value_or(Route()).inputs)
            run.play(input);
        failedReplays += finding.route && run.outcome() != Outcome::Won ? 1 : 0;
        falseReasons += finding.obstacle && !isTrue(*finding.obstacle, level) ? 1 : 0;
        withPowers += finding.obstacle && !finding.obstacle->wants.empty() ? 1 : 0;
    }
    fmt::print(
        "500 changed levels, 5 s each: {} beatable, {} unbeatable, {} unknown; {} routes fail their replay; "
        "{} reasons name a power, and {} are false\n",
        verdicts[0], verdicts[1], verdicts[2], failedReplays, withPowers, falseReasons);
    return failedReplays + falseReasons == 0;
}

/// The largest level, with every word, crates and snakes, and too many spikes before End.
void measureMemory() {
    Random random(1);
    Level level({largestSide, largestSide}, Tile::Empty);
    forEachCell(level.size(), [&](Cell cell) {
        constexpr std::string_view rare = "JUMPSEEDGROWSMALL~~~~%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%";
        if (cell.x > 250 && cell.x < 390)
            level[cell] = Tile::Spike;
        else if (cell.y == largestSide - 1 || (cell.y % 4 == 3 && random.below(3) == 0))
            level[cell] = Tile::Wall;
        else if (random.below(25) == 0)
            level[cell] = static_cast<Tile>(rare[random.below(rare.size())]);
    });
    level[{1, largestSide - 2}] = Tile::Start;
    level[{largestSide - 1, largestSide - 2}] = Tile::End;
    const double time = timedProof(level, Damage::Allowed, 40).second;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("The most memory so far, after {:.0f} s on a crowded 400x400 level: {} MB\n", time / 1000,
               usage.ru_maxrss / 1024);
}

} // namespace

int main(int count, char** words) {
    timeTicks();
    std::vector<Level> levels;
    for (int number = 1; number <= builtInCount(); ++number)
        timeLevel(builtInName(number), levels.emplace_back(builtInLevel(number)));
    for (const char* path : std::span(words + 1, count - 1))
        timeLevel(path, readLevel(readTextFile(path)).level);
    const bool sound = checkChangedLevels(levels);
    measureMemory();
    return sound ? 0 : 1;
}
