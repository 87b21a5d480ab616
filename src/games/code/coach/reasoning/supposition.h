#pragma once

#include "games/code/coach/reasoning/arguments.h"

namespace parlor::code {

/// Something that may or may not be true of the code.
struct Hypothesis {
    enum class Kind { InPlace, Present, Absent };

    Kind kind = Kind::InPlace;
    Symbol symbol = 0;
    int place = 0;

    Knowledge assumedIn(Knowledge known) const;
    Knowledge deniedIn(Knowledge known) const;
};

/// A hypothesis, and the deductions by which it breaks a row.
struct Supposition {
    Hypothesis hypothesis;
    std::vector<Deduction> chain;

    RowSet rows() const;
};

/// The first deduction that these arguments give.
std::optional<Deduction> firstDeduction(std::span<const Argument> arguments, const Knowledge& known,
                                        std::span<const Row> rows);

/// Of the hypotheses that the arguments refute, the one that is the least work for what it tells.
std::optional<Supposition> easiestSupposition(std::span<const Argument> arguments, const Knowledge& known,
                                              std::span<const Row> rows);
/// The same supposition from other knowledge, if it is still of use and still works.
std::optional<Supposition> retraced(const Supposition& supposition, const Knowledge& known,
                                    std::span<const Row> rows);

} // namespace parlor::code
