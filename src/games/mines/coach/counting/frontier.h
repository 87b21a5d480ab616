#pragma once

#include "games/mines/coach/counting/knowledge.h"

#include <algorithm>

namespace parlor::mines {

/// A vector of a few items that never allocates.
template <class Item, std::size_t capacity = 8>
class SmallVector {
public:
    void add(Item item) { items_[size_++] = item; }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool contains(Item item) const { return std::find(begin(), end(), item) != end(); }
    Item operator[](int index) const { return items_[index]; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }
    friend bool operator==(const SmallVector&, const SmallVector&) = default;

private:
    std::array<Item, capacity> items_{};
    int size_ = 0;
};

/// Unknown cells that touch the same numbers, and so have the same chance.
struct Pool {
    SmallVector<Spot> spots;
    SmallVector<int> clues;
    int region = -1;
};

struct Clue {
    Spot spot = 0;
    int need = 0;
    int cells = 0;
    SmallVector<int> pools;
};

/// The unknown cells that touch a number, as regions that share no number with each other.
class Frontier {
public:
    static constexpr int noPool = -1;

    void build(Knowledge& knowledge);

    const std::vector<Pool>& pools() const { return pools_; }
    const std::vector<Clue>& clues() const { return clues_; }
    int regionCount() const { return static_cast<int>(regionStarts_.size()) - 1; }
    /// The region's pools, in an order that keeps few numbers partly counted at a time.
    std::span<const int> poolsOf(int region) const {
        return std::span(order_).subspan(regionStarts_[region],
                                         regionStarts_[region + 1] - regionStarts_[region]);
    }
    int poolAt(Spot spot) const { return poolAt_[spot]; }
    /// The unknown cells that touch no number.
    int interior() const { return interior_; }

private:
    void addToPool(const Knowledge& knowledge, Spot spot);
    int furthestClue(int from);
    int orderFrom(int clue);
    int widthOf(std::span<const int> order);
    void tryStraightOrders(const Knowledge& knowledge, int width);

    std::vector<Pool> pools_;
    std::vector<Clue> clues_;
    std::vector<int> order_;
    std::vector<int> regionStarts_;
    std::vector<int> poolAt_;
    int interior_ = 0;

    std::vector<int> clueAt_;
    std::vector<int> poolsLeft_;
    std::vector<std::uint8_t> reached_;
    std::vector<int> pending_;
};

} // namespace parlor::mines
