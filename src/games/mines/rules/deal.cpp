#include "games/mines/rules/deal.h"

#include "core/text.h"

#include <cstdlib>

namespace parlor::mines {
namespace {

constexpr int idVersion = 1;
constexpr int customKind = allLevels.size();

struct LevelFacts {
    Board board;
    std::string_view key;
    std::string_view otherName;
};

constexpr std::array<LevelFacts, 3> levels{{
    {{{9, 9}, 10}, "beginner", "easy"},
    {{{16, 16}, 40}, "intermediate", "medium"},
    {{{30, 16}, 99}, "expert", "hard"},
}};

const LevelFacts& factsOf(Level level) {
    return levels.at(static_cast<int>(level));
}

std::vector<Cell> cellsFurtherThan(int distance, Cell from, Size size) {
    std::vector<Cell> cells;
    cells.reserve(size.area());
    forEachCell(size, [&](Cell cell) {
        if (std::max(std::abs(cell.x - from.x), std::abs(cell.y - from.y)) > distance)
            cells.push_back(cell);
    });
    return cells;
}

} // namespace

Board boardOf(Level level) {
    return factsOf(level).board;
}

std::optional<Level> levelOf(const Board& board) {
    for (const Level level : allLevels)
        if (boardOf(level) == board)
            return level;
    return std::nullopt;
}

std::string_view keyOf(Level level) {
    return factsOf(level).key;
}

std::optional<Level> levelNamed(std::string_view name) {
    const std::string word = lowerCase(trimmed(name));
    for (const Level level : allLevels)
        if (word == factsOf(level).key || word == factsOf(level).otherName)
            return level;
    return std::nullopt;
}

GameId idOf(const Deal& deal) {
    const std::optional<Level> level = levelOf(deal.board);
    IdWriter id(gameKey, idVersion);
    id.number((level ? static_cast<int>(*level) : customKind) * 2 + static_cast<int>(deal.firstClick));
    if (!level)
        id.number(deal.board.size.width).number(deal.board.size.height).number(deal.board.mines);
    return id.number(deal.first ? deal.board.size.indexOf(*deal.first) + 1 : 0).finish(deal.seed);
}

Deal dealOf(const GameId& id) {
    IdReader reader(id, gameKey, idVersion);
    const int kind = reader.number(0, customKind * 2 + 1);
    Deal deal{.firstClick = static_cast<FirstClick>(kind % 2)};
    if (kind / 2 == customKind) {
        deal.board.size = {reader.number(smallestSide, largestSide),
                           reader.number(smallestSide, largestSide)};
        deal.board.mines = reader.number(1, deal.board.size.area() - 1);
    } else {
        deal.board = boardOf(static_cast<Level>(kind / 2));
    }
    if (const int first = reader.number(0, deal.board.size.area()); first > 0)
        deal.first = deal.board.size.cellAt(first - 1);
    deal.seed = reader.finish();
    return deal;
}

Layout layMines(const Deal& deal) {
    const auto [size, mines] = deal.board;
    std::vector<Cell> places =
        cellsFurtherThan(deal.firstClick == FirstClick::Opening ? 1 : 0, *deal.first, size);
    if (std::ssize(places) < mines)
        places = cellsFurtherThan(0, *deal.first, size);

    // The first steps of a Fisher-Yates shuffle.
    Random random(deal.seed);
    Layout layout(size);
    for (int laid = 0; laid < mines; ++laid) {
        std::swap(places[laid], places[laid + random.below(static_cast<int>(places.size()) - laid)]);
        layout[places[laid]] = mine;
        forEachNeighbour(size, places[laid],
                         [&](Cell next) { layout[next] += layout[next] == mine ? 0 : 1; });
    }
    return layout;
}

int bbbvOf(const Layout& layout) {
    const Size size = layout.size();
    Grid<std::uint8_t> opened(size);
    int clicks = 0;
    forEachCell(size, [&](Cell start) {
        if (layout[start] != 0 || opened[start] != 0)
            return;
        ++clicks;
        opened[start] = 1;
        for (std::vector<Cell> zeros{start}; !zeros.empty();) {
            const Cell zero = zeros.back();
            zeros.pop_back();
            forEachNeighbour(size, zero, [&](Cell next) {
                if (opened[next] == 0 && layout[next] == 0)
                    zeros.push_back(next);
                opened[next] = 1;
            });
        }
    });
    forEachCell(size, [&](Cell cell) { clicks += layout[cell] != mine && opened[cell] == 0 ? 1 : 0; });
    return clicks;
}

} // namespace parlor::mines
