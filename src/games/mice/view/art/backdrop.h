#pragma once

#include "games/mice/view/art/scenery.h"

#include <QPainter>

namespace parlor::mice {

/// Covers `rect`, and crops whatever does not fit its shape.
void paintBackdrop(QPainter& painter, const QRectF& rect, const SceneryColours& colours);

} // namespace parlor::mice
