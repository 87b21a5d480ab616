#pragma once

#include "core/game_id.h"
#include "core/grid.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace parlor::mines {

constexpr std::string_view gameKey = "mines";
constexpr int smallestSide = 2;
constexpr int largestSide = 200;

struct Board {
    Size size;
    int mines = 0;

    friend bool operator==(const Board&, const Board&) = default;
};

enum class Level { Beginner, Intermediate, Expert };
inline constexpr std::array allLevels{Level::Beginner, Level::Intermediate, Level::Expert};

Board boardOf(Level level);
/// Nothing for a custom board.
std::optional<Level> levelOf(const Board& board);
std::string_view keyOf(Level level);
/// Also takes easy, medium and hard, in either letter case.
std::optional<Level> levelNamed(std::string_view name);

enum class FirstClick {
    Safe,    ///< The first cell holds no mine.
    Opening, ///< Nor do its neighbours, where the board has room.
};

struct Deal {
    Board board;
    FirstClick firstClick = FirstClick::Opening;
    Seed seed = 0;
    /// The cell that the mines keep clear of. A fresh deal learns it at the first exposure.
    std::optional<Cell> first;

    friend bool operator==(const Deal&, const Deal&) = default;
};

GameId idOf(const Deal& deal);
/// Throws InputError.
Deal dealOf(const GameId& id);

/// For each cell, `mine` or the number of mines around it.
using Layout = Grid<std::uint8_t>;
constexpr std::uint8_t mine = 9;

/// The deal must know its first cell.
Layout layMines(const Deal& deal);

/// 3BV: the fewest left clicks that clear the board.
int bbbvOf(const Layout& layout);

} // namespace parlor::mines
