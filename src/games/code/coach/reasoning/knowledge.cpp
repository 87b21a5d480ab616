#include "games/code/coach/reasoning/knowledge.h"

#include <algorithm>
#include <bit>

namespace parlor::code {

Counts countsOf(const Code& code) {
    Counts counts{};
    for (const Symbol symbol : code)
        ++counts[symbol];
    return counts;
}

Code symbolsIn(SymbolSet symbols) {
    Code list;
    for (; symbols != 0; symbols &= symbols - 1)
        list.push_back(static_cast<Symbol>(std::countr_zero(symbols)));
    return list;
}

Knowledge Knowledge::atFirst(const Settings& settings) {
    Knowledge known{settings.length, settings.range.count};
    std::fill_n(known.places.begin(), known.length, (1U << known.symbols) - 1);
    std::fill_n(known.most.begin(), known.symbols, settings.repeats ? known.length : 1);
    return known;
}

int Knowledge::placed(int symbol) const {
    return static_cast<int>(std::ranges::count(places, 1U << symbol));
}

int Knowledge::room(int symbol) const {
    int count = 0;
    for (const SymbolSet place : places)
        count += static_cast<int>(place >> symbol & 1);
    return count;
}

std::optional<Code> Knowledge::code() const {
    Code known;
    for (int place = 0; place < length; ++place) {
        if (!std::has_single_bit(places[place]))
            return std::nullopt;
        known.push_back(static_cast<Symbol>(std::countr_zero(places[place])));
    }
    return known;
}

std::optional<int> Knowledge::emptyPlace() const {
    for (int place = 0; place < length; ++place)
        if (places[place] == 0)
            return place;
    return std::nullopt;
}

std::optional<Symbol> Knowledge::crowdedSymbol() const {
    for (int symbol = 0; symbol < symbols; ++symbol)
        if (least[symbol] > most[symbol])
            return static_cast<Symbol>(symbol);
    return std::nullopt;
}

bool Knowledge::includes(const Knowledge& other) const {
    return std::ranges::equal(places, other.places, [](auto own, auto its) { return (own & ~its) == 0; }) &&
           std::ranges::equal(least, other.least, std::greater_equal{}) &&
           std::ranges::equal(most, other.most, std::less_equal{});
}

Knowledge Knowledge::tidied() const {
    Knowledge known = *this;
    for (int symbol = 0; symbol < symbols; ++symbol)
        for (int place = 0; most[symbol] == 0 && place < length; ++place)
            known.strike(place, symbol);
    for (int symbol = 0; symbol < symbols; ++symbol) {
        known.needs(symbol, known.placed(symbol));
        known.limit(symbol, known.room(symbol));
    }
    return known;
}

} // namespace parlor::code
