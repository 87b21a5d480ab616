#pragma once

#include "games/code/coach/advice.h"

namespace parlor::code {

/// Puts what the coach has found into sentences, with symbols as the player sees them.
class Wording {
public:
    Wording(Range range, Notation notation) : range_(range), notation_(notation) {}

    std::string textOf(const Code& code) const { return codeText(code, range_, notation_); }

    /// A fact with the rows that show it, or else what the last answer means. There must be a row.
    std::vector<std::string> factText(const Possibilities& possible, std::span<const Row> rows) const;
    std::vector<std::string> adviceText(const Advice& advice, int guessesLeft) const;
    std::string contradictionText(const Code& guess, int number, const Row& row) const;

private:
    std::string symbolsText(const Code& symbols) const;
    std::string claimText(const Fact& fact) const;

    Range range_;
    Notation notation_;
};

std::string remainingText(int codes);
std::string conflictText(const Conflict& conflict);
/// "O O X -".
std::string spacedSigns(Answer answer, int length);
/// The indexes of the rows in the set, from 0.
std::vector<int> rowsIn(RowSet rows);

} // namespace parlor::code
