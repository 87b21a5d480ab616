#include "games/mines/coach/counting/sweep.h"

#include <bit>
#include <cmath>
#include <ranges>

namespace parlor::mines {
namespace {

constexpr int slotsPerWord = 16;
constexpr int slotCount = 28;
constexpr unsigned minesShift = 48;
// A need is at most 7, so the top bit of each slot is free to show that a subtraction borrowed.
constexpr std::array<std::uint64_t, 2> guards{0x8888'8888'8888'8888U, 0x0000'8888'8888'8888U};
constexpr std::uint32_t nowhere = UINT32_MAX;
constexpr double mostWays = 1e250;

} // namespace

double chanceFrom(double mineWeight, double safeWeight) {
    if (mineWeight == 0 || safeWeight == 0)
        return mineWeight == 0 ? 0 : 1;
    return std::clamp(mineWeight / (mineWeight + safeWeight), 1e-300, 1 - 1e-15);
}

double randomShare(Random& random) {
    return static_cast<double>(random.next() >> 11U) * 0x1p-53;
}

void Sweep::weigh(std::span<const double> weights, std::span<double> poolChances,
                  std::vector<double>& scratch) const {
    std::vector<double>& leaving = scratch;
    leaving.assign(reaching.size(), 0);
    for (const End& end : ends)
        leaving[end.node] = weights[end.mines - fewest];
    for (const Layer& layer : std::views::reverse(layers)) {
        double mineWeight = 0;
        double safeWeight = 0;
        for (const Edge& edge : edgesOf(layer)) {
            const double onward = waysToPlace(edge.mines, layer.cells) * leaving[edge.to];
            leaving[edge.from] += onward;
            mineWeight += reaching[edge.from] * onward * edge.mines;
            safeWeight += reaching[edge.from] * onward * (layer.cells - edge.mines);
        }
        poolChances[layer.pool] = chanceFrom(mineWeight, safeWeight);
    }
}

std::vector<int> Sweep::draw(int mines, Random& random) const {
    std::vector<int> drawn(layers.size());
    std::uint32_t node = std::ranges::find(ends, mines, &End::mines)->node;
    for (std::size_t index = layers.size(); index-- > 0;) {
        double rest = randomShare(random) * reaching[node];
        Edge taken{};
        for (const Edge& edge : edgesOf(layers[index])) {
            if (edge.to != node || rest < 0)
                continue;
            taken = edge;
            rest -= reaching[edge.from] * waysToPlace(edge.mines, layers[index].cells);
        }
        drawn[index] = taken.mines;
        node = taken.from;
    }
    return drawn;
}

/// What one pool does to a state.
struct Sweeper::Crossing {
    State begun{};   ///< The needs of the numbers that it is the first to touch.
    State touched{}; ///< A 1 in the slot of each of its numbers.
    State room{};    ///< The most that each number may need afterwards.
};

std::optional<Sweeper::Crossing> Sweeper::crossingOf(const Frontier& frontier, const Pool& pool) {
    Crossing crossing{.room = {~guards[0], ~guards[1]}};
    std::uint32_t freed = 0;
    for (const int index : pool.clues) {
        const Clue& clue = frontier.clues()[index];
        const bool begins = cellsLeft_[index] == 0;
        if (begins && freeSlots_ == 0)
            return std::nullopt;
        if (begins) {
            slotOf_[index] = std::countr_zero(freeSlots_);
            freeSlots_ &= freeSlots_ - 1;
            cellsLeft_[index] = clue.cells;
        }
        const int word = slotOf_[index] / slotsPerWord;
        const std::uint64_t one = std::uint64_t{1} << (slotOf_[index] % slotsPerWord * 4);
        cellsLeft_[index] -= pool.spots.size();
        crossing.begun[word] += begins ? one * clue.need : 0;
        crossing.touched[word] += one;
        crossing.room[word] -= one * (7 - cellsLeft_[index]);
        freed |= cellsLeft_[index] == 0 ? 1U << slotOf_[index] : 0;
    }
    freeSlots_ |= freed;
    return crossing;
}

std::uint32_t Sweeper::placeOf(const State& state) {
    const std::size_t mask = table_.size() - 1;
    const std::uint64_t hash =
        (state[0] * 0x9E3779B97F4A7C15U + std::rotl(state[1], 16)) * 0xBF58476D1CE4E5B9U;
    for (std::size_t at = hash >> std::countl_zero(std::uint64_t{mask});; at = (at + 1) & mask) {
        if (table_[at] == nowhere) {
            table_[at] = static_cast<std::uint32_t>(nextStates_.size());
            nextStates_.push_back(state);
            return table_[at];
        }
        if (const State& known = nextStates_[table_[at]]; known[0] == state[0] && known[1] == state[1])
            return table_[at];
    }
}

void Sweeper::cross(const Crossing& crossing, int cells, Sweep& result) {
    const auto firstNext = static_cast<std::uint32_t>(result.reaching.size());
    auto from = static_cast<std::uint32_t>(firstNext - states_.size());
    nextStates_.clear();
    table_.assign(std::bit_ceil(states_.size() * (cells + 2)), nowhere);
    for (const State& before : states_) {
        State state{before[0] + crossing.begun[0], before[1] + crossing.begun[1]};
        for (int mines = 0; mines <= cells; ++mines) {
            const auto fits = [&](int word) {
                return (((crossing.room[word] | guards[word]) - state[word]) & guards[word]) == guards[word];
            };
            if (fits(0) && fits(1)) {
                const std::uint32_t to = firstNext + placeOf(state);
                if (to == result.reaching.size())
                    result.reaching.push_back(0);
                result.reaching[to] += result.reaching[from] * waysToPlace(mines, cells);
                result.edges.push_back({from, to, mines});
            }
            state = {(state[0] | guards[0]) - crossing.touched[0],
                     (state[1] | guards[1]) - crossing.touched[1]};
            if ((state[0] & guards[0]) != guards[0] || (state[1] & guards[1]) != guards[1])
                break;
            state = {state[0] ^ guards[0], (state[1] ^ guards[1]) + (std::uint64_t{1} << minesShift)};
        }
        ++from;
    }
    std::swap(states_, nextStates_);
}

void Sweeper::dropDeadEnds(Sweep& result) {
    renumbered_.assign(result.reaching.size(), nowhere);
    for (const Sweep::End& end : result.ends)
        renumbered_[end.node] = 0;
    for (const Sweep::Edge& edge : std::views::reverse(result.edges))
        renumbered_[edge.from] &= renumbered_[edge.to];
    std::uint32_t nodes = 0;
    for (std::size_t node = 0; node < renumbered_.size(); ++node) {
        if (renumbered_[node] == nowhere)
            continue;
        result.reaching[nodes] = result.reaching[node];
        renumbered_[node] = nodes++;
    }
    result.reaching.resize(nodes);

    std::uint32_t kept = 0;
    for (Sweep::Layer& layer : result.layers) {
        const std::span<const Sweep::Edge> edges = result.edgesOf(layer);
        layer.firstEdge = kept;
        for (const Sweep::Edge edge : edges)
            if (renumbered_[edge.to] != nowhere)
                result.edges[kept++] = {renumbered_[edge.from], renumbered_[edge.to], edge.mines};
        layer.endEdge = kept;
    }
    result.edges.resize(kept);
    for (Sweep::End& end : result.ends)
        end.node = renumbered_[end.node];
}

Counted Sweeper::sweep(const Frontier& frontier, int region, std::int64_t& edgesLeft, Sweep& result) {
    slotOf_.resize(frontier.clues().size());
    cellsLeft_.resize(frontier.clues().size());
    for (const int pool : frontier.poolsOf(region))
        for (const int clue : frontier.pools()[pool].clues)
            cellsLeft_[clue] = 0;
    freeSlots_ = (1U << slotCount) - 1;
    states_.assign(1, State{});
    result.layers.clear();
    result.edges.clear();
    result.ends.clear();
    result.reaching.assign(1, 1);

    for (const int index : frontier.poolsOf(region)) {
        const Pool& pool = frontier.pools()[index];
        const std::optional<Crossing> crossing = crossingOf(frontier, pool);
        if (!crossing || edgesLeft < std::ssize(states_))
            return Counted::TooHard;
        const auto firstEdge = static_cast<std::uint32_t>(result.edges.size());
        cross(*crossing, pool.spots.size(), result);
        result.layers.push_back(
            {index, pool.spots.size(), firstEdge, static_cast<std::uint32_t>(result.edges.size())});
        edgesLeft -= std::ssize(result.edges) - firstEdge;
        if (states_.empty())
            return Counted::Impossible;
    }

    auto node = static_cast<std::uint32_t>(result.reaching.size() - states_.size());
    for (const State& state : states_)
        result.ends.push_back({node++, static_cast<int>(state[1] >> minesShift)});
    dropDeadEnds(result);
    const auto [fewest, most] = std::ranges::minmax(result.ends, {}, &Sweep::End::mines);
    result.fewest = fewest.mines;
    result.ways.assign(most.mines - fewest.mines + 1, 0);
    for (const Sweep::End& end : result.ends)
        result.ways[end.mines - result.fewest] = result.reaching[end.node];
    return std::ranges::max(result.ways) < mostWays ? Counted::Exactly : Counted::TooHard;
}

} // namespace parlor::mines
