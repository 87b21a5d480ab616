#include "games/mice/coach/prover.h"

#include "games/mice/coach/advice.h"
#include "games/mice/coach/search/search.h"
#include "games/mice/rules/run.h"

#include <atomic>

namespace parlor::mice {
namespace {

constexpr Damage unhurt = Damage::RuledOut;
constexpr Damage hurt = Damage::Allowed;

constexpr bool daring = true;

/// The searches to try, from quick and coarse to slow and fine. Merging states can hide a route from one
/// round that the next finds at once, so the early ones are short and varied. The largest takes about 250 MB.
constexpr std::array<Tactics, 22> rounds{{
    {6, 120, 3, 6'000, unhurt, false},
    {8, 160, 2.5, 20'000, unhurt},
    {5, 110, 3, 30'000, unhurt},
    {8, 160, 3, 40'000, unhurt, true, daring},
    {7, 140, 2.5, 30'000, hurt},
    {10, 190, 2, 120'000, unhurt},
    {7, 150, 3, 120'000, hurt, true, daring},
    {4, 90, 3, 120'000, unhurt},
    {9, 170, 2, 150'000, hurt},
    {6, 130, 2.5, 300'000, unhurt, true, daring},
    {7, 130, 2, 300'000, unhurt},
    {4, 80, 2, 300'000, hurt, true, daring},
    {10, 200, 1.5, 800'000, hurt},
    {3, 60, 3, 600'000, unhurt, true, daring},
    {6, 110, 1, 1'000'000, hurt, true, daring},
    {5, 90, 1, 1'500'000, unhurt},
    {3, 50, 3, 1'500'000, hurt, true, daring},
    {5, 100, 0.5, 2'000'000, hurt},
    {2, 30, 2, 2'000'000, unhurt, true, daring},
    {2, 30, 2, 2'000'000, hurt},
    {1, 10, 4, 2'000'000, unhurt},
    {1, 10, 4, 2'000'000, hurt, true, daring},
}};
/// With one thread, this many searches run before the proof is tried, since they are quicker than it.
constexpr int roundsBeforeProof = 2;
constexpr Tactics throughSpikes{7, 140, 2.5, 100'000, hurt};

bool canAffordAHeart(const Simulation& from) {
    return from.vitals.hearts > 1 || from.vitals.safeTicksLeft > 0 ||
           lacking(ruleOf(Power::Life).word, lettersOf(from.level())).empty();
}

/// One thread's searches, with the planners that they share.
class Searcher {
public:
    Searcher(const Simulation& from, std::function<bool(int round)> isTooLate)
        : from_(from), budget_{.stopped = [this, isTooLate = std::move(isTooLate)] {
              return isTooLate(round_);
          }} {}
    Searcher(const Searcher&) = delete;
    Searcher& operator=(const Searcher&) = delete;

    std::optional<Route> search(const Tactics& tactics, int round) {
        round_ = round;
        std::optional<Planner>& planner = planners_.at(tactics.damage == hurt ? 1 : 0);
        if (!planner)
            planner.emplace(from_, tactics.damage, budget_, tactics.daring);
        SearchResult searched = searchRoute(from_, *planner, tactics, budget_);
        const std::optional<Route> route = searched.inputs ? routeOf(from_, *searched.inputs) : std::nullopt;
        if (searched.tilesLeft < nearest.tilesLeft)
            nearest = std::move(searched);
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
        return search(tactics, round_).value_or(route);
    }

    SearchResult nearest;

private:
    const Simulation& from_;
    int round_ = 0;
    Budget budget_;
    std::array<std::optional<Planner>, 2> planners_;
};

/// A second thread makes the proof, and then the daring searches. A route and a proof exclude each other,
/// and the earliest round's route counts, so the threads do not change what is found.
class Prover {
public:
    Prover(const Simulation& from, Damage damage, const Budget& budget, Effort effort)
        : from_(from), damage_(damage), budget_(budget), effort_(effort) {}

    Finding find() {
        if (isWalledIn(from_, damage_))
            return {Finding::Verdict::Unbeatable, {}, Obstacle{Obstacle::Kind::WalledIn}};
        const bool alone = budget_.threads == 1;
        inParallel(alone ? 1 : 2, [&](int thread) {
            for (int round = 0; round < std::min<int>(effort_.rounds, rounds.size()); ++round) {
                if (alone ? round == roundsBeforeProof : thread == 1 && round == 0)
                    disprove();
                if (alone || rounds.at(round).daring == (thread == 1))
                    tryRound(round);
            }
        });
        if (!proof_)
            return wonIn_ < std::ssize(rounds) ? Finding{Finding::Verdict::Beatable, routes_.at(wonIn_)}
                                               : Finding{.furthest = furthest()};
        return {Finding::Verdict::Unbeatable, {}, reason()};
    }

private:
    bool isTooLate(int round) const { return round > wonIn_ || budget_.spent(); }

    void disprove() {
        const Budget whileOpen{.stopped = [this] { return isTooLate(rounds.size()); }};
        if (Reach reach = reachOf(from_, damage_, whileOpen, Extent::UntilEnd); reach.provesUnbeatable()) {
            proof_ = std::move(reach);
            wonIn_ = -1;
        }
    }

    void tryRound(int round) {
        Tactics tactics = rounds.at(round);
        tactics.damage = damage_ == unhurt ? unhurt : tactics.damage;
        Searcher& searcher = searchers_.at(tactics.daring ? 1 : 0);
        if (const std::optional<Route> route =
                isTooLate(round) ? std::nullopt : searcher.search(tactics, round)) {
            routes_.at(round) = searcher.forTheRealGame(*route, tactics);
            for (int known = wonIn_; round < known && !wonIn_.compare_exchange_weak(known, round);) {
            }
        }
    }

    Obstacle reason() const {
        const Obstacle seen = obstacleOf(from_.level(), proof_.value());
        if (!effort_.advises)
            return seen;
        // Advice must not use up the time in which the verdict is wanted.
        Budget forAdvice{.stopped = budget_.stopped};
        if (budget_.deadline)
            forAdvice.deadline = *budget_.deadline - (*budget_.deadline - monotonicNow()) / 4;
        if (damage_ == unhurt &&
            Searcher(from_, [&](int) { return forAdvice.spent(); }).search(throughSpikes, 0))
            return {Obstacle::Kind::Spikes};
        return advised(seen, from_, proof_.value(), damage_, forAdvice);
    }

    std::optional<Attempt> furthest() const {
        const SearchResult& nearest =
            searchers_.at(searchers_[1].nearest.tilesLeft < searchers_[0].nearest.tilesLeft ? 1 : 0).nearest;
        if (nearest.tilesLeft == INT32_MAX)
            return std::nullopt;
        Run run(from_);
        for (const Input& input : nearest.furthest)
            run.play(input);
        return Attempt{
            nearest.furthest, {tileIndex(run.mouse().x), tileIndex(run.mouse().y - 1)}, nearest.tilesLeft};
    }

    const Simulation& from_;
    Damage damage_;
    const Budget& budget_;
    Effort effort_;
    /// The earliest round that has found a route, or -1 once there is a proof.
    std::atomic<int> wonIn_ = rounds.size();
    std::array<std::optional<Route>, rounds.size()> routes_;
    std::optional<Reach> proof_;
    std::array<Searcher, 2> searchers_{{{from_, [this](int round) { return isTooLate(round); }},
                                        {from_, [this](int round) { return isTooLate(round); }}}};
};

} // namespace

Finding prove(const Simulation& from, Damage damage, const Budget& budget, Effort effort) {
    return Prover(from, canAffordAHeart(from) ? damage : unhurt, budget, effort).find();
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
