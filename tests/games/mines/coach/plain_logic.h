#pragma once

#include "games/mines/rules/position.h"

#include <bitset>
#include <map>
#include <set>
#include <utility>

// Logic by trying every way. It shares no code with the coach.
namespace parlor::mines::plain {

struct Bound {
    std::vector<Cell> cells;
    int least = 0;
    int most = 0;
};
/// True for a mine.
using Known = std::map<Cell, bool>;

inline Bound boundOf(const Position& position, Cell number) {
    const int value = static_cast<int>(position.sights[number]);
    Bound bound{{}, value, value};
    forEachNeighbour(position.size(), number, [&](Cell cell) {
        if (!isNumber(position.sights[cell]))
            bound.cells.push_back(cell);
    });
    return bound;
}

/// The ways to meet some bounds.
class Ways {
public:
    Ways(std::vector<Bound> bounds, const Known& known) : bounds_(std::move(bounds)) {
        for (std::size_t index = 0; index < bounds_.size(); ++index) {
            Bound& bound = bounds_[index];
            std::erase_if(bound.cells, [&](Cell cell) {
                const int mines = known.contains(cell) && known.at(cell) ? 1 : 0;
                bound.least -= mines;
                bound.most -= mines;
                return known.contains(cell);
            });
            open_.push_back(static_cast<int>(bound.cells.size()));
            for (const Cell cell : bound.cells)
                boundsAt_[cell].push_back(index);
        }
    }

    /// With `count`, that many mines must lie in that many unknown cells, the bounds' among them.
    bool exist(std::optional<std::pair<int, int>> count = {}) {
        for (std::size_t index = 0; index < bounds_.size(); ++index)
            if (!holds(index))
                return false;
        Totals all = 1;
        const auto others = count ? count->second - std::ssize(boundsAt_) : 0;
        for (int cell = 0; cell < others; ++cell)
            all |= all << 1;
        while (!boundsAt_.empty()) {
            Totals part;
            lay(takeLinkedCells(), 0, 0, count.has_value(), part);
            Totals sums;
            for (std::size_t mines = 0; mines < part.size(); ++mines)
                sums |= part[mines] ? all << mines : Totals();
            all = sums;
        }
        return count ? count->first >= 0 && all[count->first] : all.any();
    }

private:
    using Totals = std::bitset<128>;
    using Cells = std::vector<std::vector<std::size_t>>;

    bool holds(std::size_t index) const {
        return bounds_[index].most >= 0 && bounds_[index].least <= open_[index];
    }

    Cells takeLinkedCells() {
        Cells cells{boundsAt_.extract(boundsAt_.begin()).mapped()};
        for (std::size_t next = 0; next < cells.size(); ++next)
            for (const std::size_t index : std::vector(cells[next]))
                for (const Cell cell : bounds_[index].cells)
                    if (boundsAt_.contains(cell))
                        cells.push_back(boundsAt_.extract(cell).mapped());
        return cells;
    }

    void lay(const Cells& cells, std::size_t next, int mines, bool all, Totals& totals) {
        if (next == cells.size()) {
            totals.set(mines);
            return;
        }
        for (int isMine = 0; isMine <= 1 && (all || totals.none()); ++isMine) {
            const auto shift = [&](int sign) {
                for (const std::size_t index : cells[next]) {
                    open_[index] -= sign;
                    bounds_[index].least -= sign * isMine;
                    bounds_[index].most -= sign * isMine;
                }
            };
            shift(1);
            if (std::ranges::all_of(cells[next], [this](std::size_t index) { return holds(index); }))
                lay(cells, next + 1, mines + isMine, all, totals);
            shift(-1);
        }
    }

    std::vector<Bound> bounds_;
    std::vector<int> open_;
    std::map<Cell, std::vector<std::size_t>> boundsAt_;
};

/// Whether the bounds can be met with what is known, and with the position's mine count if that is given.
inline bool fits(const std::vector<Bound>& bounds, const Known& known, const Position* counted = nullptr) {
    if (counted == nullptr)
        return Ways(bounds, known).exist();
    const auto covered = std::ranges::count_if(counted->sights, [](Sight sight) { return !isNumber(sight); });
    const auto mines = std::ranges::count(known, true, &Known::value_type::second);
    return Ways(bounds, known)
        .exist(std::pair<int, int>(counted->mines - mines, covered - std::ssize(known)));
}

inline Known with(Known known, Cell cell, bool isMine) {
    known[cell] = isMine;
    return known;
}

/// The sets of bounds that a method may use at once.
inline std::vector<std::vector<Bound>> viewsOf(const Position& position, const Known& mines, Method method) {
    std::vector<Bound> bounds;
    forEachCell(position.size(), [&](Cell cell) {
        if (!isNumber(position.sights[cell]))
            return;
        Bound bound = boundOf(position, cell);
        bound.least = bound.most -=
            static_cast<int>(std::erase_if(bound.cells, [&](Cell each) { return mines.contains(each); }));
        if (!bound.cells.empty())
            bounds.push_back(bound);
    });
    if (method >= Method::Chain)
        return {bounds};
    std::vector<std::vector<Bound>> views;
    for (auto one = bounds.begin(); one != bounds.end(); ++one) {
        views.push_back({*one});
        for (auto other = bounds.begin(); other != one && method == Method::Pair; ++other)
            if (std::ranges::find_first_of(one->cells, other->cells) != one->cells.end())
                views.push_back({*one, *other});
    }
    return views;
}

/// The cells that the method proves safe. It adds the mines that it proves on the way.
inline std::vector<Cell> safeBy(Method method, const Position& position, Known& mines) {
    std::vector<Cell> safe;
    for (std::size_t before = SIZE_MAX;
         safe.empty() && std::exchange(before, mines.size()) != mines.size();) {
        const Known known = method == Method::Count ? mines : Known();
        const Position* counted = method == Method::Count ? &position : nullptr;
        for (const std::vector<Bound>& view : viewsOf(position, mines, method)) {
            std::set<Cell> cells;
            for (const Bound& bound : view)
                cells.insert(bound.cells.begin(), bound.cells.end());
            forEachCell(counted == nullptr ? Size() : position.size(), [&](Cell cell) {
                if (!isNumber(position.sights[cell]) && !known.contains(cell))
                    cells.insert(cell);
            });
            for (const Cell cell : cells) {
                if (!fits(view, with(known, cell, true), counted))
                    safe.push_back(cell);
                else if (!fits(view, with(known, cell, false), counted))
                    mines[cell] = true;
            }
        }
    }
    return safe;
}

/// The least method that proves a safe cell, with the cells.
inline std::optional<std::pair<Method, std::vector<Cell>>> easiestSafe(const Position& position,
                                                                       Known& mines) {
    for (const Method method : allMethods)
        if (std::vector<Cell> safe = safeBy(method, position, mines); !safe.empty())
            return std::pair(method, safe);
    return std::nullopt;
}

} // namespace parlor::mines::plain
