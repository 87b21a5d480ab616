#pragma once

#include "core/random.h"
#include "games/mines/coach/counting/frontier.h"

namespace parlor::mines {

/// The ways to put `mines` into up to eight cells.
inline double waysToPlace(int mines, int cells) {
    static constexpr auto triangle = [] {
        std::array<std::array<double, 9>, 9> rows{};
        for (std::size_t row = 0; row < rows.size(); ++row)
            for (std::size_t column = 0; column <= row; ++column)
                rows[row][column] = column == 0 ? 1 : rows[row - 1][column - 1] + rows[row - 1][column];
        return rows;
    }();
    return triangle[cells][mines];
}

/// Every way to fill one region, as the paths through a graph with a layer of edges for each pool. Node 0 is
/// the start. Partial fillings share a node if they have used as many mines and leave each number the same
/// need.
struct Sweep {
    struct Edge {
        std::uint32_t from;
        std::uint32_t to;
        int mines;
    };
    struct Layer {
        int pool;
        int cells;
        std::uint32_t firstEdge;
        std::uint32_t endEdge;
    };
    struct End {
        std::uint32_t node;
        int mines;
    };

    std::span<const Edge> edgesOf(const Layer& layer) const {
        return {edges.data() + layer.firstEdge, edges.data() + layer.endEdge};
    }
    /// Gives each pool its chance of a mine, where a filling with `fewest + i` mines has `weights[i]`. A
    /// chance is 0 or 1 only if no filling with a weight says otherwise.
    void weigh(std::span<const double> weights, std::span<double> poolChances,
               std::vector<double>& scratch) const;
    /// The mines in each layer's pool, of a uniformly random filling with this total.
    std::vector<int> draw(int mines, Random& random) const;

    std::vector<Layer> layers;
    std::vector<Edge> edges;
    std::vector<End> ends;
    /// For each node, the ways to reach it.
    std::vector<double> reaching;
    int fewest = 0;
    /// The fillings with `fewest + i` mines.
    std::vector<double> ways;
};

/// The chance of a mine from the two weights. It is exactly 0 or 1 only if one of them is 0.
double chanceFrom(double mineWeight, double safeWeight);
double randomShare(Random& random);

enum class Counted { Exactly, TooHard, Impossible };

/// Builds sweeps, and reuses its buffers from one to the next.
class Sweeper {
public:
    /// Subtracts the edges that it builds from `edgesLeft`, and returns TooHard if they run out.
    Counted sweep(const Frontier& frontier, int region, std::int64_t& edgesLeft, Sweep& result);

private:
    /// Four bits for what each partly counted number still needs. The last 16 bits count the mines so far.
    using State = std::array<std::uint64_t, 2>;
    struct Crossing;

    std::optional<Crossing> crossingOf(const Frontier& frontier, const Pool& pool);
    void cross(const Crossing& crossing, int cells, Sweep& result);
    std::uint32_t placeOf(const State& state);
    void dropDeadEnds(Sweep& result);

    std::vector<State> states_;
    std::vector<State> nextStates_;
    std::vector<std::uint32_t> table_;
    std::vector<int> slotOf_;
    std::vector<int> cellsLeft_;
    std::uint32_t freeSlots_ = 0;
    std::vector<std::uint32_t> renumbered_;
};

} // namespace parlor::mines
