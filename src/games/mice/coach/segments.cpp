#include "games/mice/coach/segments.h"

#include "games/mice/rules/run.h"

#include <atomic>

namespace parlor::mice {
namespace {

constexpr int mostSegments = 20;
constexpr int shortestSegment = 2 * ticksPerSecond;
/// The states searched to speed up each segment's route. More gives better routes, but a slower review.
constexpr int polishWork = 150'000;
/// Enough for any place in a built-in level, and a bound that does not depend on the machine.
constexpr Effort effort{.rounds = 10, .advises = false};

struct Split {
    std::size_t step;
    Simulation state;
    int heartsLost;
    Finding finding;
};

std::vector<Split> splitsOf(const Level& level, std::span<const Step> steps) {
    std::int64_t total = 0;
    for (const Step& step : steps)
        total += parseInput(step.text).ticks;
    const auto gap = static_cast<int>(std::max<std::int64_t>(shortestSegment, total / mostSegments));
    Run run(level);
    std::vector<Split> points{{0, run.simulation(), 0}};
    int heartsLost = 0;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        heartsLost += static_cast<int>(
            std::ranges::count(run.play(parseInput(steps[step].text)), EventKind::Hurt, &Event::what));
        if (step + 1 == steps.size() || run.ticks() - points.back().state.vitals.ticks >= gap)
            points.push_back({step + 1, run.simulation(), heartsLost});
    }
    return points;
}

} // namespace

std::vector<Segment> judgeRun(const Level& level, std::span<const Step> steps, const Budget& budget) {
    std::vector<Split> points = splitsOf(level, steps);
    std::atomic<std::size_t> next = 0;
    // At most two threads, since each search may take hundreds of megabytes.
    inParallel(std::min(budget.threads, 2), [&](int thread) {
        const Budget own{budget.deadline, budget.stopped};
        for (std::size_t index = next++; index < points.size(); index = next++) {
            if (thread == 0)
                budget.report(static_cast<double>(index) / static_cast<double>(points.size()));
            auto& [step, state, heartsLost, finding] = points[index];
            if (state.vitals.outcome == Outcome::Won)
                finding.route = Route{};
            if (state.vitals.outcome != Outcome::Playing)
                continue;
            finding = prove(state, Damage::Allowed, own, effort);
            if (finding.route)
                finding.route = polish(state, *finding.route, polishWork, own);
        }
    });

    std::vector<Segment> segments(points.size() - 1);
    for (std::size_t index = segments.size(); index-- > 0;) {
        Split& from = points[index];
        const Split& to = points[index + 1];
        Segment& segment = segments[index] = {from.step, to.step - from.step, from.state.vitals.ticks,
                                              to.state.vitals.ticks, to.heartsLost - from.heartsLost};
        std::optional<Route>& best = from.finding.route;
        segment.strands = best && to.finding.verdict == Finding::Verdict::Unbeatable;
        if (to.finding.route) {
            const int asPlayed = segment.toTick - segment.fromTick + to.finding.route->ticks;
            // Where the player did better than the search, the player's way is the best one known.
            if (!best || asPlayed < best->ticks) {
                best = Route{.ticks = asPlayed};
                for (const Step& step : steps.subspan(segment.step, segment.length))
                    best->inputs.push_back(parseInput(step.text));
                std::ranges::copy(to.finding.route->inputs, std::back_inserter(best->inputs));
            }
            segment.ticksLost = asPlayed - best->ticks;
        }
        segment.best = best;
    }
    return segments;
}

} // namespace parlor::mice
