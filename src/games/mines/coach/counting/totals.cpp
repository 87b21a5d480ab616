#include "games/mines/coach/counting/totals.h"

#include "games/mines/coach/counting/scaled_double.h"

namespace parlor::mines {
namespace {

/// Up to this many cells, every count of layouts fits a double. Beyond it, the slower ScaledDouble is used.
constexpr int mostCellsForDouble = 1000;
/// The floor for a nonzero weight, so that it cannot underflow to 0. It is too small to affect any result.
constexpr double leastWeight = 1e-280;

/// A binary tree that convolves the mine counts of the regions whose totals vary. Mines are counted beyond
/// the fewest that the regions need.
template <class Count>
class Tree {
public:
    using Counts = std::vector<Count>;

    Tree(std::span<const Sweep> sweeps, const Remaining& remaining)
        : spare_(remaining.mines), interior_(remaining.interior) {
        for (int region = 0; region < std::ssize(sweeps); ++region) {
            const Sweep& sweep = sweeps[region];
            spare_ -= sweep.fewest;
            if (sweep.ways.size() == 1)
                log2Fixed_ += std::log2(sweep.ways.front());
            else
                nodes_.push_back({Counts(sweep.ways.begin(), sweep.ways.end()), region});
        }
        if (nodes_.empty())
            nodes_.push_back({{1}});
        for (std::size_t next = 0; next + 1 < nodes_.size(); next += 2)
            nodes_.push_back({product(nodes_[next].ways, nodes_[next + 1].ways), -1, static_cast<int>(next)});
    }

    bool weigh(Totals& totals) const {
        const Counts rest = interiorWays();
        Count all = 0;
        Count mines = 0;
        Count safe = 0;
        for (int total = 0; total < std::ssize(rest); ++total) {
            if (!(Count(0) < rest[total]))
                continue;
            const Count layouts = nodes_.back().ways[total] * rest[total];
            all += layouts;
            mines += layouts * Count(spare_ - total);
            safe += layouts * Count(interior_ - spare_ + total);
        }
        if (!(Count(0) < all))
            return false;
        using std::log2;
        totals.log2Layouts = log2(all) + log2Fixed_;
        totals.interiorChance = chanceFrom(shareOf(mines, all), shareOf(safe, all));
        handDown(nodes_.back(), rest, totals);
        return true;
    }

    void draw(Random& random, std::vector<int>& mines) const {
        Counts layouts = interiorWays();
        for (std::size_t total = 0; total < layouts.size(); ++total)
            layouts[total] = layouts[total] * nodes_.back().ways[total];
        share(nodes_.back(), pick(layouts, random), random, mines);
    }

private:
    struct Node {
        Counts ways;
        int region = -1;
        int firstChild = -1;
    };

    static double shareOf(Count part, Count whole) {
        return Count(0) < part ? std::max(part / whole, leastWeight) : 0;
    }

    static Counts product(const Counts& left, const Counts& right) {
        Counts both(left.size() + right.size() - 1, 0);
        for (std::size_t first = 0; first < left.size(); ++first)
            for (std::size_t second = 0; second < right.size(); ++second)
                both[first + second] += left[first] * right[second];
        return both;
    }

    static int pick(const Counts& counts, Random& random) {
        Count all = 0;
        for (const Count count : counts)
            all += count;
        double rest = randomShare(random);
        int picked = 0;
        for (int index = 0; index < std::ssize(counts) && rest >= 0; ++index) {
            picked = Count(0) < counts[index] ? index : picked;
            rest -= counts[index] / all;
        }
        return picked;
    }

    /// For each total of the regions, the ways to put the other mines into the interior.
    Counts interiorWays() const {
        Counts ways(nodes_.back().ways.size(), 0);
        Count chosen = 1;
        for (int mines = 0; mines <= std::min(spare_, interior_); ++mines) {
            if (spare_ - mines < std::ssize(ways))
                ways[spare_ - mines] = chosen;
            chosen = chosen * Count((interior_ - mines) / (mines + 1.0));
        }
        return ways;
    }

    void handDown(const Node& node, const Counts& weights, Totals& totals) const {
        if (node.region >= 0) {
            const Count most = *std::max_element(weights.begin(), weights.end());
            totals.weights[node.region].clear();
            for (const Count weight : weights)
                totals.weights[node.region].push_back(shareOf(weight, most));
        }
        for (int side = 0; side < 2 && node.firstChild >= 0; ++side) {
            const Node& child = nodes_[node.firstChild + side];
            const Counts& sibling = nodes_[node.firstChild + 1 - side].ways;
            Counts own(child.ways.size(), 0);
            for (std::size_t total = 0; total < own.size(); ++total)
                for (std::size_t other = 0; other < sibling.size() && Count(0) < child.ways[total]; ++other)
                    own[total] += sibling[other] * weights[total + other];
            handDown(child, own, totals);
        }
    }

    void share(const Node& node, int total, Random& random, std::vector<int>& mines) const {
        if (node.region >= 0)
            mines[node.region] += total;
        if (node.firstChild < 0)
            return;
        const Node& left = nodes_[node.firstChild];
        const Node& right = nodes_[node.firstChild + 1];
        Counts splits(left.ways.size(), 0);
        for (int own = 0; own <= total && own < std::ssize(splits); ++own)
            if (total - own < std::ssize(right.ways))
                splits[own] = left.ways[own] * right.ways[total - own];
        const int own = pick(splits, random);
        share(left, own, random, mines);
        share(right, total - own, random, mines);
    }

    int spare_;
    int interior_;
    double log2Fixed_ = 0;
    std::vector<Node> nodes_; ///< The root is last.
};

} // namespace

bool weighTotals(std::span<const Sweep> sweeps, const Remaining& remaining, Totals& totals) {
    totals.weights.resize(std::max(totals.weights.size(), sweeps.size()));
    for (std::size_t region = 0; region < sweeps.size(); ++region)
        totals.weights[region].assign(1, 1);
    return remaining.cells <= mostCellsForDouble ? Tree<double>(sweeps, remaining).weigh(totals)
                                                 : Tree<ScaledDouble>(sweeps, remaining).weigh(totals);
}

std::vector<int> drawTotals(std::span<const Sweep> sweeps, const Remaining& remaining, Random& random) {
    std::vector<int> mines;
    for (const Sweep& sweep : sweeps)
        mines.push_back(sweep.fewest);
    Tree<ScaledDouble>(sweeps, remaining).draw(random, mines);
    return mines;
}

} // namespace parlor::mines
