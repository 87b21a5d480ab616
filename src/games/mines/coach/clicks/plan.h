#pragma once

#include "games/mines/coach/clicks/stages.h"

namespace parlor::mines {

/// A choice among the chords up to some stage, as far as it matters to the rest.
struct Plan {
    static constexpr int mostChains = 8;

    /// The mines that are flagged and the targets that are opened.
    Marks marks = 0;
    /// For each chain that can still grow, its hubs and the other chords that would join it. They are in
    /// falling order, with zeros after them.
    std::array<Reach, mostChains> chains{};
    /// The clicks so far, with a click for each chain, less a constant.
    int clicks = 0;
    /// Where the search keeps its chords.
    int trail = -1;
};

Plan withoutChord(Plan plan, const Stage& stage);
/// Nothing if that makes more chains than a plan holds.
std::optional<Plan> withChord(Plan plan, const Stage& stage);

/// A plan, with what comparing it takes worked out once.
struct ComparedPlan {
    ComparedPlan(const Plan& compared, const Stage& stage);

    const Plan* plan;
    /// The clicks, as if no two hubs had been joined. Joining them now saves what it would save later.
    int clicks;
    /// All that its chains reach: by themselves, and with the help of their hubs.
    Reach direct = 0;
    Reach whole = 0;
};

/// Whether `one` ends with no more clicks than `other`, whichever chords follow.
bool dominates(const ComparedPlan& one, const ComparedPlan& other, const Stage& stage);

/// std::popcount is a library call unless the whole program is built for a newer processor.
constexpr int countBits(std::uint64_t bits) {
    bits -= bits >> 1U & 0x5555'5555'5555'5555U;
    bits = (bits & 0x3333'3333'3333'3333U) + (bits >> 2U & 0x3333'3333'3333'3333U);
    return static_cast<int>(((bits + (bits >> 4U)) & 0x0F0F'0F0F'0F0F'0F0FU) * 0x0101'0101'0101'0101U >> 56U);
}

} // namespace parlor::mines
