#include "games/mice/formats/title_cell.h"

#include "core/text_file.h"

#include <fmt/core.h>

#include <charconv>

namespace parlor::mice {
namespace {

constexpr std::string_view mark = "parlor-title:";

/// Whether a plain title survives a spreadsheet. One of two characters would be read back as a mistyped tile.
bool survivesSpreadsheet(std::string_view title) {
    constexpr std::string_view formulaStarts = "=+-@'";
    return title.size() > 2 && formulaStarts.find(title.front()) == std::string_view::npos &&
           title.find_first_of(";\t\n") == std::string_view::npos;
}

std::string plainCell(std::string_view title) {
    if (title.find_first_of(",\"") == std::string_view::npos)
        return std::string(title);
    std::string cell = "\"";
    for (const char character : title)
        cell.append(character == '"' ? 2 : 1, character);
    return cell + '"';
}

enum class Escaping { Separators, AllButVisibleAscii };

std::string markedCell(std::string_view title, Escaping escaping) {
    std::string cell(mark);
    for (const char character : title) {
        const auto byte = static_cast<unsigned char>(character);
        const bool separates = byte < ' ' || std::string_view("%,;\"").find(character) != std::string::npos;
        const bool doubtful = escaping == Escaping::AllButVisibleAscii && (byte == ' ' || byte > '~');
        cell += separates || doubtful ? fmt::format("%{:02X}", byte) : std::string(1, character);
    }
    return cell;
}

} // namespace

std::vector<std::string> titleCells(std::string_view title) {
    std::vector cells{markedCell(title, Escaping::Separators),
                      markedCell(title, Escaping::AllButVisibleAscii)};
    if (survivesSpreadsheet(title))
        cells.insert(cells.begin(), plainCell(title));
    return cells;
}

std::optional<std::string> markedTitle(std::string_view cell) {
    if (!cell.starts_with(mark))
        return std::nullopt;
    cell.remove_prefix(mark.size());
    std::string title;
    while (!cell.empty()) {
        unsigned char byte = 0;
        const bool escaped = cell.front() == '%' && cell.size() >= 3 &&
                             std::from_chars(&cell[1], cell.data() + 3, byte, 16).ptr == cell.data() + 3;
        title += escaped ? static_cast<char>(byte) : cell.front();
        cell.remove_prefix(escaped ? 3 : 1);
    }
    return validText(title);
}

} // namespace parlor::mice
