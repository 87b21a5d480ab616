#include "games/mines/rules/position.h"

namespace parlor::mines {

Position positionOf(const Game& game) {
    Position position{Grid<Sight>(game.size(), Sight::Covered), game.deal().board.mines};
    forEachCell(game.size(), [&](Cell cell) {
        const Sight sight = game.sight(cell);
        if (isNumber(sight))
            position.sights[cell] = sight;
        else if (sight == Sight::Flag || sight == Sight::WrongFlag)
            position.sights[cell] = Sight::Flag;
    });
    return position;
}

} // namespace parlor::mines
