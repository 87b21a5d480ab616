#include "games/mice/view/art/backdrop_shapes.h"

#include "ui/look/paint.h"

#include <QPainterPath>

#include <cmath>

namespace parlor::mice {

using namespace ui;

double Ridge::at(double x) const {
    return level + height * (std::sin(x / wave + phase) + 0.4 * std::sin(x / wave * 2.3 + phase * 3));
}

void paintRidge(QPainter& painter, const Ridge& ridge, const QColor& top, const QColor& bottom) {
    QPainterPath path(backdropCanvas.bottomLeft());
    for (int x = 0; x <= backdropCanvas.width(); x += 8)
        path.lineTo(x, ridge.at(x));
    path.lineTo(backdropCanvas.bottomRight());
    QLinearGradient haze(0, ridge.level - ridge.height, 0, ridge.level + 220);
    haze.setStops({{0, top}, {1, bottom}});
    painter.fillPath(path, haze);
}

void paintGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour, double strength) {
    QRadialGradient glow(centre, radius);
    glow.setStops(
        {{0, faded(colour, strength)}, {0.4, faded(colour, strength * 0.35)}, {1, faded(colour, 0)}});
    fillCircle(painter, centre, radius, glow);
}

} // namespace parlor::mice
