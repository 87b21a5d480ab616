#pragma once

#include "core/record.h"

namespace parlor::play {

/// Where a file or a pasted text belongs. With neither an ID nor a game, Parlor cannot read it.
struct Destination {
    std::optional<GameId> id;
    /// As indexes into the kinds. With several, the player has to choose.
    std::vector<std::size_t> games;
};

/// A challenge comes first, then a board before an ID that stands beside it, and the game on the screen
/// before any other that is not certain. Throws InputError as `gameIdIn` does.
Destination destinationOf(const RawFile& file, std::span<const GameKind> kinds,
                          std::optional<std::size_t> onScreen);

/// The ID of one of these games that stands in a message. Throws InputError if it is mistyped, or if there
/// are several.
std::optional<GameId> gameIdIn(std::string_view message, std::span<const GameKind> kinds);

} // namespace parlor::play
