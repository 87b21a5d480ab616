#include "ui/look/paint.h"

#include <QFile>
#include <QPainterPath>
#include <QSvgRenderer>

namespace parlor::ui {
namespace {

QString svgPath(const QString& name) {
    return ":/" + name + ".svg";
}

void fillPolygon(QPainter& painter, const QPolygonF& polygon, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(polygon);
}

} // namespace

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& brush) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect, radius, radius);
}

void strokeRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& colour, double width) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    const double inner = std::max(radius - width / 2, 0.0);
    painter.drawRoundedRect(inset(rect, width / 2), inner, inner);
}

void fillCircle(QPainter& painter, QPointF centre, double radius, const QBrush& brush) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintBevel(QPainter& painter, const QRectF& rect, double width, Relief relief, const Look& look) {
    const QRectF in = inset(rect, width);
    const bool raised = relief == Relief::Raised;
    painter.setRenderHint(QPainter::Antialiasing);
    fillPolygon(painter,
                QList{rect.bottomLeft(), rect.topLeft(), rect.topRight(), in.topRight(), in.topLeft(),
                      in.bottomLeft()},
                raised ? look.light : look.line);
    fillPolygon(painter,
                QList{rect.topRight(), rect.bottomRight(), rect.bottomLeft(), in.bottomLeft(),
                      in.bottomRight(), in.topRight()},
                raised ? look.line : look.light);
}

void paintCard(QPainter& painter, const QRectF& rect, const Look& look) {
    fillRounded(painter, rect, look.cardRadius, look.card);
    paintCardEdge(painter, rect, look);
}

void paintCardEdge(QPainter& painter, const QRectF& rect, const Look& look) {
    if (look.finish == Finish::Bevel)
        paintBevel(painter, rect, 3, Relief::Raised, look);
    else
        strokeRounded(painter, rect, look.cardRadius, look.line, look.finish == Finish::Outline ? 2 : 1);
}

void paintWell(QPainter& painter, const QRectF& rect, const QColor& colour, const Look& look) {
    fillRounded(painter, rect, look.controlRadius, colour);
    if (look.finish == Finish::Bevel)
        paintBevel(painter, rect, 2, Relief::Sunken, look);
    if (look.finish == Finish::Outline)
        strokeRounded(painter, rect, look.controlRadius, look.line, 2);
}

void paintMarble(QPainter& painter, const QRectF& rect, const QColor& colour, const Look& look) {
    const double radius = rect.width() / 2;
    const QPointF centre = rect.center();
    if (look.finish != Finish::Soft) {
        const bool outlined = look.finish == Finish::Outline;
        fillCircle(painter, centre, radius, outlined ? look.light : look.shade);
        fillCircle(painter, centre, radius - std::max(radius * (outlined ? 0.11 : 0.06), 1.0), colour);
    } else {
        QRadialGradient shading(centre - QPointF(0, radius * 0.22), radius * 1.22);
        shading.setColorAt(0.55, colour);
        shading.setColorAt(1, mixed(colour, look.shade, 0.3));
        fillCircle(painter, centre, radius, shading);
    }
    if (look.finish == Finish::Outline)
        return;
    // The shine keeps to the rim, clear of any symbol.
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(faded(look.light, look.finish == Finish::Soft ? 0.5 : 0.85), radius * 0.12));
    painter.drawArc(scaled(rect, 0.77), 108 * 16, 46 * 16);
}

void paintCursor(QPainter& painter, const QRectF& rect, const Look& look) {
    const double width = std::max(rect.width() * 0.075, 2.0);
    const double radius = look.finish == Finish::Soft ? rect.width() * 0.2 : 0;
    strokeRounded(painter, rect, radius, look.onAccent, width * 1.5);
    strokeRounded(painter, rect, radius, look.accent, width);
}

void paintSvg(QPainter& painter, const QRectF& rect, const QString& name, const QColor& ink) {
    QFile file(svgPath(name));
    if (!file.open(QIODevice::ReadOnly))
        return;
    QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1())).render(&painter, rect);
}

bool hasSvg(const QString& name) {
    return QFile::exists(svgPath(name));
}

Drawing svgDrawing(const QString& name) {
    return [name](QPainter& painter, const QRectF& rect, const Look& look) {
        paintSvg(painter, fittedIn(rect, {1, 1}), name, look.ink);
    };
}

QRectF centredIn(const QRectF& outer, QSizeF size) {
    return {outer.center() - QPointF(size.width(), size.height()) / 2, size};
}

QRectF fittedIn(const QRectF& outer, QSizeF shape) {
    return centredIn(outer, shape.scaled(outer.size(), Qt::KeepAspectRatio));
}

QRectF inset(const QRectF& rect, double by) {
    return rect.adjusted(by, by, -by, -by);
}

QRectF scaled(const QRectF& rect, double factor) {
    return centredIn(rect, rect.size() * factor);
}

} // namespace parlor::ui
