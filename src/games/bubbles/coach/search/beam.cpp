#include "games/bubbles/coach/search/beam.h"

#include "games/bubbles/coach/search/sieve.h"

#include <deque>
#include <span>

namespace parlor::bubbles {
namespace {

/// How many candidates the fine network rates for each place in the beam. More is more accurate, but slower.
constexpr int shortlisted = 5;
/// Penalties that keep the beam varied: a candidate loses this much for each better one with the same
/// outline. One applies to the rough network's ranking, and the other to the fine network's.
constexpr int roughPenalty = 125 << valueBits;
constexpr int finePenalty = 500 << valueBits;
constexpr int mostNoise = 40 << valueBits;
/// Layers more than `nearLayers` ahead keep only 1/`farShare` of the candidates, which bounds the memory.
constexpr int nearLayers = 16;
constexpr int farShare = 8;

template <class Bits>
class BeamSearch {
public:
    BeamSearch(const Kernels<Bits>& kernels, const Beam& beam)
        : kernels_(kernels), beam_(beam), shortlist_(static_cast<std::size_t>(shortlisted) * beam.width),
          best_(beam.toBeat) {}

    BeamResult run(const Board& board, const Budget& budget) {
        nodes_.push_back({Bits::of(board)});
        const int bubbles = nodes_[0].left;
        layers_.resize(bubbles + 1);
        for (int count = 0; count <= bubbles; ++count)
            points_.push_back(areaPoints(beam_.evaluator.scoring, count));
        std::uint32_t expanded = 0;
        for (int left = bubbles; left > 0; --left) {
            admit(std::move(layers_[left].candidates));
            for (; expanded < nodes_.size(); ++expanded) {
                if (expanded % 64 == 0 && budget.spent())
                    return result(board.size(), false);
                expand(expanded);
            }
        }
        return result(board.size(), exhaustive_);
    }

    static std::int64_t bytesForEachPlace(int bubbles) {
        const std::int64_t pool = 2 * sizeof(Candidate) * shortlisted;
        // The sieve needs as much memory as three more layers.
        return bubbles * (sizeof(Node) * 9 / 8 + pool / farShare) + (nearLayers + 3) * pool;
    }

private:
    /// Deriving from the position lets these fields fit into its tail padding.
    struct Node : Bits {
        Spot move = 0;
        int score = 0;
        std::uint32_t parent = 0;
    };
    /// The candidates with the same number of bubbles left. They compete only with each other.
    struct Layer {
        std::vector<Candidate> candidates;
        int lowestRank = INT_MIN;
    };

    static constexpr int weight = Bits::side == SmallPosition::side ? 1 : 4;
    static constexpr int appraisalWork = 5;

    BeamResult result(Size size, bool exhaustive) const {
        BeamResult found{.exhaustive = exhaustive, .work = work_ * weight};
        if (!ending_)
            return found;
        std::vector<Cell>& moves = found.moves.emplace(1, Bits::cellOf(ending_->move, size));
        for (std::uint32_t index = ending_->parent; index != 0; index = nodes_[index].parent)
            moves.push_back(Bits::cellOf(nodes_[index].move, size));
        std::ranges::reverse(moves);
        return found;
    }

    int endPointsOf(const Bits& position) const {
        if (beam_.evaluator.scoring == Scoring::Classic)
            return 0;
        int points = position.left == 0 ? clearingBonus : 0;
        for (const int count : position.counts)
            points -= count > 0 ? points_[count] : 0;
        return points;
    }

    /// An upper bound on the points still to be earned: as if each colour popped as one area.
    int ceilingOf(const Bits& position) const {
        int points = 0;
        bool clearable = beam_.evaluator.scoring == Scoring::SameGame;
        for (const int count : position.counts) {
            points += count > 1 ? points_[count] : 0;
            clearable &= count != 1;
        }
        return points + (clearable ? clearingBonus : 0);
    }

    void expand(std::uint32_t index) {
        const Node& node = nodes_[index];
        const int count = kernels_.expand(node, beam_.evaluator, children_.data());
        work_ += count + 2;
        for (const Child<Bits>& child : std::span(children_).first(count)) {
            const int score = node.score + points_[node.left - child.position.left];
            Candidate candidate{.rank = (score << valueBits) + child.value,
                                .score = score,
                                .parent = index,
                                .move = child.move};
            if (child.over) {
                if (const int total = score + endPointsOf(child.position); total > best_) {
                    best_ = total;
                    ending_ = candidate;
                }
                continue;
            }
            Layer& layer = layers_[child.position.left];
            if (candidate.rank <= layer.lowestRank || score + ceilingOf(child.position) <= best_)
                continue;
            candidate.hash = kernels_.hash(child.position);
            candidate.outline = static_cast<std::uint32_t>(kernels_.outline(child.position, beam_.evaluator));
            const bool near = node.left - child.position.left <= nearLayers;
            keep(candidate, layer,
                 near ? shortlist_ : std::max<std::size_t>(shortlist_ / farShare, shortlisted));
        }
    }

    void keep(const Candidate& candidate, Layer& layer, std::size_t count) {
        std::vector<Candidate>& candidates = layer.candidates;
        if (candidates.size() == candidates.capacity())
            candidates.reserve(std::min(2 * candidates.size() + 16, 2 * count));
        candidates.push_back(candidate);
        if (candidates.size() >= 2 * count)
            layer.lowestRank = std::max(layer.lowestRank, shorten(candidates, count));
    }

    /// Keeps the best `count` candidates. Returns the rank below which later ones can be skipped.
    int shorten(std::vector<Candidate>& candidates, std::size_t count) {
        work_ += std::ssize(candidates) / 2;
        sieve_.dropRepeats(candidates);
        if (candidates.size() <= count)
            return INT_MIN;
        exhaustive_ = false;
        return sieve_.keepBest(candidates, count, roughPenalty);
    }

    Node nodeOf(const Candidate& candidate) const {
        Node node{nodes_[candidate.parent], candidate.move, candidate.score, candidate.parent};
        kernels_.pop(node, candidate.move);
        return node;
    }

    int noiseFor(const Candidate& candidate) const {
        const std::uint64_t mixed = candidate.outline * (beam_.salt * 0x9E3779B97F4A7C15);
        return static_cast<int>((mixed >> 48) * mostNoise >> 16);
    }

    void admit(std::vector<Candidate> candidates) {
        shorten(candidates, shortlist_);
        if (std::ssize(candidates) > beam_.width) {
            exhaustive_ = false;
            work_ += appraisalWork * std::ssize(candidates);
            for (std::size_t index = 0; index < candidates.size(); ++index) {
                const char* ahead = reinterpret_cast<const char*>(
                    &nodes_[candidates[std::min(index + 2, candidates.size() - 1)].parent]);
                __builtin_prefetch(ahead);
                __builtin_prefetch(ahead + 64);
                Candidate& candidate = candidates[index];
                candidate.rank = (candidate.score << valueBits) +
                                 kernels_.appraise(nodeOf(candidate), beam_.evaluator) + noiseFor(candidate);
            }
            sieve_.keepBest(candidates, beam_.width, finePenalty);
        }
        for (const Candidate& candidate : candidates)
            nodes_.push_back(nodeOf(candidate));
    }

    const Kernels<Bits>& kernels_;
    const Beam& beam_;
    std::size_t shortlist_;
    /// The points for an area, indexed by its size.
    std::vector<int> points_;
    std::deque<Node> nodes_;
    std::vector<Layer> layers_;
    std::vector<Child<Bits>> children_ = std::vector<Child<Bits>>(Bits::mostMoves);
    Sieve sieve_;
    int best_;
    std::optional<Candidate> ending_;
    bool exhaustive_ = true;
    std::int64_t work_ = 0;
};

} // namespace

BeamResult beamSearch(const Board& board, const Beam& beam, const Budget& budget) {
    const KernelSet& kernels = bestKernels();
    if (SmallPosition::holds(board) && !beam.large)
        return BeamSearch(kernels.small, beam).run(board, budget);
    return BeamSearch(kernels.large, beam).run(board, budget);
}

int widthWithin(const Board& board, std::int64_t bytes) {
    const int bubbles = bubblesOn(board);
    const std::int64_t each = SmallPosition::holds(board)
                                  ? BeamSearch<SmallPosition>::bytesForEachPlace(bubbles)
                                  : BeamSearch<LargePosition>::bytesForEachPlace(bubbles);
    return static_cast<int>(std::max<std::int64_t>(bytes / each, 1));
}

} // namespace parlor::bubbles
