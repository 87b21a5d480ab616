#include "games/mines/formats/position_file.h"

#include "core/say.h"
#include "core/text.h"

namespace parlor::mines {
namespace {

/// An empty line, a comment, or what is left of a table or a Markdown block that was copied along.
bool saysNothing(std::string_view line) {
    line = trimmed(line.substr(std::min(line.find_first_not_of(",;|\" \t"), line.size())));
    return line.empty() || line.starts_with('#') || line.starts_with("```") || isTableRule(line);
}

/// "30x16x99", "30 × 16 × 99", "30 16 99" or "30x16/99". The numbers are not checked.
std::optional<Board> parseHeader(std::string_view line) {
    constexpr std::size_t longest = 4096;
    if (line.size() > longest)
        return std::nullopt;
    const std::string text = replaced(line, "×", " ");
    const std::vector<std::string_view> words = splitWords(text, ",;|\"xX*/>");
    if (words.size() != 3 ||
        !std::ranges::all_of(words, [](auto word) { return parseInt(word).has_value(); }))
        return std::nullopt;
    return Board{{*parseInt(words[0]), *parseInt(words[1])}, *parseInt(words[2])};
}

/// Three bare numbers, or numbers with stars between them, may as well be a row of cells.
bool isSurelyHeader(std::string_view line) {
    return parseHeader(line) &&
           (line.find_first_of("xX/") != std::string_view::npos || line.find("×") != std::string_view::npos);
}

bool isRow(std::string_view line) {
    return splitRow(line, cellWords(), Bars::Separate, largestSide).stray.empty();
}

bool mayBeRow(std::string_view header) {
    // With a number of two digits, it would be a row of more cells than it seems to have.
    return !isSurelyHeader(header) && isRow(header) &&
           std::ranges::count_if(header, [](char each) { return each >= '0' && each <= '9'; }) == 3;
}

TypedBoard withoutHeader(const GridReader& reader) {
    TypedGrid grid = reader.finish();
    const int line = grid.lines.front();
    return {std::move(grid), std::nullopt, line};
}

TypedBoard readOnlyBoard(const TextFile& file) {
    PositionReader reader(file.name);
    std::optional<TypedBoard> first;
    const auto keep = [&](std::optional<TypedBoard> board) {
        if (board && first)
            throw InputError({file.name, board->line},
                             say("A second position starts here, but only one can be used."));
        if (board)
            first = std::move(board);
    };
    for (std::string_view rest = file.text; !rest.empty();)
        keep(reader.take(takeLine(rest)));
    keep(reader.finish());
    return std::move(first).value();
}

} // namespace

PositionReader::PositionReader(std::string name)
    : place_{std::move(name)}, grid_(std::in_place, place_.file, cellWords(), largestSide) {}

std::optional<TypedBoard> PositionReader::take(std::string_view line) {
    ++place_.row;
    const std::optional<Board> header = parseHeader(line);
    if (header && startsBoard(line)) {
        if (!header_ && mayBeRow(line)) {
            doubt_.emplace(*grid_);
            doubt_->take(line, place_.row);
        }
        std::optional<TypedBoard> before = grid_ && header_ ? std::optional(finishBoard()) : std::nullopt;
        start(*header);
        return before;
    }
    if (!grid_) {
        takeLineBetween(line);
        return std::nullopt;
    }
    grid_->take(line, place_.row);
    if (doubt_)
        settleDoubt(line);
    return grid_->isComplete() ? std::optional(finishBoard()) : std::nullopt;
}

/// The line has a header's form.
bool PositionReader::startsBoard(std::string_view line) const {
    if (!grid_ || header_)
        return !grid_ || isSurelyHeader(line);
    const Board header = parseHeader(line).value();
    if (mayBeRow(line) && (header.size.area() == 0 || header.mines > header.size.area()))
        return false;
    // Before the first header there may be words, but no rows.
    const std::vector<TypedRow> above = grid_->rows();
    return std::ranges::none_of(above, [](const TypedRow& row) { return row.stray.empty(); });
}

void PositionReader::start(const Board& header) {
    const auto [width, height] = header.size;
    if (std::min(width, height) < 1 || std::max(width, height) > largestSide)
        throw InputError(place_, say("The board is {}x{}, but each side must be from {} to {} cells.", width,
                                     height, 1, largestSide));
    header_ = header;
    headerRow_ = place_.row;
    inNotes_ = false;
    grid_.emplace(place_.file, cellWords(), largestSide, header.size);
}

void PositionReader::settleDoubt(std::string_view line) {
    doubt_->take(line, place_.row);
    const std::vector<TypedRow> rows = grid_->rows();
    if (rows.empty())
        return;
    if (std::ssize(rows[0].cells) != header_->size.width && isWholeGrid(doubt_->rows())) {
        grid_.emplace(*doubt_);
        header_.reset();
    }
    doubt_.reset();
}

void PositionReader::takeLineBetween(std::string_view line) {
    // The solvers that this format comes from sign their files, and add notes after that.
    inNotes_ = inNotes_ || trimmed(line).starts_with("Game created by");
    if (inNotes_ || saysNothing(line))
        return;
    if (isRow(line))
        throw InputError(place_, sayCount("This row is one too many: the header gives {} row.",
                                          "This row is one too many: the header gives {} rows.",
                                          header_->size.height));
    // A few words below a pasted position are a message. Anything with a digit may be a mistyped header.
    if (line.find_first_of("0123456789") != std::string_view::npos)
        throw InputError(place_,
                         say(R"({} is not the first line of a position. That gives the width, the height )"
                             R"(and the mines, as in "30x16x99".)",
                             quotedText(trimmed(line))));
}

TypedBoard PositionReader::finishBoard() {
    TypedGrid grid = grid_->finish();
    grid_.reset();
    const int rows = grid.cells.size().height;
    const int height = header_->size.height;
    if (rows > height)
        throw InputError({place_.file, grid.lines.at(height)},
                         sayCount("This row is one too many: the header gives {} row.",
                                  "This row is one too many: the header gives {} rows.", height));
    if (rows < height)
        throw InputError({place_.file, headerRow_},
                         sayCount("The position is cut off: it has {} row, but its header gives {}.",
                                  "The position is cut off: it has {} rows, but its header gives {}.", rows,
                                  height));
    return {std::move(grid), header_->mines, headerRow_};
}

std::optional<TypedBoard> PositionReader::finish() {
    if (!grid_)
        return std::nullopt;
    if (header_)
        return finishBoard();
    const std::vector<TypedRow> rows = grid_->rows();
    if (rows.size() < 2 && std::ranges::none_of(rows, [](const TypedRow& row) {
            return row.stray.empty() && row.cells.find('H') != std::string::npos;
        }))
        throw InputError({place_.file},
                         say(R"(There is no position. One starts with a line such as "30x16x99".)"));
    return withoutHeader(*grid_);
}

TypedBoard readTypedBoard(const TextFile& file) {
    try {
        return readOnlyBoard(file);
    } catch (const InputError&) {
        // A first row such as "1x2x1" or "3 1 1" can pass for a header until the last row.
        GridReader reader(file.name, cellWords(), largestSide);
        reader.takeAll(file.text);
        const std::vector<TypedRow> rows = reader.rows();
        if (!isWholeGrid(rows) || !parseHeader(rows[0].text))
            throw;
        TypedBoard board = withoutHeader(reader);
        if (isSurelyHeader(rows[0].text) && !board.layout())
            throw;
        return board;
    }
}

bool hasPositionHeader(const TextFile& file) {
    std::string_view rest = file.text;
    std::string_view line;
    while (saysNothing(line) && !rest.empty())
        line = takeLine(rest);
    return lowerCase(file.name).ends_with(".mine") || isSurelyHeader(line);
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
