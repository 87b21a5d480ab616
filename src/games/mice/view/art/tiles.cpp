#include "games/mice/view/art/tiles.h"

#include "games/mice/view/art/shapes.h"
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

void paintLedge(QPainter& painter, OpenSides open, const SceneryColours& colours) {
    const bool plain = colours.scenery == Scenery::Plain;
    const QColor edge = plain ? colours.soilEdge : 0x40260F_rgb;
    const QColor wood = plain ? colours.soil : 0xDDAE6B_rgb;
    if (open.left)
        fillShape(painter, {{4, 7}, {15, 7}, {4, 16}}, mixed(edge, wood, 0.45));
    if (open.right)
        fillShape(painter, {{28, 7}, {17, 7}, {28, 16}}, mixed(edge, wood, 0.45));
    // Slats with gaps, since the mouse passes through.
    painter.fillRect(
        QRectF(open.left ? 2 : -1, 4, artTile + (open.left ? -2 : 1) + (open.right ? -2 : 1), 4.5), edge);
    for (const double left : {0.5, 16.5}) {
        fillRounded(painter, {left, 0, 15, 7}, 2, edge);
        fillRounded(painter, {left + 1, 1, 13, 4.8}, 1.2, wood);
        fillRounded(painter, {left + 2, 1, 11, 1.5}, 0.7, wood.lighter(122));
    }
}

void paintSpring(QPainter& painter, bool stretched) {
    constexpr QColor outline = 0x23242E_rgb;
    constexpr QColor pad = 0x35C9B4_rgb;
    const double top = stretched ? -14 : 0;
    QPolygonF coil;
    for (int turn = 0; turn <= 5; ++turn)
        coil << QPointF(turn % 2 == 0 ? 8 : 24, std::lerp(top + 8, 27.0, turn / 5.0));
    for (const auto& [colour, width] : {std::pair{outline, 4.6}, {0xDDE2EE_rgb, 2.4}}) {
        painter.setPen(roundPen(colour, width));
        painter.drawPolyline(coil);
    }
    for (const auto& [plate, colour] :
         {std::pair{QRectF(1, 26, 30, 6), 0x7C8498_rgb}, {{0, top, artTile, 8.5}, pad}}) {
        fillRounded(painter, plate, 3, outline);
        fillRounded(painter, inset(plate, 1.1), 2.2, colour);
    }
    fillRounded(painter, {4, top + 1.8, 24, 1.8}, 0.9, pad.lighter(150));
}

void paintCheckpoint(QPainter& painter, bool raised) {
    constexpr QColor outline = 0x23242E_rgb;
    const double top = raised ? -11 : 9;
    painter.setPen(roundPen(outline, 1.1));
    painter.setBrush(raised ? 0x3CC47F_rgb : 0xB4BBCB_rgb);
    painter.drawPolygon(QPolygonF({{11, top}, {30, top + 7}, {11, top + 14}}));
    for (const auto& [colour, width] : {std::pair{outline, 4.2}, {0xEFE6D2_rgb, 2.2}}) {
        painter.setPen(roundPen(colour, width));
        painter.drawLines(QList<QLineF>{{10, -11, 10, 30}, {6, 30, 14, 30}});
    }
    fillCircle(painter, {10, -12.5}, 3.2, outline);
    fillCircle(painter, {10, -12.5}, 2.3, 0xFFD04A_rgb);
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
