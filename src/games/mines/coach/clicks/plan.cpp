#include "games/mines/coach/clicks/plan.h"

#include <bit>

namespace parlor::mines {
namespace {

Reach besideHubs(Reach chain, const Stage& stage) {
    Reach beside = 0;
    for (Reach hubs = chain & stage.liveHubs; hubs != 0; hubs &= hubs - 1)
        beside |= stage.links[std::countr_zero(hubs)];
    return beside;
}

/// Into how many sets of mutually linked bits these fall. A chain that touches them can join no more parts.
int countCliques(Reach bits, const Stage& stage) {
    int cliques = 0;
    for (; bits != 0; ++cliques) {
        for (Reach fitting = bits; fitting != 0;) {
            const int bit = std::countr_zero(fitting);
            bits &= ~(1U << bit);
            fitting &= stage.links[bit] & bits;
        }
    }
    return cliques;
}

void leaveStage(Plan& plan, const Stage& stage) {
    plan.clicks += countBits(stage.lastTargets & ~plan.marks);
    plan.marks &= ~(stage.lastMines | stage.lastTargets);
    int kept = 0;
    for (int index = 0; index < Plan::mostChains && plan.chains[index] != 0; ++index) {
        const Reach chain = std::exchange(plan.chains[index], 0) & ~(stage.self | stage.lastHubs);
        // A hub by itself is a chain without being listed.
        if ((chain & ~stage.liveHubs) == 0 && (chain & (chain - 1)) == 0)
            continue;
        int place = kept++;
        for (; place > 0 && plan.chains[place - 1] < chain; --place)
            plan.chains[place] = plan.chains[place - 1];
        plan.chains[place] = chain;
    }
}

} // namespace

Plan withoutChord(Plan plan, const Stage& stage) {
    leaveStage(plan, stage);
    return plan;
}

std::optional<Plan> withChord(Plan plan, const Stage& stage) {
    Reach joined = 0;
    int kept = 0;
    for (int index = 0; index < Plan::mostChains && plan.chains[index] != 0; ++index) {
        const Reach chain = std::exchange(plan.chains[index], 0);
        if ((chain & (stage.self | stage.hubs)) == 0) {
            plan.chains[kept++] = chain;
        } else {
            joined |= chain;
            --plan.clicks;
        }
    }
    if (kept == Plan::mostChains)
        return std::nullopt;
    // The chord, the start of its chain and its flags, less the start of each hub that it joins.
    plan.clicks += 2 + countBits(stage.mines & ~plan.marks) - countBits(stage.hubs & ~joined);
    plan.marks |= stage.mines | stage.targets;
    joined |= stage.hubs | stage.laterNeighbours;
    plan.chains[kept] = joined & ~besideHubs(joined, stage);
    leaveStage(plan, stage);
    return plan;
}

ComparedPlan::ComparedPlan(const Plan& compared, const Stage& stage)
    : plan(&compared), clicks(compared.clicks) {
    for (int index = 0; index < Plan::mostChains && compared.chains[index] != 0; ++index) {
        const Reach chain = compared.chains[index];
        direct |= chain;
        for (Reach hubs = chain & stage.liveHubs; (hubs & (hubs - 1)) != 0; hubs &= hubs - 1)
            ++clicks;
    }
    whole = direct | besideHubs(direct, stage);
}

/// Each flag and target that `one` lacks may cost it a click, and so may each link that its chains lack. A
/// chain with no hub has been paid for, and gets that click back where the other's would.
bool dominates(const ComparedPlan& one, const ComparedPlan& other, const Stage& stage) {
    int spare = other.clicks - one.clicks - countBits(other.plan->marks & ~one.plan->marks);
    const auto& own = one.plan->chains;
    unsigned matched = 0;
    for (int index = 0; spare >= 0 && index < Plan::mostChains && other.plan->chains[index] != 0; ++index) {
        const Reach chain = other.plan->chains[index];
        int least = countCliques(chain, stage) - 1;
        unsigned match = 0;
        for (int place = 0; place < Plan::mostChains && own[place] != 0; ++place) {
            const Reach missing = chain & ~(own[place] | besideHubs(own[place], stage));
            if (missing == chain)
                continue;
            const bool refunded = (own[place] & stage.liveHubs) == 0 && (matched >> place & 1U) == 0;
            if (const int cost = countCliques(missing, stage) - (refunded ? 1 : 0); cost < least) {
                least = cost;
                match = 1U << place;
            }
        }
        matched |= match;
        spare -= least + ((chain & stage.liveHubs) == 0 ? 1 : 0);
    }
    return spare >= 0;
}

} // namespace parlor::mines
