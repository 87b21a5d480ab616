#pragma once

#include "core/record.h"
#include "games/mines/rules/position.h"

#include <variant>

namespace parlor::mines {

Fit fitOf(const RawFile& file);

/// A position with no header, for which the player has to give the count of mines.
struct UncountedPosition {
    Size size;
    int covered = 0;
};
using FileContent = std::variant<Record, Deal, UncountedPosition>;

/// A deal that starts from the position, with a random one of the layouts that fit it. Throws InputError.
Deal dealFor(const Position& position, const std::string& name, Seed seed);
/// The position that the file holds, possible or not, or nothing for any other file. One with no header gets
/// `usualMines`. Throws InputError.
std::optional<Position> positionIn(const RawFile& file, int usualMines);

/// A replay to watch, or a deal to play. A position gets a random one of the layouts that fit it. Throws
/// InputError.
FileContent contentOf(const RawFile& file, Seed seed, std::optional<int> mines = {});

} // namespace parlor::mines
