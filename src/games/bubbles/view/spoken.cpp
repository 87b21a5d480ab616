#include "games/bubbles/view/spoken.h"

#include "core/text.h"
#include "games/bubbles/words/hints.h"
#include "ui/access/speech.h"
#include "ui/look/type.h"

namespace parlor::bubbles {

using namespace ui;

QString spokenCell(const Game& game, const Marks& marks, Cell cell) {
    const Colour colour = game.board()[cell];
    if (colour == noBubble)
        return qsay("empty") + ", " + spokenPlace(cell);
    const std::size_t area = areaAt(game.board(), cell).size();
    QStringList words{qtext(colourName(colour, Medium::Window)),
                      area > 1 ? qsay("area of {}", area) : qsay("alone")};
    if (marks.advised && std::ranges::count(marks.advised->area, cell) > 0)
        words += qsay("starred");
    if (std::ranges::count(marks.played, cell) > 0)
        words += qsay("your move");
    if (std::ranges::count(marks.spoiling, cell) > 0)
        words += qsay("crossed");
    if (std::ranges::count(marks.lone, cell) > 0)
        words += qsay("marked");
    return (words << spokenPlace(cell)).join(", ");
}

QString spokenSelection(const Game& game, std::size_t bubbles) {
    return qsay("Selected: {}. Points: {}", bubbles,
                groupedNumber(areaPoints(game.settings().scoring, static_cast<int>(bubbles))));
}

QStringList spokenPop(const Game& game, const Game::Effect& effect) {
    return {qsay("Popped: {}. Points: {}", effect.popped.size(), groupedNumber(effect.points)),
            qsay("Score: {}", groupedNumber(game.score()))};
}

std::vector<Cell> markedCells(const Marks& marks) {
    std::vector<Cell> cells = marks.lone;
    if (!marks.spoiling.empty())
        cells.push_back(marks.spoiling.front());
    if (marks.advised)
        cells.push_back(marks.advised->area.front());
    if (!marks.played.empty())
        cells.push_back(marks.played.front());
    return cells;
}

} // namespace parlor::bubbles
