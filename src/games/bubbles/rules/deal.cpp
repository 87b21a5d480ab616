#include "games/bubbles/rules/deal.h"

#include "games/bubbles/rules/clearable.h"

namespace parlor::bubbles {
namespace {

// Version 1 names a random board by its seed. Version 2 names the other kinds.
constexpr int plainVersion = 1;
constexpr int richVersion = 2;
enum class Kind { Clearable, Given, Puzzle };
constexpr int largestGoal = 1'000'000;

void readGivenBoard(IdReader& reader, Deal& deal) {
    Board& board = deal.given.emplace(deal.settings.size);
    forEachCell(board.size(), [&](Cell cell) {
        board[cell] = static_cast<Colour>(reader.number(0, deal.settings.colours));
    });
    if (Board settled = board; !removeArea(settled, {}).empty() || !hasMove(board))
        reader.refuse();
}

} // namespace

GameId idOf(const Deal& deal) {
    const auto& [size, colours, scoring, clearable] = deal.settings;
    const bool rich = clearable || deal.given || deal.goal;
    IdWriter id(gameKey, rich ? richVersion : plainVersion);
    if (rich)
        id.number(static_cast<int>(deal.given ? Kind::Given : (deal.goal ? Kind::Puzzle : Kind::Clearable)));
    id.number(static_cast<int>(scoring)).number(size.width).number(size.height).number(colours);
    if (deal.given)
        forEachCell(size, [&](Cell cell) { id.number((*deal.given)[cell]); });
    else if (deal.goal)
        id.number(deal.goal->number).number(deal.goal->score.value_or(0));
    return id.finish(deal.seed);
}

Deal dealOf(const GameId& id) {
    const bool rich = id.version() == richVersion;
    IdReader reader(id, gameKey, rich ? richVersion : plainVersion);
    std::optional<Kind> kind;
    if (rich)
        kind = static_cast<Kind>(reader.number(0, static_cast<int>(Kind::Puzzle)));
    const bool given = kind == Kind::Given;
    const int shortest = given ? 1 : smallestSide;
    Deal deal;
    deal.settings.scoring = static_cast<Scoring>(reader.number(0, 1));
    deal.settings.size = {reader.number(shortest, largestSide), reader.number(shortest, largestSide)};
    deal.settings.colours =
        given ? reader.number(1, mostGivenColours) : reader.number(fewestColours, mostColours);
    deal.settings.clearable = kind == Kind::Clearable;
    if (given)
        readGivenBoard(reader, deal);
    if (kind == Kind::Puzzle) {
        deal.goal = Goal{reader.number(1, largestGoal)};
        if (const int score = reader.number(0, largestGoal); score > 0)
            deal.goal->score = score;
    }
    deal.seed = reader.finish();
    return deal;
}

Deal dealOf(const Board& board, Scoring scoring) {
    return {.settings = {board.size(), std::ranges::max(board), scoring}, .given = board};
}

Board fillBoard(const Deal& deal) {
    if (deal.given)
        return *deal.given;
    if (deal.settings.clearable)
        return clearableBoard(deal.settings.size, deal.settings.colours, deal.seed).board;
    Random random(deal.seed);
    Board board(deal.settings.size);
    while (!hasMove(board))
        board = randomBoard(board.size(), deal.settings.colours, random);
    return board;
}

} // namespace parlor::bubbles
