#include "games/mines/coach/counting/frontier.h"

namespace parlor::mines {

void Frontier::build(Knowledge& knowledge) {
    pools_.clear();
    clues_.clear();
    order_.clear();
    regionStarts_.assign(1, 0);
    poolAt_.assign(knowledge.spotCount(), noPool);
    clueAt_.resize(knowledge.spotCount());
    interior_ = knowledge.unknownCount();

    for (const Spot spot : knowledge.clues()) {
        clueAt_[spot] = static_cast<int>(clues_.size());
        clues_.push_back({spot, knowledge.need(spot), knowledge.unknownAround(spot)});
    }
    for (const Clue& clue : clues_)
        for (const int step : knowledge.steps())
            if (knowledge.unknown(clue.spot + step) && poolAt_[clue.spot + step] == noPool)
                addToPool(knowledge, clue.spot + step);

    reached_.assign(clues_.size(), 0);
    poolsLeft_.clear();
    for (const Clue& clue : clues_)
        poolsLeft_.push_back(clue.pools.size());
    constexpr int widestEasy = 8;
    for (int clue = 0; clue < std::ssize(clues_); ++clue) {
        if (reached_[clue] != 0)
            continue;
        if (const int width = orderFrom(furthestClue(clue)); width > widestEasy)
            tryStraightOrders(knowledge, width);
        regionStarts_.push_back(static_cast<int>(order_.size()));
    }
}

void Frontier::addToPool(const Knowledge& knowledge, Spot spot) {
    SmallVector<int> touched;
    for (const int step : knowledge.steps())
        if (knowledge.fact(spot + step) == Fact::Number)
            touched.add(clueAt_[spot + step]);
    const SmallVector<int>& known = clues_[touched[0]].pools;
    const int* same = std::ranges::find_if(known, [&](int pool) { return pools_[pool].clues == touched; });
    const int pool = same != known.end() ? *same : static_cast<int>(pools_.size());
    if (pool == std::ssize(pools_)) {
        pools_.push_back({.clues = touched});
        for (const int clue : touched)
            clues_[clue].pools.add(pool);
    }
    pools_[pool].spots.add(spot);
    poolAt_[spot] = pool;
    --interior_;
}

/// Finds one end of a region. A sweep from there has half as many partly counted numbers as from the middle.
int Frontier::furthestClue(int from) {
    pending_.assign(1, from);
    reached_[from] = 1;
    for (std::size_t next = 0; next < pending_.size(); ++next)
        for (const int pool : clues_[pending_[next]].pools)
            for (const int clue : pools_[pool].clues)
                if (std::exchange(reached_[clue], 1) == 0)
                    pending_.push_back(clue);
    return pending_.back();
}

/// Orders a region's pools, always finishing the partly counted number with the fewest pools left. Returns
/// the order's width: the most numbers that were partly counted at once.
int Frontier::orderFrom(int clue) {
    int width = 0;
    std::vector<int>& halfDone = pending_;
    for (halfDone.assign(1, clue); !halfDone.empty();) {
        const int next =
            *std::ranges::min_element(halfDone, {}, [this](int each) { return poolsLeft_[each]; });
        for (const int pool : clues_[next].pools) {
            if (pools_[pool].region >= 0)
                continue;
            pools_[pool].region = regionCount();
            order_.push_back(pool);
            for (const int touched : pools_[pool].clues)
                if (poolsLeft_[touched]-- == clues_[touched].pools.size() && touched != next)
                    halfDone.push_back(touched);
        }
        std::erase_if(halfDone, [this](int each) { return poolsLeft_[each] == 0; });
        width = std::max(width, static_cast<int>(halfDone.size()));
    }
    return width;
}

int Frontier::widthOf(std::span<const int> order) {
    int halfDone = 0;
    int width = 0;
    for (const int pool : order) {
        for (const int clue : pools_[pool].clues) {
            if (poolsLeft_[clue] == 0) {
                poolsLeft_[clue] = clues_[clue].pools.size();
                ++halfDone;
            }
            halfDone -= --poolsLeft_[clue] == 0 ? 1 : 0;
        }
        width = std::max(width, halfDone);
    }
    return width;
}

/// Where numbers are scattered over an area, going by rows or by columns can be narrower.
void Frontier::tryStraightOrders(const Knowledge& knowledge, int width) {
    const std::span<int> order = std::span(order_).subspan(regionStarts_.back());
    std::vector<int> straight(order.begin(), order.end());
    for (const bool byColumns : {false, true}) {
        std::ranges::sort(straight, {}, [&](int pool) {
            const Cell cell = knowledge.cellOf(pools_[pool].spots[0]);
            return byColumns ? cell : Cell{cell.y, cell.x};
        });
        if (const int found = widthOf(straight); found < width) {
            width = found;
            std::ranges::copy(straight, order.begin());
        }
    }
}

} // namespace parlor::mines
