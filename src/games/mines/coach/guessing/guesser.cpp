#include "games/mines/coach/guessing/guesser.h"

#include "games/mines/coach/guessing/candidates.h"
#include "games/mines/coach/guessing/forced.h"

#include <cmath>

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

std::optional<Guess> Guesser::solveEndgame(const Knowledge& knowledge, const Census& census) {
    if (endgame_.listBoard(knowledge, census, effort_.mostLayouts))
        if (const std::optional<Endgame::Choice> choice = endgame_.best(effort_.endgameWork))
            return Guess{choice->spot, Motive::Endgame, 0, 1.0 * choice->wins / endgame_.layoutCount()};
    return std::nullopt;
}

Guess Guesser::choose(const Knowledge& knowledge, const Census& census) {
    weighed_.clear();
    if (const std::optional<Guess> forced = chooseForced(knowledge, census))
        return *forced;
    if (const std::optional<Guess> perfect = solveEndgame(knowledge, census))
        return *perfect;
    return chooseByWinChance(knowledge, census);
}

double Guesser::winChance(const Knowledge& knowledge, const Census& census, double reach) {
    if (const std::optional<Guess> perfect = solveEndgame(knowledge, census))
        return perfect->winChance;
    std::optional<Guess> guess = chooseForced(knowledge, census);
    if (!guess)
        guess = chooseByWinChance(knowledge, census);
    if (guess->motive == Motive::BestWinChance)
        return guess->winChance + correctionOf(knowledge, guess->spot, reach);
    return winChanceAfter(knowledge, census, guess->spot, reach);
}

double Guesser::winChanceAfter(const Knowledge& knowledge, const Census& census, Spot spot, double reach) {
    weigher_.begin(knowledge, census);
    weigher_.open(spot);
    const double estimate = weigher_.prospect().winChance;
    return estimate + correctionOf(knowledge, spot, reach);
}

std::optional<Guess> Guesser::weigh(Spot spot) {
    if (!weigher_.open(spot))
        return std::nullopt;
    const auto [winChance, goesOn] = weigher_.prospect();
    return Guess{spot, Motive::BestWinChance, goesOn, winChance};
}

/// Corrects the network's estimate for a cell, by going on from each of its likelier numbers: to the next
/// guess, or to the numbers of a cell that has become safe.
double Guesser::correctionOf(const Knowledge& knowledge, Spot spot, double reach) {
    constexpr Effort lighter{300, 30'000, 0.92, 5, 3, 0};
    // How much a position is worth searching, by its safe cells.
    constexpr std::array<double, mostSafeCells + 1> worths{0.6, 1.0, 0.7, 0.5, 0.5};
    constexpr double trust = 0.9;
    // Ends a line in which each number is all but certain.
    constexpr double fading = 0.9;
    if (reach <= 1)
        return 0;
    if (!next_)
        next_ = std::make_unique<Guesser>(network_, lighter);
    weigher_.open(spot);
    double correction = 0;
    for (int shown = 0; shown <= 8; ++shown) {
        const double share = reach * weigher_.likelihood(shown);
        if (share < 1)
            continue;
        const Weigher::Outcome outcome = weigher_.outcome(shown);
        const std::size_t telling = outcome.position.telling;
        if (outcome.position.solved || telling >= worths.size() || share * worths[telling] < 1 ||
            !ply_.follow(knowledge, spot, shown))
            continue;
        const std::optional<Spot> safe = ply_.tellingCell();
        const double searched =
            safe ? next_->winChanceAfter(ply_.knowledge(), ply_.census(), *safe, share * fading)
                 : next_->winChance(ply_.knowledge(), ply_.census(), share * fading);
        correction += outcome.likelihood * trust * (searched - outcome.winChance);
    }
    return correction;
}

/// A position costs more on a large board or a tangled one, so fewer are searched there.
double Guesser::reachIn(const Knowledge& knowledge, const Census& census) const {
    constexpr double usualCost = 1200;
    const double cost = knowledge.spotCount() + static_cast<double>(census.edgeCount());
    return effort_.reach * std::min(usualCost / cost, 1.0);
}

Guess Guesser::decideCloseCall(const Knowledge& knowledge, const Census& census) {
    // Mirror images differ only by rounding. One stands for them all, and it is the same on every system.
    constexpr double rounding = 1e-6;
    std::vector<Guess> close;
    for (const Guess& guess : weighed_)
        if (std::ranges::none_of(close, [&](const Guess& other) {
                return std::abs(other.winChance - guess.winChance) < rounding;
            }))
            close.push_back(guess);
    std::ranges::stable_sort(close, std::greater{}, &Guess::winChance);
    std::erase_if(close, [least = close.front().winChance * (1 - effort_.closeCall)](const Guess& guess) {
        return guess.winChance < least;
    });
    close.resize(std::clamp<std::size_t>(effort_.secondLooks, 1, close.size()));
    if (close.size() == 1)
        return close.front();
    for (Guess& guess : close)
        guess.winChance += correctionOf(knowledge, guess.spot, reachIn(knowledge, census));
    return std::ranges::max(close, {}, &Guess::winChance);
}

Guess Guesser::chooseByWinChance(const Knowledge& knowledge, const Census& census) {
    const auto safest = [&] {
        return Guess{safestOf(knowledge, [&](Spot spot) { return census.chance(spot); }), Motive::Safest};
    };
    weighed_.clear();
    if (!Lookahead::suits(census))
        return safest();
    weigher_.begin(knowledge, census);
    std::optional<double> firstSafety;
    int frontierCells = 0;
    for (const Candidate& candidate :
         candidatesOf(knowledge, census, weigher_.traps(), effort_.mostInteriorCells)) {
        if (candidate.promise < firstSafety.value_or(0) * effort_.leastSafety)
            break;
        const bool onFrontier = census.frontier().poolAt(candidate.spot) != Frontier::noPool;
        if (onFrontier && frontierCells >= effort_.mostFrontierCells)
            continue;
        if (const std::optional<Guess> guess = weigh(candidate.spot)) {
            firstSafety = firstSafety.value_or(1 - census.chance(candidate.spot));
            frontierCells += onFrontier ? 1 : 0;
            weighed_.push_back(*guess);
        }
    }
    return weighed_.empty() ? safest() : decideCloseCall(knowledge, census);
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
    Guess best = chooseByWinChance(knowledge, census);
    const double safety = 1 - census.chance(spot);
    if (best.motive != Motive::BestWinChance)
        return {{spot}, best, std::min(safety / (1 - census.chance(best.spot)), 1.0)};
    // Both are searched alike, whether or not they were a close call.
    const auto searched = [&](Spot each) {
        std::optional<Guess> guess = weigh(each);
        if (guess)
            guess->winChance += correctionOf(knowledge, each, reachIn(knowledge, census));
        return guess;
    };
    best = searched(best.spot).value_or(best);
    // A cell that tells nothing leaves the best guess still to be made.
    const Guess own = searched(spot).value_or(Guess{spot, Motive::BestWinChance, 0, safety * best.winChance});
    return {own, best, std::min(own.winChance / best.winChance, 1.0)};
}

} // namespace parlor::mines
