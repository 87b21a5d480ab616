#include "games/mines/coach/solver.h"

#include "games/mines/coach/counting/estimate.h"
#include "games/mines/coach/explaining/prover.h"
#include "games/mines/coach/guessing/forced.h"

#include <cmath>

namespace parlor::mines {

Cell firstMoveOn(Size size, FirstClick rule) {
    // A corner is the likeliest zero. If an opening is guaranteed, a cell further in reveals more.
    const int inward = std::min(size.width, size.height) >= 12 ? 3 : 2;
    return rule == FirstClick::Safe
               ? Cell{0, 0}
               : Cell{std::min(inward, size.width / 2), std::min(inward, size.height / 2)};
}

/// Estimates the chances, and tries to prove the cells that look certain from the numbers near them.
std::vector<double> Solver::estimate(const Position& position) {
    // Only cells this close to certain get a proof attempt, and at most `mostProofs`, which bounds the time.
    constexpr double nearlyCertain = 0.03;
    constexpr int mostProofs = 400;
    std::vector<double> chances = estimateChances(knowledge_, census_.frontier());
    Prover prover(position);
    int proofs = 0;
    for (Spot spot = 0; spot < knowledge_.spotCount() && proofs < mostProofs; ++spot) {
        if (!knowledge_.unknown(spot) || census_.frontier().poolAt(spot) == Frontier::noPool ||
            std::min(chances[spot], 1 - chances[spot]) > nearlyCertain)
            continue;
        ++proofs;
        const Cell cell = knowledge_.cellOf(spot);
        const bool looksSafe = chances[spot] < 0.5;
        if (!prover.proves(prover.numbersNear(cell, 30), cell, looksSafe ? Fact::Safe : Fact::Mine))
            continue;
        looksSafe ? knowledge_.learnSafe(spot) : knowledge_.learnMine(spot);
        knowledge_.deduce();
    }
    return chances;
}

const Analysis& Solver::analyze(const Position& position, std::int64_t edges) {
    knowledge_ = Knowledge(position);
    knowledge_.deduce();
    Counted counted = census_.take(knowledge_, edges);
    // Count again without the certain cells: that splits regions, and the guesser needs a census with none.
    for (int hardTries = 0; counted != Counted::Impossible && hardTries < 2 && census_.teach(knowledge_);) {
        hardTries += counted == Counted::TooHard ? 1 : 0;
        counted = census_.take(knowledge_, edges >> hardTries * 2);
    }
    const std::vector<double> estimates =
        counted == Counted::TooHard ? estimate(position) : std::vector<double>();
    if (counted == Counted::Impossible || knowledge_.conflict()) {
        const std::optional<Spot> conflict =
            knowledge_.conflict() ? knowledge_.conflict() : census_.conflict();
        throw Impossible(conflict ? std::optional(knowledge_.cellOf(*conflict)) : std::nullopt);
    }
    if (counted == Counted::Exactly && census_.teach(knowledge_))
        census_.take(knowledge_, edges);

    analysis_ = {.chances = Grid<double>(position.size()), .exact = counted == Counted::Exactly};
    forEachCell(position.size(), [&](Cell cell) {
        const Spot spot = knowledge_.spotOf(cell);
        if (knowledge_.unknown(spot)) {
            analysis_.chances[cell] = analysis_.exact ? census_.chance(spot) : estimates[spot];
        } else if (knowledge_.fact(spot) == Fact::Safe) {
            analysis_.safe.push_back(cell);
        } else if (knowledge_.fact(spot) == Fact::Mine) {
            analysis_.chances[cell] = 1;
            analysis_.mines.push_back(cell);
        }
    });
    return analysis_;
}

Advice Solver::adviceOn(const Guess& guess) const {
    const auto chance = [this](Spot spot) { return analysis_.chances[knowledge_.cellOf(spot)]; };
    return {knowledge_.cellOf(guess.spot),        guess.motive, chance(guess.spot),
            chance(safestOf(knowledge_, chance)), guess.goesOn, guess.winChance};
}

Advice Solver::advise(FirstClick rule) {
    if (knowledge_.unknownCount() == knowledge_.size().area())
        return {firstMoveOn(knowledge_.size(), rule), Motive::FirstMove};
    if (analysis_.exact)
        return adviceOn(guesser_.choose(knowledge_, census_));
    return adviceOn(
        {safestOf(knowledge_, [this](Spot spot) { return analysis_.chances[knowledge_.cellOf(spot)]; })});
}

double Solver::riskOf(std::span<const Cell> cells) const {
    Knowledge spared = knowledge_;
    double safety = 1;
    int uncertain = 0;
    for (const Cell cell : cells) {
        safety *= 1 - analysis_.chances[cell];
        uncertain += analysis_.chances[cell] > 0 ? 1 : 0;
        spared.learnSafe(spared.spotOf(cell));
    }
    if (uncertain <= 1 || safety == 0 || !analysis_.exact)
        return 1 - safety;
    Census census;
    const Counted counted = census.take(spared);
    if (counted == Counted::TooHard)
        return 1 - safety;
    return counted == Counted::Impossible ? 1 : 1 - std::exp2(census.log2Layouts() - census_.log2Layouts());
}

Comparison Solver::compare(Cell cell) {
    const Spot spot = knowledge_.spotOf(cell);
    if (!analysis_.exact) {
        const Advice best = advise();
        return {adviceOn({spot}), best, (1 - analysis_.chances[cell]) / (1 - best.risk)};
    }
    const GuessPair pair = guesser_.compare(knowledge_, census_, spot);
    return {adviceOn(pair.own), adviceOn(pair.best), mustBeGuessed(cell) ? 1 : pair.worth};
}

bool Solver::mustBeGuessed(Cell cell) {
    return analysis_.exact && guesser_.isForced(knowledge_, census_, knowledge_.spotOf(cell));
}

} // namespace parlor::mines
