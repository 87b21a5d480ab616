#pragma once

#include "games/mice/formats/level_csv.h"

#include <string>

namespace parlor::mice {

/// CSV, TMX or TMJ, by content first. `file.name` is its path, against which external tilesets are found.
/// Throws InputError.
LevelFile readLevel(const TextFile& file);

/// Also for a damaged map. It tells a map saved as .json from a save.json.
bool isTiledMap(const TextFile& file);

/// CSV, TMX or TMJ by the ending (.csv, .tmx, .tmj), atomically; any other ending is an InputError. An empty
/// title is left out. A map gets the tileset beside it.
void writeLevel(const std::string& path, const Level& level, const std::string& title);

/// Has one of those endings.
bool isLevelName(const std::string& path);

} // namespace parlor::mice
