#pragma once

#include "games/code/coach/scoring/space.h"

namespace parlor::code {

/// A bit for each row, from the lowest.
using RowSet = unsigned;

/// Something that holds for every code that is still possible.
struct Fact {
    enum class Kind { InPlace, Absent, Exactly, AtLeast, NotInPlace };

    Kind kind = Kind::Absent;
    /// One symbol, or for Absent possibly several.
    Code symbols;
    /// The place, from 0, or the count.
    int number = 0;
    /// The fewest rows that prove the fact.
    RowSet rows = 0;
};

struct Conflict {
    /// The fewest rows that cannot all be right.
    RowSet rows = 0;
    /// The rows whose removal alone would resolve the conflict.
    RowSet suspects = 0;
};

/// Works out what each subset of the rows proves about the secret.
class Evidence {
public:
    static constexpr int mostRows = 20;

    Evidence(const Space& space, std::span<const Row> rows);

    /// Whether the symbol can stand in this place, given all rows.
    bool allows(int place, Symbol symbol) const;
    std::optional<Conflict> conflict() const;
    /// The fact that tells the most from the fewest rows. With `fresh`, facts that need the last row are
    /// preferred. There must be no conflict.
    std::optional<Fact> bestFact(bool fresh = true) const;

private:
    /// Summarises a set of codes: a bit for each symbol in each place, and for each count of each symbol.
    struct Signature {
        std::uint64_t places = 0;
        std::uint64_t counts = 0;
    };

    std::vector<Fact> factsFrom(RowSet rows) const;
    bool shows(RowSet rows, const Fact& fact) const;

    int length_;
    int symbols_;
    bool repeats_;
    RowSet all_;
    std::vector<Signature> allowed_;
};

} // namespace parlor::code
