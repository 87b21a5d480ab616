#include "games/mice/coach/advice.h"

#include "games/mice/coach/prover.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace parlor::mice {
namespace {

constexpr Effort forOneRemedy{.rounds = 7, .advises = false};

/// Each set of the powers that are out of reach: the smaller first, and then those that the level has more
/// letters of, which its maker more likely meant. Crates hint at GROW.
std::vector<Powers> remediesFor(const Simulation& from, const Reach& reach) {
    const bool hasCrates = std::ranges::count(from.terrain.tiles(), Tile::Destructible) > 0;
    std::vector<Powers> sets{Powers()};
    for (const Power power : timedPowers)
        if (!reach.powers.has(power) && (power != Power::Grow || hasCrates))
            for (const Powers smaller : std::vector(sets))
                sets.push_back(smaller.with(power));
    sets.erase(sets.begin());
    const std::string letters = lettersOf(from.level());
    std::ranges::stable_sort(sets, {}, [&](Powers set) {
        std::size_t absent = 0;
        for (const Power power : timedPowers)
            if (const std::string_view word = ruleOf(power).word; set.has(power))
                absent +=
                    lacking(word, letters).size() * 100 / word.size() + (from.barred.has(power) ? 0 : 1);
        return std::tuple(std::popcount(set.bits()), absent, !set.has(Power::Grow));
    });
    return sets;
}

Obstacle::MissingPower wantOf(Power power, const Simulation& from, const Reach& reach, Powers used) {
    const std::string_view word = ruleOf(power).word;
    std::string absent = lacking(word, lettersOf(from.level()));
    // Adding the absent letters is not enough where the way spends the others on another word.
    for (const Power other : timedPowers)
        if (other != power && used.has(other) && !absent.empty() && reach.powers.has(other) &&
            lacking(std::string(word).append(ruleOf(other).word), lettersOf(from.level())).size() >
                absent.size())
            absent = word;
    return {power, from.barred.has(power), absent, lacking(word, reach.letters + absent),
            absent.find_first_of(lettersOf(from.level())) != std::string::npos};
}

/// Blames crates or a low gap, if the powers were used to pass those.
void blame(Powers remedy, Simulation state, const Route& route, Obstacle& obstacle) {
    Events events;
    for (const Input& input : route.inputs) {
        for (int tick = 0; tick < input.ticks && state.vitals.outcome == Outcome::Playing;
             ++tick, events.clear()) {
            state.tick(input.keys, events);
            const Cell cell{tileIndex(state.vitals.mouse.x), tileIndex(state.vitals.mouse.y - 1)};
            const auto broken = std::ranges::find(events, EventKind::BlockBroken, &Event::what);
            const bool breaks = remedy.has(Power::Grow) && broken != events.end();
            if (breaks || (remedy.has(Power::Small) && isSolid(state.terrain.at({cell.x, cell.y - 1})) &&
                           isSolid(state.terrain.at({cell.x, cell.y + 1})))) {
                obstacle.kind = breaks ? Obstacle::Kind::Crates : Obstacle::Kind::LowGap;
                obstacle.nearest = breaks ? broken->cell : cell;
                return;
            }
        }
    }
}

std::optional<Route> routeWith(const Simulation& helped, Damage damage, const Budget& budget) {
    if (!reachOf(helped, damage, budget, Extent::Sketch).flood->reachesEnd())
        return std::nullopt;
    return prove(helped, damage, budget, forOneRemedy).route;
}

} // namespace

Simulation helpedBy(Powers powers, Simulation from) {
    const Powers spellable = spellableFrom(lettersOf(from.level()));
    for (const Power power : timedPowers) {
        if (powers.has(power) && from.barred.has(power) && spellable.has(power))
            from.barred = from.barred.without(power);
        else if (powers.has(power))
            from.lent = from.lent.with(power);
    }
    return from;
}

Obstacle advised(Obstacle obstacle, const Simulation& from, const Reach& reach, Damage damage,
                 const Budget& budget) {
    if (const std::optional<RivalWords> rivals = rivalsAmong(reach.powers, from);
        rivals && routeWith(helpedBy(Powers().with(rivals->other), from), damage, budget)) {
        obstacle.rivals = rivals;
        return obstacle;
    }
    for (const Powers remedy : remediesFor(from, reach)) {
        const Simulation helped = helpedBy(remedy, from);
        const std::optional<Route> route = routeWith(helped, damage, budget);
        if (!route)
            continue;
        for (const Power power : timedPowers)
            if (remedy.has(power))
                obstacle.wants.push_back(wantOf(power, from, reach, route->used));
        if (!remedy.has(Power::Jump) && !remedy.has(Power::Speed))
            blame(remedy, helped, *route, obstacle);
        return obstacle;
    }
    Simulation almighty = from;
    for (const Power power : timedPowers)
        almighty.lent = almighty.lent.with(power);
    obstacle.beyondEveryPower = reachOf(almighty, damage, budget, Extent::UntilEnd).provesUnbeatable();
    return obstacle;
}

} // namespace parlor::mice
