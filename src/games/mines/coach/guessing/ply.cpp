#include "games/mines/coach/guessing/ply.h"

namespace parlor::mines {

bool Ply::follow(const Knowledge& before, Spot spot, int shown) {
    constexpr std::int64_t mostEdges = 20'000;
    knowledge_ = before;
    knowledge_.learnNumber(spot, shown - knowledge_.need(spot));
    knowledge_.deduce();
    const auto count = [&] { return census_.take(knowledge_, mostEdges) == Counted::Exactly; };
    if (!count() || (census_.teach(knowledge_) && !count()) || knowledge_.unknownCount() == 0 ||
        !Lookahead::suits(census_))
        return false;
    tellingCell_ = findTellingCell();
    return true;
}

/// On the way it opens the cells whose number is known beforehand, which leaves the census true.
std::optional<Spot> Ply::findTellingCell() {
    std::vector<Spot> safe = knowledge_.safeSpots();
    if (safe.empty())
        return std::nullopt;
    // A cell with few unknown neighbours has few numbers to search.
    std::ranges::stable_sort(safe, {}, [&](Spot spot) { return knowledge_.unknownAround(spot); });
    lookahead_.begin(knowledge_, census_);
    for (const Spot spot : safe) {
        std::optional<int> shown = 0;
        if (knowledge_.unknownAround(spot) > 0) {
            lookahead_.open(spot);
            shown = lookahead_.onlyNumber();
        }
        if (!shown)
            return spot;
        knowledge_.learnNumber(spot, *shown - knowledge_.need(spot));
    }
    return std::nullopt;
}

} // namespace parlor::mines
