#include "games/code/coach/search/symmetry.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace parlor::code {

Symmetry::Symmetry(const Space& space, std::span<const Row> rows)
    : space_(&space), unguessed_((1U << space.symbols()) - 1) {
    Shuffle shuffle{};
    std::iota(shuffle.places.begin(), shuffle.places.end(), std::uint8_t{0});
    do
        shuffles_.push_back(shuffle);
    while (std::next_permutation(shuffle.places.begin(), shuffle.places.begin() + space.length()));
    for (const Row& row : rows)
        *this = after(packed(row.guess));
}

Symmetry Symmetry::after(Packed guess) const {
    const auto keepsGuess = [&](Shuffle& shuffle) {
        unsigned unmapped = unguessed_;
        unsigned untaken = unguessed_;
        for (int place = 0; place < space_->length(); ++place) {
            const Symbol from = space_->symbolAt(guess, shuffle.places[place]);
            const Symbol to = space_->symbolAt(guess, place);
            if ((unmapped >> from & untaken >> to & 1) != 0) {
                shuffle.symbols[from] = to;
                unmapped ^= 1U << from;
                untaken ^= 1U << to;
            } else if ((unmapped >> from & 1) != 0 || shuffle.symbols[from] != to) {
                return false;
            }
        }
        return true;
    };
    Symmetry next = *this;
    next.shuffles_.clear();
    for (Shuffle shuffle : shuffles_)
        if (keepsGuess(shuffle))
            next.shuffles_.push_back(shuffle);
    next.unguessed_ &= ~space_->symbolsIn({&guess, 1});
    return next;
}

/// Whether the shuffle maps the guess to a lower one. Unguessed symbols are interchangeable, and so are
/// absent ones, so each takes the lowest name that is left.
bool Symmetry::lowers(const Shuffle& shuffle, Packed guess, unsigned present) const {
    SymbolMap names = shuffle.symbols;
    unsigned named = ~unguessed_ & present;
    unsigned fresh = unguessed_ & present;
    unsigned absent = ~present;
    for (int place = 0; place < space_->length(); ++place) {
        const Symbol from = space_->symbolAt(guess, shuffle.places[place]);
        if ((named >> from & 1) == 0) {
            const bool isPresent = (present >> from & 1) != 0;
            unsigned& pool = isPresent ? fresh : absent;
            names[from] = static_cast<Symbol>(std::countr_zero(pool));
            named |= 1U << from;
            if (isPresent || !space_->repeats())
                pool &= pool - 1;
        }
        if (const Symbol own = space_->symbolAt(guess, place); names[from] != own)
            return names[from] < own;
    }
    return false;
}

bool Symmetry::isFirstOfItsKind(Packed guess, unsigned present) const {
    return std::ranges::none_of(shuffles_,
                                [&](const Shuffle& shuffle) { return lowers(shuffle, guess, present); });
}

std::vector<Packed> Symmetry::firstOfEachKind(Codes secrets) const {
    const unsigned present = space_->symbolsIn(secrets);
    std::vector<Packed> guesses;
    std::ranges::copy_if(space_->all().codes, std::back_inserter(guesses),
                         [&](Packed guess) { return isFirstOfItsKind(guess, present); });
    return guesses;
}

} // namespace parlor::code
