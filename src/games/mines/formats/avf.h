#pragma once

#include "core/text_file.h"
#include "games/mines/formats/video.h"

namespace parlor::mines {

/// By content.
bool isAvf(const RawFile& file);
/// A replay of Minesweeper Arbiter or FreeSweeper. Throws InputError.
Video readAvf(const RawFile& file);

} // namespace parlor::mines
