#include "core/grid_reader.h"

#include "core/grid_margins.h"
#include "core/say.h"
#include "core/text.h"

#include <set>
#include <utility>

namespace parlor {
namespace {

/// Rows past a board's own, for its heading and the words around it.
constexpr int spareRows = 40;

/// What a spreadsheet shows for a formula that failed, such as "#DIV/0!" or "#N/A".
bool isFailedFormula(std::string_view cell) {
    const bool capitals = cell.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string_view::npos &&
                          cell.find_first_of(" abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
    return cell.starts_with('#') && capitals &&
           (cell.ends_with('!') || cell.ends_with('?') || cell.starts_with("#N/") || cell == "#NV");
}

} // namespace

int TypedGrid::count(std::string_view kinds) const {
    return static_cast<int>(std::ranges::count_if(
        cells, [kinds](char cell) { return kinds.find(cell) != std::string_view::npos; }));
}

bool isWholeGrid(const std::vector<TypedRow>& rows) {
    return rows.size() > 1 && std::ranges::all_of(rows, [&](const TypedRow& row) {
               return row.stray.empty() && row.cells.size() == rows[0].cells.size();
           });
}

GridReader::GridReader(std::string name, const CellWords& words, int largestSide, std::optional<Size> stated)
    : name_(std::move(name)), words_(words), largestSide_(largestSide), stated_(stated) {}

void GridReader::takeAll(std::string_view text) {
    for (int number = 1; !text.empty(); ++number)
        take(takeLine(text), number);
}

void GridReader::take(std::string_view line, int number) {
    while (trimmed(line).starts_with('>') && !trimmed(line).starts_with(">!")) // As a reply quotes it.
        line = trimmed(line).substr(1);
    const std::string_view content = trimmed(line);
    // Otherwise its row would pass for a comment, and the board be read without it.
    if (const std::string_view first = content.substr(0, content.find_first_of(",;\t"));
        first != content && isFailedFormula(first))
        throw InputError({name_, number, 1}, words_.explain(quotedText(first)));
    // "#,A,B" names the columns.
    const bool comment =
        content.starts_with('#') &&
        (stated_ || (!words_.cellOf("#") && !splitRow(content, words_, Bars::Separate, 0).ruler));
    // A spreadsheet copies an empty row as tabs.
    const bool empty = content.empty() && line.find('\t') == std::string_view::npos;
    const bool fence = content.starts_with("```") && content.find_first_of("[{") == std::string_view::npos;
    if (empty || comment || fence)
        return;
    if (listDepth_ > 0 || content.starts_with('(') ||
        (content.find_first_of("[{") != std::string_view::npos && !content.starts_with("[spoiler]")))
        takeList(content, number);
    else if (isTableRule(content))
        inTable_ = ruled_ = true;
    else
        addRow(line, number);
}

void GridReader::takeList(std::string_view line, int number) {
    if (list_.empty()) {
        listLine_ = number;
        line.remove_prefix(line.rfind('=') + 1); // As in "int board[3][4] = {".
    }
    list_.append(line).append("\n");
    for (const char character : line)
        listDepth_ += (character == '[' || character == '{' || character == '(' ? 1 : 0) -
                      (character == ']' || character == '}' || character == ')' ? 1 : 0);
    if (list_.size() > largestTextFile)
        refuseAsTooLarge(name_);
    if (listDepth_ > 0)
        return;
    listDepth_ = 0;
    const std::vector<std::string> listed =
        rowsOfList(std::exchange(list_, {}), largestSide_ + spareRows + 1);
    // The line is right where each row has its own, and where all share one.
    for (int index = 0; index < std::ssize(listed); ++index)
        addRow(listed[index], std::min(listLine_ + index, number), listed.size() > 1);
}

void GridReader::addRow(std::string_view text, int number, bool listed) {
    TypedRow row =
        splitRow(text, words_, !inTable_ && hasSpoilerBars(text) ? Bars::Hide : Bars::Separate, largestSide_);
    row.line = number;
    row.listed = listed;
    inTable_ = inTable_ || row.barred;
    const bool comment = row.text.starts_with('#') && !row.stray.empty() && !row.ruler;
    if (row.cells.empty() || comment ||
        (row.isBlank() && !row.barred && (stated_ || std::ssize(rows_) >= largestSide_)))
        return;
    blankInDoubt_ = blankInDoubt_ || (row.isBlank() && !ruled_);
    if (std::ssize(rows_) == largestSide_ + spareRows)
        throw InputError({name_, rows_[largestSide_].line},
                         say("The board is more than {} rows high.", largestSide_));
    rows_.push_back(std::move(row));
}

/// Markdown needs a heading, so people who have none leave it blank. Or it is a row of cells.
void GridReader::dropBlankRows(std::vector<TypedRow>& rows) const {
    if (!blankInDoubt_ || rows.empty())
        return;
    if (stated_) {
        if (std::ssize(rows) == stated_->height + 1 && rows[0].isBlank())
            rows.erase(rows.begin());
        else if (std::ssize(rows) > stated_->height)
            std::erase_if(rows, [](const TypedRow& row) { return row.isBlank(); });
        return;
    }
    std::string below;
    std::for_each(rows.begin() + 1, rows.end(), [&](const TypedRow& row) { below += row.cells; });
    if (rows[0].barred && rows[0].isBlank() && below.find(blankCell) == std::string::npos &&
        below.find_first_not_of("0123456789") != std::string::npos)
        rows.erase(rows.begin());
}

/// Blanks are cells, unless they are what a spreadsheet or an indent leaves around the filled ones.
void GridReader::dropBlankCells(std::vector<TypedRow>& rows) const {
    if (stated_) {
        for (TypedRow& row : rows)
            if (std::ssize(row.cells) != stated_->width)
                row.cells = row.filledCells();
        return;
    }
    std::set<std::size_t> widths;
    std::set<std::size_t> filledWidths;
    std::set<std::string> patterns;
    std::string filled;
    for (const TypedRow& row : rows) {
        if (row.barred)
            return;
        if (row.isBlank())
            continue;
        widths.insert(row.cells.size());
        filledWidths.insert(row.filledCells().size());
        filled += row.filledCells();
        std::string pattern = row.cells;
        std::ranges::replace_if(
            pattern, [](char cell) { return cell != blankCell; }, 'x');
        patterns.insert(pattern);
    }
    if (filledWidths.size() > 1 || (widths.size() == 1 && patterns.size() > 1))
        return;
    const auto isFullWidth = [&](const TypedRow& row) { return row.cells.size() == rows[0].cells.size(); };
    if (words_.needsBlanks(filled) && std::ranges::all_of(rows, isFullWidth))
        return;
    std::erase_if(rows, [](const TypedRow& row) { return row.isBlank(); });
    for (TypedRow& row : rows)
        row.cells = row.filledCells();
}

std::vector<TypedRow> GridReader::rows() const {
    std::vector<TypedRow> rows = rows_;
    if (!stated_)
        dropWordsAround(rows, words_, largestSide_);
    if (!stated_ && rows.size() == 1)
        if (std::vector<TypedRow> unfolded = rowsOnOneLine(rows[0], words_, largestSide_); !unfolded.empty())
            rows = std::move(unfolded);
    dropLabels(rows, words_, stated_.has_value());
    dropBlankRows(rows);
    dropBlankCells(rows);
    return rows;
}

bool GridReader::isComplete() const {
    return stated_ && std::ssize(rows_) >= stated_->height && !blankInDoubt_ &&
           std::ssize(rows()) >= stated_->height;
}

/// A first row that is unlike all others is the likely fault, and so is a gap that halves the rows.
void GridReader::requireOneBoard(const std::vector<TypedRow>& rows) const {
    if (stated_ || rows.size() < 3)
        return;
    if (rows[0].stray.empty() && rows[0].cells.size() != rows[1].cells.size() &&
        isWholeGrid({rows.begin() + 1, rows.end()}) && std::ssize(rows[0].cells) <= largestSide_)
        throw InputError({name_, rows[0].line}, sayCount("This row has {} cell, and the others have {}.",
                                                         "This row has {} cells, and the others have {}.",
                                                         std::ssize(rows[0].cells), rows[1].cells.size()));
    const std::size_t half = rows.size() / 2;
    const auto isUnbroken = [&](std::size_t first) {
        return rows[first + half - 1].line - rows[first].line == static_cast<int>(half) - 1;
    };
    if (half > 2 && rows.size() % 2 == 0 && isUnbroken(0) && isUnbroken(half) &&
        rows[half].line > rows[half - 1].line + 1 && isWholeGrid(rows))
        throw InputError(
            {name_, rows[half].line},
            say("A second board seems to start here. Give one at a time, or remove the gap above this row."));
}

void GridReader::requireWidth(const TypedRow& row, int width) const {
    const auto count = static_cast<int>(row.cells.size());
    if (!row.stray.empty())
        throw InputError({name_, row.line, static_cast<int>(row.cells.find(strayCell)) + 1},
                         words_.explain(quotedText(row.stray)));
    if (count > largestSide_)
        throw InputError({name_, row.line}, say("The board is more than {} cells wide.", largestSide_));
    if (count != width && stated_)
        throw InputError({name_, row.line, std::min(count, width) + 1},
                         sayCount("This row has {} cell, but the header gives a width of {}.",
                                  "This row has {} cells, but the header gives a width of {}.", count,
                                  width));
    if (count != width)
        throw InputError(
            {name_, row.line},
            sayCount(R"(This row has {} cell, and the first has {}. Write an empty cell as ".".)",
                     R"(This row has {} cells, and the first has {}. Write an empty cell as ".".)", count,
                     width));
}

TypedGrid GridReader::finish() const {
    if (listDepth_ > 0)
        throw InputError({name_, listLine_}, say("A bracket opens here and never closes."));
    const std::vector<TypedRow> found = rows();
    if (found.empty() && !stated_)
        throw InputError({name_}, say("There is no board in it."));
    requireOneBoard(found);
    const int width = stated_ ? stated_->width : static_cast<int>(found.front().cells.size());
    for (const TypedRow& row : found)
        requireWidth(row, width);
    if (std::ssize(found) > largestSide_)
        throw InputError({name_, found[largestSide_].line},
                         say("The board is more than {} rows high.", largestSide_));
    TypedGrid grid{name_, Grid<char>({width, static_cast<int>(found.size())})};
    forEachCell(grid.cells.size(), [&](Cell cell) { grid.cells[cell] = found[cell.y].cells[cell.x]; });
    for (const TypedRow& row : found)
        grid.lines.push_back(row.line);
    return grid;
}

} // namespace parlor
