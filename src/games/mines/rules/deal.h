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
    Opening, ///< The first cell and, if the board has room, its neighbours hold no mine.
};

/// How a safe cell is proved, from the easiest way to the hardest. Mines that the same or an easier method
/// has proved count as known.
enum class Method {
    Single, ///< One number at a time.
    Pair,   ///< Two numbers together.
    Chain,  ///< Any numbers together.
    Count,  ///< The numbers and the mine count.
};
inline constexpr std::array allMethods{Method::Single, Method::Pair, Method::Chain, Method::Count};

std::string_view keyOf(Method method);
/// In either letter case.
std::optional<Method> methodNamed(std::string_view name);

struct Deal {
    Board board;
    FirstClick firstClick = FirstClick::Opening;
    Seed seed = 0;
    /// The cell that the mines keep clear of. In a fresh deal it is set when the first cell is opened.
    std::optional<Cell> first;
    /// Whether logic alone wins it from `first`. The coach searches for the board once `first` is known.
    bool noGuess = false;
    /// Where the mines lie, row by row, if a search or a file put them there and not the seed.
    std::vector<Cell> mines;
    /// The cells already exposed and flagged in a deal that starts from a position, row by row.
    std::vector<Cell> exposed;
    std::vector<Cell> flagged;
    /// The hardest method that a no-guess board is to need, if one was chosen.
    std::optional<Method> logic;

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
/// The cells that hold a mine, row by row.
std::vector<Cell> minesOf(const Layout& layout);
/// A deal that holds this layout.
Deal dealOf(const Layout& layout);

/// The cells that may hold a mine, row by row. The deal must know its first cell.
std::vector<Cell> placesForMines(const Deal& deal);

} // namespace parlor::mines
