#pragma once

#include "games/mice/formats/tiled/palette.h"

namespace parlor::mice::tiled {

/// In the layer's pixels.
struct Box {
    Pixels topLeft;
    Pixels bottomRight;
};

/// What an object means for the level, once its template and its tile are taken into account.
struct ObjectMeaning {
    enum class Kind { Tiles, Note, Hidden, Unknown, Slanted };

    Kind kind = Kind::Tiles;
    Tile tile = Tile::Empty;
    Box box;
};

class ObjectReader {
public:
    /// Keeps a reference to `palette` and `files`.
    ObjectReader(std::filesystem::path map, Size tileSize, Palette& palette, LinkedFiles& files);

    /// Throws InputError, to which the caller adds the location.
    ObjectMeaning meaningOf(const Object& object);

private:
    struct Pattern {
        const Object& object;
        Palette palette;
    };

    Pattern& patternOf(const Object& object);

    std::filesystem::path map_;
    Size tileSize_;
    Palette& palette_;
    LinkedFiles& files_;
    std::map<std::string, Pattern> patterns_; ///< By the template's source.
};

} // namespace parlor::mice::tiled
