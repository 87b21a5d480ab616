#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Encodes a level's title as the first cell of a CSV file.
namespace parlor::mice {

/// Encodings of the title that a spreadsheet treats as text, the plainest first. The last reads back above
/// any grid, since it is marked as a title and holds no separator.
std::vector<std::string> titleCells(std::string_view title);

/// Decodes a cell that starts with "parlor-title:". Returns nothing for any other cell.
std::optional<std::string> markedTitle(std::string_view cell);

} // namespace parlor::mice
