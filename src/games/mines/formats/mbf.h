#pragma once

#include "core/text_file.h"
#include "games/mines/rules/deal.h"

namespace parlor::mines {

/// By content.
bool isMbf(const RawFile& file);
/// A bare board, as bytes or as their hex digits. Throws InputError.
Layout readMbf(const RawFile& file);

std::string mbfBytes(const Layout& layout);

} // namespace parlor::mines
