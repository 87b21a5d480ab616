#pragma once

#include "games/mines/coach/guessing/endgame.h"
#include "games/mines/coach/guessing/network.h"

#include <functional>
#include <memory>

namespace parlor::mines {

/// Why a guess is the best.
enum class Motive {
    FirstMove,
    CoinFlip,  ///< No later number can settle it.
    FreeGuess, ///< Of two cells, both are safe or they are a coin flip.
    Sealed,    ///< The best play in a region that nothing outside can tell about.
    Endgame,   ///< It wins the most of all layouts.
    Prospects, ///< Its safety and what it may show give the best estimated chance to win.
    Safest,    ///< The position is too large to look ahead.
};

struct Guess {
    Spot spot = 0;
    Motive motive = Motive::Safest;
    /// For Prospects: the chance, if it is safe, that it shows a next safe cell.
    double goesOn = 0;
    /// For Sealed and Endgame, exact: the chance to clear the region or the board. For Prospects, an
    /// estimate.
    double winChance = 0;
};

/// How hard the guesser tries.
struct Effort {
    int mostLayouts = 4000;
    std::int64_t endgameWork = 600'000;
    /// Cells less safe than this share of the safest are not looked at, unless they defuse a trap.
    double leastSafety = 0.88;
    int mostFrontierCells = 14;
    int mostInteriorCells = 8;
    /// So many cells that come this close to the best are looked at one guess further.
    int secondLooks = 6;
    double closeCall = 0.035;
};

/// Chooses where to guess. It needs an exact census in which no unknown cell is certain.
class Guesser {
public:
    explicit Guesser(const Network& network = Network::builtIn(), const Effort& effort = {})
        : network_(network), effort_(effort) {}

    Guess choose(const Knowledge& knowledge, const Census& census);
    /// The share of the best guess's chance to win that a guess at `spot` keeps.
    double worthOf(const Knowledge& knowledge, const Census& census, Spot spot);
    /// Whether `spot` is as good as any of a guess that no later number can spare the player.
    bool isForced(const Knowledge& knowledge, const Census& census, Spot spot);

    /// What `choose` weighed, if its motive was Prospects.
    const std::vector<Guess>& weighed() const { return weighed_; }

private:
    std::optional<Guess> chooseForced(const Knowledge& knowledge, const Census& census);
    Guess chooseByProspects(const Knowledge& knowledge, const Census& census);
    /// Nothing for a cell that can show only one number.
    std::optional<Guess> weigh(FeatureExtractor& extractor, Spot spot);
    Guess decideCloseCall(const Knowledge& knowledge, FeatureExtractor& extractor);
    double correctionOf(const Knowledge& knowledge, FeatureExtractor& extractor, Spot spot);

    const Network& network_;
    Effort effort_;
    Endgame endgame_;
    Lookahead lookahead_;
    std::vector<Guess> weighed_;
    /// For the guess after this one.
    std::unique_ptr<Guesser> next_;
    Census nextCensus_;
};

/// The cell with the least chance of a mine, and of those the one with the fewest unknown neighbours.
Spot safestOf(const Knowledge& knowledge, const std::function<double(Spot)>& chance);

} // namespace parlor::mines
