#include "games/bubbles/rules/deal.h"

namespace parlor::bubbles {
namespace {

constexpr int idVersion = 1;

} // namespace

GameId idOf(const Deal& deal) {
    const auto& [size, colours, scoring] = deal.settings;
    return IdWriter(gameKey, idVersion)
        .number(static_cast<int>(scoring))
        .number(size.width)
        .number(size.height)
        .number(colours)
        .finish(deal.seed);
}

Deal dealOf(const GameId& id) {
    IdReader reader(id, gameKey, idVersion);
    Deal deal;
    deal.settings.scoring = static_cast<Scoring>(reader.number(0, 1));
    deal.settings.size = {reader.number(smallestSide, largestSide), reader.number(smallestSide, largestSide)};
    deal.settings.colours = reader.number(fewestColours, mostColours);
    deal.seed = reader.finish();
    return deal;
}

Board fillBoard(const Deal& deal) {
    Random random(deal.seed);
    Board board(deal.settings.size);
    while (!hasMove(board))
        forEachCell(board.size(), [&](Cell cell) {
            board[cell] = static_cast<Colour>(1 + random.below(deal.settings.colours));
        });
    return board;
}

} // namespace parlor::bubbles
