#include "games/mice/formats/tile_codes.h"

#include "core/text.h"

#include <array>

namespace parlor::mice {
namespace {

struct TileCode {
    std::string_view code;
    Tile tile;
};

constexpr std::array<TileCode, 11> codes{{
    {"E", Tile::Empty},
    {"", Tile::Empty},
    {"W", Tile::Wall},
    {"D", Tile::Destructible},
    {"S", Tile::Spike},
    {"ST", Tile::Start},
    {"EN", Tile::End},
    {"ES", Tile::SnakeSpawn},
    {"P", Tile::Ledge},
    {"SP", Tile::Spring},
    {"CP", Tile::Checkpoint},
}};

} // namespace

std::optional<Tile> tileFromCode(std::string_view code) {
    const std::string capitals = upperCase(code.substr(0, 3));
    if (capitals.size() == 2 && capitals[0] == 'L' && isLetter(static_cast<Tile>(capitals[1])))
        return static_cast<Tile>(capitals[1]);
    const auto* found = std::ranges::find(codes, capitals, &TileCode::code);
    return found == codes.end() ? std::nullopt : std::optional(found->tile);
}

std::string codeOf(Tile tile) {
    if (isLetter(tile))
        return {'L', static_cast<char>(tile)};
    return std::string(std::ranges::find(codes, tile, &TileCode::tile)->code);
}

bool isTile(Tile tile) {
    return isLetter(tile) || std::ranges::count(codes, tile, &TileCode::tile) > 0;
}

} // namespace parlor::mice
