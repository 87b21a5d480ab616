#pragma once

#include "core/game.h"
#include "games/bubbles/rules/deal.h"

#include <optional>

namespace parlor::bubbles {

enum class Refusal { GameOver, OffBoard, Empty, Lone };

class Game {
public:
    /// Any cell of the area to remove.
    using Move = Cell;
    struct Effect {
        std::vector<Cell> popped;
        Colour colour = noBubble;
        int points = 0;
        std::vector<Shift> shifts;
    };

    explicit Game(const Deal& deal) : deal_(deal), dealt_(fillBoard(deal)), board_(dealt_) {}
    static Game fromId(const GameId& id) { return Game(dealOf(id)); }

    const Settings& settings() const { return deal_.settings; }
    const Deal& deal() const { return deal_; }
    const Board& board() const { return board_; }
    Game asDealt() const { return Game(deal_); }
    GameId id() const { return idOf(deal_); }
    Outcome outcome() const { return hasMove(board_) ? Outcome::Playing : Outcome::Finished; }
    bool started() const { return board_ != dealt_; }
    int score() const { return score_; }
    /// Whether it is a puzzle that has ended with its goal met.
    bool solved() const;

    /// Throws InputError.
    static Move parseMove(std::string_view text);
    static std::string moveText(Move move);
    std::optional<Refusal> refusal(Move move) const;
    Effect play(Move move);

    friend bool operator==(const Game&, const Game&) = default;

private:
    Deal deal_;
    Board dealt_;
    Board board_;
    int score_ = 0;
};

} // namespace parlor::bubbles
