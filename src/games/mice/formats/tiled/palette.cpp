#include "games/mice/formats/tiled/palette.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/tiled/tile_names.h"

namespace parlor::mice::tiled {

Palette::Palette(const std::vector<TilesetUse>& uses, std::filesystem::path owner, LinkedFiles& files)
    : owner_(std::move(owner)), files_(files) {
    for (const TilesetUse& use : uses)
        usesByFirstGid_[use.firstGid] = &use;
}

std::optional<Tile> Palette::find(Gid gid) {
    gid = withoutFlips(gid);
    if (const auto known = tiles_.find(gid); known != tiles_.end())
        return known->second;
    const Tileset& tileset = tilesetOf(gid);
    const auto labels = tileset.tiles.find(gid - useOf(gid).firstGid);
    return tiles_[gid] = labels == tileset.tiles.end() ? std::nullopt : tileLabelled(labels->second);
}

Tile Palette::require(Gid gid) {
    if (const std::optional<Tile> tile = find(gid))
        return *tile;
    const Tileset& tileset = tilesetOf(gid);
    const Gid id = withoutFlips(gid) - useOf(gid).firstGid;
    const auto labels = tileset.tiles.find(id);
    const std::string cause =
        labels == tileset.tiles.end() || labels->second.type.empty()
            ? say("Tile {} of the tileset {} has no type.", id, quotedText(tileset.name))
            : say("Tile {} of the tileset {} has the unknown type {}.", id, quotedText(tileset.name),
                  quotedText(labels->second.type));
    throw InputError(cause + ' ' +
                     say("In Tiled, set its Type or Class to W, E, D, S, ST, EN, ES or one of LA to LZ. If "
                         "the layer is only decoration, give it the property \"ignore\", set to true."));
}

const Tileset& Palette::tilesetOf(Gid gid) {
    const TilesetUse& use = useOf(gid);
    const Tileset*& tileset = tilesetsByFirstGid_[use.firstGid];
    if (tileset == nullptr)
        tileset = use.source.empty() ? &use.embedded : &files_.tileset(linkedPath(owner_, use.source));
    return *tileset;
}

const TilesetUse& Palette::useOf(Gid gid) const {
    const auto after = usesByFirstGid_.upper_bound(withoutFlips(gid));
    if (after == usesByFirstGid_.begin())
        throw InputError(say("Tile number {} is in none of the map's tilesets.", withoutFlips(gid)));
    return *std::prev(after)->second;
}

} // namespace parlor::mice::tiled
