#include "games/mines/rules/bbbv.h"

namespace parlor::mines {
namespace {

/// A click for each opening, and for each number that touches none. An opening is solved once all its zeros
/// are.
template <class IsOpen>
BbbvProgress countClicks(const Layout& layout, IsOpen isOpen) {
    const Size size = layout.size();
    Grid<std::uint8_t> opened(size);
    BbbvProgress clicks;
    const auto count = [&](bool solved) {
        ++clicks.whole;
        clicks.solved += solved ? 1 : 0;
    };
    forEachCell(size, [&](Cell start) {
        if (layout[start] != 0 || opened[start] != 0)
            return;
        bool solved = true;
        opened[start] = 1;
        for (std::vector<Cell> zeros{start}; !zeros.empty();) {
            const Cell zero = zeros.back();
            zeros.pop_back();
            solved = solved && isOpen(zero);
            forEachNeighbour(size, zero, [&](Cell next) {
                if (opened[next] != 0)
                    return;
                opened[next] = 1;
                if (layout[next] == 0)
                    zeros.push_back(next);
            });
        }
        count(solved);
    });
    forEachCell(size, [&](Cell cell) {
        if (layout[cell] != mine && opened[cell] == 0)
            count(isOpen(cell));
    });
    return clicks;
}

} // namespace

int bbbvOf(const Layout& layout) {
    return countClicks(layout, [](Cell) { return true; }).whole;
}

BbbvProgress bbbvProgressOf(const Game& game) {
    return countClicks(game.layout(), [&](Cell cell) { return isNumber(game.sight(cell)); });
}

} // namespace parlor::mines
