#pragma once

#include "ui/look/paint.h"

namespace parlor::ui {

/// What stands in for a puzzle's board while its clock is stopped.
void paintPaused(QPainter& painter, const QRectF& rect, const Look& look);

} // namespace parlor::ui
