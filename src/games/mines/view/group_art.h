#pragma once

#include "games/mines/coach/explaining/deduction.h"
#include "ui/look/look.h"

#include <QRectF>

class QPainter;

namespace parlor::mines {

/// Outlines each group in a colour of its own, which its number gets too, and writes its bound on it. Cells
/// are `side` pixels wide, and cell (0, 0) is at the origin.
void paintGroups(QPainter& painter, std::span<const Group> groups, int side, const ui::Look& look);

/// A word on a pill, which stays within `bounds`.
void paintBadge(QPainter& painter, QPointF centre, double height, const QString& text, const QColor& colour,
                const QRectF& bounds);

} // namespace parlor::mines
