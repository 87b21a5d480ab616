#include "games/mice/coach/survey.h"

#include "games/mice/coach/search/search.h"

#include <algorithm>

namespace parlor::mice {

std::vector<Power> wordsOf(const Level& level) {
    const Powers spellable = spellableFrom(lettersOf(level));
    std::vector<Power> words;
    std::ranges::copy_if(timedPowers, std::back_inserter(words),
                         [&](Power word) { return spellable.has(word); });
    return words;
}

WordNeed needFor(Power word, const Level& level, const Budget& budget) {
    Simulation start(level);
    start.barred = Powers().with(word);
    return {word, prove(start, Damage::Allowed, budget, {.advises = false})};
}

Ease easeOf(const Level& level, const Budget& budget) {
    constexpr int ticksPerChoice = ticksPerSecond / 6;
    const Simulation start(level);
    for (const auto& [careful, damage] :
         {std::pair{true, Damage::RuledOut}, {false, Damage::RuledOut}, {false, Damage::Allowed}}) {
        Planner planner(start, damage, budget, !careful);
        const Tactics tactics{.ticksPerChoice = ticksPerChoice,
                              .grain = 150,
                              .mostStates = 800'000,
                              .damage = damage,
                              .careful = careful};
        const SearchResult searched = searchRoute(start, planner, tactics, budget);
        if (const std::optional<Route> route =
                searched.inputs ? routeOf(start, *searched.inputs) : std::nullopt)
            return {careful ? Ease::Kind::WithSlack : Ease::Kind::Exacting, route};
    }
    return {};
}

std::optional<Grid<std::uint8_t>> reachIn(const Level& level, const Budget& budget) {
    const Simulation start(level);
    const Reach reach = reachOf(start, Damage::Allowed, budget, Extent::Whole);
    return reach.ending == Flood::Ending::Complete ? std::optional(reach.flood->touched()) : std::nullopt;
}

std::optional<Route> goldRouteOf(const Level& level, const std::vector<Input>& known, const Budget& budget) {
    constexpr int polishWork = 1'000'000;
    const Simulation start(level);
    std::optional<Route> route = routeOf(start, known);
    const auto rank = [](const Route& each) { return std::pair(each.hurts, each.ticks); };
    if (const std::optional<Route> found =
            prove(start, Damage::Allowed, budget, {.rounds = 13, .advises = false}).route;
        found && (!route || rank(*found) < rank(*route)))
        route = found;
    return route ? std::optional(polish(start, *route, polishWork, budget)) : std::nullopt;
}

} // namespace parlor::mice
