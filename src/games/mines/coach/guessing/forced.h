#pragma once

#include "games/mines/coach/counting/census.h"

// Finds forced guesses: those that no later number can resolve.
namespace parlor::mines {

/// Whether a spot shows a number, or may come to show one.
inline bool canTell(const Knowledge& knowledge, Spot spot) {
    return knowledge.fact(spot) != Fact::Mine && knowledge.fact(spot) != Fact::Rim;
}

/// The cells that touch only one of `first` and `first + along`.
inline std::array<Spot, 6> wallsOf(Spot first, int along, int across) {
    const Spot before = first - along;
    const Spot after = first + 2 * along;
    return {before - across, before, before + across, after - across, after, after + across};
}

/// Whether a region has a fixed total of mines, and no other cell that is still to be opened touches it.
bool isSealed(const Knowledge& knowledge, const Census& census, int region);

/// The cells of each chain in which every second cell is a mine, and whose two fillings no number can tell
/// apart.
std::vector<Spot> findCoinFlips(const Knowledge& knowledge, const Census& census);

/// Each two neighbours that no number can tell apart and that cannot both be mines. Either both are safe
/// or they are a coin flip, so opening one now costs nothing.
std::vector<Spot> findFreeGuesses(const Knowledge& knowledge, const Census& census);

} // namespace parlor::mines
