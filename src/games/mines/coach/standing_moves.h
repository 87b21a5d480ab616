#pragma once

#include "core/record.h"
#include "games/mines/rules/game.h"

namespace parlor::mines {

struct StandingMove {
    Game::Move move;
    /// Its index in the record's steps.
    std::size_t step = 0;
};

/// A recorded game without the moves that were undone.
struct StandingMoves {
    /// Throws InputError.
    explicit StandingMoves(const Record& record);

    /// Before any move, with its mines laid unless no cell was ever opened.
    Game start;
    std::vector<StandingMove> moves;
};

} // namespace parlor::mines
