#include "games/bubbles/formats/rows.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/bubbles/rules/deal.h"

#include <map>

namespace parlor::bubbles {
namespace {

constexpr char emptyCell = '.';
constexpr std::string_view separators = ",;\"";

struct Row {
    int line = 0;
    std::string cells;
    bool spaced = false;
    bool isId = false;
};

bool isColour(char cell) {
    return (cell >= '1' && cell <= '9') || (cell >= 'a' && cell <= 'z');
}

/// As `bubbles generate` prints above a board.
bool isId(std::string_view line) {
    return line.starts_with(gameKey) && GameId::resembles(line);
}

/// Up to one row past the limit.
std::vector<Row> rowsIn(std::string_view text) {
    constexpr std::size_t longestLine = 4096;
    std::vector<Row> rows;
    for (int number = 1; !text.empty() && std::ssize(rows) <= largestSide; ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (line.starts_with('#') || (rows.empty() && isId(line)))
            continue;
        Row row{.line = number, .isId = isId(line)};
        for (const std::string_view word : splitWords(line.substr(0, longestLine), separators)) {
            row.spaced = !row.cells.empty();
            row.cells += lowerCase(word);
        }
        if (!row.cells.empty())
            rows.push_back(std::move(row));
    }
    return rows;
}

void requireRectangle(const std::vector<Row>& rows, const std::string& file) {
    if (rows.empty())
        throw InputError({file}, say("There is no board in it."));
    for (const Row& row : rows) {
        if (row.isId)
            throw InputError({file, row.line}, say("A second board starts here. Give one at a time."));
        const auto odd =
            std::ranges::find_if(row.cells, [](char cell) { return cell != emptyCell && !isColour(cell); });
        if (odd != row.cells.end()) {
            const auto end =
                std::find_if(odd + 1, row.cells.end(), [](char next) { return (next & 0xC0) != 0x80; });
            throw InputError({file, row.line, static_cast<int>(odd - row.cells.begin()) + 1},
                             say(R"({} is no colour. Use 1 to 9 or letters, and "." for an empty cell.)",
                                 quotedText(std::string(odd, end))));
        }
        if (std::ssize(row.cells) > largestSide)
            throw InputError({file, row.line}, say("The board is more than {} cells wide.", largestSide));
        if (row.cells.size() != rows.front().cells.size())
            throw InputError(
                {file, row.line},
                sayCount(R"(This row has {} cell, and the first has {}. Write an empty cell as ".".)",
                         R"(This row has {} cells, and the first has {}. Write an empty cell as ".".)",
                         std::ssize(row.cells), rows.front().cells.size()));
    }
    if (std::ssize(rows) > largestSide)
        throw InputError({file, rows.back().line}, say("The board is more than {} rows high.", largestSide));
}

std::map<char, Colour> coloursIn(const std::vector<Row>& rows, const std::string& file) {
    std::map<char, Colour> colours;
    for (const Row& row : rows)
        for (const char cell : row.cells)
            if (cell != emptyCell)
                colours[cell] = noBubble;
    if (colours.empty())
        throw InputError({file}, say("The board has no bubbles."));
    if (std::ssize(colours) > mostGivenColours)
        throw InputError(
            {file}, say("The board has {} colours, and the most is {}.", colours.size(), mostGivenColours));
    constexpr std::string_view initials = "rbygpoc";
    const bool named = std::ranges::all_of(
        colours, [&](const auto& entry) { return initials.find(entry.first) != std::string_view::npos; });
    char spare = '0';
    for (auto& [cell, colour] : colours) {
        if (cell > '9')
            for (++spare; colours.contains(spare);)
                ++spare;
        colour = static_cast<Colour>(named ? initials.find(cell) + 1 : (cell > '9' ? spare : cell) - '0');
    }
    colours[emptyCell] = noBubble;
    return colours;
}

} // namespace

std::vector<std::string> boardRows(const Board& board) {
    return rowsOf(board.size(), [&](Cell cell) {
        return board[cell] == noBubble ? emptyCell : static_cast<char>('0' + board[cell]);
    });
}

std::optional<Scoring> scoringNamedIn(const TextFile& file) {
    const std::string_view text = trimmed(file.text);
    const std::string_view first = trimmed(text.substr(0, text.find('\n')));
    return isId(first) ? std::optional(dealOf(GameId::parse(first)).settings.scoring) : std::nullopt;
}

bool resemblesBoard(const TextFile& file) {
    const std::vector<Row> rows = rowsIn(file.text);
    // Letters with separators are more likely a level of The Blind Mice.
    return rows.size() > 1 && std::ranges::all_of(rows, [](const Row& row) {
               return std::ranges::all_of(row.cells, [&](char cell) {
                   return row.isId || cell == emptyCell || (cell >= '0' && cell <= '9') ||
                          (!row.spaced && isColour(cell));
               });
           });
}

Board readBoard(const TextFile& file) {
    const std::vector<Row> rows = rowsIn(file.text);
    requireRectangle(rows, file.name);
    const std::map<char, Colour> colours = coloursIn(rows, file.name);
    Board board({static_cast<int>(rows.front().cells.size()), static_cast<int>(rows.size())});
    forEachCell(board.size(), [&](Cell cell) { board[cell] = colours.at(rows[cell.y].cells[cell.x]); });

    forEachCell(board.size(), [&](Cell cell) {
        if (board[cell] != noBubble && board.valueOr({cell.x, cell.y + 1}, 1) == noBubble)
            throw InputError({file.name, rows[cell.y].line, cell.x + 1},
                             say("This bubble floats: the cell below it is empty."));
    });
    const int bottom = board.size().height - 1;
    for (int x = 1; x < board.size().width; ++x)
        if (board[{x, bottom}] != noBubble && board[{x - 1, bottom}] == noBubble)
            throw InputError({file.name, rows.back().line, x},
                             say("This column is empty, but the next is not. Columns close up to the left."));
    return board;
}

} // namespace parlor::bubbles
