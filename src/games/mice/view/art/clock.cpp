#include "games/mice/view/art/clock.h"

#include "ui/look/paint.h"

#include <QPainterPath>

#include <tuple>

namespace parlor::mice {

using namespace ui;

void paintClockFace(QPainter& painter, QPointF centre, double radius, double minutes, const QColor& face,
                    const QColor& ink) {
    const auto at = [&](double share, double hours) {
        return centre + QLineF::fromPolar(radius * share, 90 - hours * 30).p2();
    };
    fillCircle(painter, centre, radius, ink);
    fillCircle(painter, centre, radius * 0.92, face);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(ink, 0.4), radius * 0.015));
    painter.drawEllipse(centre, radius * 0.6, radius * 0.6);
    for (int hour = 0; hour < 12; ++hour) {
        painter.setPen(roundPen(ink, radius * (hour % 3 == 0 ? 0.07 : 0.035)));
        painter.drawLine(at(0.68, hour), at(0.83, hour));
    }
    for (const auto& [length, width, hours] :
         {std::tuple{0.46, 0.085, minutes / 60}, {0.74, 0.055, minutes / 5}}) {
        painter.setPen(roundPen(ink, radius * width));
        painter.drawLine(at(-0.1, hours), at(length, hours));
    }
    fillCircle(painter, centre, radius * 0.08, ink);
}

double pitchRadiusOf(int teeth) {
    return teeth * 7.0;
}

void paintCog(QPainter& painter, QPointF centre, int teeth, double turn, const QColor& colour) {
    constexpr double halfTooth = 10;
    constexpr int spokes = 5;
    const double radius = pitchRadiusOf(teeth);
    const auto at = [&](double distance, double angle) {
        return centre + QLineF::fromPolar(distance, turn + angle).p2();
    };
    QPolygonF rim;
    for (int tooth = 0; tooth < teeth; ++tooth)
        for (const auto& [share, height] :
             {std::pair{-0.3, -halfTooth}, {-0.14, halfTooth}, {0.14, halfTooth}, {0.3, -halfTooth}})
            rim << at(radius + height, (tooth + share) * 360 / teeth);
    QPainterPath wheel;
    wheel.addPolygon(rim);
    wheel.addEllipse(centre, radius * 0.7, radius * 0.7);
    painter.fillPath(wheel, colour);
    painter.setPen(QPen(colour, radius * 0.13));
    for (int spoke = 0; spoke < spokes; ++spoke)
        painter.drawLine(centre, at(radius * 0.72, spoke * 360.0 / spokes));
    fillCircle(painter, centre, radius * 0.22, colour);
    fillCircle(painter, centre, radius * 0.09, colour.darker(130));
}

} // namespace parlor::mice
