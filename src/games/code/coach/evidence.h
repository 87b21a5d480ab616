#pragma once

#include "games/code/coach/scoring/space.h"

namespace parlor::code {

/// A bit for each row, from the lowest.
using RowSet = unsigned;

/// Something that holds for every code that is still possible.
struct Fact {
    enum class Kind { InPlace, Absent, Exactly, AtLeast, NotInPlace };

    Kind kind = Kind::Absent;
    /// Several only where they are absent.
    Code symbols;
    /// The place, from 0, or the count.
    int number = 0;
    /// They show it, and none of them is spare.
    RowSet rows = 0;
};

struct Conflict {
    /// The fewest rows that cannot all be right.
    RowSet rows = 0;
    /// Those whose answer alone could be the wrong one.
    RowSet suspects = 0;
};

/// What each choice of rows allows.
class Evidence {
public:
    static constexpr int mostRows = 20;

    Evidence(const Space& space, std::span<const Row> rows);

    /// With all rows.
    bool allows(int place, Symbol symbol) const;
    std::optional<Conflict> conflict() const;
    /// One that tells much and takes few rows. With `fresh`, one that needs the last row comes first.
    /// There must be no conflict.
    std::optional<Fact> bestFact(bool fresh = true) const;

private:
    /// Of one code, or of any of several: a bit for each symbol in each place, and for each count of each.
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
