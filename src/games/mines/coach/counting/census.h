#pragma once

#include "games/mines/coach/counting/totals.h"

namespace parlor::mines {

/// The default work limit of a count, in sweep edges. This many take about a tenth of a second.
constexpr std::int64_t usualEdges = 4'000'000;

enum class MineCount { Used, Ignored };

/// A count of all the layouts that fit what is known, and from it each unknown cell's chance of a mine.
class Census {
public:
    /// Counts the layouts, after deducing from single numbers. If the count is too hard or ignores the mine
    /// count, only chances of exactly 0 and 1 are meaningful.
    Counted take(Knowledge& knowledge, std::int64_t edges = usualEdges,
                 MineCount mineCount = MineCount::Used);
    /// Records the cells that are certain in `knowledge`. Returns false if there are none.
    bool teach(Knowledge& knowledge) const;

    /// The chance of a mine in a cell that was unknown when the census was taken.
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
    Remaining remainingIn(const Knowledge& knowledge) const {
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
