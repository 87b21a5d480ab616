#pragma once

#include "games/mice/formats/tiled/map.h"

namespace parlor::mice::tiled {

/// Decodes a tile number for each cell of the chunk, row by row. It unpacks no more than the chunk's size,
/// which the caller bounds. Throws InputError, to which the caller adds the location.
std::vector<Gid> gidsOf(const Chunk& chunk, const Layer& layer);

} // namespace parlor::mice::tiled
