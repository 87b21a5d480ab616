#include "games/mice/coach/prover.h"

#include "games/mice/coach/search/search.h"

#include <atomic>

namespace parlor::mice {
namespace {

constexpr Damage unhurt = Damage::RuledOut;
constexpr Damage hurt = Damage::Allowed;

/// The searches to try, from quick and coarse to slow and fine. Merging states can hide a route from one
/// round that the next finds at once, so the early ones are short and varied. The largest takes about 400 MB.
constexpr std::array<Tactics, 19> rounds{{
    {6, 120, 3, 6'000, unhurt, false}, {8, 160, 2.5, 20'000, unhurt},    {5, 110, 3, 30'000, unhurt},
    {7, 140, 2.5, 30'000, hurt},       {10, 190, 2, 120'000, unhurt},    {4, 90, 3, 120'000, unhurt},
    {9, 170, 2, 150'000, hurt},        {7, 130, 2, 300'000, unhurt},     {4, 80, 2, 300'000, hurt},
    {3, 60, 3, 600'000, unhurt},       {6, 110, 1, 1'000'000, hurt},     {5, 90, 1, 1'500'000, unhurt},
    {3, 50, 3, 1'500'000, hurt},       {5, 100, 0.5, 4'000'000, unhurt}, {5, 100, 0.5, 4'000'000, hurt},
    {2, 30, 2, 4'000'000, unhurt},     {2, 30, 2, 4'000'000, hurt},      {1, 10, 4, 4'000'000, unhurt},
    {1, 10, 4, 4'000'000, hurt},
}};
/// With one thread, this many searches run before the proof is tried, since they are quicker than it.
constexpr int roundsBeforeProof = 5;
constexpr double secondsForAdvice = 1;
constexpr Tactics throughSpikes{7, 140, 2.5, 100'000, hurt};

bool canAffordAHeart(const Simulation& from) {
    std::string letters;
    for (const Tile tile : from.level())
        if (isLetter(tile))
            letters += static_cast<char>(tile);
    return from.vitals.hearts > 1 || from.vitals.safeTicksLeft > 0 ||
           lacking(ruleOf(Power::Life).word, letters).empty();
}

class Prover {
public:
    Prover(const Simulation& from, Damage damage, const Budget& budget)
        : from_(from), damage_(damage),
          budget_(budget), whileOpen_{.stopped = [this] { return decided_ || budget_.spent(); }},
          planner_(from, unhurt, whileOpen_) {}

    /// A route and a proof exclude each other, so looking for both at once does not change what is found.
    Finding find(std::size_t mostRounds) {
        if (isWalledIn(from_, damage_))
            return {Finding::Verdict::Unbeatable, {}, Obstacle{Obstacle::Kind::WalledIn}};
        std::optional<Route> route;
        const bool alone = budget_.threads == 1;
        inParallel(alone ? 1 : 2, [&](int thread) {
            if (thread == 1)
                disprove();
            else
                route = searchRounds(std::span(rounds).first(mostRounds), alone);
        });
        if (route)
            return {Finding::Verdict::Beatable, route};
        if (!obstacle_)
            return {};
        decided_ = false;
        if (damage_ == unhurt && search(throughSpikes))
            obstacle_ = {Obstacle::Kind::Spikes};
        return {Finding::Verdict::Unbeatable, {}, obstacle_};
    }

private:
    void disprove() {
        if (const Reach reach = reachOf(from_, damage_, whileOpen_, true); reach.provesUnbeatable()) {
            decided_ = true;
            // Looking for advice must not use up the time in which the verdict is wanted.
            Budget forAdvice{.stopped = [this] { return budget_.spent(); }};
            if (budget_.deadline)
                forAdvice.deadline =
                    std::min((monotonicNow() + *budget_.deadline) / 2, deadlineIn(secondsForAdvice));
            obstacle_ = obstacleOf(from_, reach, damage_, forAdvice);
        }
    }

    std::optional<Route> searchRounds(std::span<const Tactics> chosen, bool alone) {
        for (const Tactics& tactics : chosen) {
            if (alone && &tactics == &rounds[roundsBeforeProof])
                disprove();
            if (whileOpen_.spent())
                break;
            if (std::optional<Route> route =
                    tactics.damage == hurt && damage_ == unhurt ? std::nullopt : search(tactics)) {
                route = forTheRealGame(*route, tactics);
                decided_ = true;
                return route;
            }
        }
        return std::nullopt;
    }

    std::optional<Route> search(const Tactics& tactics) {
        if (tactics.damage == hurt && !boldPlanner_)
            boldPlanner_.emplace(from_, hurt, whileOpen_);
        const SearchResult searched =
            searchRoute(from_, tactics.damage == hurt ? *boldPlanner_ : planner_, tactics, whileOpen_);
        const std::optional<Route> route = searched.inputs ? routeOf(from_, *searched.inputs) : std::nullopt;
        return route && route->hurts && tactics.damage == unhurt ? std::nullopt : route;
    }

    /// Replays the route with no word barred, and searches again if a barred word changes the result.
    Route forTheRealGame(const Route& route, Tactics tactics) {
        Simulation real = from_;
        real.barred = {};
        const std::optional<Route> replayed = routeOf(real, route.inputs);
        if (replayed && replayed->used == route.used && replayed->ticks == route.ticks)
            return route;
        tactics.shunsBarred = true;
        tactics.mostStates = std::max(tactics.mostStates, 200'000);
        return search(tactics).value_or(route);
    }

    const Simulation& from_;
    Damage damage_;
    const Budget& budget_;
    std::atomic<bool> decided_ = false;
    Budget whileOpen_;
    std::optional<Obstacle> obstacle_;
    Planner planner_;
    std::optional<Planner> boldPlanner_;
};

} // namespace

std::optional<Route> routeOf(Simulation from, const std::vector<Input>& inputs) {
    Route route{inputs, -from.vitals.ticks};
    Events events;
    for (const Input& input : inputs)
        for (int tick = 0; tick < input.ticks && from.vitals.outcome == Outcome::Playing; ++tick)
            from.tick(input.keys, events);
    for (const Event& event : events) {
        route.hurts = route.hurts || event.what == EventKind::Hurt;
        route.used = event.what == EventKind::PowerFired ? route.used.with(event.power) : route.used;
    }
    route.ticks += from.vitals.ticks;
    return from.vitals.outcome == Outcome::Won ? std::optional(route) : std::nullopt;
}

Finding prove(const Simulation& from, Damage damage, const Budget& budget, int mostRounds) {
    return Prover(from, canAffordAHeart(from) ? damage : unhurt, budget)
        .find(std::min<std::size_t>(mostRounds, rounds.size()));
}

Route polish(const Simulation& from, Route route, int work, const Budget& budget) {
    Planner planner(from, route.hurts ? hurt : unhurt, budget);
    for (const auto& [greed, ticksPerChoice] :
         {std::pair{2.0, 4}, {1.5, 5}, {1.25, 4}, {1.0, 5}, {1.1, 3}, {0.8, 4}, {0.9, 3}}) {
        if (work <= 0 || budget.spent())
            break;
        const SearchResult searched = searchRoute(from, planner,
                                                  {.ticksPerChoice = ticksPerChoice,
                                                   .grain = 20 * ticksPerChoice,
                                                   .greed = greed,
                                                   .mostStates = std::min(work / 2 + 1, 4'000'000),
                                                   .damage = route.hurts ? hurt : unhurt,
                                                   .tickToBeat = from.vitals.ticks + route.ticks},
                                                  budget);
        work -= searched.states;
        if (const std::optional<Route> found =
                searched.inputs ? routeOf(from, *searched.inputs) : std::nullopt;
            found && (route.hurts || !found->hurts))
            route = *found;
    }
    return route;
}

} // namespace parlor::mice
