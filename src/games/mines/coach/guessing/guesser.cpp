#include "games/mines/coach/guessing/guesser.h"

#include "games/mines/coach/guessing/candidates.h"
#include "games/mines/coach/guessing/forced.h"

namespace parlor::mines {

Spot safestOf(const Knowledge& knowledge, const std::function<double(Spot)>& chance) {
    Spot safest = 0;
    std::pair<double, int> least{2, 0};
    for (Spot spot = 0; spot < knowledge.spotCount(); ++spot) {
        if (!knowledge.unknown(spot))
            continue;
        // A cell with no unknown neighbour can tell nothing.
        const int around = knowledge.unknownAround(spot);
        if (const std::pair rank{chance(spot), around == 0 ? 9 : around}; rank < least) {
            least = rank;
            safest = spot;
        }
    }
    return safest;
}

std::optional<Guess> Guesser::chooseForced(const Knowledge& knowledge, const Census& census) {
    if (const std::vector<Spot> flips = findCoinFlips(knowledge, census); !flips.empty())
        return Guess{flips.front(), Motive::CoinFlip};
    for (int region = 0; region < census.frontier().regionCount(); ++region)
        if (isSealed(knowledge, census, region) &&
            endgame_.listRegion(knowledge, census, region, effort_.mostLayouts))
            if (const std::optional<Endgame::Choice> choice = endgame_.best(effort_.endgameWork))
                return Guess{choice->spot, Motive::Sealed, 0, 1.0 * choice->wins / endgame_.layoutCount()};
    if (const std::vector<Spot> free = findFreeGuesses(knowledge, census); !free.empty())
        return Guess{free.front(), Motive::FreeGuess};
    return std::nullopt;
}

Guess Guesser::choose(const Knowledge& knowledge, const Census& census) {
    weighed_.clear();
    if (const std::optional<Guess> forced = chooseForced(knowledge, census))
        return *forced;
    if (endgame_.listBoard(knowledge, census, effort_.mostLayouts))
        if (const std::optional<Endgame::Choice> choice = endgame_.best(effort_.endgameWork))
            return {choice->spot, Motive::Endgame, 0, 1.0 * choice->wins / endgame_.layoutCount()};
    return chooseByWinChance(knowledge, census);
}

std::optional<Guess> Guesser::weigh(FeatureExtractor& extractor, Spot spot) {
    // Numbers rarer than this are skipped to save time, and count as the average of the others.
    constexpr double leastLikelihood = 0.004;
    lookahead_.open(spot);
    int numbers = 0;
    double safety = 0;
    double judged = 0;
    Guess guess{spot, Motive::BestWinChance};
    for (int shown = 0; shown <= 8; ++shown) {
        numbers += lookahead_.likelihood(shown) > 0 ? 1 : 0;
        safety += lookahead_.likelihood(shown);
    }
    if (numbers < 2)
        return std::nullopt;
    extractor.focus();
    for (int shown = 0; shown <= 8; ++shown) {
        const double likelihood = lookahead_.likelihood(shown);
        if (likelihood < leastLikelihood * safety)
            continue;
        lookahead_.show(shown);
        const FeatureExtractor::NextPosition nextPosition = extractor.describe(shown);
        judged += likelihood;
        guess.winChance +=
            likelihood * (nextPosition.solved ? 1 : network_.think(nextPosition.features).winChance);
        guess.goesOn += nextPosition.goesOn || nextPosition.solved ? likelihood : 0;
    }
    guess.winChance *= safety / judged;
    guess.goesOn /= judged;
    return guess;
}

/// Corrects the network's estimate by searching for the next guess, for each number that leaves no safe cell.
double Guesser::correctionOf(const Knowledge& knowledge, FeatureExtractor& extractor, Spot spot) {
    constexpr Effort lighter{1000, 100'000, 0.92, 5, 3, 0};
    constexpr double leastLikelihood = 0.04;
    constexpr double trust = 0.8;
    if (!next_)
        next_ = std::make_unique<Guesser>(network_, lighter);
    lookahead_.open(spot);
    extractor.focus();
    double correction = 0;
    for (int shown = 0; shown <= 8; ++shown) {
        if (lookahead_.likelihood(shown) < leastLikelihood)
            continue;
        lookahead_.show(shown);
        const FeatureExtractor::NextPosition nextPosition = extractor.describe(shown);
        if (nextPosition.solved || nextPosition.goesOn)
            continue;
        Knowledge after = knowledge;
        after.learnNumber(spot, shown - knowledge.need(spot));
        if (nextCensus_.take(after) != Counted::Exactly ||
            (nextCensus_.teach(after) && nextCensus_.take(after) != Counted::Exactly) || after.takeSafe())
            continue;
        if (const Guess guess = next_->choose(after, nextCensus_);
            guess.motive == Motive::Endgame || guess.motive == Motive::BestWinChance)
            correction += lookahead_.likelihood(shown) * trust *
                          (guess.winChance - network_.think(nextPosition.features).winChance);
    }
    return correction;
}

Guess Guesser::decideCloseCall(const Knowledge& knowledge, FeatureExtractor& extractor) {
    std::vector<Guess> close = weighed_;
    std::ranges::stable_sort(close, std::greater{}, &Guess::winChance);
    std::erase_if(close, [least = close.front().winChance * (1 - effort_.closeCall)](const Guess& guess) {
        return guess.winChance < least;
    });
    close.resize(std::clamp<std::size_t>(effort_.secondLooks, 1, close.size()));
    if (close.size() == 1)
        return close.front();
    std::vector<double> corrected;
    corrected.reserve(close.size());
    for (const Guess& guess : close)
        corrected.push_back(guess.winChance + correctionOf(knowledge, extractor, guess.spot));
    return close[std::ranges::max_element(corrected) - corrected.begin()];
}

Guess Guesser::chooseByWinChance(const Knowledge& knowledge, const Census& census) {
    constexpr std::size_t mostEdgesForSecondLooks = 4000;
    const auto safest = [&] {
        return Guess{safestOf(knowledge, [&](Spot spot) { return census.chance(spot); }), Motive::Safest};
    };
    weighed_.clear();
    if (!Lookahead::suits(census))
        return safest();
    lookahead_.begin(knowledge, census);
    FeatureExtractor extractor(knowledge, census, lookahead_);
    std::optional<double> firstSafety;
    int frontierCells = 0;
    for (const Candidate& candidate :
         candidatesOf(knowledge, census, extractor.traps(), effort_.mostInteriorCells)) {
        if (candidate.promise < firstSafety.value_or(0) * effort_.leastSafety)
            break;
        const bool onFrontier = census.frontier().poolAt(candidate.spot) != Frontier::noPool;
        if (onFrontier && frontierCells >= effort_.mostFrontierCells)
            continue;
        if (const std::optional<Guess> guess = weigh(extractor, candidate.spot)) {
            firstSafety = firstSafety.value_or(1 - census.chance(candidate.spot));
            frontierCells += onFrontier ? 1 : 0;
            weighed_.push_back(*guess);
        }
    }
    if (weighed_.empty())
        return safest();
    return census.edgeCount() <= mostEdgesForSecondLooks ? decideCloseCall(knowledge, extractor)
                                                         : std::ranges::max(weighed_, {}, &Guess::winChance);
}

bool Guesser::isForced(const Knowledge& knowledge, const Census& census, Spot spot) {
    const int pool = census.frontier().poolAt(spot);
    if (pool == Frontier::noPool)
        return false;
    for (const std::vector<Spot>& cells :
         {findFreeGuesses(knowledge, census), findCoinFlips(knowledge, census)})
        if (std::ranges::count(cells, spot) > 0)
            return true;
    const int region = census.frontier().pools()[pool].region;
    if (!isSealed(knowledge, census, region) ||
        !endgame_.listRegion(knowledge, census, region, effort_.mostLayouts))
        return false;
    const std::optional<Endgame::Choice> best = endgame_.best(effort_.endgameWork);
    return best && endgame_.winsAfter(spot, effort_.endgameWork) == best->wins;
}

GuessPair Guesser::compare(const Knowledge& knowledge, const Census& census, Spot spot) {
    if (endgame_.listBoard(knowledge, census, effort_.mostLayouts)) {
        const std::optional<Endgame::Choice> best = endgame_.best(effort_.endgameWork);
        if (const std::optional<int> wins = endgame_.winsAfter(spot, effort_.endgameWork); best && wins)
            return {{spot, Motive::Endgame, 0, 1.0 * *wins / endgame_.layoutCount()},
                    {best->spot, Motive::Endgame, 0, 1.0 * best->wins / endgame_.layoutCount()},
                    1.0 * *wins / best->wins};
    }
    const Guess best = chooseByWinChance(knowledge, census);
    const double safety = 1 - census.chance(spot);
    if (best.motive != Motive::BestWinChance)
        return {{spot}, best, std::min(safety / (1 - census.chance(best.spot)), 1.0)};
    lookahead_.begin(knowledge, census);
    FeatureExtractor extractor(knowledge, census, lookahead_);
    // A cell that tells nothing leaves the best guess still to be made.
    const Guess own =
        weigh(extractor, spot).value_or(Guess{spot, Motive::BestWinChance, 0, safety * best.winChance});
    return {own, best, std::min(own.winChance / best.winChance, 1.0)};
}

} // namespace parlor::mines
