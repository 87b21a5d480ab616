#pragma once

#include "core/grid.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// How far into a text an ID or a link is looked for. The longest ID, a position of 200x200, fits in it
/// twice.
constexpr std::size_t longestMessage = std::size_t{256} * 1024;

/// A game ID of Simon Tatham's Puzzles, such as "4x3c3s2:1,1,2", in lower case.
struct PuzzleId {
    Size size;
    /// The parameters after the size, such as "c3s2".
    std::string options;
    /// True for the form with "#", which has a random seed in place of the board.
    bool isSeed = false;
    /// What stands between the commas after the colon. There is at least one.
    std::vector<std::string> fields;
};

/// The first one in the text, which may be a message or a link.
std::optional<PuzzleId> puzzleIdIn(std::string_view text);

} // namespace parlor
