#include "games/mines/rules/deal.h"

#include "core/text.h"

#include <cstdlib>

namespace parlor::mines {
namespace {

// Version 1 names a plain deal by its seed. Version 2 adds what the others need, and version 3 a grade.
constexpr int plainVersion = 1;
constexpr int richVersion = 2;
constexpr int gradedVersion = 3;
constexpr unsigned noGuessBit = 1;
constexpr unsigned minesBit = 2;
constexpr unsigned positionBit = 4;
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

/// Writes each cell as the number of cells skipped since the previous one.
void writeCells(IdWriter& id, const std::vector<Cell>& cells, Size size) {
    int next = 0;
    for (const Cell cell : cells) {
        id.number(size.indexOf(cell) - next);
        next = size.indexOf(cell) + 1;
    }
}

std::vector<Cell> readCells(IdReader& reader, int count, Size size) {
    std::vector<Cell> cells;
    for (int next = 0; std::ssize(cells) < count; ++next) {
        next += reader.number(0, size.area() - 1 - next);
        cells.push_back(size.cellAt(next));
    }
    return cells;
}

void readExtras(IdReader& reader, Deal& deal) {
    const Size size = deal.board.size;
    const auto extras = static_cast<unsigned>(reader.number(1, noGuessBit | minesBit | positionBit));
    deal.noGuess = (extras & noGuessBit) != 0;
    if ((extras & minesBit) != 0)
        deal.mines = readCells(reader, deal.board.mines, size);
    if ((extras & positionBit) == 0)
        return;
    if (deal.mines.empty())
        reader.refuse();
    deal.exposed = readCells(reader, reader.number(1, size.area()), size);
    deal.flagged = readCells(reader, reader.number(0, size.area()), size);
    Layout taken = layMines(deal);
    for (const Cell cell : deal.exposed) {
        if (taken[cell] == mine)
            reader.refuse();
        taken[cell] = mine + 1;
    }
    if (std::ranges::any_of(deal.flagged, [&](Cell cell) { return taken[cell] > mine; }))
        reader.refuse();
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

std::string_view keyOf(Method method) {
    constexpr std::array<std::string_view, 4> keys{"single", "pair", "chain", "count"};
    return keys.at(static_cast<std::size_t>(method));
}

std::optional<Method> methodNamed(std::string_view name) {
    for (const Method method : allMethods)
        if (lowerCase(trimmed(name)) == keyOf(method))
            return method;
    return std::nullopt;
}

GameId idOf(const Deal& deal) {
    const std::optional<Level> level = levelOf(deal.board);
    const Size size = deal.board.size;
    const unsigned extras = (deal.noGuess ? noGuessBit : 0) | (deal.mines.empty() ? 0 : minesBit) |
                            (deal.exposed.empty() ? 0 : positionBit);
    const int version = extras == 0 ? plainVersion : richVersion;
    IdWriter id(gameKey, deal.logic ? gradedVersion : version);
    id.number((level ? static_cast<int>(*level) : customKind) * 2 + static_cast<int>(deal.firstClick));
    if (!level)
        id.number(size.width).number(size.height).number(deal.board.mines);
    id.number(deal.first ? size.indexOf(*deal.first) + 1 : 0);
    if (extras != 0)
        id.number(static_cast<int>(extras));
    writeCells(id, deal.mines, size);
    if (!deal.exposed.empty())
        for (const std::vector<Cell>* cells : {&deal.exposed, &deal.flagged})
            writeCells(id.number(static_cast<int>(cells->size())), *cells, size);
    if (deal.logic)
        id.number(static_cast<int>(*deal.logic));
    return id.finish(deal.seed);
}

Deal dealOf(const GameId& id) {
    const int version = std::clamp(id.version(), plainVersion, gradedVersion);
    IdReader reader(id, gameKey, version);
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
    if (version >= richVersion)
        readExtras(reader, deal);
    if (version == gradedVersion)
        deal.logic = allMethods.at(reader.number(0, allMethods.size() - 1));
    if (deal.logic && !deal.noGuess)
        reader.refuse();
    deal.seed = reader.finish();
    return deal;
}

std::vector<Cell> placesForMines(const Deal& deal) {
    const auto [size, mines] = deal.board;
    std::vector<Cell> places =
        cellsFurtherThan(deal.firstClick == FirstClick::Opening ? 1 : 0, *deal.first, size);
    return std::ssize(places) < mines ? cellsFurtherThan(0, *deal.first, size) : places;
}

Layout layMines(const Deal& deal) {
    if (!deal.mines.empty())
        return layoutOf(deal.board.size, deal.mines);
    // The first steps of a Fisher-Yates shuffle.
    std::vector<Cell> places = placesForMines(deal);
    Random random(deal.seed);
    for (int laid = 0; laid < deal.board.mines; ++laid)
        std::swap(places[laid], places[laid + random.below(static_cast<int>(places.size()) - laid)]);
    places.resize(deal.board.mines);
    return layoutOf(deal.board.size, places);
}

Layout layoutOf(Size size, const std::vector<Cell>& mines) {
    Layout layout(size);
    for (const Cell cell : mines)
        forEachNeighbour(size, cell, [&](Cell next) { ++layout[next]; });
    for (const Cell cell : mines)
        layout[cell] = mine;
    return layout;
}

std::vector<Cell> minesOf(const Layout& layout) {
    std::vector<Cell> mines;
    forEachCell(layout.size(), [&](Cell cell) {
        if (layout[cell] == mine)
            mines.push_back(cell);
    });
    return mines;
}

Deal dealOf(const Layout& layout) {
    std::vector<Cell> mines = minesOf(layout);
    return {.board = {layout.size(), static_cast<int>(mines.size())},
            .firstClick = FirstClick::Safe,
            .mines = std::move(mines)};
}

} // namespace parlor::mines
