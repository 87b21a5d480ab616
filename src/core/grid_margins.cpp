#include "core/grid_margins.h"

#include "core/text.h"

#include <algorithm>
#include <set>
#include <span>

namespace parlor {
namespace {

constexpr std::string_view smallLetters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view decimalDigits = "0123456789";

bool isAsciiLetter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

bool hasAny(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

std::string cellsOf(std::span<const TypedRow> rows) {
    std::string cells;
    for (const TypedRow& row : rows)
        cells += row.cells;
    return cells;
}

std::size_t commonestWidth(const std::vector<TypedRow>& rows) {
    std::map<std::size_t, int> counts;
    // A tie goes to rows that have more than letters, since a title has only those.
    for (const TypedRow& row : rows)
        if (row.stray.empty())
            counts[row.cells.size()] += std::ranges::any_of(row.text, isAsciiLetter) ? 2 : 3;
    return counts.empty()
               ? 0
               : std::ranges::max_element(counts, {}, [](auto count) { return count.second; })->first;
}

/// What the sound rows have in common, by which words are told from cells.
class GridStyle {
public:
    explicit GridStyle(const std::vector<TypedRow>& rows) : width_(commonestWidth(rows)) {
        for (const TypedRow& row : rows) {
            if (!isSound(row))
                continue;
            std::ranges::copy(lowerCase(row.text), std::inserter(characters_, characters_.end()));
            cells_.insert(row.cells.begin(), row.cells.end());
        }
    }

    std::size_t width() const { return width_; }
    bool isSound(const TypedRow& row) const { return row.stray.empty() && row.cells.size() == width_; }

    /// A title has several letters that the grid lacks. A row with a typo has not.
    bool isRow(const TypedRow& row) const {
        const std::size_t foreign = foreignLettersIn(row.text);
        const bool mostlyStray = std::ranges::count(row.cells, strayCell) * 2 > std::ssize(row.cells);
        const bool fits = row.cells.size() == width_;
        return isSound(row) || row.ruler || row.barred || row.listed || row.fields == width_ ||
               (fits && !mostlyStray && foreign < 6) || (foreign < 3 && (!mostlyStray || fits));
    }

    /// Whether this part of a line is a row, and the rest of it words.
    bool isRowBeside(const TypedRow& part, std::string_view rest) const {
        const bool familiar =
            std::ranges::all_of(part.cells, [&](char cell) { return cells_.contains(cell); });
        const bool remark = rest.starts_with('#') || rest.starts_with('<') || rest.starts_with("//");
        const bool wordy = std::ranges::any_of(
            splitWords(rest, ",;"), [&](std::string_view word) { return foreignLettersIn(word) > 1; });
        return isSound(part) && (wordy || (remark && rest.size() > 1 && foreignLettersIn(rest) > 0)) &&
               (familiar || remark || (foreignLettersIn(part.text) < 2 && !parseUnsigned(part.text)));
    }

private:
    std::size_t foreignLettersIn(std::string_view text) const {
        std::set<char> foreign;
        for (const char character : lowerCase(text))
            if (isAsciiLetter(character) && !characters_.contains(character))
                foreign.insert(character);
        return foreign.size();
    }

    std::size_t width_;
    std::set<char> characters_;
    std::set<char> cells_;
};

/// "Try this: *..." and "1123 <- stuck here".
std::optional<TypedRow> rowAmongWords(const TypedRow& row, const GridStyle& style, const CellWords& words,
                                      int widest) {
    // These bound the work, which is quadratic in a line's length.
    constexpr std::size_t longestLine = 4096;
    constexpr std::size_t longestWords = 160;
    const std::string_view text = row.text;
    const Bars bars = row.barred ? Bars::Separate : Bars::Hide;
    for (std::size_t cut = text.find(' '); cut < text.size() && text.size() <= longestLine;
         cut = text.find(' ', cut + 1)) {
        const std::string_view before = trimmed(text.substr(0, cut));
        const std::string_view after = trimmed(text.substr(cut));
        for (const auto& [cells, rest] : {std::pair{before, after}, {after, before}}) {
            if (rest.size() > longestWords)
                continue;
            if (TypedRow part = splitRow(cells, words, bars, widest); style.isRowBeside(part, rest)) {
                part.line = row.line;
                return part;
            }
        }
    }
    return std::nullopt;
}

/// "help", above a board that is four wide and not written in small letters like it.
bool isLoneWord(const TypedRow& row, std::span<const TypedRow> others) {
    const auto isWordLike = [](const TypedRow& each) {
        return hasAny(each.text, smallLetters) && !hasAny(each.text, " ,;|\t:");
    };
    const std::string used = cellsOf(others);
    std::set<char> foreign(row.cells.begin(), row.cells.end());
    std::erase_if(foreign, [&](char cell) { return !isAsciiLetter(cell) || hasAny(used, {&cell, 1}); });
    return others.size() > 1 && isWordLike(row) && foreign.size() > 2 &&
           std::ranges::none_of(others, isWordLike);
}

/// "4x3" or "3 4", perhaps with a count of colours after it.
bool statesSizeOf(const TypedRow& row, std::span<const TypedRow> others) {
    const std::string text = replaced(row.text, "×", " ");
    const std::vector<std::string_view> numbers = splitWords(text, "xX,;");
    if (others.empty() || numbers.size() < 2 || numbers.size() > 3 ||
        row.cells.size() == others[0].cells.size())
        return false;
    const auto width = static_cast<int>(others[0].cells.size());
    const auto height = static_cast<int>(others.size());
    const std::pair stated(parseInt(numbers[0]).value_or(0), parseInt(numbers[1]).value_or(0));
    return stated == std::pair(width, height) || stated == std::pair(height, width);
}

/// Whether each row starts with its number, counted from 0 or 1 at the top or the bottom.
bool countsRows(std::span<const TypedRow> rows) {
    if (rows.empty() || !rows.front().label || !rows.back().label)
        return false;
    const int first = rows.front().label.value_or(0);
    const int last = rows.back().label.value_or(0);
    for (int index = 0; index < std::ssize(rows); ++index)
        if (rows[index].label != (first <= last ? first + index : first - index))
            return false;
    return std::min(first, last) == 0 || std::min(first, last) == 1;
}

bool haveLabelsFor(std::span<const TypedRow> rows, const TypedRow::Ruler& ruler) {
    const auto width = static_cast<std::size_t>(ruler.count);
    return countsRows(rows) && std::ranges::all_of(rows, [width](const TypedRow& row) {
               return row.cells.size() - row.labelCells == width ||
                      row.filledCells().size() == width + row.labelCells;
           });
}

/// Whether a row in order is the columns' names, though no names of rows bear that out.
bool namesColumns(const TypedRow::Ruler& ruler, std::span<const TypedRow> rows, const CellWords& words,
                  bool sizeStated) {
    const std::string cells = cellsOf(rows);
    const bool lettersAreCells = words.cellOf("a").has_value();
    if (ruler.needsLabels)
        return false;
    if (ruler.letters) {
        // Under a row of letters, a board of the alphabet has an A again, and one of initials has later ones.
        const std::string_view later = smallLetters.substr(std::min<std::size_t>(ruler.count, 9));
        return !lettersAreCells || (!rows.empty() && !hasAny(cells, smallLetters)) ||
               (ruler.count > 2 && !hasAny(cells, "a") && hasAny(cells, later));
    }
    // A few digits in order are as likely to be cells, unless they are unlike the rest.
    const bool unlike = lettersAreCells && ruler.count > 2 && rows.size() > 1 &&
                        !hasAny(cells, ruler.first == 0 ? "0" : decimalDigits);
    return unlike || (ruler.first == 0 && ruler.count >= 7 && !sizeStated) || ruler.first + ruler.count > 10;
}

void dropRowLabels(std::vector<TypedRow>& rows) {
    for (TypedRow& row : rows) {
        row.cells.erase(0, row.labelCells);
        if (row.cells.find(strayCell) == std::string::npos)
            row.stray.clear();
    }
}

} // namespace

void dropWordsAround(std::vector<TypedRow>& rows, const CellWords& words, int widest) {
    if (rows.size() > 1 && isLoneWord(rows.front(), std::span(rows).subspan(1)))
        rows.erase(rows.begin());
    if (rows.size() > 1 && isLoneWord(rows.back(), std::span(rows).first(rows.size() - 1)))
        rows.pop_back();
    const GridStyle style(rows);
    if (style.width() == 0)
        return;
    for (TypedRow& row : rows)
        if (!style.isSound(row) && !row.ruler && !row.listed && row.fields == 0)
            row = rowAmongWords(row, style, words, widest).value_or(row);
    const auto isRow = [&style](const TypedRow& row) { return style.isRow(row); };
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), isRow).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if(rows, isRow));
    if (!rows.empty() && statesSizeOf(rows.front(), std::span(rows).subspan(1)))
        rows.erase(rows.begin());
}

void dropLabels(std::vector<TypedRow>& rows, const CellWords& words, bool sizeStated) {
    // A spreadsheet has blank rows, and perhaps more titles, between its title and its names.
    const auto blank = std::ranges::adjacent_find(rows, [](const TypedRow& above, const TypedRow& row) {
        return above.isBlank() && row.ruler && row.ruler->letters;
    });
    if (blank != rows.end() &&
        namesColumns(blank[1].ruler.value(), {blank + 2, rows.end()}, words, sizeStated) &&
        std::all_of(rows.begin(), blank, [](const TypedRow& row) { return row.fields == 0; }))
        rows.erase(rows.begin(), blank + 1);
    for (const bool atTop : {true, false}) {
        if (rows.empty() || (!atTop && (sizeStated || rows.size() < 3)))
            break;
        const auto place = atTop ? rows.begin() : rows.end() - 1;
        const std::optional<TypedRow::Ruler> ruler = place->ruler;
        const auto others = std::span(rows).subspan(atTop ? 1 : 0, rows.size() - 1);
        const bool labelled = ruler && haveLabelsFor(others, *ruler);
        const bool comment = ruler && place->text.starts_with('#') && !words.cellOf("#");
        if (labelled || comment || (ruler && namesColumns(*ruler, others, words, sizeStated)))
            rows.erase(place);
        if (labelled) {
            dropRowLabels(rows);
            return;
        }
    }
    // Numbers down the side of a board of letters.
    const auto hasLettersAfterNumber = [](const TypedRow& row) {
        return row.label && hasAny(row.cells.substr(0, 1), decimalDigits) &&
               !hasAny(row.cells.substr(row.labelCells), decimalDigits);
    };
    if (words.cellOf("a") && rows.size() > 2 && countsRows(rows) &&
        std::ranges::all_of(rows, hasLettersAfterNumber))
        dropRowLabels(rows);
}

} // namespace parlor
