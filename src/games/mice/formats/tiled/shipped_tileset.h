#pragma once

#include "games/mice/formats/tiled/map.h"
#include "games/mice/rules/level.h"

#include <filesystem>

// The tileset in assets/tiled, which is built in. Saved maps depend on its IDs, so those never change.
namespace parlor::mice::tiled {

constexpr int shippedTileSide = 32;

const Tileset& shippedTileset();

/// The tile's number in a map whose first tileset is the shipped one. Air is 0.
Gid shippedGidOf(Tile tile);

/// Whether Parlor gives this name to its tileset, in any of Tiled's formats.
bool isShippedTilesetName(const std::filesystem::path& path);

/// blind-mice.tsx in the map's folder, or a numbered name if that file gives the tiles other meanings,
/// or lacks one that the level has.
std::filesystem::path shippedTilesetBeside(const std::filesystem::path& map, const Level& level);

/// Writes the tileset and its picture, where they are missing. Throws InputError.
void provideShippedTileset(const std::filesystem::path& path);

} // namespace parlor::mice::tiled
