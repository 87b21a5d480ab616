#pragma once

#include "games/mines/view/overlay.h"

// What a screen reader is told of the field.
namespace parlor::mines {

/// What the cell shows, what the coach has put on it, and where it is.
QString spokenCell(const Grid<Sight>& sights, const Overlay& overlay, Cell cell);
/// Of a number: what is left around it.
QString spokenSurroundings(const Grid<Sight>& sights, Cell cell);
/// The ringed cell first.
std::vector<Cell> markedCells(const Markings& markings);
QStringList spokenMove(const Game& game, Cell cell, const Game::Effect& effect);

} // namespace parlor::mines
