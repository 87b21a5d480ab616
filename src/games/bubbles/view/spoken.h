#pragma once

#include "games/bubbles/rules/game.h"
#include "games/bubbles/view/marks.h"

#include <QStringList>

// What a screen reader is told of the board.
namespace parlor::bubbles {

/// The bubble, its area, what the coach has put on it, and where it is.
QString spokenCell(const Game& game, const Marks& marks, Cell cell);
QString spokenSelection(const Game& game, std::size_t bubbles);
QStringList spokenPop(const Game& game, const Game::Effect& effect);
/// One cell of each area that the coach points out.
std::vector<Cell> markedCells(const Marks& marks);

} // namespace parlor::bubbles
