#pragma once

#include "core/error.h"
#include "core/text_file.h"

#include <string>
#include <string_view>

// Error locations and messages that several of the readers share.
namespace parlor::mice::tiled {

Place placeOfOffset(const TextFile& file, std::size_t offset);

std::string tooMuchText();
std::string tooDeepText();
std::string badNumberText(std::string_view name, std::string_view value);
std::string badGidText(std::string_view value);

} // namespace parlor::mice::tiled
