#pragma once

#include "games/mice/formats/level_csv.h"
#include "games/mice/formats/tiled/map.h"

namespace parlor::mice::tiled {

/// Merges the map's layers into one level. `path` is the map's file. Throws InputError.
LevelFile flattened(const Map& map, const std::string& path);

} // namespace parlor::mice::tiled
