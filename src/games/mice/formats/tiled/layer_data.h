#pragma once

#include "games/mice/formats/tiled/map.h"

namespace parlor::mice::tiled {

/// One for each cell of the chunk, row by row. It unpacks no more than the chunk's size, which the caller
/// bounds. Throws InputError without a place.
std::vector<Gid> gidsOf(const Chunk& chunk, const Layer& layer);

} // namespace parlor::mice::tiled
