#pragma once

#include "games/bubbles/rules/board.h"

namespace parlor::bubbles {

enum class Scoring {
    Classic,  ///< n × (n - 1) an area.
    SameGame, ///< (n - 2)² an area, with a bonus or a penalty at the end.
};

int areaPoints(Scoring scoring, int bubbles);
/// What the board that is left adds to, or takes from, the final score.
int endPoints(Scoring scoring, const Board& board);

enum class Banner { Modest, QuiteGood, Outstanding };
constexpr int quiteGoodScore = 500;
constexpr int outstandingScore = 1000;

Banner bannerFor(int score);

} // namespace parlor::bubbles
