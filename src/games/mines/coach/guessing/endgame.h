#pragma once

#include "games/mines/coach/counting/census.h"

#include <unordered_map>

namespace parlor::mines {

/// Perfect play where the layouts are few enough to list: the whole board near its end, or a sealed region.
class Endgame {
public:
    static constexpr int mostCells = 64;

    /// These list the layouts. False if there are too many cells or layouts. No unknown cell may be certain.
    bool listBoard(const Knowledge& knowledge, const Census& census, int mostLayouts);
    bool listRegion(const Knowledge& knowledge, const Census& census, int region, int mostLayouts);

    struct Choice {
        Spot spot = 0;
        int wins = 0;
    };
    int layoutCount() const { return static_cast<int>(layouts_.size()); }
    /// `best` and `winsAfter` return nothing if they would need more than `work` visits to layouts.
    std::optional<Choice> best(std::int64_t work);
    std::optional<int> winsAfter(Spot spot, std::int64_t work);

private:
    /// A bit for each of `spots_`.
    using Mines = std::uint64_t;
    struct Layout {
        Mines mines = 0;
        std::uint32_t hash = 0;
        std::uint32_t firstNumber = 0;
    };
    using Layouts = std::span<const Layout>;
    struct Known {
        int wins = 0;
        bool exact = false; ///< If false, `wins` is an upper bound.
    };
    /// Two cells that nothing can tell apart once all `walls` are mines.
    struct Twins {
        Mines cells = 0;
        Mines walls = 0;
    };

    std::vector<Mines> fillingsOf(const Census& census, int region, int fewestMines, int mostMines);
    void prepare(const Knowledge& knowledge, const std::vector<Mines>& layouts);
    void findTwins(const Knowledge& knowledge);
    int numberIn(const Layout& layout, int cell) const { return numbers_[layout.firstNumber + cell]; }
    bool tells(Layouts layouts, int cell) const;
    Mines worthTrying(Layouts layouts, Mines uncertain, Mines mines) const;
    int wins(Layouts layouts, int toBeat, Mines unopened);
    int winsByGuessing(Layouts layouts, int toBeat, Mines uncertain, Mines options, int& bestCell);
    int winsAfter(Layouts layouts, int cell, int toBeat, Mines unopened);

    std::vector<Spot> spots_;
    std::vector<Twins> twins_;
    std::vector<Layout> layouts_;
    /// What each cell shows in each layout, apart from the mines that are known.
    std::vector<std::uint8_t> numbers_;
    std::vector<Layout> stack_;
    std::size_t stackUsed_ = 0;
    std::unordered_map<std::uint64_t, Known> known_;
    std::int64_t workLeft_ = 0;
};

} // namespace parlor::mines
