#include "games/code/view/draft.h"

#include <algorithm>

namespace parlor::code {

Code Draft::typed() const {
    Code code;
    for (const std::optional<Symbol> peg : pegs)
        if (peg)
            code.push_back(*peg);
    return code;
}

std::optional<int> Draft::nextPlace() const {
    const auto gap = std::ranges::find(pegs, std::optional<Symbol>());
    return cursor || gap == pegs.end() ? cursor : std::optional(static_cast<int>(gap - pegs.begin()));
}

void Draft::note(const Knowledge& known) {
    for (const Symbol symbol : symbolsIn((1U << known.symbols) - 1)) {
        if (known.most[symbol] == 0)
            notes.struck |= 1U << symbol;
        for (int place = 0; place < known.length; ++place)
            if (known.most[symbol] > 0 && !known.allows(place, symbol))
                notes.pencilled[place] |= 1U << symbol;
    }
}

std::optional<int> Draft::type(Symbol symbol) {
    const std::optional<int> place = nextPlace();
    if (place)
        put(*place, symbol);
    cursor.reset();
    return place;
}

void Draft::put(int place, std::optional<Symbol> symbol) {
    pegs[place] = symbol;
    held &= ~(1U << place);
}

void Draft::swap(int one, int other) {
    if (one == other)
        return;
    const std::optional<Symbol> displaced = pegs[other];
    put(other, pegs[one]);
    put(one, displaced);
}

void Draft::copy(const Code& code) {
    for (int place = 0; place < std::ssize(pegs); ++place)
        if (!isHeld(place))
            pegs[place] = code[place];
    cursor.reset();
}

void Draft::moveCursor(int by) {
    const auto length = static_cast<int>(pegs.size());
    cursor = std::clamp(nextPlace().value_or(length) + by, 0, length - 1);
}

std::optional<int> Draft::pegInHand() const {
    if (cursor && pegs[*cursor])
        return cursor;
    for (int place = cursor.value_or(static_cast<int>(pegs.size())) - 1; place >= 0; --place)
        if (pegs[place] && !isHeld(place))
            return place;
    return std::nullopt;
}

void Draft::toggleHold(int place) {
    if (pegs[place])
        held ^= 1U << place;
}

void Draft::takeBack() {
    if (const std::optional<int> place = pegInHand())
        put(*place, std::nullopt);
}

void Draft::clear() {
    for (int place = 0; place < std::ssize(pegs); ++place)
        if (!isHeld(place))
            pegs[place].reset();
    cursor.reset();
}

} // namespace parlor::code
