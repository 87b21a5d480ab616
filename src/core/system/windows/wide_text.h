#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Windows takes and gives text as UTF-16.
namespace parlor {

/// Nothing if half of a surrogate pair is missing.
std::optional<std::string> narrowed(std::wstring_view text);
/// The one line from which a program's runtime gets these words back.
std::wstring commandLine(const std::vector<std::string>& words);

} // namespace parlor
