#include "games/mines/coach/guessing/patches.h"

namespace parlor::mines {
namespace {

Shade shadeOf(Fact fact) {
    switch (fact) {
    case Fact::Mine: return Shade::Mine;
    case Fact::Safe: return Shade::Safe;
    case Fact::Number: return Shade::Number;
    case Fact::Rim: return Shade::Rim;
    case Fact::Unknown: break;
    }
    return Shade::Interior;
}

Shade shadeOf(double chance) {
    constexpr std::array steps{0.12, 0.26, 0.43, 0.57, 0.78};
    static_assert(static_cast<int>(Shade::Frontier) + steps.size() + 1 == shadeCount);
    if (isCertain(chance))
        return chance == 0 ? Shade::Safe : Shade::Mine;
    return static_cast<Shade>(static_cast<int>(Shade::Frontier) +
                              std::ranges::count_if(steps, [&](double step) { return chance > step; }));
}

} // namespace

PatchCutter::PatchCutter(const Knowledge& knowledge)
    : margin_(knowledge.stride() + 1), shades_(knowledge.spotCount() + 2 * margin_, Shade::Rim),
      safe_(knowledge.safeSpots()) {
    for (Spot spot = 0; spot < knowledge.spotCount(); ++spot)
        shadeAt(spot) = shadeOf(knowledge.fact(spot));
    for (unsigned turn = 0; turn < offsets_.size(); ++turn) {
        int right = (turn & 1U) != 0 ? -1 : 1;
        int down = (turn & 2U) != 0 ? -knowledge.stride() : knowledge.stride();
        if ((turn & 4U) != 0)
            std::swap(right, down);
        for (int cell = 0; cell < 25; ++cell)
            offsets_[turn][cell] = (cell % 5 - 2) * right + (cell / 5 - 2) * down;
    }
}

/// It is turned so that the rim and the numbers lie mostly to its right, and otherwise below.
Patch PatchCutter::patchAt(Spot centre) {
    static constexpr std::array<int, shadeCount> pulls{23, 10, 5, 7, 0, 3, 3, 4, 4, 4, 4};
    const Shade* shades = &shadeAt(centre);
    int right = 0;
    int down = 0;
#pragma GCC unroll 25
    for (int cell = 0; cell < 25; ++cell) {
        const int pull = pulls[static_cast<int>(shades[offsets_[0][cell]])];
        right += pull * (cell % 5 - 2);
        down += pull * (cell / 5 - 2);
    }
    const int turn = (right < 0 ? 1 : 0) + (down < 0 ? 2 : 0) + (std::abs(down) > std::abs(right) ? 4 : 0);
    Patch patch;
    std::ranges::transform(offsets_[turn], patch.begin(), [&](int offset) { return shades[offset]; });
    return patch;
}

std::vector<Patch> PatchCutter::cut(const Lookahead& lookahead) {
    const auto paint = [&](Spot spot, Shade shade) {
        painted_.emplace_back(spot, std::exchange(shadeAt(spot), shade));
    };
    painted_.clear();
    paint(lookahead.opened(), Shade::Number);
    for (int group = Lookahead::nearInterior; group < std::ssize(lookahead.groups()); ++group) {
        const Shade shade = shadeOf(lookahead.groups()[group].chance);
        for (const Spot spot : lookahead.spotsFor(group))
            if (lookahead.groupAt(spot) == group)
                paint(spot, shade);
    }

    std::vector<Patch> patches;
    patches.reserve(painted_.size() + safe_.size());
    for (const Spot spot : safe_)
        if (spot != lookahead.opened())
            patches.push_back(patchAt(spot));
    for (const auto& [spot, before] : painted_)
        if (shadeAt(spot) >= Shade::Safe)
            patches.push_back(patchAt(spot));
    for (const auto& [spot, before] : painted_)
        shadeAt(spot) = before;
    return patches;
}

} // namespace parlor::mines
