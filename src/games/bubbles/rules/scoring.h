#pragma once

#include "games/bubbles/rules/board.h"

namespace parlor::bubbles {

enum class Scoring {
    Classic,  ///< An area of n bubbles scores n × (n - 1).
    SameGame, ///< An area scores (n - 2)², and there is a bonus or a penalty at the end.
};

/// The bonus for emptying the board in SameGame scoring.
constexpr int clearingBonus = 1000;

int areaPoints(Scoring scoring, int bubbles);
/// What the board that is left adds to, or takes from, the final score.
int endPoints(Scoring scoring, const Board& board);

} // namespace parlor::bubbles
