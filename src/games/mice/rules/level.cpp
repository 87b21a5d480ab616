#include "games/mice/rules/level.h"

namespace parlor::mice {

Cell startOf(const Level& level) {
    return level.size().cellAt(static_cast<int>(std::ranges::find(level, Tile::Start) - level.begin()));
}

std::string lettersOf(const Level& level) {
    std::string letters;
    for (const Tile tile : level)
        if (isLetter(tile))
            letters += static_cast<char>(tile);
    return letters;
}

std::uint64_t hashOf(const Level& level) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    const auto add = [&](int byte) { hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3U; };
    for (const int side : {level.size().width, level.size().height}) {
        add(side % 256);
        add(side / 256);
    }
    for (const Tile tile : level)
        add(static_cast<int>(tile));
    return hash;
}

} // namespace parlor::mice
