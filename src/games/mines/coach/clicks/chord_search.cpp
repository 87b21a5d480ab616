#include "games/mines/coach/clicks/chord_search.h"

#include "games/mines/coach/clicks/plan_tree.h"

#include <bit>

namespace parlor::mines {
namespace {

constexpr std::size_t hurriedWidth = 8;
/// Each link takes 8 bytes.
constexpr std::size_t mostTrailLinks = 16'000'000;

/// In tenths of a click, what the plan is likely to cost: most targets are opened later anyway, and most
/// flags are not used again.
int promiseOf(const Plan& plan, const Stage& stage) {
    Reach reach = 0;
    for (const Reach chain : plan.chains)
        reach |= chain;
    return 10 * plan.clicks - 5 * countBits(plan.marks & ~stage.liveMines) -
           3 * countBits(plan.marks & stage.liveMines) - countBits(reach);
}

class ChordSearch {
public:
    ChordChoice run(const std::vector<Stage>& stages, std::size_t width, const Budget& budget) {
        std::size_t pruned = 1;
        for (std::size_t index = 0; index < stages.size(); ++index) {
            if (width > hurriedWidth && (trail_.size() > mostTrailLinks || budget.spent()))
                width = hurriedWidth;
            advance(stages[index]);
            // Comparing plans costs far more than carrying a few needless ones for a stage or two.
            if (plans_.size() > 2 * pruned) {
                if (plans_.size() > 4 * width)
                    keepBest(4 * width, stages[index]);
                dropDominated(plans_, stages[index]);
                keepBest(width, stages[index]);
                pruned = plans_.size();
            }
            for (Plan& plan : plans_) {
                if (plan.trail >= -1)
                    continue;
                trail_.push_back({flipped(plan.trail), static_cast<int>(index)});
                plan.trail = static_cast<int>(trail_.size()) - 1;
            }
        }
        ChordChoice choice{.optimal = optimal_};
        for (int link = std::ranges::min(plans_, {}, &Plan::clicks).trail; link >= 0;
             link = trail_[link].before)
            choice.chords.push_back(trail_[link].chord);
        return choice;
    }

private:
    struct Link {
        int before;
        int chord;
    };

    /// A trail below -1 marks a plan that has taken the stage's chord, and gets its link only if it survives.
    static int flipped(int trail) { return -3 - trail; }

    void advance(const Stage& stage) {
        std::swap(plans_, previous_);
        plans_.clear();
        slots_.assign(std::bit_ceil(4 * previous_.size()), -1);
        for (const Plan& plan : previous_) {
            const Plan without = withoutChord(plan, stage);
            std::optional<Plan> with = withChord(plan, stage);
            optimal_ = optimal_ && with;
            add(without);
            if (with && !dominates(ComparedPlan(without, stage), ComparedPlan(*with, stage), stage)) {
                with->trail = flipped(plan.trail);
                add(*with);
            }
        }
    }

    void add(const Plan& plan) {
        std::uint64_t hash = plan.marks;
        for (int index = 0; index == 0 || (index < Plan::mostChains && plan.chains[index] != 0); ++index)
            hash = (std::rotl(hash, 29) ^ plan.chains[index]) * 0x9E37'79B9'7F4A'7C15U;
        for (std::size_t slot = hash >> 40U;; ++slot) {
            int& known = slots_[slot & (slots_.size() - 1)];
            if (known < 0) {
                known = static_cast<int>(plans_.size());
                plans_.push_back(plan);
                return;
            }
            if (Plan& same = plans_[known]; same.marks == plan.marks && same.chains == plan.chains) {
                same = plan.clicks < same.clicks ? plan : same;
                return;
            }
        }
    }

    void keepBest(std::size_t count, const Stage& stage) {
        if (plans_.size() <= count)
            return;
        optimal_ = false;
        std::vector<std::pair<int, std::size_t>> ranks;
        for (const Plan& plan : plans_)
            ranks.emplace_back(promiseOf(plan, stage), ranks.size());
        std::ranges::sort(ranks);
        std::swap(plans_, previous_);
        plans_.clear();
        for (const auto& [promise, index] : std::span(ranks).first(count))
            plans_.push_back(previous_[index]);
    }

    std::vector<Plan> plans_{Plan()};
    std::vector<Plan> previous_;
    /// A hash table of indexes into `plans_`.
    std::vector<int> slots_;
    std::vector<Link> trail_;
    bool optimal_ = true;
};

} // namespace

ChordChoice searchChords(const std::vector<Stage>& stages, std::size_t width, const Budget& budget) {
    return ChordSearch().run(stages, width, budget);
}

} // namespace parlor::mines
