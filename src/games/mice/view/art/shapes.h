#pragma once

#include <QPainter>

// Small filled shapes that tiles and backdrops share.
namespace parlor::mice {

void fillShape(QPainter& painter, const QList<QPointF>& corners, const QBrush& brush);
void fillOval(QPainter& painter, QPointF centre, double halfWidth, double halfHeight, const QBrush& brush);
void fillLeaf(QPainter& painter, QPointF stalk, QPointF tip, const QBrush& brush);
/// A glint with four points.
void fillSparkle(QPainter& painter, QPointF centre, double radius, const QBrush& brush);

} // namespace parlor::mice
