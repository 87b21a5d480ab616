#pragma once

#include "games/mines/coach/player.h"

#include <bit>
#include <functional>

namespace parlor::mines {

/// Digits are numbers, F is a flag, and anything else is covered.
inline Position drawn(int mines, const std::vector<std::string>& rows) {
    Position position{Grid<Sight>({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}), mines};
    forEachCell(position.size(), [&](Cell cell) {
        const char glyph = rows[cell.y][cell.x];
        const Sight cover = glyph == 'F' ? Sight::Flag : Sight::Covered;
        position.sights[cell] = glyph >= '0' && glyph <= '8' ? static_cast<Sight>(glyph - '0') : cover;
    });
    return position;
}

/// A random layout, of whose safe cells this share in a hundred is exposed.
inline Position scattered(Board board, int exposedShare, Random& random) {
    const Layout layout = layMines(
        {board, FirstClick::Safe, random.next(), board.size.cellAt(random.below(board.size.area()))});
    Table table(layout);
    forEachCell(board.size, [&](Cell cell) {
        if (random.below(100) < exposedShare)
            table.open(cell);
    });
    return table.position();
}

inline Position smallPosition(Random& random) {
    const Size size{2 + random.below(5), 2 + random.below(3)};
    return scattered({size, 1 + random.below(size.area() * 2 / 5)}, 20 + random.below(60), random);
}

/// Every layout that fits, by trying them all.
inline std::vector<Layout> allLayoutsOf(const Position& position) {
    std::vector<Cell> covered;
    forEachCell(position.size(), [&](Cell cell) {
        if (!isNumber(position.sights[cell]))
            covered.push_back(cell);
    });
    std::vector<Layout> layouts;
    Grid<int> room(position.size(), 99);
    forEachCell(position.size(), [&](Cell cell) {
        room[cell] = isNumber(position.sights[cell]) ? static_cast<int>(position.sights[cell]) : 99;
    });
    std::vector<Cell> mines;
    const std::function<void(std::size_t)> lay = [&](std::size_t from) {
        if (std::ssize(mines) == position.mines) {
            if (std::ranges::all_of(room, [](int left) { return left == 0 || left > 8; }))
                layouts.push_back(layoutOf(position.size(), mines));
            return;
        }
        for (std::size_t next = from; next < covered.size(); ++next) {
            bool fits = true;
            forEachNeighbour(position.size(), covered[next],
                             [&](Cell near) { fits = --room[near] >= 0 && fits; });
            mines.push_back(covered[next]);
            if (fits)
                lay(next + 1);
            mines.pop_back();
            forEachNeighbour(position.size(), covered[next], [&](Cell near) { ++room[near]; });
        }
    };
    lay(0);
    return layouts;
}

} // namespace parlor::mines
