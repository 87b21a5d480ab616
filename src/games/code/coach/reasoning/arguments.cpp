#include "games/code/coach/reasoning/arguments.h"

#include <algorithm>
#include <numeric>

namespace parlor::code {
namespace {

// Rows that differ more are too much for a person to compare at a glance.
constexpr int mostPlacesCompared = 3;
constexpr int mostSymbolsCompared = 4;

// Each rule adds what it can to `known`, and returns false for a clash.

bool usedUp(Knowledge& known, int symbol) {
    const Knowledge before = known;
    if (before.placed(symbol) == before.most[symbol])
        for (int place = 0; place < known.length; ++place)
            if (!before.holds(place, symbol))
                known.strike(place, symbol);
    return true;
}

bool onlyPlaces(Knowledge& known, int symbol) {
    if (known.room(symbol) == known.least[symbol])
        for (int place = 0; place < known.length; ++place)
            if (known.allows(place, symbol))
                known.put(place, symbol);
    return true;
}

bool allFound(Knowledge& known) {
    if (sumOf(known.least) == known.length)
        known.most = known.least;
    return sumOf(known.least) <= known.length;
}

bool allNeeded(Knowledge& known) {
    if (sumOf(known.most) == known.length)
        known.least = known.most;
    return sumOf(known.most) >= known.length;
}

bool signsFound(Knowledge& known, const Row& row) {
    const Counts inRow = countsOf(row.guess);
    const Counts sure = shared(inRow, known.least);
    const int spare = signCount(row) - sumOf(sure);
    for (int symbol = 0; symbol < known.symbols; ++symbol)
        if (sure[symbol] + spare < inRow[symbol])
            known.limit(symbol, sure[symbol] + spare);
    return spare >= 0;
}

bool signsNeeded(Knowledge& known, const Row& row) {
    const Counts possible = shared(countsOf(row.guess), known.most);
    const int misses = sumOf(possible) - signCount(row);
    for (int symbol = 0; symbol < known.symbols; ++symbol)
        known.needs(symbol, possible[symbol] - misses);
    return misses >= 0;
}

bool restFound(Knowledge& known, const Counts& inRows, int signs) {
    const int spare = known.length - signs - sumOf(beyond(known.least, inRows));
    for (int symbol = 0; spare == 0 && symbol < known.symbols; ++symbol)
        known.limit(symbol, std::max(known.least[symbol], inRows[symbol]));
    return spare >= 0;
}

bool restNeeded(Knowledge& known, const Row& row) {
    const Counts inRow = countsOf(row.guess);
    const Counts possible = beyond(known.most, inRow);
    const int spare = sumOf(possible) - (known.length - signCount(row));
    for (int symbol = 0; symbol < known.symbols; ++symbol)
        if (possible[symbol] > spare && (spare == 0 || possible[symbol] == sumOf(possible)))
            known.needs(symbol, inRow[symbol] + possible[symbol] - spare);
    return spare >= 0;
}

bool osFound(Knowledge& known, const Row& row) {
    int spare = row.answer.exact;
    for (int place = 0; place < known.length; ++place)
        spare -= known.holds(place, row.guess[place]) ? 1 : 0;
    for (int place = 0; spare == 0 && place < known.length; ++place)
        if (!known.holds(place, row.guess[place]))
            known.strike(place, row.guess[place]);
    return spare >= 0;
}

bool osNeeded(Knowledge& known, const Row& row) {
    int misses = -row.answer.exact;
    for (int place = 0; place < known.length; ++place)
        misses += known.allows(place, row.guess[place]) ? 1 : 0;
    for (int place = 0; misses == 0 && place < known.length; ++place)
        if (known.allows(place, row.guess[place]))
            known.put(place, row.guess[place]);
    return misses >= 0;
}

bool noX(Knowledge& known, const Row& row) {
    const Counts inRow = countsOf(row.guess);
    const Counts sure = shared(inRow, known.least);
    const std::vector<int> places = possibleOs(row.guess, known);
    Counts inPlace{};
    for (const int place : places)
        ++inPlace[row.guess[place]];
    for (const int place : places)
        if (const Symbol symbol = row.guess[place]; inPlace[symbol] == sure[symbol])
            known.put(place, symbol);
    for (int symbol = 0; symbol < known.symbols; ++symbol)
        if (inPlace[symbol] < inRow[symbol])
            known.limit(symbol, inPlace[symbol]);
    return sumOf(beyond(sure, inPlace)) == 0;
}

/// The least and the most that a sum of terms can be.
struct Span {
    int low = 0;
    int high = 0;

    bool has(int value) const { return low <= value && value <= high; }
    Span plus(Span other) const { return {low + other.low, high + other.high}; }
    Span without(Span term) const { return {low - term.low, high - term.high}; }
};

bool osCompared(Knowledge& known, const Row& one, const Row& other) {
    const std::vector<int> places = tellingPlaces(one.guess, other.guess, known);
    if (std::ssize(places) > mostPlacesCompared)
        return true;
    const auto gain = [&](int place, int symbol) {
        return (symbol == one.guess[place] ? 1 : 0) - (symbol == other.guess[place] ? 1 : 0);
    };
    std::array<Span, longestCode> terms{};
    Span sum;
    for (const int place : places) {
        terms[place] = {1, -1};
        for (int symbol = 0; symbol < known.symbols; ++symbol)
            if (known.allows(place, symbol))
                terms[place] = {std::min(terms[place].low, gain(place, symbol)),
                                std::max(terms[place].high, gain(place, symbol))};
        sum = sum.plus(terms[place]);
    }
    const int difference = one.answer.exact - other.answer.exact;
    for (const int place : places)
        for (int symbol = 0; symbol < known.symbols; ++symbol)
            if (!sum.without(terms[place]).has(difference - gain(place, symbol)))
                known.strike(place, symbol);
    return sum.has(difference);
}

bool signsCompared(Knowledge& known, const Row& one, const Row& other) {
    if (sumOf(tellingSymbols(one.guess, other.guess, known)) +
            sumOf(tellingSymbols(other.guess, one.guess, known)) >
        mostSymbolsCompared)
        return true;
    const Counts inOne = countsOf(one.guess);
    const Counts inOther = countsOf(other.guess);
    const auto gain = [&](int symbol, int count) {
        return std::min(inOne[symbol], count) - std::min(inOther[symbol], count);
    };
    std::array<Span, mostSymbols> terms{};
    Span sum;
    for (int symbol = 0; symbol < known.symbols; ++symbol) {
        const int few = gain(symbol, known.least[symbol]);
        const int many = gain(symbol, known.most[symbol]);
        terms[symbol] = {std::min(few, many), std::max(few, many)};
        sum = sum.plus(terms[symbol]);
    }
    const int difference = signCount(one) - signCount(other);
    if (!sum.has(difference))
        return false;
    for (int symbol = 0; symbol < known.symbols; ++symbol) {
        const Span others = sum.without(terms[symbol]);
        while (!others.has(difference - gain(symbol, known.least[symbol])))
            ++known.least[symbol];
        while (!others.has(difference - gain(symbol, known.most[symbol])))
            --known.most[symbol];
    }
    return true;
}

bool osAdded(Knowledge& known, const Row& one, const Row& other) {
    int misses = -one.answer.exact - other.answer.exact;
    std::array<SymbolSet, longestCode> earning{};
    for (int place = 0; place < known.length; ++place) {
        earning[place] = known.places[place] & (1U << one.guess[place] | 1U << other.guess[place]);
        if (earning[place] != 0 && one.guess[place] == other.guess[place])
            return true;
        misses += earning[place] != 0 ? 1 : 0;
    }
    for (int place = 0; misses == 0 && place < known.length; ++place)
        if (earning[place] != 0)
            known.places[place] = earning[place];
    return misses >= 0;
}

bool signsAdded(Knowledge& known, const Row& one, const Row& other) {
    Counts inRows = countsOf(one.guess);
    const Counts inOther = countsOf(other.guess);
    if (sumOf(shared(shared(inRows, inOther), known.most)) > 0)
        return true;
    std::ranges::transform(inRows, inOther, inRows.begin(), std::plus{});
    return restFound(known, inRows, signCount(one) + signCount(other));
}

bool apply(const Argument& argument, Knowledge& known, std::span<const Row> rows) {
    const auto row = [&]() -> const Row& { return rows[argument.row.value()]; };
    const auto other = [&]() -> const Row& { return rows[argument.otherRow.value()]; };
    switch (argument.rule) {
    case Rule::UsedUp: return usedUp(known, argument.symbol);
    case Rule::OnlyPlaces: return onlyPlaces(known, argument.symbol);
    case Rule::AllFound: return allFound(known);
    case Rule::AllNeeded: return allNeeded(known);
    case Rule::SignsFound: return signsFound(known, row());
    case Rule::OsFound: return osFound(known, row());
    case Rule::OsNeeded: return osNeeded(known, row());
    case Rule::SignsNeeded: return signsNeeded(known, row());
    case Rule::RestFound: return restFound(known, countsOf(row().guess), signCount(row()));
    case Rule::RestNeeded: return restNeeded(known, row());
    case Rule::NoX: return noX(known, row());
    case Rule::OsCompared: return osCompared(known, row(), other());
    case Rule::SignsCompared: return signsCompared(known, row(), other());
    case Rule::OsAdded: return osAdded(known, row(), other());
    case Rule::SignsAdded: return signsAdded(known, row(), other());
    }
    return true;
}

/// A sum to which one row adds nothing says no more than the other row does alone.
bool hasTwoToAdd(Rule rule, const Row& one, const Row& other) {
    if (rule == Rule::OsAdded)
        return one.answer.exact > 0 && other.answer.exact > 0;
    return rule != Rule::SignsAdded || (signCount(one) > 0 && signCount(other) > 0);
}

template <class Holds>
std::vector<int> placesWhere(const Knowledge& known, Holds holds) {
    std::vector<int> places;
    places.reserve(known.length);
    for (int place = 0; place < known.length; ++place)
        if (holds(place))
            places.push_back(place);
    return places;
}

} // namespace

std::vector<Argument> argumentsFor(int symbols, std::span<const Row> rows) {
    const auto count = static_cast<int>(rows.size());
    std::vector<Argument> arguments;
    for (const Rule rule : {Rule::UsedUp, Rule::OnlyPlaces})
        for (int symbol = 0; symbol < symbols; ++symbol)
            arguments.push_back({.rule = rule, .symbol = static_cast<Symbol>(symbol)});
    arguments.insert(arguments.end(), {{Rule::AllFound}, {Rule::AllNeeded}});
    for (const Rule rule : {Rule::SignsFound, Rule::OsFound, Rule::OsNeeded, Rule::SignsNeeded,
                            Rule::RestFound, Rule::RestNeeded, Rule::NoX})
        for (int row = 0; row < count; ++row)
            if (rule != Rule::NoX || rows[row].answer.misplaced == 0)
                arguments.push_back({rule, row});
    // A row with no sign at all catches the eye first.
    std::ranges::stable_partition(arguments, [&](const Argument& argument) {
        return argument.rule == Rule::SignsFound && signCount(rows[*argument.row]) == 0;
    });
    for (const Rule rule : {Rule::OsCompared, Rule::SignsCompared, Rule::OsAdded, Rule::SignsAdded})
        for (int other = 0; other < count; ++other)
            for (int row = 0; row < other; ++row)
                if (hasTwoToAdd(rule, rows[row], rows[other]))
                    arguments.push_back({rule, row, other});
    return arguments;
}

std::optional<Deduction> argue(const Argument& argument, const Knowledge& known, std::span<const Row> rows) {
    Knowledge concluded = known;
    if (!apply(argument, concluded, rows))
        return Deduction{argument, known, known, true};
    return concluded == known ? std::nullopt : std::optional(Deduction{argument, known, concluded});
}

int signCount(const Row& row) {
    return row.answer.exact + row.answer.misplaced;
}

int sumOf(const Counts& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

Counts shared(const Counts& one, const Counts& other) {
    Counts both{};
    std::ranges::transform(one, other, both.begin(), [](int own, int its) { return std::min(own, its); });
    return both;
}

Counts beyond(const Counts& one, const Counts& other) {
    Counts more{};
    std::ranges::transform(one, other, more.begin(), [](int own, int its) { return std::max(own - its, 0); });
    return more;
}

std::vector<int> sureOs(const Code& guess, const Knowledge& known) {
    return placesWhere(known, [&](int place) { return known.holds(place, guess[place]); });
}

std::vector<int> possibleOs(const Code& guess, const Knowledge& known) {
    return placesWhere(known, [&](int place) { return known.allows(place, guess[place]); });
}

std::vector<int> tellingPlaces(const Code& one, const Code& other, const Knowledge& known) {
    return placesWhere(known, [&](int place) {
        return one[place] != other[place] &&
               (known.allows(place, one[place]) || known.allows(place, other[place]));
    });
}

Counts tellingSymbols(const Code& one, const Code& other, const Knowledge& known) {
    return beyond(shared(countsOf(one), known.most), countsOf(other));
}

} // namespace parlor::code
