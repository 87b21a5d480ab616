#include "games/mice/view/art/shapes.h"

#include <QPainterPath>

namespace parlor::mice {

void fillShape(QPainter& painter, const QList<QPointF>& corners, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawPolygon(QPolygonF(corners));
}

void fillOval(QPainter& painter, QPointF centre, double halfWidth, double halfHeight, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, halfWidth, halfHeight);
}

void fillLeaf(QPainter& painter, QPointF stalk, QPointF tip, const QBrush& brush) {
    const QPointF middle = (stalk + tip) / 2;
    const QPointF across = QPointF(tip.y() - stalk.y(), stalk.x() - tip.x()) * 0.55;
    QPainterPath leaf(stalk);
    leaf.quadTo(middle + across, tip);
    leaf.quadTo(middle - across, stalk);
    painter.fillPath(leaf, brush);
}

void fillSparkle(QPainter& painter, QPointF centre, double radius, const QBrush& brush) {
    QPainterPath sparkle(centre + QPointF(0, -radius));
    for (const QPointF point : {QPointF(1, 0), {0, 1}, {-1, 0}, {0, -1}})
        sparkle.quadTo(centre, centre + point * radius);
    painter.fillPath(sparkle, brush);
}

} // namespace parlor::mice
