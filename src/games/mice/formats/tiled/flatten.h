#pragma once

#include "games/mice/formats/level_csv.h"
#include "games/mice/formats/tiled/map.h"

namespace parlor::mice::tiled {

/// The level that shows when the map's layers lie one over another. `path` is the map's. Throws InputError.
LevelFile flattened(const Map& map, const std::string& path);

} // namespace parlor::mice::tiled
