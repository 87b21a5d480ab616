#include "games/mines/rules/bbbv.h"

#include <utility>

namespace parlor::mines {

BbbvTracker::BbbvTracker(const Layout& layout) : clickOf_(layout.size(), -1) {
    const Size size = layout.size();
    Grid<std::uint8_t> opened(size);
    forEachCell(size, [&](Cell start) {
        if (layout[start] != 0 || opened[start] != 0)
            return;
        cellsLeft_.push_back(0);
        opened[start] = 1;
        for (std::vector<Cell> zeros{start}; !zeros.empty(); ++cellsLeft_.back()) {
            const Cell zero = zeros.back();
            zeros.pop_back();
            clickOf_[zero] = static_cast<int>(cellsLeft_.size()) - 1;
            forEachNeighbour(size, zero, [&](Cell next) {
                if (std::exchange(opened[next], 1) == 0 && layout[next] == 0)
                    zeros.push_back(next);
            });
        }
    });
    forEachCell(size, [&](Cell cell) {
        if (layout[cell] == mine || opened[cell] != 0)
            return;
        clickOf_[cell] = static_cast<int>(cellsLeft_.size());
        cellsLeft_.push_back(1);
    });
}

BbbvTracker::BbbvTracker(const Game& game) : BbbvTracker(game.layout()) {
    forEachCell(game.layout().size(), [&](Cell cell) {
        if (isNumber(game.sight(cell)))
            expose(cell);
    });
}

void BbbvTracker::expose(Cell cell) {
    if (clickOf_[cell] >= 0 && --cellsLeft_[clickOf_[cell]] == 0)
        ++solved_;
}

int bbbvOf(const Layout& layout) {
    return BbbvTracker(layout).progress().whole;
}

BbbvProgress bbbvProgressOf(const Game& game) {
    return BbbvTracker(game).progress();
}

} // namespace parlor::mines
