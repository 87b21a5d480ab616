#pragma once

#include "games/code/coach/reasoning/knowledge.h"
#include "store/store.h"

namespace parlor::code {

/// What a player has jotted down about one game.
struct Notes {
    /// The symbols that are struck out everywhere.
    SymbolSet struck = 0;
    /// Those that are struck out of each place.
    std::array<SymbolSet, longestCode> pencilled{};
    /// Where Parlor guesses, the secret that it was given to answer by. Its guesses never see it.
    Code secret;

    friend bool operator==(const Notes&, const Notes&) = default;
};

/// Notes are kept for the last game that had any.
Notes storedNotes(const store::Store& store, const Game& game);
void storeNotes(store::Store& store, const Game& game, const Notes& notes);

} // namespace parlor::code
