#pragma once

#include "core/text_file.h"
#include "games/mines/formats/video.h"

namespace parlor::mines {

/// By content.
bool isRmv(const RawFile& file);
/// A replay of ViennaSweeper, in version 1 or 2. Throws InputError.
Video readRmv(const RawFile& file);

} // namespace parlor::mines
