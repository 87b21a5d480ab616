#pragma once

#include "games/code/coach/puzzles.h"
#include "games/code/rules/game.h"
#include "play/puzzle_progress.h"
#include "store/store.h"

namespace parlor::code {

struct Preferences {
    Settings settings;
    Notation notation = Notation::Letters;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

Preferences storedPreferences(const store::Store& store);
void storePreferences(store::Store& store, const Preferences& preferences);

inline constexpr play::PuzzleProgress puzzleProgress{gameKey, puzzleCount};

/// The store's key for the results with this length and number of symbols: guesses, then milliseconds.
std::string rankingOf(const Settings& settings);
std::optional<store::Entry> bestResult(const store::Store& store, const Settings& settings);

} // namespace parlor::code
