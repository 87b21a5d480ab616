#include "games/mice/view/art/tiles.h"

#include "ui/look/paint.h"
#include "ui/look/type.h"

#include <cmath>
#include <numbers>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr QColor letterFace = 0xFFF1C7_rgb;
constexpr QColor letterEdge = 0xC98F2E_rgb;
constexpr QColor letterInk = 0x4A2E0B_rgb;
constexpr QColor warningRed = 0xE5322D_rgb;

void paintThorn(QPainter& painter, QPointF base, QPointF tip, double halfWidth,
                const SceneryColours& colours) {
    const QLineF normal = QLineF(base, tip).normalVector().unitVector();
    const QPointF across = QPointF(normal.dx(), normal.dy()) * halfWidth;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.spike);
    painter.drawPolygon(QPolygonF({base + across, tip, base - across}));
    painter.setBrush(colours.spike.darker(135));
    painter.drawPolygon(QPolygonF({base, tip, base - across}));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(colours.spikeEdge, 1.1));
    painter.drawPolygon(QPolygonF({base + across, tip, base - across}));
}

} // namespace

void paintSpike(QPainter& painter, Mount mount, const SceneryColours& colours) {
    if (mount == Mount::Air) {
        for (int thorn = 0; thorn < 8; ++thorn) {
            const double angle = thorn * std::numbers::pi / 4;
            const QPointF way(std::sin(angle), std::cos(angle));
            paintThorn(painter, wholeTile.center() + way * 6, wholeTile.center() + way * 15.3, 3.8, colours);
        }
        fillCircle(painter, wholeTile.center(), 8.4, colours.spikeEdge);
        fillCircle(painter, wholeTile.center(), 7.3, warningRed); // In grey it passes for a star.
        fillCircle(painter, wholeTile.center() - QPointF(2.2, 2.4), 2.4, warningRed.lighter(160));
        return;
    }
    const auto at = [mount](double x, double height) {
        return QPointF(x, mount == Mount::Floor ? artTile - height : height);
    };
    paintThorn(painter, at(6, 0), at(6, 24), 5.4, colours);
    paintThorn(painter, at(26, 0), at(26, 24), 5.4, colours);
    paintThorn(painter, at(16, 0), at(16, 29), 6, colours);
}

void paintLetterTrace(QPainter& painter, char letter, const SceneryColours& colours) {
    const QColor ink = faded(inkOn(colours.skyBottom), colours.scenery == Scenery::Plain ? 0.7 : 0.25);
    painter.setPen(QPen(ink, 1.3, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(inset(wholeTile, 5), 5, 5);
    paintText(painter, wholeTile, QString(letter), font(13, Weight::Bold), ink);
}

void paintLetter(QPainter& painter, const QRectF& rect, char letter) {
    const double side = rect.width();
    const QRectF face = rect.adjusted(side * 0.045, side * 0.045, -side * 0.045, -side * 0.13);
    fillRounded(painter, rect, side * 0.22, letterEdge);
    fillRounded(painter, face, side * 0.18, letterFace);
    paintText(painter, face, QString(letter), font(side * 0.64, Weight::Bold), letterInk);
}

void paintHalo(QPainter& painter, const SceneryColours& colours) {
    if (colours.scenery == Scenery::Plain)
        return;
    // A bright sky needs a stronger light to show.
    const bool bright = colours.skyBottom.lightnessF() > 0.6F;
    QRadialGradient light(wholeTile.center(), artTile);
    light.setStops({{0.2, faded(colours.glow, bright ? 0.9 : 0.42)}, {1, faded(colours.glow, 0)}});
    fillCircle(painter, wholeTile.center(), artTile, light);
}

QColor crateColour() {
    return 0xC98B4A_rgb;
}

} // namespace parlor::mice
