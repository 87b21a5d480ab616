#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor {

/// Utf16 starts with a byte order mark. Western is Windows-1252, which has all of Latin-1's letters.
enum class Encoding { Utf8, Utf16, Western, Latin1, Gb18030, Big5, ShiftJis };

/// The one decoder. Nothing if the bytes are not in that encoding.
std::optional<std::string> toUtf8(std::string_view bytes, Encoding encoding);

} // namespace parlor
