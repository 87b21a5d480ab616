#include "games/mines/formats/rows.h"

namespace parlor::mines {

std::vector<std::string> positionRows(const Game& game) {
    return rowsOf(game.size(), [&](Cell cell) {
        const Sight sight = game.sight(cell);
        if (isNumber(sight))
            return static_cast<char>('0' + static_cast<int>(sight));
        return sight == Sight::Flag || sight == Sight::WrongFlag ? 'F' : 'H';
    });
}

std::vector<std::string> layoutRows(const Layout& layout) {
    return rowsOf(layout.size(), [&](Cell cell) { return layout[cell] == mine ? '*' : '.'; });
}

} // namespace parlor::mines
