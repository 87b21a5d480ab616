#include "games/bubbles/rules/game.h"

#include "core/cell_move.h"
#include "core/error.h"
#include "core/say.h"
#include "core/text.h"

namespace parlor::bubbles {

Game::Move Game::parseMove(std::string_view text) {
    const std::optional<CellMove> move = parseCellMove(text);
    if (!move || (move->verb != "pop" && move->verb != "p"))
        throw InputError(say(R"({} is not a move. Type "pop X Y".)", quotedText(text)));
    return move->cell;
}

std::string Game::moveText(Move move) {
    return cellMoveText("pop", move);
}

bool Game::solved() const {
    return deal_.goal && !hasMove(board_) &&
           (deal_.goal->score ? score_ >= *deal_.goal->score : bubblesOn(board_) == 0);
}

std::optional<Refusal> Game::refusal(Move move) const {
    if (outcome() != Outcome::Playing)
        return Refusal::GameOver;
    if (!board_.size().contains(move))
        return Refusal::OffBoard;
    if (board_[move] == noBubble)
        return Refusal::Empty;
    return areaAt(board_, move).size() < 2 ? std::optional(Refusal::Lone) : std::nullopt;
}

Game::Effect Game::play(Move move) {
    Effect effect{.popped = areaAt(board_, move), .colour = board_[move]};
    effect.points = areaPoints(settings().scoring, static_cast<int>(effect.popped.size()));
    effect.shifts = removeArea(board_, effect.popped);
    score_ += effect.points;
    if (!hasMove(board_))
        score_ += endPoints(settings().scoring, board_);
    return effect;
}

} // namespace parlor::bubbles
