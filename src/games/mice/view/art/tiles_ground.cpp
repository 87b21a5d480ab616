#include "core/random.h"
#include "games/mice/view/art/shapes.h"
#include "games/mice/view/art/tiles.h"
#include "ui/look/paint.h"

#include <QPainterPath>

namespace parlor::mice {
namespace {

using namespace ui;

/// The tile, grown past each closed side, so that only corners between two open sides come out round.
QRectF outlineOf(OpenSides open) {
    const auto reach = [](bool isOpen) { return isOpen ? 0 : artTile; };
    return wholeTile.adjusted(-reach(open.left), -reach(open.top), reach(open.right), reach(open.bottom));
}

void paintPebbles(QPainter& painter, int variant, const SceneryColours& colours) {
    Random random(variant + 11);
    painter.setPen(Qt::NoPen);
    for (int pebble = 0; pebble < 3; ++pebble) {
        const double x = 7 + random.below(18);
        const double y = 6 + pebble * 9 + random.below(3);
        const double size = 1.2 + random.below(14) / 10.0;
        painter.setBrush((pebble + variant) % 4 == 0 ? colours.soil.lighter(118) : colours.speck);
        painter.drawEllipse(QPointF(x, y), size * 1.4, size * 0.85);
    }
}

void paintMasonry(QPainter& painter, int variant, const SceneryColours& colours) {
    const QColor stone = variant % 2 == 0 ? colours.soil.lighter(107) : colours.soil.darker(107);
    painter.setPen(QPen(colours.speck, 1.6, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(QList<QLineF>{{0, 15, 32, 15}, {0, 31, 32, 31}, {8, 0, 8, 15}, {24, 15, 24, 31}});
    painter.setPen(roundPen(stone, 2.4));
    painter.drawLine(QLineF(13, 5 + variant % 3 * 2, 17 + variant * 2, 5 + variant % 3 * 2));
    painter.drawLine(QLineF(6 + variant, 23, 17, 23));
}

void paintRoots(QPainter& painter, int variant, const SceneryColours& colours) {
    if (variant % 3 != 0) {
        paintPebbles(painter, variant, colours);
        return;
    }
    const auto at = [variant](double x, double y) { return QPointF(variant == 0 ? x : artTile - x, y); };
    QPainterPath root(at(9, 7));
    root.cubicTo(at(9, 19), at(20, 14), at(22, 26));
    root.moveTo(at(14, 16.5));
    root.quadTo(at(13, 22), at(9, 24));
    painter.strokePath(root, roundPen(colours.soil.lighter(124), 1.4));
}

/// A chocolate biscuit, pricked all over and sprinkled with sugar.
void paintBiscuit(QPainter& painter, int variant, const SceneryColours& colours) {
    for (const QPointF hole : {QPointF(8, 8), {24, 8}, {8, 24}, {24, 24}, {16, 16}}) {
        fillCircle(painter, hole + QPointF(0, 0.8), 1.7, colours.soil.lighter(125));
        fillCircle(painter, hole, 1.6, colours.speck);
    }
    Random random(variant + 21);
    for (int grain = 0; grain < 4; ++grain)
        fillCircle(painter, QPoint{4 + random.below(24), 4 + random.below(24)}, 0.6,
                   colours.soil.lighter(150));
}

void paintPlanks(QPainter& painter, int variant, const SceneryColours& colours) {
    for (const int top : {0, 16}) {
        const int turn = (variant + top / 16 * 3) % tileVariants;
        painter.fillRect(QRectF(-1, top, artTile + 2, 1.2), colours.soil.lighter(115));
        painter.fillRect(QRectF(-1, top + 14.4, artTile + 2, 1.6), colours.speck);
        // The grain meets each side level and at one height, so it runs on into the next tile.
        QPainterPath grain;
        for (const double y : {top + 5.0, top + 10.0}) {
            grain.moveTo(0, y);
            const double sway = turn == 4 ? (y - top - 7.5) * 0.9 : (turn - 2.5) * 0.6;
            grain.cubicTo(8, y, 8, y + sway, 16, y + sway);
            grain.cubicTo(24, y + sway, 24, y, artTile, y);
        }
        painter.strokePath(grain, QPen(colours.soil.darker(113), 0.8));
        if (turn == 4)
            fillOval(painter, {16, top + 7.5}, 3.4, 1.8, colours.soil.darker(122));
        if (turn != 0)
            continue;
        painter.fillRect(QRectF(15.3, top, 1.4, 15), colours.speck);
        for (const QPointF nail : {QPointF(12, 4), {12, 11}, {20, 4}, {20, 11}})
            fillCircle(painter, nail + QPointF(0, top), 0.9, colours.soilEdge);
    }
}

void paintHoles(QPainter& painter, int variant, const SceneryColours& colours) {
    struct Hole {
        QPointF centre;
        double radius;
    };
    constexpr std::array<std::array<Hole, 2>, tileVariants> holes{{
        {{{{12, 20}, 6.5}, {{25, 7}, 2}}},
        {{{{23, 23}, 4}, {{8, 13}, 2.6}}},
        {{{{20, 17}, 5.2}, {{7, 26}, 1.8}}},
        {{{{8, 24}, 3}, {{19, 5}, 3.2}}},
        {{{{25, 15}, 2.2}, {{13, 25}, 1.6}}},
        {{{{9, 16}, 4.2}, {{22, 25}, 2.6}}},
    }};
    for (const auto& [centre, radius] : holes.at(variant)) {
        fillCircle(painter, centre + QPointF(0.3, 0.9), radius, colours.cap);
        fillCircle(painter, centre, radius, colours.speck.darker(116));
        fillCircle(painter, centre + QPointF(0.1, 0.18) * radius, radius * 0.79, colours.speck);
    }
}

void paintFacets(QPainter& painter, int variant, const SceneryColours& colours) {
    // Every variant cuts its sides at the same points and leaves its corners plain, so facets span tiles.
    constexpr std::array<QPointF, 4> cuts{{{12, 0}, {artTile, 19}, {12, artTile}, {0, 19}}};
    constexpr std::array<QPointF, tileVariants> peaks{
        {{19, 13}, {10, 16}, {17, 22}, {22, 18}, {13, 11}, {15, 18}}};
    constexpr std::array lights{108, 90, 96, 117};
    for (std::size_t side = 0; side < cuts.size(); ++side)
        fillShape(painter, {cuts.at(side), cuts.at((side + 1) % cuts.size()), peaks.at(variant)},
                  colours.soil.lighter(lights.at((side + variant / 2) % lights.size())));
    if (variant == 2)
        fillSparkle(painter, peaks.at(variant), 3.2, mixed(colours.soil, colours.capLight, 0.55));
}

void paintBricks(QPainter& painter, int variant, const SceneryColours& colours) {
    for (int course = 0; course < 4; ++course) {
        const double top = course * 8;
        const double shift = course % 2 * 8;
        if (course == variant % 4)
            painter.fillRect(QRectF(4 + shift, top, 16, 8),
                             colours.soil.lighter(variant % 2 == 0 ? 112 : 90));
        painter.fillRect(QRectF(-1, top + 6.8, artTile + 2, 1.2), colours.speck);
        for (const double x : {4 + shift, 20 + shift})
            painter.fillRect(QRectF(x - 0.6, top, 1.2, 8), colours.speck);
    }
}

/// Brass plates, riveted at their corners.
void paintPlates(QPainter& painter, int variant, const SceneryColours& colours) {
    fillRounded(painter, inset(wholeTile, 1), 2, colours.soil.lighter(98 + variant % 3 * 5));
    strokeRounded(painter, wholeTile, 1, colours.speck, 0.9);
    for (const QPointF rivet : {QPointF(6, 6), {26, 6}, {6, 26}, {26, 26}}) {
        fillCircle(painter, rivet + QPointF(0, 0.7), 1.8, colours.speck);
        fillCircle(painter, rivet, 1.4, colours.soil.lighter(140));
    }
    if (variant == 1)
        for (const int y : {13, 16, 19})
            fillRounded(painter, {10, y - 0.8, 12, 1.6}, 0.8, colours.speck);
}

void paintSlateCap(QPainter& painter, const QRectF& outline, int variant, const SceneryColours& colours) {
    for (int slate = 0; slate < 4; ++slate) {
        fillRounded(painter, {slate * 8.0, 2, 8, 11}, 4, colours.soilEdge);
        fillRounded(painter, {slate * 8 + 0.5, 2, 7, 9.8}, 3.5,
                    colours.cap.darker((slate + variant) % 3 == 0 ? 128 : 112));
    }
    fillRounded(painter, {outline.left(), 0, outline.width(), 6}, 2, colours.cap);
    fillRounded(painter, {outline.left() + 1, 0, outline.width() - 2, 2}, 1, colours.capLight);
}

void paintGrassCap(QPainter& painter, const QRectF& outline, int /*variant*/, const SceneryColours& colours) {
    for (const auto& [drop, colour] : {std::pair{2.0, colours.soilEdge}, {0.0, colours.cap}}) {
        fillRounded(painter, {outline.left(), 0, outline.width(), 9 + drop}, 4.5, colour);
        for (int scallop = 0; scallop < 4; ++scallop)
            fillCircle(painter, {4.0 + scallop * 8, 7 + drop + scallop % 2}, 4, colour);
    }
    fillRounded(painter, {outline.left() + 1.5, 0, outline.width() - 3, 3.5}, 1.75, colours.capLight);
}

void paintStoneCap(QPainter& painter, const QRectF& outline, int /*variant*/, const SceneryColours& colours) {
    fillRounded(painter, {outline.left(), 0, outline.width(), 9}, 3, colours.soilEdge);
    fillRounded(painter, {outline.left(), 0, outline.width(), 7}, 3, colours.cap);
    fillRounded(painter, {outline.left() + 1, 0, outline.width() - 2, 2}, 1, colours.capLight);
}

void paintLeafCap(QPainter& painter, const QRectF& outline, int variant, const SceneryColours& colours) {
    constexpr std::array<QColor, 3> leaves{0xB5482B_rgb, 0xDB8A2E_rgb, 0x8F8A2C_rgb};
    fillRounded(painter, {outline.left(), 0, outline.width(), 10}, 4, colours.soilEdge);
    for (int leaf = 0; leaf < 5; ++leaf) {
        const QPointF stalk(4 + leaf * 6, 2.5);
        const int turn = leaf * 2 + variant;
        fillLeaf(painter, stalk, stalk + QPointF((turn % 4 - 1.5) * 1.8, 10 + turn * 7 % 3),
                 leaves.at(turn % leaves.size()));
    }
    fillRounded(painter, {outline.left(), 0, outline.width(), 6}, 3, colours.soilEdge);
    fillRounded(painter, {outline.left() + 0.6, 0.8, outline.width() - 1.2, 5.2}, 2.6, colours.cap);
    fillRounded(painter, {outline.left() + 1.5, 0.8, outline.width() - 3, 2.4}, 1.2, colours.capLight);
}

void paintIcingCap(QPainter& painter, const QRectF& outline, int variant, const SceneryColours& colours) {
    for (const auto& [drop, colour] : {std::pair{1.5, colours.soilEdge}, {0.0, colours.cap}}) {
        fillRounded(painter, {outline.left(), 0, outline.width(), 8.5 + drop}, 4, colour);
        fillRounded(painter, {4.0 + variant, 2, 6, 10 + variant * 5 % 6 + drop}, 3, colour);
        fillRounded(painter, {22.0 - variant % 3 * 2, 2, 7, 13.5 - variant * 2 % 5 + drop}, 3.5, colour);
    }
    // A dark lip parts the pale icing from the pale wall behind it.
    painter.save();
    painter.setClipRect(QRectF(0, 0, artTile, 5), Qt::IntersectClip);
    strokeRounded(painter, outline, 4, colours.soilEdge, 1);
    painter.restore();
    fillRounded(painter, {outline.left() + 3, 1.8, outline.width() - 6, 2}, 1, colours.capLight);
}

void paintCarpetCap(QPainter& painter, const QRectF& outline, int variant, const SceneryColours& colours) {
    constexpr QColor thread = 0xE3C9A8_rgb;
    paintStoneCap(painter, outline, variant, colours);
    painter.setPen(roundPen(thread.darker(115), 1));
    for (int x = 2; x < artTile; x += 4)
        painter.drawLine(QLineF(x, 7.5, x, 10.5));
    for (int x = 4; x < artTile; x += 8)
        fillShape(painter, {{x - 2.0, 4.4}, {x * 1.0, 2.9}, {x + 2.0, 4.4}, {x * 1.0, 5.9}}, thread);
}

/// Moon dust, dented by small craters.
void paintDustCap(QPainter& painter, const QRectF& outline, int variant, const SceneryColours& colours) {
    for (const auto& [drop, colour] : {std::pair{1.5, colours.speck}, {0.0, colours.cap}}) {
        fillRounded(painter, {outline.left() + drop, drop, outline.width() - drop * 2, 7.5}, 3.75, colour);
        fillOval(painter, {12.0 + variant * 1.6, 6 + drop}, 9, 4, colour);
    }
    fillRounded(painter, {outline.left() + 2, 0, outline.width() - 4, 2}, 1, colours.capLight);
    if (variant % 2 == 0)
        fillOval(painter, {12.0 + variant * 1.6, 5.2}, 4.6 - variant * 0.4, 1.6, colours.speck);
}

void paintCrystalCap(QPainter& painter, const QRectF& outline, int variant, const SceneryColours& colours) {
    const double split = 12 + variant * 1.5;
    fillRounded(painter, {outline.left(), 0, outline.width(), 6}, 2, colours.cap);
    for (const auto& [left, right] : {std::pair{0.0, split}, {split, artTile}}) {
        const QPointF low(left + (right - left) * 0.4, 6 + (right - left) * 0.26);
        fillShape(painter, {{left, 4}, {right, 4}, {right, 6}, low, {left, 6}}, colours.cap.darker(135));
        fillShape(painter, {{left, 4}, {low.x() + 4, 2}, low, {left, 6}}, colours.cap);
    }
    fillRounded(painter, {outline.left() + 1, 0, outline.width() - 2, 2.4}, 1, colours.capLight);
}

struct Ground {
    double cornerRadius;
    void (*paintTexture)(QPainter&, int variant, const SceneryColours&);
    void (*paintCap)(QPainter&, const QRectF& outline, int variant, const SceneryColours&);
};

Ground groundOf(Scenery scenery) {
    switch (scenery) {
    case Scenery::Meadow:
    case Scenery::Marsh: return {8, paintPebbles, paintGrassCap};
    case Scenery::Cellar: return {3, paintMasonry, paintStoneCap};
    case Scenery::Orchard: return {8, paintRoots, paintLeafCap};
    case Scenery::Pantry: return {6, paintBiscuit, paintIcingCap};
    case Scenery::Attic: return {2, paintPlanks, paintCarpetCap};
    case Scenery::Moon: return {8, paintHoles, paintDustCap};
    case Scenery::Crystal: return {3, paintFacets, paintCrystalCap};
    case Scenery::Rooftops: return {2, paintBricks, paintSlateCap};
    case Scenery::Clockwork: return {3, paintPlates, paintStoneCap};
    case Scenery::Plain: break;
    }
    return {3, paintPebbles, nullptr};
}

} // namespace

void paintGround(QPainter& painter, OpenSides open, int variant, const SceneryColours& colours) {
    const Ground ground = groundOf(colours.scenery);
    const QRectF outline = outlineOf(open);
    fillRounded(painter, outline, ground.cornerRadius, colours.soil);
    ground.paintTexture(painter, variant, colours);
    strokeRounded(painter, outline, ground.cornerRadius, colours.soilEdge,
                  colours.scenery == Scenery::Plain ? 3.5 : 2);
    if (open.top && ground.paintCap != nullptr)
        ground.paintCap(painter, outline, variant, colours);
}

} // namespace parlor::mice
