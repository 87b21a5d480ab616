#pragma once

#include "store/game_rows.h"

namespace parlor::store {

struct CheckedGame {
    GameRow row;
    /// Why the game fails verification, if it does.
    std::optional<std::string> flaw;
};

/// Verifies every game that is not in the trash by replaying it, on the budget's threads, and passes the
/// results to `take` in batches. Returns false if it was stopped.
bool checkGames(Connection& connection, std::span<const GameKind> kinds, const Budget& budget,
                const std::function<void(const std::vector<CheckedGame>&)>& take);

std::optional<std::string> flawOf(const PackedGame& game, std::span<const GameKind> kinds);

/// "Game 17 (Minesweeper, mines11s212, 2026-03-01 14:05)"
std::string gameName(const GameRow& row, std::span<const GameKind> kinds);

} // namespace parlor::store
