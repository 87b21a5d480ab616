#pragma once

#include "games/bubbles/rules/board.h"
#include "ui/look/paint.h"

namespace parlor::bubbles {

QColor colourOf(Colour colour, const ui::Look& look);

/// Each colour has a symbol of its own. `cell` is the whole square, gaps included.
void paintBubble(QPainter& painter, const QRectF& cell, Colour colour, const ui::Look& look);

/// The plate and outline behind a selected area, on a board whose top left cell is `firstCell`.
void paintSelection(QPainter& painter, const QRectF& firstCell, const std::vector<Cell>& area, Colour colour,
                    const ui::Look& look, QColor edge = {});

/// For the coach, all but the outlined area fades.
enum class Use { Decoration, Coach };

/// A small board, with the area of one cell outlined.
ui::Drawing sketch(const Board& board, std::optional<Cell> selected, Use use);
/// The same for Home and Help, with rows as in a board file.
ui::Drawing sketch(const std::vector<std::string>& rows, std::optional<Cell> selected = {});

} // namespace parlor::bubbles
