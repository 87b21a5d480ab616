#pragma once

#include "core/record.h"
#include "games/mines/formats/video.h"

namespace parlor::mines {

/// Finds the moves that the mouse events made, by playing them. Throws InputError past the limits.
Record recordOf(const Place& place, const Video& video);

} // namespace parlor::mines
