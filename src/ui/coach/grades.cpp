#include "ui/coach/grades.h"

#include "ui/look/type.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace parlor::ui {
namespace {

QPointF pointIn(const QRectF& rect, double across, double down) {
    return {rect.left() + rect.width() * across, rect.top() + rect.height() * down};
}

} // namespace

QColor colourOf(Grade grade, const Look& look) {
    const std::array colours{look.muted, look.pieces[3], look.pieces[1], look.pieces[5], look.pieces[0]};
    return colours.at(static_cast<std::size_t>(grade));
}

void paintTick(QPainter& painter, const QRectF& rect, const QColor& ink) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(ink, std::max(rect.width() * 0.17, 1.5)));
    painter.drawPolyline(
        QPolygonF({pointIn(rect, 0.1, 0.55), pointIn(rect, 0.39, 0.82), pointIn(rect, 0.9, 0.2)}));
}

void paintStar(QPainter& painter, const QRectF& rect, const QColor& ink) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double reach = corner % 2 == 0 ? 0.54 : 0.24;
        const double angle = corner * std::numbers::pi / 5;
        star << pointIn(rect, 0.5 + reach * std::sin(angle), 0.54 - reach * std::cos(angle));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(star);
}

Drawing gradeEmblem(Grade grade) {
    return [grade](QPainter& painter, const QRectF& rect, const Look& look) {
        const QColor ink = inkOn(colourOf(grade, look));
        const QRectF sign = scaled(rect, 0.5);
        fillCircle(painter, rect.center(), rect.width() / 2, colourOf(grade, look));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(roundPen(ink, sign.width() * 0.17));
        if (grade == Grade::Unjudged) {
            painter.drawLine(pointIn(sign, 0.1, 0.5), pointIn(sign, 0.9, 0.5));
        } else if (grade == Grade::Doubtful) {
            paintText(painter, rect, "?", font(rect.width() * 0.66, Weight::Bold), ink);
        } else if (grade == Grade::Mistake) {
            painter.drawLine(pointIn(sign, 0.15, 0.15), pointIn(sign, 0.85, 0.85));
            painter.drawLine(pointIn(sign, 0.85, 0.15), pointIn(sign, 0.15, 0.85));
        } else {
            paintTick(painter, sign, ink);
        }
    };
}

} // namespace parlor::ui
