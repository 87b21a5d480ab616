#pragma once

#include "core/text_file.h"
#include "games/mines/formats/video.h"

namespace parlor::mines {

/// By content.
bool isEvf(const RawFile& file);
/// A replay of Metasweeper, in versions 0 to 4. Throws InputError.
Video readEvf(const RawFile& file);

} // namespace parlor::mines
