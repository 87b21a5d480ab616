#include "core/typed_row.h"

#include "core/text.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr std::string_view openingBrackets = "[{(";
constexpr std::string_view closingBrackets = "]})";

std::string withoutMarkup(std::string_view line, Bars bars) {
    std::string text(line);
    for (const auto& [escape, character] : {std::pair{"&gt;", ">"}, {"&lt;", "<"}, {"−", "-"}})
        if (text.find(escape) != std::string::npos)
            text = replaced(text, escape, character);
    if (bars == Bars::Hide)
        for (const std::string_view mark : {"||**", "**||", "||"})
            text = replaced(text, mark, " ");
    for (const std::string_view mark :
         {">!", "!<", "[spoiler]", "[/spoiler]", "\"", "'", "`", "\\", "“", "”", "‘", "’"})
        if (text.find(mark) != std::string::npos)
            text = replaced(text, mark, " ");
    for (const std::string_view bar : {"│", "┃", "║"})
        if (text.find(bar) != std::string::npos)
            text = replaced(text, bar, "|");
    return text;
}

/// "A" is 0 and "AA" is 26, as spreadsheets count their columns.
std::optional<int> columnNamed(std::string_view word) {
    int number = 0;
    for (const char letter : lowerCase(word.substr(0, 3))) {
        if (letter < 'a' || letter > 'z' || word.size() > 2)
            return std::nullopt;
        number = number * 26 + letter - 'a' + 1;
    }
    return number - 1;
}

std::optional<TypedRow::Ruler> rulerOf(const std::vector<std::string_view>& words) {
    if (words.size() < 2)
        return std::nullopt;
    const bool lettered = columnNamed(words[0]).has_value();
    // As in "V1,V2" or "col0,col1".
    const std::string_view prefix = lettered ? "" : words[0].substr(0, words[0].size() - 1);
    const int first = !lettered && words[0].ends_with('1') ? 1 : 0;
    for (int index = 0; index < std::ssize(words); ++index)
        if (lettered ? columnNamed(words[index]) != index
                     : words[index] != std::string(prefix) + std::to_string(first + index))
            return std::nullopt;
    if (prefix.find_first_of("-0123456789") != std::string_view::npos)
        return std::nullopt;
    return TypedRow::Ruler{lettered || !prefix.empty(), first, static_cast<int>(words.size())};
}

std::optional<TypedRow::Ruler> rulerIn(const std::vector<std::string_view>& words, const CellWords& cells) {
    if (std::optional<TypedRow::Ruler> plain = rulerOf(words); plain || words.empty())
        return plain;
    if (words.size() > 1 && (cells.cellOf(words[0]) || parseInt(words[0])))
        return std::nullopt;
    // Its names have no space between them, or a word in the corner comes first.
    std::vector<std::string_view> names(words.begin() + 1, words.end());
    for (std::size_t at = 0; words.size() == 1 && words[0].size() <= 26 && at < words[0].size(); ++at)
        names.push_back(words[0].substr(at, 1));
    std::optional<TypedRow::Ruler> ruler = rulerOf(names);
    if (ruler)
        ruler->needsLabels = words.size() > 1 || !ruler->letters;
    return ruler;
}

bool isWholeFloat(std::string_view token) {
    const std::size_t point = token.find('.');
    return point != std::string_view::npos && parseInt(token.substr(0, point)) &&
           token.find_first_not_of('0', point + 1) == std::string_view::npos;
}

/// Without the ".0" of a row of floats, and the stars of a table's bold cell.
std::string_view bareToken(std::string_view token, bool floats, bool barred) {
    if (floats)
        return token.substr(0, token.find('.'));
    const bool bold = barred && token.size() > 4 && token.starts_with("**") && token.ends_with("**");
    return bold ? token.substr(2, token.size() - 4) : token;
}

void addCells(TypedRow& row, std::string_view token, const CellWords& words, bool apart, std::size_t most) {
    if (const std::optional<char> named = apart ? words.cellOf(token) : std::nullopt) {
        row.cells += *named;
        return;
    }
    while (!token.empty() && row.cells.size() < most) {
        const std::string_view word = CellWords::takeWord(token);
        row.cells += words.cellOf(word).value_or(strayCell);
        if (row.cells.back() == strayCell && row.stray.empty())
            row.stray = word;
    }
}

void noteLabel(TypedRow& row, std::string_view word) {
    row.label = columnNamed(word) ? columnNamed(word) : parseInt(word);
    row.labelCells = row.cells.size();
}

} // namespace

std::string TypedRow::filledCells() const {
    std::string filled = cells;
    std::erase(filled, blankCell);
    return filled;
}

bool isTableRule(std::string_view line) {
    bool hasStroke = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        // Box drawing is U+2500 to U+257F.
        const std::string_view rest = line.substr(at);
        if (rest.starts_with("\xE2\x94") || rest.starts_with("\xE2\x95")) {
            hasStroke =
                hasStroke || !(rest.starts_with("│") || rest.starts_with("┃") || rest.starts_with("║"));
            at += 2;
        } else if (line[at] == '-' || line[at] == '=') {
            hasStroke = true;
        } else if (std::string_view("+|: \t").find(line[at]) == std::string_view::npos) {
            return false;
        }
    }
    return hasStroke;
}

bool hasSpoilerBars(std::string_view line) {
    return line.find('|') != std::string_view::npos && std::ranges::count(line, '|') % 4 == 0 &&
           replaced(line, "||", "").find('|') == std::string::npos;
}

TypedRow splitRow(std::string_view line, const CellWords& words, Bars bars, int widest) {
    // Room for the longest words in every cell, and for a spreadsheet's empty columns.
    constexpr std::size_t longestLine = 32768;
    const auto most = static_cast<std::size_t>(widest) + 8;
    TypedRow row{.text = std::string(trimmed(line.substr(0, longestLine)))};
    const std::string plain = withoutMarkup(line.substr(0, longestLine), bars);
    std::string_view rest = plain;
    constexpr std::string_view separators = "|,;\t";
    const auto* separator = std::ranges::find_if(
        separators, [&](char each) { return rest.find(each) != std::string_view::npos; });
    row.barred = separator == separators.begin();
    if (row.barred) {
        rest = trimmed(rest);
        rest.remove_prefix(rest.starts_with('|') ? 1 : 0);
        rest.remove_suffix(rest.ends_with('|') ? 1 : 0);
    }

    std::vector<std::string_view> tokens = splitWords(rest, separators);
    const bool apart = tokens.size() > 1;
    const bool floats = apart && std::ranges::all_of(tokens, isWholeFloat);
    for (std::string_view& token : tokens)
        token = bareToken(token, floats, row.barred);
    row.ruler = rulerIn(tokens, words);
    const bool separated = separator != separators.end();
    if (apart && separated && std::ranges::count(rest, *separator) + 1 == std::ssize(tokens))
        row.fields = tokens.size();
    std::size_t taken = 0;
    for (bool more = true; more && row.cells.size() < most;) {
        const std::size_t end = separated ? rest.find(*separator) : std::string_view::npos;
        const std::size_t inField = splitWords(rest.substr(0, end), separators).size();
        if (inField == 0 && separated)
            row.cells += blankCell;
        for (const std::size_t last = taken + inField; taken < last; ++taken) {
            addCells(row, tokens[taken], words, apart, most);
            if (apart && taken == 0)
                noteLabel(row, tokens[0]);
        }
        more = end != std::string_view::npos;
        rest.remove_prefix(more ? end + 1 : 0);
    }
    // What a full row leaves out must not pass for a spreadsheet's empty columns.
    if (row.cells.size() >= most && rest.find_first_not_of("|,;\t ") != std::string_view::npos)
        row.cells.back() = row.cells.back() == blankCell ? strayCell : row.cells.back();
    return row;
}

std::vector<TypedRow> rowsOnOneLine(const TypedRow& line, const CellWords& words, int widest) {
    // Fewer cells may as well be one row in groups.
    constexpr std::size_t fewestCells = 6;
    for (const std::string_view separator : {"\\n", "/", ";", ",", " "}) {
        const std::string lines = replaced(line.text, separator, "\n");
        std::vector<TypedRow> rows;
        for (std::string_view rest = lines; !rest.empty() && std::ssize(rows) <= widest;)
            if (const std::string_view text = trimmed(takeLine(rest)); !text.empty()) {
                rows.push_back(splitRow(text, words, Bars::Hide, widest));
                rows.back().line = line.line;
            }
        const auto isRow = [&](const TypedRow& row) {
            return row.stray.empty() && row.cells.size() > 1 && row.cells.size() == rows[0].cells.size() &&
                   !words.cellOf(row.text) && !isWholeFloat(row.text) &&
                   (separator != " " || row.text == upperCase(row.text) ||
                    row.text.starts_with(':')); // Not words.
        };
        if (rows.size() > 1 && std::ranges::all_of(rows, isRow) &&
            rows.size() * rows[0].cells.size() >= fewestCells)
            return rows;
    }
    return {};
}

std::vector<std::string> rowsOfList(std::string_view list, std::size_t most) {
    std::vector<std::string> rows;
    std::size_t start = std::string_view::npos;
    int depth = 0;
    int deepest = 0;
    for (std::size_t at = 0; at < list.size() && rows.size() < most; ++at) {
        if (openingBrackets.find(list[at]) != std::string_view::npos) {
            start = at + 1;
            deepest = std::max(deepest, ++depth);
        } else if (closingBrackets.find(list[at]) != std::string_view::npos) {
            if (start != std::string_view::npos)
                rows.push_back(replaced(list.substr(start, at - start), "\n", " "));
            start = std::string_view::npos;
            --depth;
        }
    }
    const auto isQuoted = [](const std::string& row) {
        return row.find_first_of("\"'") != std::string::npos;
    };
    // "[ ][1][*]" is one row.
    if (deepest == 1 && rows.size() > 1 &&
        std::ranges::all_of(rows, [](const std::string& row) { return splitWords(row, ",").size() <= 1; }))
        return {"| " + joined(rows, " | ") + " |"};
    if (std::ranges::count_if(rows, isQuoted) != 1)
        return rows;
    const std::string strings = *std::ranges::find_if(rows, isQuoted);
    std::vector<std::string> pieces;
    for (std::string_view rest = strings; !rest.empty() && pieces.size() < most;) {
        const std::string_view piece = rest.substr(0, rest.find(','));
        rest.remove_prefix(std::min(rest.size(), piece.size() + 1));
        if (!trimmed(piece).empty())
            pieces.emplace_back(trimmed(piece));
    }
    // Strings of one character, with their quotes, are the cells of one row.
    return std::ranges::any_of(pieces, [](const std::string& piece) { return piece.size() > 3; }) ? pieces
                                                                                                  : rows;
}

} // namespace parlor
