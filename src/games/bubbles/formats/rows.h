#pragma once

#include "core/record.h"
#include "games/bubbles/rules/scoring.h"

#include <optional>
#include <string>
#include <vector>

namespace parlor::bubbles {

/// The rows of a board file, top first: 1-9 for colours, . for empty.
std::vector<std::string> boardRows(const Board& board);

Fit fitOf(const TextFile& file);
/// A settled board with a bubble. Throws InputError.
Board readBoard(const TextFile& file);
/// By a game ID in the text, Parlor's or Tatham's. Throws InputError.
std::optional<Scoring> scoringNamedIn(const TextFile& file);

} // namespace parlor::bubbles
