#include "games/mice/formats/level_file.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/tiled/documents.h"
#include "games/mice/formats/tiled/flatten.h"
#include "games/mice/formats/tiled/map_writer.h"
#include "games/mice/formats/tiled/shipped_tileset.h"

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
    return tiled::flattened(tiled::readMap(file), file.name);
}

bool isTiledMap(const TextFile& file) {
    return tiled::contentOf(file.text) == tiled::Content::Map && !readsAsCsv(file);
}

void writeLevel(const std::string& path, const Level& level, const std::string& title) {
    if (!isLevelName(path))
        throw InputError({path}, say("A level's file name must end in .csv, .tmx or .tmj."));
    if (!isMapName(path)) {
        writeTextFile(path, titledLevelCsv(level, title));
        return;
    }
    const std::filesystem::path tileset = tiled::shippedTilesetBeside(path);
    const auto mapText = endsIn(path, ".tmx") ? tiled::tmxText : tiled::tmjText;
    writeTextFile(path, mapText(level, title, tileset.filename().string()));
    tiled::provideShippedTileset(tileset);
}

bool isLevelName(const std::string& path) {
    return endsIn(path, ".csv") || isMapName(path);
}

} // namespace parlor::mice
