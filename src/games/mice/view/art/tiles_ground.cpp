#include "core/random.h"
#include "games/mice/view/art/tiles.h"
#include "ui/look/paint.h"

#include <QPainterPath>

#include <cmath>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr QRectF tile(0, 0, artTile, artTile);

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

} // namespace parlor::mice
