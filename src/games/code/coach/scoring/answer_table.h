#pragma once

#include "games/code/coach/scoring/space.h"

#include <memory>

namespace parlor::code {

/// Every code's answer to every guess. Looking them up is several times as fast as scoring, which repays the
/// memory in a long search. Any thread may use it.
class AnswerTable {
public:
    explicit AnswerTable(const Space& space) : space_(space) {}

    /// Fills `rows` with each secret's marks for the guesses of `space.ofFirst(symbols)`, once its symbols
    /// have these `names`. Returns false if the table for that many symbols would be too large.
    bool lookUp(Codes secrets, int symbols, const SymbolMap& names,
                std::vector<const std::uint8_t*>& rows) const;

private:
    struct Sheet {
        std::once_flag filled;
        std::unique_ptr<std::uint8_t[]> marks;
        std::size_t stride = 0;
    };

    void fill(Sheet& sheet, int symbols) const;
    std::size_t rowOf(Packed code, int symbols, const SymbolMap& names) const;

    const Space& space_;
    mutable std::array<Sheet, mostSymbols + 1> sheets_;
};

} // namespace parlor::code
