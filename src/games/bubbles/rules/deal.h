#pragma once

#include "core/game_id.h"
#include "games/bubbles/rules/scoring.h"

#include <optional>

namespace parlor::bubbles {

inline constexpr std::string_view gameKey = "bubbles";
constexpr int smallestSide = 2;
constexpr int largestSide = 30;
constexpr int fewestColours = 2;
constexpr int mostColours = 7;
/// A board from a file may have more than a dealt one.
constexpr int mostGivenColours = 9;

struct Settings {
    Size size{11, 12};
    int colours = 5;
    Scoring scoring = Scoring::Classic;
    bool clearable = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

struct Goal {
    /// The puzzle's number, from 1.
    int number = 0;
    /// The score to reach. With none, the board must be cleared.
    std::optional<int> score;

    friend bool operator==(const Goal&, const Goal&) = default;
};

struct Deal {
    Settings settings;
    Seed seed = 0;
    /// A board from a file, which is used instead of the seed.
    std::optional<Board> given;
    /// Set only for a puzzle.
    std::optional<Goal> goal;

    bool isToClear() const { return goal && !goal->score; }

    friend bool operator==(const Deal&, const Deal&) = default;
};

GameId idOf(const Deal& deal);
/// Throws InputError.
Deal dealOf(const GameId& id);
/// A deal for a given board, which must have a move and no gaps left to close.
Deal dealOf(const Board& board, Scoring scoring);

/// The deal's starting board, which has at least one move.
Board fillBoard(const Deal& deal);

} // namespace parlor::bubbles
