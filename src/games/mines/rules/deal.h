#pragma once

#include "core/game_id.h"
#include "core/grid.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace parlor::mines {

inline constexpr std::string_view gameKey = "mines";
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
    /// Logic alone wins it from `first`. Until that is known, the coach has yet to find the board.
    bool noGuess = false;
    /// Where the mines lie, row by row, if a search or a file put them there and not the seed.
    std::vector<Cell> mines;
    /// What is already done in a deal that starts from a position, row by row.
    std::vector<Cell> exposed;
    std::vector<Cell> flagged;

    friend bool operator==(const Deal&, const Deal&) = default;
};

GameId idOf(const Deal& deal);
/// Throws InputError.
Deal dealOf(const GameId& id);

/// For each cell, `mine` or the number of mines around it.
using Layout = Grid<std::uint8_t>;
constexpr std::uint8_t mine = 9;

/// The deal must know its first cell, or hold its mines.
Layout layMines(const Deal& deal);
Layout layoutOf(Size size, const std::vector<Cell>& mines);
/// Row by row.
std::vector<Cell> minesOf(const Layout& layout);
/// A deal that holds this layout.
Deal dealOf(const Layout& layout);

/// The cells that may hold a mine, row by row. The deal must know its first cell.
std::vector<Cell> placesForMines(const Deal& deal);

} // namespace parlor::mines
