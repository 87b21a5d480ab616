#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How a title stands in the first cell of a CSV level.
namespace parlor::mice {

/// Ways to write it that a spreadsheet takes for text, the plainest first. The last is read back above any
/// grid, since it is marked as a title and holds no separator.
std::vector<std::string> titleCells(std::string_view title);

/// The title in a cell that has the mark.
std::optional<std::string> markedTitle(std::string_view cell);

} // namespace parlor::mice
