#include "games/code/coach/advice.h"

#include "games/code/coach/openings.h"
#include "games/code/coach/search/heuristics.h"
#include "games/code/coach/search/optimal.h"

#include <algorithm>
#include <numeric>

namespace parlor::code {
namespace {

constexpr int memoBits = 18;
/// The work allowed for proving a guess best, about a quarter of a second. Past it, a heuristic chooses.
constexpr std::int64_t workForProof = 40'000'000;
/// Past this many pairs of a guess and a secret, no proof would be done in time.
constexpr std::int64_t mostPairsForProof = 30'000'000;

/// The budget with one thread, so that ties between guesses are always broken the same way.
Budget alone(const Budget& budget) {
    return {budget.deadline, budget.stopped};
}

} // namespace

int GuessSplit::codes() const {
    return std::reduce(sizes.begin(), sizes.end());
}

int GuessSplit::parts() const {
    return mostSlots - static_cast<int>(std::ranges::count(sizes, 0));
}

int GuessSplit::largest() const {
    return std::ranges::max(sizes);
}

double GuessSplit::expectedLeft() const {
    double sum = 0;
    for (const double size : sizes)
        sum += size * size;
    return sum / codes();
}

Adviser::Adviser(const Settings& settings) : space_(settings), memo_(memoBits) {}

Possibilities Adviser::possibilitiesIn(const Situation& situation) const {
    const Cases cases(space_, situation.rows);
    return {static_cast<int>(space_.fitting(situation.rows).size()), cases.proved(), cases.conflict()};
}

std::vector<Code> Adviser::codesLeft(const Situation& situation) const {
    std::vector<Code> codes;
    for (const Packed code : space_.fitting(situation.rows))
        codes.push_back(space_.unpacked(code));
    return codes;
}

GuessSplit Adviser::plainSplit(Packed guess, Codes secrets) const {
    const Sizes sizes = space_.sizesOf(secrets, guess);
    return {space_.unpacked(guess), sizes, sizes[space_.winningSlot()] > 0};
}

Advice Adviser::adviseOn(const Situation& situation, const Budget& budget) {
    const std::vector<Packed> secrets = space_.fitting(situation.rows);
    const Symmetry symmetry(space_, situation.rows);
    std::optional<Choice> proved =
        situation.rows.empty() ? openingFor(situation.settings, situation.guessesLeft) : std::nullopt;
    if (!proved && (std::ssize(secrets) * std::ssize(space_.all().codes) <= mostPairsForProof ||
                    situation.guessesLeft == 1))
        proved = OptimalSearch(space_, memo_, alone(budget), {.mostWork = workForProof})
                     .best({secrets, situation.guessesLeft}, symmetry);
    Advice advice;
    if (proved) {
        advice.best = plainSplit(proved->guess, secrets);
        advice.best.cost = proved->cost;
    } else {
        // With two guesses left, each part finds exactly one secret in time, so look for the most parts.
        const int shortlist = situation.guessesLeft == 2 ? 100 : 1;
        const std::vector<Packed> guesses =
            promisingGuesses(space_, secrets, symmetry, shortlist, budget.threads);
        GuessScorer scorer(space_);
        scorer.of(guesses, secrets);
        const int mostParts = scorer.countParts().mostParts;
        int index = 0;
        while (scorer.parts(index) < mostParts)
            ++index;
        advice.best = plainSplit(guesses[index], secrets);
    }
    if (constexpr std::size_t mostToTry = 5000; !advice.best.mayWin && secrets.size() <= mostToTry) {
        GuessScorer scorer(space_);
        scorer.of(secrets, secrets);
        advice.partsOfPossible = scorer.countParts().mostParts;
    }
    return advice;
}

GuessSplit Adviser::splitOf(const Code& guess, const Situation& situation, bool withCost,
                            const Budget& budget) {
    // A poor guess leaves larger parts than the proof of the best one ever had to solve.
    constexpr int moreWork = 10;
    const std::vector<Packed> secrets = space_.fitting(situation.rows);
    GuessSplit split = plainSplit(packed(guess), secrets);
    if (withCost)
        split.cost =
            OptimalSearch(space_, memo_, budget, {.mostWork = moreWork * workForProof})
                .costOf({secrets, situation.guessesLeft}, Symmetry(space_, situation.rows), packed(guess));
    return split;
}

} // namespace parlor::code
