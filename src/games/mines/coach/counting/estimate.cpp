#include "games/mines/coach/counting/estimate.h"

#include <cmath>

namespace parlor::mines {
namespace {

/// More rounds of belief propagation converge further, but take longer.
constexpr int rounds = 40;
constexpr double longestOdds = 1e4;

/// A number, and the factor by which it raises the odds of a mine in each of its cells.
struct Constraint {
    int need = 0;
    SmallVector<Spot> spots;
    std::array<double, 8> factors{1, 1, 1, 1, 1, 1, 1, 1};
};

void speak(Constraint& constraint, std::vector<double>& evidence, double prior) {
    std::array<double, 8> heard{};
    for (int index = 0; index < constraint.spots.size(); ++index)
        heard[index] = prior * evidence[constraint.spots[index]] / constraint.factors[index];
    for (int index = 0; index < constraint.spots.size(); ++index) {
        std::array<double, 8> othersHold{1};
        for (int other = 0; other < constraint.spots.size(); ++other)
            for (int mines = constraint.need; mines > 0 && other != index; --mines)
                othersHold[mines] += othersHold[mines - 1] * heard[other];
        const double factor = std::clamp(othersHold[constraint.need - 1] / othersHold[constraint.need],
                                         1 / longestOdds, longestOdds);
        // Damping: applying only half of the change keeps the rounds from oscillating.
        const double change = std::sqrt(factor / constraint.factors[index]);
        constraint.factors[index] *= change;
        evidence[constraint.spots[index]] *= change;
    }
}

} // namespace

std::vector<double> estimateChances(const Knowledge& knowledge, const Frontier& frontier) {
    std::vector<Constraint> constraints;
    for (const Clue& clue : frontier.clues()) {
        Constraint& constraint = constraints.emplace_back(Constraint{clue.need});
        for (const int pool : clue.pools)
            for (const Spot spot : frontier.pools()[pool].spots)
                constraint.spots.add(spot);
    }

    std::vector<double> evidence(knowledge.spotCount(), 1);
    std::vector<double> chances(knowledge.spotCount());
    const auto oddsOf = [&](double mines) {
        return (mines + 0.1) / (knowledge.unknownCount() - mines + 0.1);
    };
    double prior = oddsOf(knowledge.minesLeft());
    for (int round = 0; round < rounds; ++round) {
        for (Constraint& constraint : constraints)
            speak(constraint, evidence, prior);
        double expected = 0;
        for (Spot spot = 0; spot < knowledge.spotCount(); ++spot) {
            const double odds = std::clamp(prior * evidence[spot], 1 / longestOdds, longestOdds);
            chances[spot] = knowledge.unknown(spot) ? odds / (1 + odds) : 0;
            expected += chances[spot];
        }
        prior = std::clamp(prior * std::pow(oddsOf(knowledge.minesLeft()) / oddsOf(expected), 1.5),
                           1 / longestOdds, longestOdds);
    }
    return chances;
}

} // namespace parlor::mines
