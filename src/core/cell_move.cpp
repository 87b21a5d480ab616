#include "core/cell_move.h"

#include "core/say.h"
#include "core/text.h"

namespace parlor {

std::optional<CellMove> parseCellMove(std::string_view text) {
    const std::vector<std::string_view> words = splitWords(text, ",;()[]");
    if (words.size() != 3)
        return std::nullopt;
    const std::optional<int> x = parseInt(words[1]);
    const std::optional<int> y = parseInt(words[2]);
    if (!x || !y)
        return std::nullopt;
    return CellMove{lowerCase(words[0]), {*x, *y}};
}

std::string cellMoveText(std::string_view verb, Cell cell) {
    return fmt::format("{} {} {}", verb, cell.x, cell.y);
}

std::string offBoardText(Size size) {
    return say("That cell is off the board: X runs from 0 to {}, and Y from 0 to {}.", size.width - 1,
               size.height - 1);
}

} // namespace parlor
