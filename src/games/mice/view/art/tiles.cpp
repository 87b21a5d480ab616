#include "games/mice/view/art/tiles.h"

#include "core/random.h"
#include "ui/look/paint.h"
#include "ui/look/type.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr QRectF tile(0, 0, artTile, artTile);
constexpr QColor letterFace = 0xFFF1C7_rgb;
constexpr QColor letterEdge = 0xC98F2E_rgb;
constexpr QColor letterInk = 0x4A2E0B_rgb;
constexpr std::array<QColor, 2> petals{0xFFFFFF_rgb, 0xFFB3C7_rgb};

/// The tile, grown past each closed side, so that only corners between two open sides come out round.
QRectF outlineOf(OpenSides open) {
    const auto reach = [](bool isOpen) { return isOpen ? 0 : artTile; };
    return tile.adjusted(-reach(open.left), -reach(open.top), reach(open.right), reach(open.bottom));
}

void paintPebbles(QPainter& painter, int variant, const Scenery& scenery) {
    Random random(variant + 11);
    painter.setPen(Qt::NoPen);
    for (int pebble = 0; pebble < 3; ++pebble) {
        const double x = 7 + random.below(18);
        const double y = 6 + pebble * 9 + random.below(3);
        const double size = 1.2 + random.below(14) / 10.0;
        painter.setBrush((pebble + variant) % 4 == 0 ? scenery.soil.lighter(118) : scenery.speck);
        painter.drawEllipse(QPointF(x, y), size * 1.4, size * 0.85);
    }
}

void paintMasonry(QPainter& painter, int variant, const Scenery& scenery) {
    const QColor stone = variant % 2 == 0 ? scenery.soil.lighter(107) : scenery.soil.darker(107);
    painter.setPen(QPen(scenery.speck, 1.6, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(QList<QLineF>{{0, 15, 32, 15}, {0, 31, 32, 31}, {8, 0, 8, 15}, {24, 15, 24, 31}});
    painter.setPen(roundPen(stone, 2.4));
    painter.drawLine(QLineF(13, 5 + variant % 3 * 2, 17 + variant * 2, 5 + variant % 3 * 2));
    painter.drawLine(QLineF(6 + variant, 23, 17, 23));
}

void paintGrassCap(QPainter& painter, const QRectF& outline, const Scenery& scenery) {
    for (const auto& [drop, colour] : {std::pair{2.0, scenery.soilEdge}, {0.0, scenery.cap}}) {
        fillRounded(painter, {outline.left(), 0, outline.width(), 9 + drop}, 4.5, colour);
        for (int scallop = 0; scallop < 4; ++scallop)
            fillCircle(painter, {4.0 + scallop * 8, 7 + drop + scallop % 2}, 4, colour);
    }
    fillRounded(painter, {outline.left() + 1.5, 0, outline.width() - 3, 3.5}, 1.75, scenery.capLight);
}

void paintThorn(QPainter& painter, QPointF base, QPointF tip, double halfWidth, const Scenery& scenery) {
    const QLineF normal = QLineF(base, tip).normalVector().unitVector();
    const QPointF across = QPointF(normal.dx(), normal.dy()) * halfWidth;
    painter.setPen(Qt::NoPen);
    painter.setBrush(scenery.spike);
    painter.drawPolygon(QPolygonF({base + across, tip, base - across}));
    painter.setBrush(scenery.spike.darker(135));
    painter.drawPolygon(QPolygonF({base, tip, base - across}));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(scenery.spikeEdge, 1.1));
    painter.drawPolygon(QPolygonF({base + across, tip, base - across}));
}

} // namespace

void paintGround(QPainter& painter, OpenSides open, int variant, const Scenery& scenery) {
    const bool stone = scenery.setting == Setting::Cellar;
    const bool plain = scenery.setting == Setting::Plain;
    const QRectF outline = outlineOf(open);
    const double radius = stone || plain ? 3 : 8;
    fillRounded(painter, outline, radius, scenery.soil);
    if (stone)
        paintMasonry(painter, variant, scenery);
    else
        paintPebbles(painter, variant, scenery);
    strokeRounded(painter, outline, radius, scenery.soilEdge, plain ? 3.5 : 2);
    if (!open.top || plain)
        return;
    if (!stone) {
        paintGrassCap(painter, outline, scenery);
        return;
    }
    fillRounded(painter, {outline.left(), 0, outline.width(), 9}, 3, scenery.soilEdge);
    fillRounded(painter, {outline.left(), 0, outline.width(), 7}, 3, scenery.cap);
    fillRounded(painter, {outline.left() + 1, 0, outline.width() - 2, 2}, 1, scenery.capLight);
}

void paintTufts(QPainter& painter, int variant, const Scenery& scenery) {
    if (scenery.setting == Setting::Cellar || scenery.setting == Setting::Plain || variant > 3)
        return;
    const double x = 10 + variant * 4;
    for (const double lean : {-4.0, 0.5, 4.5}) {
        QPainterPath blade({x + lean * 0.3, artTile});
        blade.quadTo(x + lean * 0.3, 28, x + lean, 24.5 + std::abs(lean) * 0.5);
        painter.strokePath(blade, roundPen(scenery.cap, 1.6));
    }
    if (variant >= std::ssize(petals) || scenery.setting != Setting::Meadow)
        return;
    const QPointF bloom(x + 0.5, 23);
    for (int petal = 0; petal < 5; ++petal)
        fillCircle(painter, bloom + QPointF(std::sin(petal * 1.257), -std::cos(petal * 1.257)) * 2.1, 1.6,
                   petals.at(variant));
    fillCircle(painter, bloom, 1.3, letterEdge);
}

void paintSpike(QPainter& painter, Mount mount, const Scenery& scenery) {
    if (mount == Mount::Air) {
        for (int thorn = 0; thorn < 8; ++thorn) {
            const double angle = thorn * std::numbers::pi / 4;
            const QPointF way(std::sin(angle), std::cos(angle));
            paintThorn(painter, tile.center() + way * 6, tile.center() + way * 15.3, 3.8, scenery);
        }
        fillCircle(painter, tile.center(), 8.4, scenery.spikeEdge);
        fillCircle(painter, tile.center(), 7.3, scenery.spike.darker(150));
        fillCircle(painter, tile.center() - QPointF(2.2, 2.4), 2.4, scenery.spike);
        return;
    }
    const auto at = [mount](double x, double height) {
        return QPointF(x, mount == Mount::Floor ? artTile - height : height);
    };
    paintThorn(painter, at(6, 0), at(6, 24), 5.4, scenery);
    paintThorn(painter, at(26, 0), at(26, 24), 5.4, scenery);
    paintThorn(painter, at(16, 0), at(16, 29), 6, scenery);
}

void paintLetterTrace(QPainter& painter, char letter, const Scenery& scenery) {
    const QColor ink = faded(inkOn(scenery.skyBottom), scenery.setting == Setting::Plain ? 0.7 : 0.25);
    painter.setPen(QPen(ink, 1.3, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(inset(tile, 5), 5, 5);
    paintText(painter, tile, QString(letter), font(13, Weight::Bold), ink);
}

void paintLetter(QPainter& painter, const QRectF& rect, char letter) {
    const double side = rect.width();
    const QRectF face = rect.adjusted(side * 0.045, side * 0.045, -side * 0.045, -side * 0.13);
    fillRounded(painter, rect, side * 0.22, letterEdge);
    fillRounded(painter, face, side * 0.18, letterFace);
    paintText(painter, face, QString(letter), font(side * 0.64, Weight::Bold), letterInk);
}

void paintHalo(QPainter& painter, const Scenery& scenery) {
    if (scenery.setting == Setting::Plain)
        return;
    QRadialGradient light(tile.center(), artTile);
    light.setStops({{0.2, faded(scenery.glow, scenery.setting == Setting::Meadow ? 0.9 : 0.42)},
                    {1, faded(scenery.glow, 0)}});
    fillCircle(painter, tile.center(), artTile, light);
}

QColor crateColour() {
    return 0xC98B4A_rgb;
}

} // namespace parlor::mice
