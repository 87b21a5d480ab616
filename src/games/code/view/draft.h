#pragma once

#include "games/code/rules/game.h"

namespace parlor::code {

/// What the player has in front of them besides the game: the row in the making, and their notes.
struct Draft {
    Notation notation = Notation::Letters;
    std::vector<std::optional<Symbol>> pegs;
    /// A bit for each place whose peg stays for the next guess.
    unsigned held = 0;
    /// A bit for each symbol that the player has ruled out.
    unsigned struck = 0;
    /// A place that the player has chosen. Without one, typing fills the first gap.
    std::optional<int> cursor;

    /// Where Parlor guesses: the answer in the making, and the earlier row that it is for, if any.
    Answer answer;
    std::optional<int> correcting;

    /// A bit for each row that the coach points at.
    unsigned litRows = 0;
    bool litAsWrong = false;

    /// The pegs that there are, from the left.
    Code typed() const;
    std::optional<int> nextPlace() const;
    bool isHeld(int place) const { return (held >> place & 1) != 0; }
    bool isStruck(Symbol symbol) const { return (struck >> symbol & 1) != 0; }

    /// The place that it went to, if there was one.
    std::optional<int> type(Symbol symbol);
    void put(int place, std::optional<Symbol> symbol);
    void swap(int one, int other);
    /// Held pegs stay as they are.
    void copy(const Code& code);
    void moveCursor(int by);
    /// The peg at the cursor, or else the last.
    std::optional<int> pegInHand() const;
    void toggleHold(int place);
    void takeBack();
    /// All but the held pegs.
    void clear();
};

} // namespace parlor::code
