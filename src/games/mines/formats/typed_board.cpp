#include "games/mines/formats/typed_board.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/formats/stored_board.h"

#include <functional>

namespace parlor::mines {
namespace {

constexpr char coveredCell = 'H';
constexpr char flagCell = 'F';
constexpr char mineCell = '*';
/// A mine in a layout, and a covered cell in a position.
constexpr char crossCell = 'x';
/// A safe cell in a layout. In a position, one of these kinds may be the covered cells, and the rest are
/// zeros.
constexpr std::string_view plainCells = " .ldb";

std::string notACellText(const std::string& word) {
    return say("{} is not a cell. A cell is 0 to 8, H if covered or F if flagged, or else * for a mine and a "
               "dot for a safe cell.",
               word);
}

bool isDigitCell(char cell) {
    return cell >= '0' && cell <= '8';
}

bool isOnlyNumbersOrMines(std::string_view cells) {
    return std::ranges::all_of(cells, isDigitCell) || cells.find_first_not_of("*x") == std::string_view::npos;
}

std::vector<Cell> cellsAmong(const Grid<char>& cells, std::string_view kinds) {
    std::vector<Cell> found;
    forEachCell(cells.size(), [&](Cell cell) {
        if (kinds.find(cells[cell]) != std::string_view::npos)
            found.push_back(cell);
    });
    return found;
}

/// Where every digit is 0, it only marks a safe cell.
std::optional<Cell> wrongNumberIn(const TypedGrid& grid, const Layout& layout) {
    if (grid.count("12345678") > 0)
        for (const Cell cell : cellsAmong(grid.cells, "012345678"))
            if (grid.cells[cell] - '0' != layout[cell])
                return cell;
    return std::nullopt;
}

Grid<Sight> sightsWith(const Grid<char>& cells, char alsoCovered) {
    Grid<Sight> sights(cells.size());
    forEachCell(cells.size(), [&](Cell cell) {
        const char kind = cells[cell];
        if (kind == coveredCell || kind == alsoCovered)
            sights[cell] = Sight::Covered;
        else if (kind == flagCell || kind == mineCell)
            sights[cell] = Sight::Flag;
        else
            sights[cell] = static_cast<Sight>(isDigitCell(kind) ? kind - '0' : 0);
    });
    return sights;
}

} // namespace

const CellWords& cellWords() {
    static const CellWords words(
        {{'0', "0 ０ :zero:"},
         {'1', "1 １ :one:"},
         {'2', "2 ２ :two:"},
         {'3', "3 ３ :three:"},
         {'4', "4 ４ :four:"},
         {'5', "5 ５ :five:"},
         {'6', "6 ６ :six:"},
         {'7', "7 ７ :seven:"},
         {'8', "8 ８ :eight:"},
         // Hill's solvers write M for a flag, and m for a mine that is not flagged.
         {coveredCell, "h ? m # none null nan ❓ ❔ :question: :grey_question:"},
         {flagCell, "f M ⚑ 🚩 ⛳ :triangular_flag_on_post: :triangular_flag: :flag:"},
         {mineCell, "* true 💣 💥 💀 :mine: :skull: :bomb: :boom: :collision:"},
         {crossCell, "x b 9 -1 ❌ :x:"},
         {'.', ". · _ o e false"},
         {'l', "⬜ ◻ ◽ ▫ □ :white_large_square: :white_medium_square: :white_small_square:"},
         {'d', "⬛ ◼ ◾ ▪ ■ :black_large_square: :black_medium_square: :black_small_square:"},
         {'b', "🟦 🟩 ⏹ :blue_square: :large_blue_square: :green_square: :stop_button:"}},
        notACellText, isOnlyNumbersOrMines);
    return words;
}

std::optional<Layout> TypedBoard::layout() const {
    const Size size = grid.cells.size();
    const bool onesAreMines = !mines && grid.count("01") == size.area();
    const std::vector<Cell> marked = cellsAmong(grid.cells, onesAreMines ? "1" : "*xF");
    // With a header, flags are a position's even when all are set.
    if (marked.empty() || grid.count("H") > 0 ||
        (mines && (std::ssize(marked) != *mines || grid.count("*x") == 0)))
        return std::nullopt;
    const Layout laid = layoutOf(size, marked);
    const std::optional<Cell> wrong = onesAreMines ? std::nullopt : wrongNumberIn(grid, laid);
    if (wrong && grid.count("*") > 0)
        throw InputError(
            grid.placeOf(*wrong),
            sayCount(
                "This {1} has {0} mine around it. If not all mines are shown, write H for each covered cell.",
                "This {1} has {0} mines around it. If not all mines are shown, write H for each covered "
                "cell.",
                laid[*wrong], grid.cells[*wrong]));
    if (wrong)
        return std::nullopt;
    return checkedLayout({grid.name, line}, size, marked);
}

Grid<Sight> TypedBoard::sights() const {
    if (const std::vector<Cell> crosses = cellsAmong(grid.cells, "x"); !crosses.empty()) {
        if (grid.count("H") > 0)
            throw InputError(grid.placeOf(crosses.front()),
                             say("This cell could be covered or flagged. Write H if it is covered, or F if "
                                 "it is flagged."));
        return sightsWith(grid.cells, crossCell);
    }
    std::vector<Grid<Sight>> readings;
    for (const char kind : plainCells)
        if (grid.count("H") == 0 && grid.count({&kind, 1}) > 0)
            readings.push_back(sightsWith(grid.cells, kind));
    const bool choosing = readings.size() > 1;
    if (choosing)
        std::erase_if(readings, std::not_fn(isPlausible));
    if (choosing && readings.size() != 1)
        throw InputError(
            {grid.name, line},
            say("It is not clear which cells are covered. Write H for those, and 0 for an empty one."));
    return readings.empty() ? sightsWith(grid.cells, coveredCell) : readings.front();
}

Position TypedBoard::position() const {
    const Place place{grid.name, line};
    if (layout())
        throw InputError(
            place, say(R"(This board shows all its mines, so it is no position. "mines replay" reads it.)"));
    Grid<Sight> seen = sights();
    const auto [width, height] = seen.size();
    if (!mines)
        throw InputError(
            place,
            say(R"(How many mines does this position have? Give --mines N, or put "{}x{}xN" on a line above it.)",
                width, height));
    if (*mines < 0 || *mines > width * height)
        throw InputError(place, say("A position of {}x{} must have from 0 to {} mines, but this one has {}.",
                                    width, height, groupedNumber(seen.size().area()), groupedNumber(*mines)));
    return {std::move(seen), *mines};
}

bool isPlausible(const Grid<Sight>& sights) {
    bool plausible = !std::ranges::all_of(sights, isNumber);
    forEachCell(sights.size(), [&](Cell cell) {
        int covered = 0;
        forEachNeighbour(sights.size(), cell, [&](Cell next) { covered += isNumber(sights[next]) ? 0 : 1; });
        plausible = plausible && (!isNumber(sights[cell]) || static_cast<int>(sights[cell]) <= covered);
    });
    return plausible;
}

bool resemblesBoard(const std::vector<TypedRow>& rows) {
    std::string cells;
    for (const TypedRow& row : rows)
        cells += row.cells;
    // In a rectangle, one unknown word may well stand for most of the cells.
    const bool oneUnknown = std::ranges::all_of(rows, [&](const TypedRow& row) {
        return row.cells.size() == rows[0].cells.size() && row.stray == rows[0].stray;
    });
    return rows.size() > 1 && (oneUnknown || std::ranges::count(cells, strayCell) * 5 <= std::ssize(cells)) &&
           cells.find_first_of("H*") != std::string::npos;
}

} // namespace parlor::mines
