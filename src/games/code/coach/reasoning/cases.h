#pragma once

#include "games/code/coach/reasoning/knowledge.h"
#include "games/code/coach/scoring/space.h"

namespace parlor::code {

/// What trying every code shows, and the rows that it takes.
struct Trial {
    RowSet rows = 0;
    Knowledge concluded;
};

struct Conflict {
    /// The fewest rows that cannot all be right.
    RowSet rows = 0;
    /// The rows whose removal alone would resolve the conflict.
    RowSet suspects = 0;
};

/// Tries every code against every subset of the rows.
class Cases {
public:
    static constexpr int mostRows = 20;

    Cases(const Space& space, std::span<const Row> rows);

    std::optional<Conflict> conflict() const;
    /// All that the rows prove. They must not conflict.
    Knowledge proved() const;
    /// What the fewest rows add to `known`. Each call must know at least as much as the last.
    std::optional<Trial> easiestTrial(const Knowledge& known);

private:
    /// Summarises a set of codes: a bit for each symbol in each place, and for each count of each symbol.
    struct Signature {
        std::uint64_t places = 0;
        std::array<std::uint8_t, mostSymbols> counts{};

        void add(const Signature& other);
    };
    struct Case {
        Packed code;
        /// The rows that it fits.
        RowSet rows;
    };

    Signature signatureOf(Packed code) const;
    Knowledge knowledgeOf(const Signature& signature) const;
    void summarise();

    const Space& space_;
    RowSet all_;
    std::vector<Case> cases_;
    /// For each set of rows, the cases that fit them all.
    std::vector<Signature> fitting_;
};

} // namespace parlor::code
