#include "games/mice/formats/tiled/tile_names.h"

#include "core/text.h"
#include "games/mice/formats/tile_codes.h"

#include <array>

namespace parlor::mice::tiled {
namespace {

struct TileWords {
    Tile tile;
    std::string_view words;
};

constexpr std::array<TileWords, 10> tileWords{{
    {Tile::Empty, "air empty"},
    {Tile::Wall, "wall walls ground solid"},
    {Tile::Destructible, "crate crates destructible breakable"},
    {Tile::Spike, "spike spikes"},
    {Tile::Start, "start mouse player playerstart"},
    {Tile::End, "end exit goal finish cheese"},
    {Tile::SnakeSpawn, "snake snakes snakespawn enemy enemyspawn"},
    {Tile::Ledge, "ledge ledges oneway jumpthrough"},
    {Tile::Spring, "spring springs"},
    {Tile::Checkpoint, "checkpoint checkpoints"},
}};

constexpr std::size_t longestName = 64;

} // namespace

std::optional<Tile> tileNamed(std::string_view name) {
    if (name.size() > longestName || trimmed(name).empty())
        return std::nullopt;
    if (const std::optional<Tile> coded = tileFromCode(trimmed(name)))
        return coded;
    std::string word;
    for (const std::string_view piece : splitWords(name, "_-"))
        word += lowerCase(piece);
    constexpr std::string_view letter = "letter";
    if (word.starts_with(letter) && word.size() == letter.size() + 1)
        return tileFromCode(std::string{'L', word.back()});
    for (const auto& [tile, words] : tileWords)
        for (const std::string_view known : splitWords(words))
            if (word == known)
                return tile;
    return std::nullopt;
}

std::optional<Tile> tileLabelled(const Labels& labels) {
    for (const char* key : {"tile", "code", "kind", "type", "class"})
        if (const auto found = labels.properties.find(key); found != labels.properties.end())
            if (const std::optional<Tile> tile = tileNamed(found->second))
                return tile;
    return tileNamed(labels.type);
}

} // namespace parlor::mice::tiled
