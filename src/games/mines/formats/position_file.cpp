#include "games/mines/formats/position_file.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/formats/byte_reader.h"
#include "games/mines/formats/foreign_text.h"

namespace parlor::mines {
namespace {

/// What spreadsheets and people put between cells, beside white space.
constexpr std::string_view cellSeparators = ",;|\"";

/// The first UTF-8 character of a text that is not empty.
std::string_view firstCharacter(std::string_view text) {
    std::size_t length = 1;
    while (byteAt(text, 0) >= 0xC0 && byteAt(text, length) / 0x40 == 2)
        ++length;
    return text.substr(0, length);
}

bool isGap(std::string_view character) {
    return cellSeparators.find(character.front()) != std::string_view::npos || trimmed(character).empty();
}

std::string_view withoutLeadingGaps(std::string_view text) {
    while (!text.empty() && isGap(firstCharacter(text)))
        text.remove_prefix(firstCharacter(text).size());
    return text;
}

/// An empty line, a comment, or the fence of a Markdown block that was copied along.
bool saysNothing(std::string_view line) {
    line = withoutLeadingGaps(line);
    return line.empty() || line.starts_with('#') || line.starts_with("```");
}

std::optional<Sight> sightOf(char letter) {
    if (letter >= '0' && letter <= '8')
        return static_cast<Sight>(letter - '0');
    // Hill's solvers write M for a flag, and m for a mine that is not flagged.
    if (letter == 'H' || letter == 'h' || letter == '?' || letter == 'm')
        return Sight::Covered;
    if (letter == 'F' || letter == 'f' || letter == 'M')
        return Sight::Flag;
    return std::nullopt;
}

bool isRow(std::string_view line) {
    for (line = withoutLeadingGaps(line); !line.empty(); line = withoutLeadingGaps(line.substr(1)))
        if (!sightOf(line.front()))
            return false;
    return true;
}

/// "30x16x99", "30 × 16 × 99", "30 16 99" or "30x16/99". The numbers are not checked.
std::optional<Board> parseHeader(std::string_view line) {
    constexpr std::size_t longest = 4096;
    constexpr std::string_view times = "\u00D7";
    if (line.size() > longest)
        return std::nullopt;
    std::string text = readableText(line);
    for (std::size_t at = text.find(times); at != std::string::npos; at = text.find(times, at))
        std::fill_n(&text[at], times.size(), ' ');
    const std::vector<std::string_view> words = splitWords(text, std::string(cellSeparators) + "xX*/");
    if (words.size() != 3 ||
        !std::ranges::all_of(words, [](auto word) { return parseInt(word).has_value(); }))
        return std::nullopt;
    return Board{{*parseInt(words[0]), *parseInt(words[1])}, *parseInt(words[2])};
}

std::string shown(std::string_view text) {
    constexpr std::size_t longest = 4096;
    return quotedText(isUtf8(text) ? std::string(text) : readableText(text.substr(0, longest)));
}

} // namespace

std::optional<Position> PositionReader::take(std::string_view line) {
    ++place_.row;
    if (saysNothing(line))
        return std::nullopt;
    if (rowsLeft_ == 0) {
        takeHeader(line);
        return std::nullopt;
    }
    takeRow(line);
    return --rowsLeft_ == 0 ? std::optional(position_) : std::nullopt;
}

void PositionReader::takeHeader(std::string_view line) {
    const std::optional<Board> board = parseHeader(line);
    // The solvers that this format comes from sign their files, and add notes after that.
    inNotes_ = !board && headerRow_ > 0 && (inNotes_ || trimmed(line).starts_with("Game created by"));
    if (inNotes_)
        return;
    if (!board && headerRow_ > 0 && isRow(line))
        throw InputError(place_, sayCount("This row is one too many: the header gives {} row.",
                                          "This row is one too many: the header gives {} rows.",
                                          position_.size().height));

    if (!board)
        throw InputError(place_,
                         say(R"({} is not the first line of a position. That gives the width, the height )"
                             R"(and the mines, as in "30x16x99".)",
                             shown(trimmed(line))));
    const auto [width, height] = board->size;
    if (std::min(width, height) < 1 || std::max(width, height) > largestSide)
        throw InputError(place_, say("The board is {}x{}, but each side must be from {} to {} cells.", width,
                                     height, 1, largestSide));
    if (board->mines < 0 || board->mines > board->size.area())
        throw InputError(place_,
                         say("A position of {}x{} must have from 0 to {} mines, but this one has {}.", width,
                             height, groupedNumber(board->size.area()), groupedNumber(board->mines)));
    position_ = {Grid<Sight>(board->size), board->mines};
    rowsLeft_ = height;
    headerRow_ = place_.row;
}

void PositionReader::takeRow(std::string_view line) {
    const Size size = position_.size();
    Cell cell{0, size.height - rowsLeft_};
    int column = 0;
    int wrongColumn = 0; // Of the first cell too many, or the first that is missing.
    for (std::string_view rest = line; !rest.empty();) {
        const std::string_view character = firstCharacter(rest);
        rest.remove_prefix(character.size());
        ++column;
        if (isGap(character))
            continue;
        const std::optional<Sight> sight = sightOf(character.front());
        if (!sight && parseHeader(line))
            refuseAsCutOff();
        if (!sight)
            throw InputError({place_.file, place_.row, column},
                             say("{} is not a cell. A cell is 0 to 8, H or ? if covered, or F if flagged.",
                                 shown(character)));
        if (cell.x < size.width)
            position_.sights[cell] = *sight;
        if (cell.x <= size.width)
            wrongColumn = cell.x < size.width ? column + 1 : column;
        ++cell.x;
    }
    if (cell.x != size.width)
        throw InputError({place_.file, place_.row, wrongColumn},
                         sayCount("This row has {} cell, but the header gives a width of {}.",
                                  "This row has {} cells, but the header gives a width of {}.", cell.x,
                                  size.width));
}

void PositionReader::finish() const {
    if (headerRow_ == 0)
        throw InputError({place_.file},
                         say(R"(There is no position. One starts with a line such as "30x16x99".)"));
    if (rowsLeft_ > 0)
        refuseAsCutOff();
}

void PositionReader::refuseAsCutOff() const {
    const int height = position_.size().height;
    throw InputError({place_.file, headerRow_},
                     sayCount("The position is cut off: it has {} row, but its header gives {}.",
                              "The position is cut off: it has {} rows, but its header gives {}.",
                              height - rowsLeft_, height));
}

Position readPosition(const TextFile& file) {
    PositionReader reader(file.name);
    std::optional<Position> first;
    int firstHeaderRow = 0;
    for (std::string_view rest = file.text; !rest.empty();) {
        std::optional<Position> position = reader.take(takeLine(rest));
        if (first && reader.headerRow() != firstHeaderRow)
            throw InputError({file.name, reader.headerRow()},
                             say("A second position starts here, but only one can be used."));
        if (position) {
            first = std::move(position);
            firstHeaderRow = reader.headerRow();
        }
    }
    reader.finish();
    return std::move(first).value();
}

bool isPosition(const TextFile& file) {
    std::string_view rest = file.text;
    const auto nextLine = [&] {
        std::string_view line;
        while (saysNothing(line) && !rest.empty())
            line = takeLine(rest);
        return line;
    };
    if (lowerCase(file.name).ends_with(".mine"))
        return true;
    const std::string_view header = nextLine();
    const std::optional<Board> board = parseHeader(header);
    if (!board || header.find_first_not_of("0123456789 \t,;") != std::string_view::npos)
        return board.has_value();
    // Three bare numbers might start any table, so a covered cell must follow.
    return isRow(nextLine()) && file.text.find_first_of("Hh?") != std::string::npos;
}

std::string positionText(const Position& position) {
    const auto letterAt = [&](Cell cell) {
        const Sight sight = position.sights[cell];
        if (isNumber(sight))
            return static_cast<char>('0' + static_cast<int>(sight));
        return sight == Sight::Flag ? 'F' : 'H';
    };
    const Size size = position.size();
    return fmt::format("{}x{}x{}\n{}\n", size.width, size.height, position.mines,
                       joined(rowsOf(size, letterAt), "\n"));
}

} // namespace parlor::mines
