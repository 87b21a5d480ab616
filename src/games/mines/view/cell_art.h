#pragma once

#include "games/mines/rules/game.h"
#include "ui/look/paint.h"

namespace parlor::mines {

/// Held down, a covered cell looks like this exposed one.
constexpr Sight pressedSight = static_cast<Sight>(0);

enum class Lighting { Plain, Hovered };

/// `rect` is the whole cell, gaps included, and should lie on whole pixels.
void paintCell(QPainter& painter, const QRectF& rect, Sight sight, const ui::Look& look,
               Lighting lighting = Lighting::Plain);

/// It stays within 30 pixels of its tip.
void paintPointer(QPainter& painter, QPointF tip, bool pressed, const ui::Look& look);

/// A small board for Home and Help. Rows hold 0-8, # covered, F, ?, * mine, @ exploded and X wrong flag.
ui::Drawing sketch(std::vector<std::string> rows, std::optional<Cell> cursor = {});

} // namespace parlor::mines
