#pragma once

#include "games/code/coach/scoring/space.h"

namespace parlor::code {

/// The ways to shuffle places and symbols that leave every guess so far as it is. Guesses that they turn into
/// each other are equally good.
class Symmetry {
public:
    explicit Symmetry(const Space& space, std::span<const Row> rows = {});

    Symmetry after(Packed guess) const;
    /// Whether no lower guess is equivalent. `present` has a bit for each symbol that a secret may hold.
    bool isFirstOfItsKind(Packed guess, unsigned present) const;
    std::vector<Packed> firstOfEachKind(Codes secrets) const;

private:
    struct Shuffle {
        std::array<std::uint8_t, mostPlaces> places;
        /// How the symbols that have been guessed are renamed.
        SymbolMap symbols;
    };

    bool lowers(const Shuffle& shuffle, Packed guess, unsigned present) const;

    const Space* space_;
    std::vector<Shuffle> shuffles_;
    unsigned unguessed_;
};

} // namespace parlor::code
