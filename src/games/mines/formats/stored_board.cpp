#include "games/mines/formats/stored_board.h"

#include "core/say.h"
#include "core/text.h"

namespace parlor::mines {

void checkBoard(const Place& place, const Board& board) {
    const auto [width, height] = board.size;
    if (std::min(width, height) < smallestSide || std::max(width, height) > largestSide)
        throw InputError(place, say("The board is {}x{}, but each side must be from {} to {} cells.", width,
                                    height, smallestSide, largestSide));
    if (board.mines < 1 || board.mines >= board.size.area())
        throw InputError(place,
                         say("A board of {}x{} must have from 1 to {} mines, but this one has {}.", width,
                             height, groupedNumber(board.size.area() - 1), groupedNumber(board.mines)));
}

Layout checkedLayout(const Place& place, Size size, const std::vector<Cell>& mines) {
    checkBoard(place, {size, static_cast<int>(mines.size())});
    Layout taken(size);
    for (const Cell cell : mines) {
        if (!size.contains(cell))
            throw InputError(place, say("The mine at {},{} is off the board of {}x{}.", cell.x, cell.y,
                                        size.width, size.height));
        if (taken[cell] == mine)
            throw InputError(place, say("The mine at {},{} is listed twice.", cell.x, cell.y));
        taken[cell] = mine;
    }
    return layoutOf(size, mines);
}

Layout readListedBoard(ByteReader& reader, int origin) {
    const Board board{{reader.byte(), reader.byte()}, reader.word()};
    checkBoard(reader.place(), board);
    std::vector<Cell> mines(board.mines);
    for (Cell& cell : mines)
        cell = {reader.byte() - origin, reader.byte() - origin};
    return checkedLayout(reader.place(), board.size, mines);
}

} // namespace parlor::mines
