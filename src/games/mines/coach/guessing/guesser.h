#pragma once

#include "games/mines/coach/guessing/endgame.h"
#include "games/mines/coach/guessing/ply.h"
#include "games/mines/coach/guessing/weigher.h"

#include <functional>
#include <memory>

namespace parlor::mines {

/// Why a guess is the best.
enum class Motive {
    FirstMove,
    CoinFlip,      ///< No later number can settle it.
    FreeGuess,     ///< Two cells are either both safe or a coin flip.
    Sealed,        ///< The best play in a region about which no outside cell can give information.
    Endgame,       ///< It wins in the most layouts, by exhaustive search.
    BestWinChance, ///< Its safety and what it may show give the best estimated chance to win.
    Safest,        ///< The position is too large to look ahead.
};

struct Guess {
    Spot spot = 0;
    Motive motive = Motive::Safest;
    /// For BestWinChance: the chance, if it is safe, that it shows a next safe cell.
    double goesOn = 0;
    /// For Sealed and Endgame, exact: the chance to clear the region or the board. For BestWinChance, an
    /// estimate.
    double winChance = 0;
};

/// A guess beside the best one. Their chances to win are set unless the best one's motive is Safest.
struct GuessPair {
    Guess own;
    Guess best;
    /// The share of the best guess's chance to win that the own one keeps.
    double worth = 1;
};

/// The guesser's limits, which trade time for better guesses.
struct Effort {
    int mostLayouts = 6000;
    std::int64_t endgameWork = 3'000'000;
    /// Cells less safe than this share of the safest are not looked at, unless they defuse a trap.
    double leastSafety = 0.88;
    int mostFrontierCells = 14;
    int mostInteriorCells = 8;
    /// Up to `secondLooks` cells within the fraction `closeCall` of the best are searched further.
    int secondLooks = 6;
    double closeCall = 0.035;
    /// That search goes on from the positions that come about once in this many games, or more often.
    double reach = 50;
};

/// Chooses where to guess. It needs an exact census in which no unknown cell is certain.
class Guesser {
public:
    /// A position with more safe cells than this is not searched, since the next number changes little.
    static constexpr int mostSafeCells = 4;

    explicit Guesser(const Network& network = Network::builtIn(), const Effort& effort = {})
        : network_(network), effort_(effort), weigher_(network) {}

    Guess choose(const Knowledge& knowledge, const Census& census);
    GuessPair compare(const Knowledge& knowledge, const Census& census, Spot spot);
    /// Whether `spot` is a best choice in a forced guess, which no later number can resolve.
    bool isForced(const Knowledge& knowledge, const Census& census, Spot spot);

    /// The chance to win from a position in which a guess comes next. With a `reach` above 1 it searches as
    /// for a close call. The census must suit a lookahead.
    double winChance(const Knowledge& knowledge, const Census& census, double reach = 0);

    /// What `choose` weighed, if its motive was BestWinChance.
    const std::vector<Guess>& weighed() const { return weighed_; }

private:
    std::optional<Guess> chooseForced(const Knowledge& knowledge, const Census& census);
    std::optional<Guess> solveEndgame(const Knowledge& knowledge, const Census& census);
    Guess chooseByWinChance(const Knowledge& knowledge, const Census& census);
    /// Estimates the chance to win by guessing `spot`. Returns nothing if it can show only one number.
    std::optional<Guess> weigh(Spot spot);
    Guess decideCloseCall(const Knowledge& knowledge, const Census& census);
    double reachIn(const Knowledge& knowledge, const Census& census) const;
    double correctionOf(const Knowledge& knowledge, Spot spot, double reach);
    double winChanceAfter(const Knowledge& knowledge, const Census& census, Spot spot, double reach);

    const Network& network_;
    Effort effort_;
    Endgame endgame_;
    Weigher weigher_;
    std::vector<Guess> weighed_;
    /// The next position of a search, and a guesser with less effort for it.
    Ply ply_;
    std::unique_ptr<Guesser> next_;
};

/// The cell with the least chance of a mine, and of those the one with the fewest unknown neighbours.
Spot safestOf(const Knowledge& knowledge, const std::function<double(Spot)>& chance);

} // namespace parlor::mines
