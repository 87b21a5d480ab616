#pragma once

#include "games/code/play/notes.h"

namespace parlor::code {

/// What the player has in front of them besides the game: the row in the making, and their notes.
struct Draft {
    Notation notation = Notation::Letters;
    std::vector<std::optional<Symbol>> pegs;
    /// A bit for each place whose peg stays for the next guess.
    unsigned held = 0;
    Notes notes;
    /// The place whose pencil marks the keys now change.
    std::optional<int> pencilling;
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
    /// Everywhere, or out of that place.
    bool isStruck(Symbol symbol, std::optional<int> place = {}) const {
        return ((notes.struck | (place ? notes.pencilled[*place] : 0)) >> symbol & 1) != 0;
    }
    /// Strikes out all that this rules out.
    void note(const Knowledge& known);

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
