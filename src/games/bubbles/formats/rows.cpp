#include "games/bubbles/formats/rows.h"

namespace parlor::bubbles {

std::vector<std::string> boardRows(const Board& board) {
    return rowsOf(board.size(), [&](Cell cell) {
        return board[cell] == noBubble ? '.' : static_cast<char>('0' + board[cell]);
    });
}

} // namespace parlor::bubbles
