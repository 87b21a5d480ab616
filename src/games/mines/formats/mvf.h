#pragma once

#include "core/text_file.h"
#include "games/mines/formats/video.h"

namespace parlor::mines {

/// By content.
bool isMvf(const RawFile& file);
/// A replay of Minesweeper Clone. Throws InputError.
Video readMvf(const RawFile& file);

} // namespace parlor::mines
