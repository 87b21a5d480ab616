#include "games/code/coach/advice.h"

#include "games/code/coach/openings.h"
#include "games/code/coach/search/heuristics.h"
#include "games/code/coach/search/optimal.h"

#include <algorithm>
#include <numeric>

namespace parlor::code {
namespace {

constexpr int memoBits = 18;
/// About a quarter of a second.
constexpr std::int64_t workForProof = 40'000'000;
/// Past this many pairs of a guess and a secret, no proof would be done in time.
constexpr std::int64_t mostPairsForProof = 30'000'000;

/// One thread, so that the same of two equal guesses comes first.
Budget alone(const Budget& budget) {
    return {budget.deadline, budget.stopped};
}

} // namespace

int Prospect::codes() const {
    return std::reduce(sizes.begin(), sizes.end());
}

int Prospect::parts() const {
    return mostSlots - static_cast<int>(std::ranges::count(sizes, 0));
}

int Prospect::largest() const {
    return std::ranges::max(sizes);
}

double Prospect::expectedLeft() const {
    double sum = 0;
    for (const double size : sizes)
        sum += size * size;
    return sum / codes();
}

Adviser::Adviser(const Settings& settings) : space_(settings), memo_(memoBits) {}

Outlook Adviser::outlookOn(const Situation& situation) const {
    const Evidence evidence(space_, situation.rows);
    Outlook outlook{static_cast<int>(space_.fitting(situation.rows).size()),
                    std::vector<unsigned>(space_.length()), std::nullopt, evidence.conflict()};
    for (int place = 0; place < space_.length(); ++place)
        for (int symbol = 0; symbol < space_.symbols(); ++symbol)
            outlook.allowed[place] |= (evidence.allows(place, symbol) ? 1U : 0U) << symbol;
    if (!outlook.conflict)
        outlook.fact = evidence.bestFact(situation.settings.mode != Mode::Deduce);
    return outlook;
}

Prospect Adviser::plainProspect(Packed guess, Codes secrets) const {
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
        proved = OptimalSearch(space_, memo_, alone(budget), OptimalSearch::everyGuess, workForProof)
                     .best({secrets, situation.guessesLeft}, symmetry);
    Advice advice;
    if (proved) {
        advice.best = plainProspect(proved->guess, secrets);
        advice.best.cost = proved->cost;
    } else {
        // With the last guess but one, each part saves one secret.
        const int shortlist = situation.guessesLeft == 2 ? 100 : 1;
        const std::vector<Packed> guesses =
            promisingGuesses(space_, secrets, symmetry, shortlist, budget.threads);
        Trial trial(space_);
        trial.of(guesses, secrets);
        const int mostParts = trial.countParts().mostParts;
        int index = 0;
        while (trial.parts(index) < mostParts)
            ++index;
        advice.best = plainProspect(guesses[index], secrets);
    }
    if (constexpr std::size_t mostToTry = 5000; !advice.best.mayWin && secrets.size() <= mostToTry) {
        Trial trial(space_);
        trial.of(secrets, secrets);
        advice.partsOfPossible = trial.countParts().mostParts;
    }
    return advice;
}

Prospect Adviser::prospectOf(const Code& guess, const Situation& situation, bool withCost,
                             const Budget& budget) {
    // A poor guess leaves larger parts than the proof of the best one ever had to solve.
    constexpr int moreWork = 10;
    const std::vector<Packed> secrets = space_.fitting(situation.rows);
    Prospect prospect = plainProspect(packed(guess), secrets);
    if (withCost)
        prospect.cost =
            OptimalSearch(space_, memo_, budget, OptimalSearch::everyGuess, moreWork * workForProof)
                .costOf({secrets, situation.guessesLeft}, Symmetry(space_, situation.rows), packed(guess));
    return prospect;
}

} // namespace parlor::code
