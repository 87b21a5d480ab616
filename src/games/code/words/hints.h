#pragma once

#include "games/code/coach/advice.h"

namespace parlor::code {

/// Puts what the coach has found into sentences, with symbols as the player sees them.
class Wording {
public:
    Wording(Range range, Notation notation) : range_(range), notation_(notation) {}

    std::string textOf(const Code& code) const { return codeText(code, range_, notation_); }
    /// "A, B and C".
    std::string listOf(const Code& symbols) const;
    /// "A, B or C".
    std::string choiceOf(const Code& symbols) const;

    std::vector<std::string> adviceText(const Advice& advice, int guessesLeft) const;
    std::string contradictionText(const Code& guess, int number, const Row& row) const;

private:
    Range range_;
    Notation notation_;
};

std::string remainingText(int codes);
std::string conflictText(const Conflict& conflict);
/// "O O X -".
std::string spacedSigns(Answer answer, int length);
/// The indexes of the rows in the set, from 0.
std::vector<int> rowsIn(RowSet rows);
/// Indexes from 0, as a player counts them: "1 and 3".
std::string numbersText(const std::vector<int>& indexes);

} // namespace parlor::code
