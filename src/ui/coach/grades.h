#pragma once

#include "core/review.h"
#include "ui/look/paint.h"

namespace parlor::ui {

QColor colourOf(Grade grade, const Look& look);
/// A disc with a tick, a dash, a question mark or a cross, so that colour is not the only sign.
Drawing gradeEmblem(Grade grade);

void paintTick(QPainter& painter, const QRectF& rect, const QColor& ink);
void paintStar(QPainter& painter, const QRectF& rect, const QColor& ink);

} // namespace parlor::ui
