#pragma once

#include "games/mice/formats/tiled/linked_files.h"
#include "games/mice/rules/level.h"

#include <unordered_map>

namespace parlor::mice::tiled {

/// What the tile numbers of one map or template mean. A tileset is read only once a tile needs it. Throws
/// InputError, to which the caller adds the location.
class Palette {
public:
    /// Keeps a reference to `uses` and `files`.
    Palette(const std::vector<TilesetUse>& uses, std::filesystem::path owner, LinkedFiles& files);

    /// Returns nothing if the tile's labels do not name a known tile.
    std::optional<Tile> find(Gid gid);
    /// Like `find`, but throws an InputError that says how to label the tile.
    Tile require(Gid gid);
    const Tileset& tilesetOf(Gid gid);

private:
    const TilesetUse& useOf(Gid gid) const;

    std::map<Gid, const TilesetUse*> usesByFirstGid_;
    std::filesystem::path owner_;
    LinkedFiles& files_;
    std::unordered_map<Gid, const Tileset*> tilesetsByFirstGid_;
    std::unordered_map<Gid, std::optional<Tile>> tiles_;
};

} // namespace parlor::mice::tiled
