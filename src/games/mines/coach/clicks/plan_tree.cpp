#include "games/mines/coach/clicks/plan_tree.h"

#include <bit>
#include <limits>

namespace parlor::mines {
namespace {

/// Sorts plans by their marks and reach, so that the search for a better plan can skip whole branches.
class PlanTree {
public:
    PlanTree(const std::vector<Plan>& plans, const Stage& stage) : stage_(stage) {
        entries_.reserve(plans.size());
        for (const Plan& plan : plans)
            entries_.push_back({plan.marks, ComparedPlan(plan, stage)});
        nodes_.emplace_back();
        build(0, 0, static_cast<int>(entries_.size()));
    }

    std::vector<Plan> survivors() {
        std::vector<Plan> plans;
        for (Entry& entry : entries_) {
            if (isDominated(entry, 0))
                entry.compared.clicks = dropped;
            else
                plans.push_back(*entry.compared.plan);
        }
        return plans;
    }

private:
    static constexpr int leafSize = 32;
    static constexpr int dropped = std::numeric_limits<int>::max() / 2;

    struct Entry {
        Marks marks;
        ComparedPlan compared;
    };
    struct Node {
        Marks anyMarks = 0;
        Marks allMarks = ~Marks{0};
        Reach anyReach = 0;
        int leastClicks = dropped;
        /// The least of a plan's clicks minus its marks.
        int leastNet = dropped;
        int first = 0;
        int end = 0;
        /// The first of two, or 0 for a leaf.
        int child = 0;
    };

    void build(int index, int first, int end) {
        Node node{.first = first, .end = end};
        Reach allReach = ~Reach{0};
        const auto part = std::span(entries_).subspan(first, end - first);
        for (const Entry& entry : part) {
            node.anyMarks |= entry.marks;
            node.allMarks &= entry.marks;
            node.anyReach |= entry.compared.whole;
            allReach &= entry.compared.whole;
            node.leastClicks = std::min(node.leastClicks, entry.compared.clicks);
            node.leastNet = std::min(node.leastNet, entry.compared.clicks - countBits(entry.marks));
        }
        const Marks marks = node.anyMarks & ~node.allMarks;
        const Reach reach = node.anyReach & ~allReach;
        if (end - first > leafSize && (marks != 0 || reach != 0)) {
            const auto bitsOf = [marks](const Entry& entry) {
                return marks != 0 ? entry.marks : Marks{entry.compared.whole};
            };
            const Marks bit = evenestBit(part, marks != 0 ? marks : reach, bitsOf);
            const auto rest =
                std::ranges::partition(part, [&](const Entry& entry) { return (bitsOf(entry) & bit) != 0; });
            node.child = static_cast<int>(nodes_.size());
            nodes_.resize(nodes_.size() + 2);
            build(node.child, first, end - static_cast<int>(rest.size()));
            build(node.child + 1, end - static_cast<int>(rest.size()), end);
        }
        nodes_[index] = node;
    }

    /// The one among `bits` that comes nearest to halving a sample of the entries.
    template <class BitsOf>
    static Marks evenestBit(std::span<const Entry> entries, Marks bits, BitsOf bitsOf) {
        constexpr std::size_t sampleSize = 16;
        std::array<Marks, sampleSize> sample{};
        for (std::size_t place = 0; place < sampleSize; ++place)
            sample[place] = bitsOf(entries[place * entries.size() / sampleSize]);
        Marks best = 0;
        for (std::ptrdiff_t leastSkew = sampleSize + 1; bits != 0 && leastSkew > 2; bits &= bits - 1) {
            const Marks bit = bits & -bits;
            const auto count = std::ranges::count_if(sample, [bit](Marks each) { return (each & bit) != 0; });
            if (const auto skew = std::abs(2 * count - std::ssize(sample)); skew < leastSkew) {
                leastSkew = skew;
                best = bit;
            }
        }
        return best;
    }

    bool isDominated(const Entry& entry, int index) const {
        const Node& node = nodes_[index];
        const int clicks = entry.compared.clicks - ((entry.compared.direct & ~node.anyReach) != 0 ? 1 : 0);
        if (node.leastClicks + countBits(entry.marks & ~node.anyMarks) > clicks ||
            node.leastNet + countBits(entry.marks | node.allMarks) > clicks)
            return false;
        if (node.child != 0) {
            const int near = (entry.marks & nodes_[node.child].allMarks & ~node.allMarks) != 0 ? 0 : 1;
            return isDominated(entry, node.child + near) || isDominated(entry, node.child + 1 - near);
        }
        for (int place = node.first; place < node.end; ++place) {
            const Entry& rival = entries_[place];
            const int lacksReach = (entry.compared.direct & ~rival.compared.whole) != 0 ? 1 : 0;
            if (rival.compared.clicks + lacksReach + countBits(entry.marks & ~rival.marks) <=
                    entry.compared.clicks &&
                &rival != &entry && dominates(rival.compared, entry.compared, stage_))
                return true;
        }
        return false;
    }

    const Stage& stage_;
    std::vector<Entry> entries_;
    std::vector<Node> nodes_;
};

} // namespace

void dropDominated(std::vector<Plan>& plans, const Stage& stage) {
    plans = PlanTree(plans, stage).survivors();
}

} // namespace parlor::mines
