#pragma once

#include "games/mice/formats/level_csv.h"

#include <string>

namespace parlor::mice {

/// Reads CSV, TMX or TMJ, judged by content before name. External tilesets are found relative to `file.name`.
/// Throws InputError.
LevelFile readLevel(const TextFile& file);

bool readsAsCsv(const TextFile& file);
/// True also for a damaged map. It distinguishes a map saved as .json from a save.json.
bool isTiledMap(const TextFile& file);

/// CSV, TMX or TMJ by the ending (.csv, .tmx, .tmj), atomically; any other ending is an InputError. An empty
/// title is left out. A map gets the tileset beside it.
void writeLevel(const std::string& path, const Level& level, const std::string& title);

/// Whether the path ends in .csv, .tmx or .tmj.
bool isLevelName(const std::string& path);

} // namespace parlor::mice
