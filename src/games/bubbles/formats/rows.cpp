#include "games/bubbles/formats/rows.h"

#include "core/grid_reader.h"
#include "core/puzzle_id.h"
#include "core/say.h"
#include "core/text.h"
#include "games/bubbles/rules/deal.h"

#include <set>

namespace parlor::bubbles {
namespace {

constexpr char emptyCell = '.';

std::string noColourText(const std::string& word) {
    return say(R"({} is no colour. Use digits or letters, and "." for an empty cell.)", word);
}

const CellWords& colourWords() {
    static const CellWords words = [] {
        std::vector<CellWords::Meaning> meanings{
            {emptyCell, ". · _ - -1 none null nil nan ⬜ ⬛ :white_large_square: :black_large_square:"},
            {'r', "red 🔴 🟥 ❤ :heart: :large_red_square: :red_circle: :red_square:"},
            {'b', "blue 🔵 🟦 💙 :blue_heart: :large_blue_square: :blue_circle: :large_blue_circle: "
                  ":blue_square:"},
            {'y', "yellow 🟡 🟨 💛 :yellow_heart: :large_yellow_circle: :large_yellow_square: "
                  ":yellow_circle: :yellow_square:"},
            {'g',
             "green 🟢 🟩 💚 :green_heart: :large_green_circle: :large_green_square: :green_circle: "
             ":green_square:"},
            {'p', "purple violet 🟣 🟪 💜 :purple_heart: :large_purple_circle: :large_purple_square: "
                  ":purple_circle: :purple_square:"},
            {'o', "orange 🟠 🟧 🧡 :orange_heart: :large_orange_circle: :large_orange_square: "
                  ":orange_circle: :orange_square:"},
            {'c', "cyan teal"},
            {'k', "black ⚫ :black_circle:"},
            {'w', "white ⚪ :white_circle:"},
            {'e', "grey gray"},
            {'m', "pink magenta"},
            {'n', "brown 🟤 🟫 :brown_circle: :brown_square:"}};
        constexpr std::string_view characters = "0123456789abcdefghijklmnopqrstuvwxyz";
        for (std::size_t at = 0; at < characters.size(); ++at)
            meanings.push_back({characters[at], characters.substr(at, 1)});
        return CellWords(meanings, noColourText);
    }();
    return words;
}

/// As `bubbles generate` prints above a board.
bool isId(std::string_view line) {
    return line.starts_with(gameKey) && GameId::resembles(line);
}

/// Throws InputError.
GridReader rowsIn(const TextFile& file) {
    GridReader reader(file.name, colourWords(), largestSide);
    std::string_view rest = file.text;
    bool begun = false;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = takeLine(rest);
        if (!isId(trimmed(line)))
            reader.take(line, number);
        else if (begun || !reader.rows().empty())
            throw InputError({file.name, number}, say("A second board starts here. Give one at a time."));
        else
            begun = true;
    }
    return reader;
}

std::optional<PuzzleId> sameGameIdIn(const TextFile& file) {
    std::optional<PuzzleId> id = puzzleIdIn(file.text);
    // Mines has a letter before its layout, and Same Game only numbers.
    return id && (id->options.starts_with('c') ||
                  (!id->isSeed && parseInt(id->fields.back()) && id->fields.size() > 3))
               ? id
               : std::nullopt;
}

TypedGrid gridOf(const PuzzleId& id, const std::string& name) {
    const auto [width, height] = id.size;
    if (id.isSeed)
        throw InputError({name}, say("This is a random seed of Tatham's Same Game, and holds no board. Copy "
                                     "the ID from Game > Specific there."));
    if (std::max(width, height) > largestSide || height < 1)
        throw InputError({name}, say("The board is {}x{}, but each side must be from {} to {} cells.", width,
                                     height, 1, largestSide));
    if (std::ssize(id.fields) != id.size.area())
        throw InputError({name},
                         say("A board of {}x{} takes {} digits, but this one has {}. Copy all of it again.",
                             width, height, id.size.area(), id.fields.size()));
    TypedGrid grid{name, Grid<char>(id.size), std::vector<int>(height)};
    forEachCell(id.size, [&](Cell cell) {
        const std::string& field = id.fields[id.size.indexOf(cell)];
        if (field.size() > 1 || !parseInt(field))
            throw InputError({name}, noColourText(quotedText(field)));
        grid.cells[cell] = field == "0" ? emptyCell : field[0];
    });
    return grid;
}

bool isEmptyCell(char cell) {
    return cell == emptyCell || cell == blankCell;
}

/// A digit keeps its colour, counted from 0 if there is a 0, and so does a colour's initial. The other
/// letters take what is left, in their order.
std::map<char, Colour> coloursIn(const TypedGrid& grid) {
    std::set<char> cells(grid.cells.begin(), grid.cells.end());
    std::erase_if(cells, isEmptyCell);
    if (cells.empty())
        throw InputError({grid.name}, say("The board has no bubbles."));
    if (std::ssize(cells) > mostGivenColours)
        throw InputError({grid.name}, say("The board has {} colours, and the most is {}.", cells.size(),
                                          mostGivenColours));
    std::map<char, Colour> colours;
    std::set<int> taken;
    const auto give = [&](char cell, int colour) {
        if (colour >= 1 && colour <= mostGivenColours && !colours.contains(cell) &&
            taken.insert(colour).second)
            colours[cell] = static_cast<Colour>(colour);
    };
    for (const char cell : cells)
        give(cell, cell <= '9' ? cell - '0' + (cells.contains('0') ? 1 : 0) : 0);
    // With an A, the letters are the alphabet's and not initials. V is for violet.
    for (const std::string_view initials : {"rbygpocmn", "    v"})
        for (const char cell : cells)
            if (const std::size_t place = initials.find(cell);
                !cells.contains('a') && place != std::string_view::npos)
                give(cell, static_cast<int>(place) + 1);
    for (const char cell : cells)
        for (int colour = 1; colour <= mostGivenColours; ++colour)
            give(cell, colour);
    colours[emptyCell] = colours[blankCell] = noBubble;
    return colours;
}

/// Some programs write 0 for an empty cell. Among letters it can be nothing else, and that many bubbles of
/// one colour all lie on top is no chance.
void settleZeros(TypedGrid& grid) {
    constexpr int fewestInDoubt = 8;
    bool onTop = grid.count(". ") == 0 && grid.count("0") < grid.cells.size().area();
    forEachCell(grid.cells.size(), [&](Cell cell) {
        onTop = onTop && (grid.cells[cell] != '0' || grid.cells.valueOr({cell.x, cell.y - 1}, '0') == '0');
    });
    if (onTop && grid.count("123456789") == 0)
        forEachCell(grid.cells.size(), [&](Cell cell) {
            grid.cells[cell] = grid.cells[cell] == '0' ? emptyCell : grid.cells[cell];
        });
    else if (onTop && grid.count("0") >= fewestInDoubt)
        throw InputError(
            {grid.name},
            say(R"(Every 0 lies on top, so it could be a colour or an empty cell. Write an empty cell as "." or -1, or count the colours from 1.)"));
}

Board boardOf(TypedGrid grid) {
    settleZeros(grid);
    const std::map<char, Colour> colours = coloursIn(grid);
    Board board(grid.cells.size());
    forEachCell(board.size(), [&](Cell cell) { board[cell] = colours.at(grid.cells[cell]); });

    forEachCell(board.size(), [&](Cell cell) {
        if (board[cell] != noBubble && board.valueOr({cell.x, cell.y + 1}, 1) == noBubble)
            throw InputError(grid.placeOf(cell), say("This bubble floats: the cell below it is empty."));
    });
    const int bottom = board.size().height - 1;
    for (int x = 1; x < board.size().width; ++x)
        if (board[{x, bottom}] != noBubble && board[{x - 1, bottom}] == noBubble)
            throw InputError(grid.placeOf({x - 1, bottom}),
                             say("This column is empty, but the next is not. Columns close up to the left."));
    return board;
}

std::optional<Deal> dealNamedIn(const TextFile& file) {
    const std::optional<GameId> id = GameId::findIn(file.text, std::array{gameKey});
    return id ? std::optional(dealOf(*id)) : std::nullopt;
}

} // namespace

std::vector<std::string> boardRows(const Board& board) {
    return rowsOf(board.size(), [&](Cell cell) {
        return board[cell] == noBubble ? emptyCell : static_cast<char>('0' + board[cell]);
    });
}

std::optional<Scoring> scoringNamedIn(const TextFile& file) {
    // Tatham's two scorings are (n - 1)² and (n - 2)², with no points at the end. These come nearest.
    if (const std::optional<PuzzleId> id = sameGameIdIn(file))
        return id->options.find("s1") == std::string::npos ? Scoring::SameGame : Scoring::Classic;
    const std::optional<Deal> named = dealNamedIn(file);
    return named ? std::optional(named->settings.scoring) : std::nullopt;
}

Fit fitOf(const TextFile& file) {
    if (sameGameIdIn(file))
        return Fit::Certain;
    std::vector<TypedRow> rows;
    try {
        const GridReader reader = rowsIn(file);
        rows = reader.rows();
        boardOf(reader.finish());
        return rows.size() > 1 || (rows[0].cells.size() > 1 && parseUnsigned(rows[0].cells)) ? Fit::Sound
                                                                                             : Fit::No;
    } catch (const InputError&) {
        // Any prose is made of letters, but hardly of so few kinds.
        std::string cells;
        for (const TypedRow& row : rows)
            cells += row.cells;
        const bool fewKinds = std::set(cells.begin(), cells.end()).size() <= mostGivenColours + 3;
        return rows.size() > 1 && fewKinds && std::ranges::count(cells, strayCell) * 10 <= std::ssize(cells)
                   ? Fit::Flawed
                   : Fit::No;
    }
}

Board readBoard(const TextFile& file) {
    if (const std::optional<PuzzleId> id = sameGameIdIn(file))
        return boardOf(gridOf(*id, file.name));
    const GridReader reader = rowsIn(file);
    // A game ID alone, or in a message, names the board. Under an ID on a line of its own, the rows count.
    const std::vector<TypedRow> rows = reader.rows();
    const bool inMessage = std::ranges::any_of(
        rows, [](const TypedRow& row) { return lowerCase(row.text).find(gameKey) != std::string::npos; });
    if (const std::optional<Deal> named = rows.empty() || inMessage ? dealNamedIn(file) : std::nullopt)
        return fillBoard(*named);
    return boardOf(reader.finish());
}

} // namespace parlor::bubbles
