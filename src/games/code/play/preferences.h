#pragma once

#include "games/code/rules/game.h"
#include "store/store.h"

namespace parlor::code {

struct Preferences {
    Settings settings;
    Notation notation = Notation::Letters;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

Preferences storedPreferences(const store::Store& store);
void storePreferences(store::Store& store, const Preferences& preferences);

/// The struck symbols, kept for the last game that had any.
unsigned storedNotes(const store::Store& store, const GameId& id);
void storeNotes(store::Store& store, const GameId& id, unsigned struck);

/// The store's key for the results with this length and number of symbols: guesses, then milliseconds.
std::string rankingOf(const Settings& settings);
std::optional<store::Entry> bestResult(const store::Store& store, const Settings& settings);

} // namespace parlor::code
