#include "games/mice/formats/level_csv.h"

#include "core/error.h"
#include "core/say.h"
#include "core/table_reader.h"
#include "core/text.h"
#include "games/mice/formats/tile_codes.h"
#include "games/mice/formats/title_cell.h"

#include <map>
#include <span>

namespace parlor::mice {
namespace {

using Rows = std::vector<TableRow>;

constexpr int mostTitleRows = 32;
constexpr std::string_view sceneryMark = "scenery:";

std::string tooLargeText() {
    return say("A level can have {0}x{0} tiles at most.", largestSide);
}

Rows readRows(const TextFile& file) {
    TableReader reader(file, largestSide);
    Rows rows;
    while (std::optional<TableRow> row = reader.next()) {
        // A spreadsheet can leave any number of blank rows at the end.
        if (rows.size() < largestSide + mostTitleRows)
            rows.push_back(std::move(*row));
        else if (!row->cells.empty())
            throw InputError({file.name, rows[largestSide].line}, tooLargeText());
    }
    return rows;
}

/// The commonest row length. Ties go to a screen's width, and then to the longer, which cuts nothing off.
int commonestLength(const Rows& rows) {
    std::map<int, int> counts;
    const auto filled =
        std::find_if(rows.rbegin(), rows.rend(), [](const TableRow& row) { return !row.cells.empty(); });
    const std::ptrdiff_t counted = std::max<std::ptrdiff_t>(rows.rend() - filled, screenSize.height);
    for (const TableRow& row : std::span(rows).first(std::min(counted, std::ssize(rows))))
        ++counts[row.length];
    const auto rank = [](const auto& count) {
        return std::tuple(count.second, count.first == screenSize.width, count.first);
    };
    return std::ranges::max_element(counts, {}, rank)->first;
}

/// A title is mostly words. A row of tiles with a typo must not pass for one, or its error would be hidden.
bool isTitle(const TableRow& row, int gridWidth) {
    int codes = 0;
    int others = 0;
    bool hasWord = false;
    bool hasPhrase = false;
    for (const std::string& cell : row.cells) {
        const bool known = tileFromCode(cell).has_value();
        codes += known && !cell.empty() ? 1 : 0;
        others += known ? 0 : 1;
        hasWord = hasWord || (!known && cell.size() > 2);
        hasPhrase = hasPhrase || (!known && cell.size() > 5);
    }
    if (others <= codes)
        return false;
    const bool shortRow = row.length * 2 <= gridWidth;
    return shortRow ||
           ((hasPhrase || (hasWord && !row.cells.front().empty())) && others <= std::max(3, gridWidth / 2));
}

std::optional<Scenery> sceneryIn(const TableRow& row) {
    const std::string line = lowerCase(joined(row.cells, ""));
    return line.starts_with(sceneryMark) ? sceneryNamed(line.substr(sceneryMark.size())) : std::nullopt;
}

/// Takes off the rows above the grid. The first that does not name a scenery is the title.
LevelFile takeHead(Rows& rows) {
    const int width = commonestLength(rows);
    LevelFile head;
    std::ptrdiff_t gridStart = 0;
    for (std::ptrdiff_t index = 0; index < std::ssize(rows); ++index) {
        const TableRow& row = rows[index];
        if (row.cells.empty())
            continue;
        if (!isTitle(row, width))
            break;
        if (const std::optional<Scenery> scenery = sceneryIn(row))
            head.scenery = scenery;
        else if (head.title.empty())
            head.title = joined(row.cells, ", ");
        else
            head.holdsMore = true;
        gridStart = index + 1;
    }
    // Blank last rows are air only as far as the first screen reaches, as blank last columns are.
    const auto isFilled = [](const TableRow& row) { return !row.cells.empty(); };
    const std::ptrdiff_t top =
        gridStart == 0 ? 0 : std::find_if(rows.begin() + gridStart, rows.end(), isFilled) - rows.begin();
    while (std::ssize(rows) - top > screenSize.height && !isFilled(rows.back()))
        rows.pop_back();
    // A spreadsheet saves blank lines under a title as empty cells. They count as rows of air, unless
    // dropping them leaves exactly one screen.
    const std::ptrdiff_t surplus = std::ssize(rows) - gridStart - screenSize.height;
    if (gridStart > 0 && surplus > 0 &&
        std::all_of(rows.begin() + gridStart, rows.begin() + gridStart + surplus,
                    [](const TableRow& row) { return row.cells.empty(); }))
        gridStart += surplus;
    rows.erase(rows.begin(), rows.begin() + gridStart);
    return head;
}

int widthOf(const Rows& rows, int commonest) {
    int filled = screenSize.width;
    for (const TableRow& row : rows)
        for (int column = filled; column < std::min<int>(commonest, std::ssize(row.cells)); ++column)
            filled = row.cells[column].empty() ? filled : column + 1;
    return std::min(commonest, filled);
}

void readTiles(const Rows& rows, const std::string& name, LevelFile& result) {
    const int commonest = commonestLength(rows);
    const int width = widthOf(rows, commonest);
    result.level = Level({width, static_cast<int>(rows.size())}, Tile::Empty);
    for (int y = 0; y < std::ssize(rows); ++y) {
        const TableRow& row = rows[y];
        result.holdsMore = result.holdsMore || std::ssize(row.cells) > width;
        if (row.length < width)
            result.warnings.push_back(
                placed({name, row.line},
                       sayCount("It has {} cell, not {}, so it is padded with air.",
                                "It has {} cells, not {}, so it is padded with air.", row.length, width)));
        if (row.length > commonest)
            result.warnings.push_back(
                placed({name, row.line},
                       sayCount("It has {} cell, not {}, so the rest is cut off.",
                                "It has {} cells, not {}, so the rest is cut off.", row.length, width)));
        for (int x = 0; x < std::min<int>(width, std::ssize(row.cells)); ++x) {
            const std::optional<Tile> tile = tileFromCode(row.cells[x]);
            if (!tile)
                throw InputError(
                    {name, row.line, x + 1},
                    say("{} is not a tile. The codes are W, E, D, S, P, SP, CP, ST, EN, ES and LA to LZ.",
                        quotedText(row.cells[x])));
            result.level[{x, y}] = *tile;
        }
    }
}

void requireOne(Tile tile, const std::string& missing, const Level& level, const Rows& rows,
                const std::string& name) {
    if (std::ranges::find(level, tile) != level.end())
        return;
    for (const TableRow& row : rows)
        for (int x = level.size().width; x < std::ssize(row.cells); ++x)
            if (tileFromCode(row.cells[x]) == tile)
                throw InputError(
                    {name, row.line, x + 1},
                    say("This {} is cut off, because the row is longer than the others, which have {} cells.",
                        codeOf(tile), level.size().width));
    throw InputError({name}, missing);
}

void checkStartAndEnd(const Rows& rows, const std::string& name, LevelFile& result) {
    const Level& level = result.level;
    requireOne(Tile::Start, say("The level has no Start. Put ST in one cell."), level, rows, name);
    const Cell start = startOf(level);
    forEachCell(level.size(), [&](Cell cell) {
        if (level[cell] == Tile::Start && cell != start)
            throw InputError({name, rows[cell.y].line, cell.x + 1},
                             say("This is a second Start (ST). The first is in row {}, column {}.",
                                 rows[start.y].line, start.x + 1));
    });
    requireOne(Tile::End, say("The level has no End. Put EN in at least one cell."), level, rows, name);
    if (isSolid(tileAt(level, {start.x, start.y - 1})) && isSolid(tileAt(level, {start.x, start.y + 1})))
        result.warnings.push_back(
            placed({name, rows[start.y].line, start.x + 1},
                   say("Start has no headroom, so the mouse is small until it finds some.")));
}

/// How many cells near the start are tile codes, whole numbers, and filled at all.
struct CellCounts {
    int codes = 0;
    int air = 0;
    int numbers = 0;
    int filled = 0;
};

CellCounts cellCountsIn(std::string_view text) {
    constexpr std::size_t sampleSize = 65536;
    CellCounts counts;
    for (const std::string_view cell : splitWords(text.substr(0, sampleSize), ",;\"'")) {
        counts.codes += tileFromCode(cell) ? 1 : 0;
        counts.air += tileFromCode(cell) == tileFromCode("E") ? 1 : 0;
        counts.numbers += parseInt(cell) ? 1 : 0;
        ++counts.filled;
    }
    return counts;
}

} // namespace

bool isTiledCsv(const TextFile& file) {
    const CellCounts counts = cellCountsIn(file.text);
    // The sample's last cell may be cut off.
    return counts.numbers > 3 && counts.numbers + 1 >= counts.filled && counts.codes == 0 &&
           file.text.find(',') != std::string::npos;
}

bool isMostlyTileCodes(const TextFile& file) {
    const CellCounts counts = cellCountsIn(file.text);
    // E alone is also how some write the empty cells of Minesweeper.
    return counts.codes > counts.air && counts.codes * 4 >= counts.filled * 3;
}

LevelFile readLevelCsv(const TextFile& file) {
    if (isTiledCsv(file))
        throw InputError({file.name}, say("These are tile numbers, as Tiled exports them to CSV, and they do "
                                          "not say which tile is which. In Tiled, save the map as TMX."));
    Rows rows = readRows(file);
    if (rows.empty())
        throw InputError({file.name}, say("The file is empty."));
    const int firstLine = rows.front().line;
    const bool oneScreen = std::ssize(rows) == screenSize.height;
    LevelFile result = takeHead(rows);
    if (std::optional<std::string> marked = markedTitle(result.title))
        result.title = std::move(*marked);
    else if (oneScreen && !result.title.empty() && !result.scenery)
        result.warnings.push_back(
            placed({file.name, firstLine}, say("{} is taken for a title, which leaves {} rows of tiles.",
                                               quotedText(result.title), rows.size())));
    if (rows.empty())
        throw InputError({file.name, firstLine, 1},
                         say("No row of tiles follows. A level is a grid of codes such as W, E, ST and EN."));
    if (rows.size() > largestSide)
        throw InputError({file.name, rows[largestSide].line}, tooLargeText());
    readTiles(rows, file.name, result);
    checkStartAndEnd(rows, file.name, result);
    return result;
}

std::string levelCsv(const Level& level) {
    std::string text;
    forEachCell(level.size(), [&](Cell cell) {
        text += codeOf(level[cell]);
        text += cell.x + 1 < level.size().width ? ',' : '\n';
    });
    return text;
}

std::string titledLevelCsv(const Level& level, const std::string& title, std::optional<Scenery> scenery,
                           char separator) {
    std::string grid = levelCsv(level);
    std::ranges::replace(grid, ',', separator);
    if (scenery)
        grid.insert(0, fmt::format("{}{}\n", sceneryMark, keyOf(*scenery)));
    if (title.empty())
        return grid;
    // Whether a line is read as a title depends on the grid under it, so test each form with the reader.
    const auto readsBack = [&](const std::string& cell) {
        try {
            const LevelFile read = readLevelCsv(decodeText("", cell + '\n' + grid));
            return read.title == title && read.level == level &&
                   read.warnings.size() == readLevelCsv({"", grid}).warnings.size();
        } catch (const InputError&) {
            return false;
        }
    };
    const std::vector<std::string> cells = titleCells(title);
    return *std::find_if(cells.begin(), cells.end() - 1, readsBack) + '\n' + grid;
}

} // namespace parlor::mice
