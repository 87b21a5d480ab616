#pragma once

#include <QPainter>

namespace parlor::mice {

/// A clock's face, with its hands so many minutes after twelve.
void paintClockFace(QPainter& painter, QPointF centre, double radius, double minutes, const QColor& face,
                    const QColor& ink);
/// `turn` is in degrees.
void paintCog(QPainter& painter, QPointF centre, int teeth, double turn, const QColor& colour);
/// Of a cog, halfway up its teeth. Two cogs mesh where these circles touch.
double pitchRadiusOf(int teeth);

} // namespace parlor::mice
