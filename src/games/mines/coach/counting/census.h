#pragma once

#include "games/mines/coach/counting/totals.h"

namespace parlor::mines {

/// The work that a count may take, in edges of its sweeps. This many take about a tenth of a second.
constexpr std::int64_t usualEdges = 4'000'000;

enum class MineCount { Used, Ignored };

/// A count of all the layouts that fit what is known, and from it each unknown cell's chance of a mine.
class Census {
public:
    /// First draws the conclusions from single numbers. Where the count is too hard, or ignores the mine
    /// count, the chances of 0 and 1 are still certain, and the others mean nothing.
    Counted take(Knowledge& knowledge, std::int64_t edges = usualEdges,
                 MineCount mineCount = MineCount::Used);
    /// Tells `knowledge` the cells that are certain. False if there are none.
    bool teach(Knowledge& knowledge) const;

    /// Of a cell that was unknown.
    double chance(Spot spot) const {
        const int pool = frontier_.poolAt(spot);
        return pool == Frontier::noPool ? interiorChance() : poolChances_[pool];
    }
    double poolChance(int pool) const { return poolChances_[pool]; }
    double interiorChance() const { return totals_.interiorChance; }
    double log2Layouts() const { return totals_.log2Layouts; }
    /// After Impossible: one of the numbers that conflict, or nothing if it is the mine count.
    std::optional<Spot> conflict() const { return conflict_; }

    const Frontier& frontier() const { return frontier_; }
    std::size_t edgeCount() const;
    std::span<const Sweep> sweeps() const { return std::span(sweeps_).first(frontier_.regionCount()); }

    /// After an exact count: all mines, row by row, of a uniformly random layout that fits.
    std::vector<Cell> drawMines(const Knowledge& knowledge, Random& random) const;

private:
    Remaining stockOf(const Knowledge& knowledge) const {
        return {knowledge.minesLeft(), frontier_.interior(), knowledge.unknownCount()};
    }

    Frontier frontier_;
    Sweeper sweeper_;
    std::vector<Sweep> sweeps_;
    Totals totals_;
    std::vector<double> poolChances_;
    std::vector<double> scratch_;
    std::optional<Spot> conflict_;
};

} // namespace parlor::mines
