#pragma once

#include "core/text_file.h"

#include <optional>
#include <string>
#include <string_view>

namespace parlor::mines {

bool isUtf8(std::string_view bytes);

/// Bytes of an unknown code page as one trimmed line of UTF-8, without control characters. `encoding` is
/// what the file says of them, if anything.
std::string readableText(std::string_view bytes, std::string_view encoding = {});

/// Undoes what `decodeText` does to a file that is not Unicode.
std::optional<std::string> latin1Bytes(std::string_view text);

/// Nothing for a binary file.
std::optional<TextFile> textOf(const RawFile& file);

/// Removes the first line from `text`, and gives it without its line end.
std::string_view takeLine(std::string_view& text);

} // namespace parlor::mines
