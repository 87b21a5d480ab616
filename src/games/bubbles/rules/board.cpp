#include "games/bubbles/rules/board.h"

#include <utility>

namespace parlor::bubbles {

namespace {

/// Takes the area off the board, and lets nothing fall.
std::vector<Cell> liftArea(Board& board, Cell cell) {
    const Colour colour = std::exchange(board[cell], noBubble);
    std::vector<Cell> area{cell};
    for (std::size_t next = 0; next < area.size(); ++next) {
        for (const Cell side : sidesOf(area[next])) {
            if (board.valueOr(side, noBubble) == colour) {
                board[side] = noBubble;
                area.push_back(side);
            }
        }
    }
    return area;
}

bool pairsOnward(const Board& board, Cell cell) {
    const Colour colour = board[cell];
    return colour != noBubble && (board.valueOr({cell.x + 1, cell.y}, noBubble) == colour ||
                                  board.valueOr({cell.x, cell.y + 1}, noBubble) == colour);
}

} // namespace

Board randomBoard(Size size, int colours, Random& random) {
    Board board(size);
    forEachCell(size, [&](Cell cell) { board[cell] = static_cast<Colour>(1 + random.below(colours)); });
    return board;
}

std::vector<Cell> areaAt(const Board& board, Cell cell) {
    if (board.valueOr(cell, noBubble) == noBubble)
        return {};
    Board unseen = board;
    return liftArea(unseen, cell);
}

std::vector<std::vector<Cell>> areasOn(const Board& board) {
    std::vector<std::vector<Cell>> areas;
    Board unseen = board;
    forEachCell(board.size(), [&](Cell cell) {
        if (pairsOnward(unseen, cell))
            areas.push_back(liftArea(unseen, cell));
    });
    return areas;
}

bool hasMove(const Board& board) {
    for (int index = 0; index < board.size().area(); ++index)
        if (pairsOnward(board, board.size().cellAt(index)))
            return true;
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

Board cropped(const Board& board, Size least) {
    const int height = board.size().height;
    Size size{std::min(least.width, board.size().width), std::min(least.height, height)};
    forEachCell(board.size(), [&](Cell cell) {
        if (board[cell] != noBubble)
            size = {std::max(size.width, cell.x + 1), std::max(size.height, height - cell.y)};
    });
    Board part(size);
    forEachCell(size, [&](Cell cell) { part[cell] = board[{cell.x, cell.y + height - size.height}]; });
    return part;
}

} // namespace parlor::bubbles
