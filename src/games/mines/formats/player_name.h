#pragma once

#include <string>
#include <string_view>

namespace parlor::mines {

/// What a replay states if it says only that its texts are not UTF-8.
inline constexpr std::string_view someCodePage = "code page";

/// A name from a replay, as one trimmed line without control characters. `encoding` is what the file states,
/// if anything.
std::string playerName(std::string_view bytes, std::string_view encoding = {});

} // namespace parlor::mines
