#pragma once

#include "core/game.h"
#include "games/mines/rules/deal.h"

#include <vector>

namespace parlor::mines {

constexpr int lowestCounter = -99;

enum class Cover : std::uint8_t { Plain, Flag, Question, Exposed };

/// What a player sees in a cell. The values 0 to 8 are exposed numbers.
enum class Sight : std::uint8_t { Covered = 9, Flag, Question, Mine, Exploded, WrongFlag };

constexpr bool isNumber(Sight sight) {
    return sight < Sight::Covered;
}

enum class Action {
    Open,
    Flag, ///< Puts a flag on, or takes it off.
    Chord,
    Mark, ///< Puts a question mark on, or takes it off.
};

enum class Refusal {
    GameOver,
    OffBoard,
    Exposed,
    Flagged,
    NoMoreFlags,
    NotANumber,
    FlagsDiffer,
    NothingToChord,
    NotDealt
};

class Game {
public:
    struct Move {
        Action action = Action::Open;
        Cell cell;

        friend bool operator==(const Move&, const Move&) = default;
    };
    struct Effect {
        std::vector<Cell> exposed;
    };

    explicit Game(const Deal& deal);
    static Game fromId(const GameId& id) { return Game(dealOf(id)); }

    const Deal& deal() const { return deal_; }
    Size size() const { return deal_.board.size; }
    Game asDealt() const { return Game(deal_); }
    GameId id() const { return idOf(deal_); }
    Outcome outcome() const { return outcome_; }
    bool started() const { return layout_.size().area() > 0; }
    /// Mines minus flags.
    int counter() const { return deal_.board.mines - flags_; }
    int safeCellsLeft() const { return safeCellsLeft_; }
    Sight sight(Cell cell) const;
    /// Empty until the game has started. The coach must not read it, since it shows the mines.
    const Layout& layout() const { return layout_; }
    /// For hindsight, before the first click. The deal must know its first cell, or hold its mines.
    void layMinesNow() { layout_ = layMines(deal_); }
    /// A no-guess deal opens no cell until the coach has found its board.
    bool awaitsBoard() const { return deal_.noGuess && !deal_.first; }

    /// Throws InputError.
    static Move parseMove(std::string_view text);
    static std::string moveText(const Move& move);
    std::optional<Refusal> refusal(const Move& move) const;
    Effect play(const Move& move);

    friend bool operator==(const Game&, const Game&) = default;

private:
    std::optional<Refusal> chordRefusal(Cell cell) const;
    bool canOpen(Cell cell) const {
        return covers_[cell] == Cover::Plain || covers_[cell] == Cover::Question;
    }
    void setCover(Cell cell, Cover cover);
    void expose(Cell start, Effect& effect);
    void noticeWin();

    Deal deal_;
    Layout layout_;
    Grid<Cover> covers_;
    int flags_ = 0;
    int safeCellsLeft_;
    Outcome outcome_ = Outcome::Playing;
};

} // namespace parlor::mines
