#include "games/mice/view/art/backdrop_shapes.h"

#include "games/mice/view/art/shapes.h"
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

void paintShaft(QPainter& painter, QPointF source, QPointF end, double sourceWidth, double endWidth,
                const QColor& colour) {
    const QLineF normal = QLineF(source, end).normalVector().unitVector();
    const QPointF across = QPointF(normal.dx(), normal.dy()) / 2;
    QLinearGradient light(source, end);
    light.setStops({{0, colour}, {1, faded(colour, 0)}});
    fillShape(painter,
              {source + across * sourceWidth, end + across * endWidth, end - across * endWidth,
               source - across * sourceWidth},
              light);
}

void paintSpecks(QPainter& painter, Random& random, const QRect& area, int count, const QColor& colour) {
    for (int speck = 0; speck < count; ++speck) {
        const QPoint place{random.below(area.width()), random.below(area.height())};
        const double radius = 0.6 + random.below(10) / 10.0;
        fillCircle(painter, area.topLeft() + place, radius,
                   mixed(colour, faded(colour, 0), random.below(70) / 100.0));
    }
}

} // namespace parlor::mice
