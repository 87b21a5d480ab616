#include "games/mines/coach/guessing/traps.h"

#include "games/mines/coach/guessing/forced.h"

#include <cmath>

namespace parlor::mines {
namespace {

/// Traps less likely than this are ignored, which saves time on every guess.
constexpr double leastLikelihood = 0.002;

bool touches(const Knowledge& knowledge, Spot one, Spot other) {
    const int apart = std::abs(one - other);
    return apart == 1 || std::abs(apart - knowledge.stride()) <= 1;
}

bool isRuledOut(const Trap& trap, const Knowledge& knowledge, const Frontier& frontier) {
    const auto objects = [&](Spot spot) {
        const int pool = frontier.poolAt(spot);
        return pool != Frontier::noPool && std::ranges::any_of(frontier.pools()[pool].clues, [&](int index) {
                   const Clue& clue = frontier.clues()[index];
                   const Demand demand = demandOn(trap, knowledge, clue.spot);
                   return demand.mines > clue.need || demand.safe > clue.cells - clue.need;
               });
    };
    return std::ranges::any_of(trap.cells, objects) || std::ranges::any_of(trap.walls, objects);
}

/// About how likely exactly one of two cells is a mine.
double likelihoodOfOne(const Lookahead& lookahead, Spot one, Spot other) {
    const double first = lookahead.chance(one);
    const double second = lookahead.chance(other);
    const int group = lookahead.groupAt(one);
    if (group != lookahead.groupAt(other) || group == Lookahead::farInterior)
        return std::abs(first + second - 1) < 1e-9 ? 1 : first * (1 - second) + second * (1 - first);
    // Assume that the group's mine count is one of the two whole numbers around its mean.
    const double cells = lookahead.groups()[group].cells;
    const double fewer = static_cast<int>(first * cells);
    const double unlikePairs = fewer * (cells - fewer) + (first * cells - fewer) * (cells - 2 * fewer - 1);
    return 2 * unlikePairs / (cells * (cells - 1));
}

} // namespace

Demand demandOn(const Trap& trap, const Knowledge& knowledge, Spot spot) {
    const auto near = [&](const SmallVector<Spot>& spots) {
        return static_cast<int>(
            std::ranges::count_if(spots, [&](Spot each) { return touches(knowledge, each, spot); }));
    };
    const int halves = near(trap.cells) / 2;
    return {near(trap.walls) + halves, halves};
}

std::vector<Trap> findTraps(const Knowledge& knowledge, const Census& census, const Lookahead& lookahead) {
    std::vector<Trap> traps;
    const auto consider = [&](std::initializer_list<Spot> cells, std::span<const Spot> walls) {
        double walled = 1;
        for (const Spot wall : walls)
            walled *= canTell(knowledge, wall) ? lookahead.chance(wall) : 1;
        if (walled < leastLikelihood * static_cast<double>(cells.size()))
            return;
        Trap trap;
        for (const Spot wall : walls)
            if (knowledge.unknown(wall))
                trap.walls.add(wall);
        for (const Spot cell : cells)
            trap.cells.add(cell);
        trap.likelihood = likelihoodOf(trap, lookahead);
        if (trap.likelihood >= leastLikelihood && !isRuledOut(trap, knowledge, census.frontier()))
            traps.push_back(trap);
    };
    const int down = knowledge.stride();
    for (Spot at = 0; at < knowledge.spotCount(); ++at) {
        // Deep in the interior, a trap needs too many walls to matter.
        if (!knowledge.unknown(at) ||
            (knowledge.unknownAround(at) == 8 && knowledge.unknownAround(at + down + 1) == 8))
            continue;
        const bool right = knowledge.unknown(at + 1);
        const bool below = knowledge.unknown(at + down);
        if (right)
            consider({at, at + 1}, wallsOf(at, 1, down));
        if (below)
            consider({at, at + down}, wallsOf(at, down, 1));
        if (right && below && knowledge.unknown(at + down + 1))
            consider({at, at + 1, at + down + 1, at + down},
                     std::array{at - down - 1, at - down + 2, at + 2 * down - 1, at + 2 * down + 2});
    }
    return traps;
}

double likelihoodOf(const Trap& trap, const Lookahead& lookahead) {
    double likelihood = 1;
    for (const Spot wall : trap.walls)
        likelihood *= lookahead.chance(wall);

    const auto certain = [&](Spot spot) { return isCertain(lookahead.chance(spot)); };
    if (likelihood == 0 || std::ranges::any_of(trap.cells, certain))
        return 0;
    if (trap.cells.size() == 2)
        return likelihood * likelihoodOfOne(lookahead, trap.cells[0], trap.cells[1]);
    // Three sides of a square with one mine each settle the fourth.
    double weakest = 1;
    for (int side = 0; side < trap.cells.size(); ++side) {
        const double one =
            likelihoodOfOne(lookahead, trap.cells[side], trap.cells[(side + 1) % trap.cells.size()]);
        likelihood *= one;
        weakest = std::min(weakest, one);
    }
    return weakest > 0 ? likelihood / weakest : 0;
}

} // namespace parlor::mines
