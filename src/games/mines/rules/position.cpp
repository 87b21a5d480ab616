#include "games/mines/rules/position.h"

namespace parlor::mines {

Deal dealOf(const Layout& layout, const Position& position) {
    Deal deal = dealOf(layout);
    forEachCell(layout.size(), [&](Cell cell) {
        if (position.sights[cell] != Sight::Covered)
            (isNumber(position.sights[cell]) ? deal.exposed : deal.flagged).push_back(cell);
    });
    return deal;
}

Position withoutFlags(Position position) {
    forEachCell(position.size(),
                [&](Cell cell) { position.sights[cell] = std::min(position.sights[cell], Sight::Covered); });
    return position;
}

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
