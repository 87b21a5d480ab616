#include "games/mines/rules/bbbv.h"

namespace parlor::mines {
namespace {

/// Counts each opening whose zeros are all `wanted`, and each wanted number that touches no opening.
template <class Wanted>
int countClicks(const Layout& layout, Wanted wanted) {
    const Size size = layout.size();
    Grid<std::uint8_t> opened(size);
    int clicks = 0;
    forEachCell(size, [&](Cell start) {
        if (layout[start] != 0 || opened[start] != 0)
            return;
        bool whole = true;
        opened[start] = 1;
        for (std::vector<Cell> zeros{start}; !zeros.empty();) {
            const Cell zero = zeros.back();
            zeros.pop_back();
            whole = whole && wanted(zero);
            forEachNeighbour(size, zero, [&](Cell next) {
                if (opened[next] == 0 && layout[next] == 0)
                    zeros.push_back(next);
                opened[next] = 1;
            });
        }
        clicks += whole ? 1 : 0;
    });
    forEachCell(size, [&](Cell cell) {
        clicks += layout[cell] != mine && opened[cell] == 0 && wanted(cell) ? 1 : 0;
    });
    return clicks;
}

} // namespace

int bbbvOf(const Layout& layout) {
    return countClicks(layout, [](Cell) { return true; });
}

int solvedBbbvOf(const Game& game) {
    return countClicks(game.layout(), [&](Cell cell) { return isNumber(game.sight(cell)); });
}

} // namespace parlor::mines
