#include "games/mines/coach/guessing/forced.h"

namespace parlor::mines {
namespace {

/// The cells that share exactly one mine with `spot`, through a number that has only those two cells left.
SmallVector<Spot> partnersOf(const Knowledge& knowledge, const Frontier& frontier, Spot spot) {
    SmallVector<Spot> partners;
    for (const int index : frontier.pools()[frontier.poolAt(spot)].clues)
        if (const Clue& clue = frontier.clues()[index]; clue.cells == 2)
            for (const int step : knowledge.steps())
                if (knowledge.unknown(clue.spot + step) && clue.spot + step != spot)
                    partners.add(clue.spot + step);
    return partners;
}

/// `sides` has 1 or -1 for each cell of the chain, by the filling that makes it a mine.
bool looksTheSameBothWays(const Knowledge& knowledge, std::span<const Spot> chain,
                          const std::vector<int>& sides) {
    int surplus = 0;
    for (const Spot spot : chain) {
        surplus += sides[spot];
        for (const int step : knowledge.steps()) {
            const Spot watcher = spot + step;
            if (sides[watcher] != 0 || !canTell(knowledge, watcher))
                continue;
            int difference = 0;
            for (const int back : knowledge.steps())
                difference += sides[watcher + back];
            if (difference != 0)
                return false;
        }
    }
    return surplus == 0;
}

bool areTwins(const Knowledge& knowledge, Spot first, int along, int across) {
    return std::ranges::none_of(wallsOf(first, along, across),
                                [&](Spot wall) { return canTell(knowledge, wall); });
}

} // namespace

bool isSealed(const Knowledge& knowledge, const Census& census, int region) {
    const Frontier& frontier = census.frontier();
    const auto leaks = [&](Spot spot) {
        const int pool = frontier.poolAt(spot);
        return knowledge.fact(spot) == Fact::Safe ||
               (knowledge.unknown(spot) &&
                (pool == Frontier::noPool || frontier.pools()[pool].region != region));
    };
    for (const int pool : frontier.poolsOf(region))
        for (const Spot spot : frontier.pools()[pool].spots)
            if (std::ranges::any_of(knowledge.steps(), [&](int step) { return leaks(spot + step); }))
                return false;
    return census.sweeps()[region].ways.size() == 1;
}

std::vector<Spot> findCoinFlips(const Knowledge& knowledge, const Census& census) {
    const Frontier& frontier = census.frontier();
    std::vector<Spot> flips;
    std::vector<int> sides(knowledge.spotCount());
    std::vector<bool> seen(knowledge.spotCount());
    for (const Clue& clue : frontier.clues()) {
        const Spot first = frontier.pools()[clue.pools[0]].spots[0];
        if (clue.cells != 2 || seen[first])
            continue;
        std::vector<Spot> chain{first};
        sides[first] = 1;
        for (std::size_t next = 0; next < chain.size(); ++next) {
            for (const Spot partner : partnersOf(knowledge, frontier, chain[next])) {
                if (sides[partner] == 0)
                    chain.push_back(partner);
                sides[partner] = -sides[chain[next]];
            }
        }
        if (looksTheSameBothWays(knowledge, chain, sides))
            flips.insert(flips.end(), chain.begin(), chain.end());
        for (const Spot spot : chain) {
            sides[spot] = 0;
            seen[spot] = true;
        }
    }
    return flips;
}

std::vector<Spot> findFreeGuesses(const Knowledge& knowledge, const Census& census) {
    const Frontier& frontier = census.frontier();
    std::vector<Spot> found;
    for (const Sweep& sweep : census.sweeps()) {
        for (const Sweep::Layer& layer : sweep.layers) {
            if (layer.cells < 2 || std::ranges::any_of(sweep.edgesOf(layer), [](const Sweep::Edge& edge) {
                    return edge.mines > 1;
                }))
                continue;
            for (const Spot spot : frontier.pools()[layer.pool].spots)
                for (const auto& [along, across] :
                     {std::pair{1, knowledge.stride()}, {knowledge.stride(), 1}})
                    if (frontier.poolAt(spot + along) == layer.pool &&
                        areTwins(knowledge, spot, along, across))
                        found.insert(found.end(), {spot, spot + along});
        }
    }
    return found;
}

} // namespace parlor::mines
