#include "games/mines/view/spoken.h"

#include "core/text.h"
#include "games/mines/words/percent.h"
#include "ui/access/speech.h"
#include "ui/look/type.h"

namespace parlor::mines {
namespace {

using namespace ui;

QString nameOf(Sight sight) {
    constexpr std::array names{toSay("covered"), toSay("flag"),          toSay("question mark"),
                               toSay("mine"),    toSay("exploded mine"), toSay("wrong flag")};
    const int value = static_cast<int>(sight);
    if (!isNumber(sight))
        return qsay(names.at(value - static_cast<int>(Sight::Covered)));
    return value == 0 ? qsay("empty") : QString::number(value);
}

/// In the words of the coach's sentences.
QString nameOf(Sign sign) {
    constexpr std::array names{toSay("lit"),
                               toSay("proved a mine"),
                               toSay("proved a mine"),
                               toSay("ticked as safe"),
                               toSay("would be a mine"),
                               toSay("would be safe"),
                               toSay("starred"),
                               toSay("wrong flag"),
                               toSay("cannot be met"),
                               toSay("A wasted click"),
                               toSay("A flag that was never used"),
                               toSay("a chord")};
    return sign == Sign::None ? QString() : qsay(names.at(static_cast<std::size_t>(sign) - 1));
}

} // namespace

QString spokenCell(const Grid<Sight>& sights, const Overlay& overlay, Cell cell) {
    const Markings& markings = overlay.markings();
    QStringList words{nameOf(sights[cell])};
    if (markings.signs.contains(cell))
        words += nameOf(markings.signs.at(cell));
    if (markings.labels.contains(cell))
        words += qsay("called {}", markings.labels.at(cell));
    for (const Group& group : markings.groups)
        if (std::ranges::count(group.cells, cell) > 0)
            words += qsay("outlined");
    if (markings.ringed == cell)
        words += qsay("ringed");
    if (const std::optional<Analysis>& analysis = overlay.chances(); analysis && !isNumber(sights[cell]))
        words += qsay("risk {}", percentText(analysis->chances[cell], analysis->exact));
    words += spokenPlace(cell);
    words.removeAll({});
    return words.join(", ");
}

QString spokenSurroundings(const Grid<Sight>& sights, Cell cell) {
    int covered = 0;
    int flagged = 0;
    forEachNeighbour(sights.size(), cell, [&](Cell other) {
        covered += sights[other] == Sight::Covered || sights[other] == Sight::Question ? 1 : 0;
        flagged += sights[other] == Sight::Flag ? 1 : 0;
    });
    return isNumber(sights[cell]) && covered > 0 ? qsay("Around it: covered {}, flags {}", covered, flagged)
                                                 : QString();
}

std::vector<Cell> markedCells(const Markings& markings) {
    std::vector<Cell> cells;
    if (markings.ringed)
        cells.push_back(*markings.ringed);
    for (const auto& [cell, sign] : markings.signs)
        if (cell != markings.ringed && sign != Sign::CountedMine)
            cells.push_back(cell);
    return cells;
}

QStringList spokenMove(const Game& game, Cell cell, const Game::Effect& effect) {
    QStringList words{nameOf(game.sight(cell))};
    const auto opened = std::ssize(effect.exposed);
    if (opened == 0)
        words += qsay("Mines left: {}", game.counter());
    else if (opened > 1 || effect.exposed.front() != cell)
        words += qtext(sayCount("{1} cell opened", "{1} cells opened", opened, groupedNumber(opened)));
    return words;
}

} // namespace parlor::mines
