#include "games/mice/formats/tiled/shipped_tileset.h"

#include "core/error.h"
#include "core/text.h"
#include "games/mice/formats/tiled/documents.h"
#include "games/mice/formats/tiled/tile_names.h"

namespace parlor::mice::tiled {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view tilesetText =
#include "blind-mice.tsx.inc"
    ;

constexpr char picture[] =
#include "blind-mice.png.inc"
    ;

constexpr std::string_view stem = "blind-mice";
constexpr std::string_view numberedStem = "blind-mice-";

bool isTaken(const fs::path& path) {
    std::error_code error;
    return fs::exists(fs::symlink_status(path, error));
}

/// Whether the tileset gives every shipped tile its usual meaning. Other pictures and extra tiles are fine,
/// and so is an end after the letters, for a level that needs no more.
bool keepsShippedMeanings(const fs::path& path, const Level& level) {
    std::error_code error;
    if (!fs::is_regular_file(path, error))
        return false;
    try {
        Tileset found = readTileset(readTextFile(path.string()));
        return std::ranges::all_of(shippedTileset().tiles, [&](const auto& tile) {
            const std::optional<Tile> meant = tileLabelled(tile.second);
            return tileLabelled(found.tiles[tile.first]) == meant ||
                   (tile.first >= shippedGidOf(Tile{'Z'}) && std::ranges::count(level, meant) == 0);
        });
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

const Tileset& shippedTileset() {
    static const Tileset tileset = readTileset({std::string(stem), std::string(tilesetText)});
    return tileset;
}

Gid shippedGidOf(Tile tile) {
    static const std::map<Tile, Gid> gids = [] {
        std::map<Tile, Gid> all;
        for (const auto& [id, labels] : shippedTileset().tiles)
            all[tileLabelled(labels).value()] = id + 1;
        return all;
    }();
    return tile == Tile::Empty ? 0 : gids.at(tile);
}

bool isShippedTilesetName(const fs::path& path) {
    const std::string name = path.stem().string();
    return name == stem ||
           (name.starts_with(numberedStem) && parseUnsigned(name.substr(numberedStem.size())));
}

fs::path shippedTilesetBeside(const fs::path& map, const Level& level) {
    fs::path path = map.parent_path() / (std::string(stem) + ".tsx");
    for (int number = 2; isTaken(path) && !keepsShippedMeanings(path, level); ++number)
        path.replace_filename(std::string(numberedStem) + std::to_string(number) + ".tsx");
    return path;
}

void provideShippedTileset(const fs::path& path) {
    const fs::path picturePath = fs::path(path).replace_extension(".png");
    if (!isTaken(picturePath))
        writeTextFile(picturePath.string(), {picture, sizeof picture - 1});
    if (!isTaken(path))
        writeTextFile(path.string(),
                      replaced(tilesetText, std::string(stem) + ".png", picturePath.filename().string()));
}

} // namespace parlor::mice::tiled
