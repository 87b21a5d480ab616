#include "games/bubbles/rules/board.h"

#include <utility>

namespace parlor::bubbles {

std::vector<Cell> areaAt(const Board& board, Cell cell) {
    const Colour colour = board.valueOr(cell, noBubble);
    if (colour == noBubble)
        return {};
    Board unseen = board;
    unseen[cell] = noBubble;
    std::vector<Cell> area{cell};
    for (std::size_t next = 0; next < area.size(); ++next) {
        const auto [x, y] = area[next];
        for (const Cell side : {Cell{x - 1, y}, Cell{x + 1, y}, Cell{x, y - 1}, Cell{x, y + 1}}) {
            if (unseen.valueOr(side, noBubble) == colour) {
                unseen[side] = noBubble;
                area.push_back(side);
            }
        }
    }
    return area;
}

bool hasMove(const Board& board) {
    for (int index = 0; index < board.size().area(); ++index) {
        const auto [x, y] = board.size().cellAt(index);
        const Colour colour = board[{x, y}];
        if (colour != noBubble &&
            (board.valueOr({x + 1, y}, noBubble) == colour || board.valueOr({x, y + 1}, noBubble) == colour))
            return true;
    }
    return false;
}

std::vector<Shift> removeArea(Board& board, const std::vector<Cell>& area) {
    for (const Cell cell : area)
        board[cell] = noBubble;

    std::vector<Shift> shifts;
    const int bottom = board.size().height - 1;
    int column = 0;
    for (int x = 0; x < board.size().width; ++x) {
        int row = bottom;
        for (int y = bottom; y >= 0; --y) {
            if (board[{x, y}] == noBubble)
                continue;
            const Shift shift{{x, y}, {column, row--}};
            if (shift.from != shift.to) {
                board[shift.to] = std::exchange(board[shift.from], noBubble);
                shifts.push_back(shift);
            }
        }
        column += row < bottom ? 1 : 0;
    }
    return shifts;
}

int bubblesOn(const Board& board) {
    return board.size().area() - static_cast<int>(std::ranges::count(board, noBubble));
}

} // namespace parlor::bubbles
