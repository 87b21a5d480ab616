#include "games/mice/formats/level_file.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/tiled/documents.h"
#include "games/mice/formats/tiled/flatten.h"
#include "games/mice/formats/tiled/map_rewriter.h"
#include "games/mice/formats/tiled/map_writer.h"
#include "games/mice/formats/tiled/shipped_tileset.h"

#include <algorithm>

namespace parlor::mice {
namespace {

bool endsIn(const std::string& path, std::string_view ending) {
    return lowerCase(path).ends_with(ending);
}

bool isMapName(const std::string& path) {
    return endsIn(path, ".tmx") || endsIn(path, ".tmj");
}

} // namespace

/// A title can make CSV start like XML or JSON, but no map has rows of tile codes.
bool readsAsCsv(const TextFile& file) {
    try {
        readLevelCsv(file);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

LevelFile readLevel(const TextFile& file) {
    const bool claimsToBeMap = tiled::contentOf(file.text) != tiled::Content::Other || isMapName(file.name);
    if (!claimsToBeMap || readsAsCsv(file))
        return readLevelCsv(file);
    const tiled::Map map = tiled::readMap(file);
    LevelFile read = tiled::flattened(map, file.name);
    read.holdsMore = !tiled::isOneShippedLayer(map, read.level, file.name);
    return read;
}

bool isTiledMap(const TextFile& file) {
    return tiled::contentOf(file.text) == tiled::Content::Map && !readsAsCsv(file);
}

void writeLevel(const std::string& path, const Level& level, const std::string& title,
                std::optional<Scenery> scenery) {
    if (!isLevelName(path))
        throw InputError({path}, say("A level's file name must end in .csv, .tmx or .tmj."));
    if (!isMapName(path)) {
        writeTextFile(path, titledLevelCsv(level, title, scenery));
        return;
    }
    const std::filesystem::path tileset = tiled::shippedTilesetBeside(path, level);
    const auto mapText = endsIn(path, ".tmx") ? tiled::tmxText : tiled::tmjText;
    writeTextFile(path, mapText(level, title, tileset.filename().string(), scenery));
    tiled::provideShippedTileset(tileset);
}

bool rewriteLevel(const std::string& path, const Design& before, const Design& design) {
    const TextFile file = readTextFile(path);
    const LevelFile old = readLevel(file);
    if (old.holdsMore || lowerCase(file.text.substr(0, 6)).find("sep=") != std::string::npos)
        return false;
    // The title that a file already has may be longer than the editor shows.
    const std::string& title = design.title == before.title ? old.title : design.title;
    const std::optional<Scenery> scenery =
        old.scenery || design.scenery != before.scenery ? std::optional(design.scenery) : std::nullopt;
    if (readsAsCsv(file)) {
        const char separator = std::ranges::max(
            {',', ';', '\t'}, {}, [&](char each) { return std::ranges::count(file.text, each); });
        writeTextFile(path, titledLevelCsv(design.tiles, title, scenery, separator));
        return true;
    }
    const std::filesystem::path tileset = tiled::shippedTilesetBeside(path, design.tiles);
    writeTextFile(path,
                  tiled::rewrittenMap(file.text, design.tiles, title, tileset.filename().string(), scenery));
    tiled::provideShippedTileset(tileset);
    return true;
}

Design designOf(const LevelFile& file, const std::string& path) {
    const std::string title = oneLine(file.title, longestTitle);
    return {title.empty() ? oneLine(validText(std::filesystem::path(path).filename().string()), longestTitle)
                          : title,
            file.level, file.scenery.value_or(sceneryFor(file.level))};
}

bool isLevelName(const std::string& path) {
    return endsIn(path, ".csv") || isMapName(path);
}

} // namespace parlor::mice
