#include "games/bubbles/rules/scoring.h"

#include <map>

namespace parlor::bubbles {

int areaPoints(Scoring scoring, int bubbles) {
    return scoring == Scoring::Classic ? bubbles * (bubbles - 1) : (bubbles - 2) * (bubbles - 2);
}

int endPoints(Scoring scoring, const Board& board) {

    if (scoring == Scoring::Classic)
        return 0;
    std::map<Colour, int> left;
    for (const Colour colour : board)
        if (colour != noBubble)
            ++left[colour];
    int points = left.empty() ? clearingBonus : 0;
    for (const auto& [colour, count] : left)
        points -= areaPoints(scoring, count);
    return points;
}

} // namespace parlor::bubbles
