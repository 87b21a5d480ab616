#pragma once

#include "core/grid.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// What Tiled's files say, whether in XML or in JSON, as far as a level needs it.
namespace parlor::mice::tiled {

/// A tile's number among all of a map's tilesets. 0 is no tile, and the top four bits flip and turn it.
using Gid = std::uint32_t;

constexpr Gid withoutFlips(Gid gid) {
    return gid & 0x0FFF'FFFFU;
}

/// The limit on cells in all layers together: 25 layers of the largest level.
constexpr std::int64_t mostCells = 4'000'000;
/// The limit on tilesets, layers, chunks and objects together.
constexpr int mostParts = 100'000;
constexpr int largestChunkSide = 1024;
constexpr int deepestGroup = 32;
/// The limit on any coordinate or size, which keeps sums of them exact.
constexpr double largestNumber = 1e9;

/// By name, in lower case.
using Properties = std::map<std::string, std::string>;

struct Pixels {
    double x = 0;
    double y = 0;
};

/// The type and custom properties of a tile or an object.
struct Labels {
    std::string type;
    Properties properties;
};

struct Tileset {
    std::string name;
    std::string objectAlignment;
    std::map<Gid, Labels> tiles; ///< By their ID in this tileset.
};

struct TilesetUse {
    Gid firstGid = 1;
    std::string source; ///< Empty if it is embedded.
    Tileset embedded;
};

/// A rectangle of tiles. A layer of a finite map is one of these.
struct Chunk {
    Cell corner;
    Size size;
    std::variant<std::string, std::vector<Gid>> data; ///< Still encoded, or listed.
};

enum class Shape { Box, Outline, Text };

/// Unset fields come from the object's template. A point is a box without a size.
struct Object {
    int id = 0;
    std::string name;
    Labels labels;
    std::string templateSource;
    Pixels position;
    Gid gid = 0;
    std::optional<double> width;
    std::optional<double> height;
    std::optional<double> rotation;
    std::optional<bool> visible;
    std::optional<Shape> shape;
};

struct Template {
    Object object;
    std::vector<TilesetUse> tilesets;
};

struct Layer {
    std::string name;
    bool visible = true;
    Pixels offset;
    Properties properties;
    std::string encoding;
    std::string compression;
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
    std::vector<Layer> layers; ///< A group's members, lowest first.
    bool hasImage = false;
};

struct Map {
    std::string orientation;
    bool infinite = false;
    Size size;
    Size tileSize;
    Properties properties;
    std::vector<TilesetUse> tilesets;
    std::vector<Layer> layers; ///< Lowest first.
};

} // namespace parlor::mice::tiled
