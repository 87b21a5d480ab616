#pragma once

#include "games/code/coach/reasoning/knowledge.h"

namespace parlor::code {

/// The ways in which a person argues, the easiest first.
enum class Rule {
    // With no row.
    UsedUp,     ///< A symbol has been placed as often as it can occur.
    OnlyPlaces, ///< A symbol needs all the places that are left for it.
    AllFound,   ///< The symbols that are known to occur fill the code.
    AllNeeded,  ///< The symbols that can occur only just fill it.
    // With one row.
    SignsFound,  ///< Known symbols earn its signs, which leaves few for the others.
    OsFound,     ///< Known places earn all its Os.
    OsNeeded,    ///< It has just as many places that can earn an O as it has Os.
    SignsNeeded, ///< It has few more symbols that can earn a sign than it has signs.
    RestFound,   ///< The symbols of the code that it lacks are known.
    RestNeeded,  ///< Few symbols can be those that it lacks.
    NoX,         ///< Each of its symbols is in its place, or earns nothing.
    // With two rows.
    OsCompared,
    SignsCompared,
    OsAdded,    ///< Their Os fill all the places that can have one.
    SignsAdded, ///< They share no symbol, and those of the code that both lack are known.
};

struct Argument {
    Rule rule = Rule::UsedUp;
    std::optional<int> row;
    std::optional<int> otherRow;
    /// For UsedUp and OnlyPlaces.
    Symbol symbol = 0;

    RowSet rows() const { return (row ? 1U << *row : 0) | (otherRow ? 1U << *otherRow : 0); }
};

/// An argument that has got somewhere.
struct Deduction {
    Argument argument;
    Knowledge before;
    /// With only what the argument itself says, and not yet tidied.
    Knowledge concluded;
    /// Whether the rows cannot be squared with `before`. Then nothing is concluded.
    bool clash = false;

    bool refutes() const { return clash || concluded.tidied().isImpossible(); }
};

/// All that can be argued from these rows, the easiest first.
std::vector<Argument> argumentsFor(int symbols, std::span<const Row> rows);
/// Nothing if the argument adds nothing to what is known.
std::optional<Deduction> argue(const Argument& argument, const Knowledge& known, std::span<const Row> rows);

// What the arguments count, and so what their words must name.

int signCount(const Row& row);
int sumOf(const Counts& counts);
/// For each symbol, the smaller number.
Counts shared(const Counts& one, const Counts& other);
/// For each symbol, how many more `one` has, or 0.
Counts beyond(const Counts& one, const Counts& other);
/// The places in which the guess is known to earn an O.
std::vector<int> sureOs(const Code& guess, const Knowledge& known);
/// The places in which it earns one, or still may.
std::vector<int> possibleOs(const Code& guess, const Knowledge& known);
/// The places in which the guesses differ, and one of them can earn an O.
std::vector<int> tellingPlaces(const Code& one, const Code& other, const Knowledge& known);
/// The symbols that `one` has beyond `other`, and that can earn a sign.
Counts tellingSymbols(const Code& one, const Code& other, const Knowledge& known);

} // namespace parlor::code
