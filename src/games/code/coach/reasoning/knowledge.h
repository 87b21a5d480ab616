#pragma once

#include "games/code/rules/game.h"

namespace parlor::code {

/// A bit for each symbol, from the lowest.
using SymbolSet = unsigned;
/// A bit for each row, from the lowest.
using RowSet = unsigned;
/// A number for each symbol.
using Counts = std::array<int, mostSymbols>;

Counts countsOf(const Code& code);
Code symbolsIn(SymbolSet symbols);

/// What a person keeps track of: the symbols that each place can hold, and how often each symbol can occur.
struct Knowledge {
    int length = 0;
    int symbols = 0;
    std::array<SymbolSet, longestCode> places{};
    Counts least{};
    Counts most{};

    /// What the settings alone tell.
    static Knowledge atFirst(const Settings& settings);

    bool allows(int place, int symbol) const { return (places[place] >> symbol & 1) != 0; }
    bool holds(int place, int symbol) const { return places[place] == 1U << symbol; }
    /// How many places are known to hold the symbol.
    int placed(int symbol) const;
    /// How many places can hold it.
    int room(int symbol) const;
    /// Once every place is known.
    std::optional<Code> code() const;
    /// The first place that no symbol is left for.
    std::optional<int> emptyPlace() const;
    /// The first symbol that is needed more often than it can occur.
    std::optional<Symbol> crowdedSymbol() const;
    bool isImpossible() const { return emptyPlace() || crowdedSymbol(); }
    /// Whether this has all that `other` has.
    bool includes(const Knowledge& other) const;

    void put(int place, int symbol) { places[place] &= 1U << symbol; }
    void strike(int place, int symbol) { places[place] &= ~(1U << symbol); }
    void needs(int symbol, int count) { least[symbol] = std::max(least[symbol], count); }
    void limit(int symbol, int count) { most[symbol] = std::min(most[symbol], count); }

    /// With what goes without saying: an absent symbol is in no place, and a placed one is in the code.
    Knowledge tidied() const;

    friend bool operator==(const Knowledge&, const Knowledge&) = default;
};

} // namespace parlor::code
