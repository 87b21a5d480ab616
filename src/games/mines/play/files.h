#pragma once

#include "core/record.h"
#include "games/mines/rules/position.h"

#include <variant>

namespace parlor::mines {

/// Whether it is a replay, a board or a position of Minesweeper's.
bool recognises(const RawFile& file);

/// A replay to watch, or a deal to play. A position gets a random one of the layouts that fit it. Throws
/// InputError.
std::variant<Record, Deal> contentOf(const RawFile& file, Seed seed);

} // namespace parlor::mines
