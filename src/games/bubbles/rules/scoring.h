#pragma once

#include "games/bubbles/rules/board.h"

namespace parlor::bubbles {

enum class Scoring {
    Classic,  ///< n × (n - 1) an area.
    SameGame, ///< (n - 2)² an area, with a bonus or a penalty at the end.
};

/// For an emptied board, in samegame.
constexpr int clearingBonus = 1000;

int areaPoints(Scoring scoring, int bubbles);
/// What the board that is left adds to, or takes from, the final score.
int endPoints(Scoring scoring, const Board& board);

} // namespace parlor::bubbles
