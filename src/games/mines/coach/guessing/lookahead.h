#pragma once

#include "games/mines/coach/counting/census.h"

namespace parlor::mines {

/// Whether a lookahead's chance is 0 or 1. Its sums may round a 1 down.
inline bool isCertain(double chance) {
    return chance == 0 || chance > 1 - 1e-9;
}

/// The exact chances after a cell has been opened, for each number that it could show. It reuses the
/// census's sweeps, and follows along each path how many mines lie next to that cell.
class Lookahead {
public:
    /// Unknown cells that have the same chance afterwards. Certain cells and the opened one are in group 0.
    struct Group {
        int cells = 0;
        double chance = 0;
    };
    static constexpr int settled = 0;
    static constexpr int farInterior = 1;
    static constexpr int nearInterior = 2;

    /// Whether a census is small enough to look ahead from.
    static bool suits(const Census& census);

    /// `knowledge` and `census` must not change while the lookahead is used.
    void begin(const Knowledge& knowledge, const Census& census);
    /// Supposes that a cell is opened, which is unknown or known to be safe.
    void open(Spot spot);
    /// The probability that it is safe and has this many mines among its unknown neighbours.
    double likelihood(int mines) const { return likelihoods_[mines]; }
    /// How many it must have, if only one number is possible.
    std::optional<int> onlyNumber() const;
    /// Supposes that it has this many mines among its unknown neighbours, which must be possible, and updates
    /// the groups' chances.
    void show(int mines);

    Spot opened() const { return opened_; }
    /// The chance that the opened cell is safe.
    double safety() const { return 1 - wholeGroups_[wholeGroupAt(opened_)].chance; }
    /// Whether the opened cell can change an unknown cell's chance other than through the mine count.
    bool affects(Spot spot) const;
    const std::vector<Group>& groups() const { return groups_; }
    int groupAt(Spot spot) const { return groupAt_[spot]; }
    double chance(Spot spot) const { return groups_[groupAt_[spot]].chance; }
    /// A list that contains all of a group's cells, and possibly others. Not valid for `farInterior`.
    const SmallVector<Spot>& spotsFor(int group) const;

private:
    /// Counts by the mines next to the opened cell (rows), and by all mines beyond the fewest (columns).
    struct Table {
        int rows = 0;
        int columns = 0;
        std::vector<double> values;

        void reset(int rowCount, int columnCount);
        double& at(int row, int column) { return values[row * columns + column]; }
        double at(int row, int column) const { return values[row * columns + column]; }
        /// Visits the entries that are not 0.
        template <class Visit>
        void forEachValue(Visit visit) const {
            for (int row = 0; row < rows; ++row)
                for (int column = 0; column < columns; ++column)
                    if (at(row, column) != 0)
                        visit(row, column, at(row, column));
        }
    };
    /// A region that the opened cell can affect, or the interior cells next to it.
    struct Part {
        const Sweep* sweep = nullptr;
        Table own;
        Table withEarlier;
        /// For each node, a count for each of `own`'s rows.
        std::vector<double> reaching;
    };
    struct Split {
        int near = 0;
        int nearGroup = settled;
    };

    static int groupOf(int pool) { return pool + nearInterior + 1; }
    int wholeGroupAt(Spot spot) const;
    void regroup(Spot spot);
    Part& addPart(const Sweep* sweep);
    void sweepForward(Part& part, int rows) const;
    void multiplyParts();
    void divideWeights(const Table& own, const Table& earlier, int shown);
    void sweepBack(const Part& part, const Table& weights, int shown);
    void weighNearInterior(const Part& part, const Table& weights);
    void weighInterior(int spareMines);

    const Knowledge* knowledge_ = nullptr;
    const Census* census_ = nullptr;
    Spot opened_ = 0;
    SmallVector<Spot> neighbours_;
    std::vector<int> groupAt_;
    std::vector<Group> groups_;
    std::vector<Group> wholeGroups_; ///< Before any cell is opened.
    std::vector<int> nearIn_;        ///< For each region.
    std::vector<bool> touched_;
    std::vector<Split> splits_; ///< For each pool.
    std::vector<Part> parts_;
    int partCount_ = 0;
    /// The ways to fill the far interior for each column of the last part, and its mines in column 0.
    std::vector<double> interiorWays_;
    int spareMines_ = 0;
    std::array<double, 9> likelihoods_{};
    Table weights_;
    Table ownWeights_;
    Table earlierWeights_;
    std::vector<double> leaving_;
    std::vector<double> poolChances_;
};

} // namespace parlor::mines
