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
void writeLevel(const std::string& path, const Level& level, const std::string& title,
                std::optional<Scenery> scenery = {});

/// Puts the level in place of the one that the file has, and keeps the file's form and other properties.
/// False, with nothing written, if something would be lost. It adds a title or a scenery to a file that has
/// none only if that differs from `before`. Throws InputError.
bool rewriteLevel(const std::string& path, const Design& before, const Design& design);

/// With the file's name for a missing title.
Design designOf(const LevelFile& file, const std::string& path);

/// Whether the path ends in .csv, .tmx or .tmj.
bool isLevelName(const std::string& path);

} // namespace parlor::mice
