#include "games/mice/view/art/shapes.h"
#include "games/mice/view/art/tiles.h"
#include "ui/look/paint.h"

#include <QPainterPath>

#include <cmath>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr std::array<QColor, 2> petals{0xFFFFFF_rgb, 0xFFB3C7_rgb};
constexpr QColor pollen = 0xC98F2E_rgb;

void paintGrass(QPainter& painter, double x, int variant, const SceneryColours& colours) {
    for (const double lean : {-4.0, 0.5, 4.5}) {
        QPainterPath blade({x + lean * 0.3, artTile});
        blade.quadTo(x + lean * 0.3, 28, x + lean, 24.5 + std::abs(lean) * 0.5);
        painter.strokePath(blade, roundPen(colours.cap, 1.6));
    }
    if (variant >= std::ssize(petals) || colours.scenery != Scenery::Meadow)
        return;
    const QPointF bloom(x + 0.5, 23);
    for (int petal = 0; petal < 5; ++petal)
        fillCircle(painter, bloom + QPointF(std::sin(petal * 1.257), -std::cos(petal * 1.257)) * 2.1, 1.6,
                   petals.at(variant));
    fillCircle(painter, bloom, 1.3, pollen);
}

void paintWheat(QPainter& painter, double x, int variant, const SceneryColours& colours) {
    const QColor straw = colours.cap.darker(150);
    if (variant == 1) {
        fillLeaf(painter, {x, artTile}, {x - 7, 26.5}, 0xA6402A_rgb);
        fillLeaf(painter, {x - 1, artTile}, {x + 6, 25}, 0xB86A24_rgb);
        return;
    }
    for (const double lean : {-3.5, 2.0 + variant}) {
        const QPointF ear(x + lean * 0.6, 26.5 - lean * 0.3);
        painter.setPen(roundPen(straw, 1));
        painter.drawLine(QPointF(x, artTile), ear);
        fillLeaf(painter, ear + QPointF(0, 1), ear + QPointF(lean * 0.6, -5.5), straw);
    }
}

void paintSprinkles(QPainter& painter, double x, int variant, const SceneryColours& colours) {
    constexpr std::array<QColor, 3> sugars{0x3FA9B8_rgb, 0xFFFFFF_rgb, 0x8A63C4_rgb};
    const std::array lines{QLineF(x - 6, 30.6, x - 2.5, 29),
                           QLineF(x + 2, 28.4 + variant * 0.6, x + 5.5, 30.6)};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        painter.setPen(roundPen(faded(colours.soilEdge, 0.6), 3.4));
        painter.drawLine(lines.at(index));
        painter.setPen(roundPen(sugars.at((index + variant) % sugars.size()), 2.2));
        painter.drawLine(lines.at(index));
    }
}

/// What a sewing box has lost: a button, a reel or a loop of thread.
void paintOddments(QPainter& painter, double x, int variant, const SceneryColours& colours) {
    const QColor dusty = mixed(colours.far, colours.glow, 0.45);
    if (variant == 0) {
        fillCircle(painter, {x, 28.4}, 3.8, dusty);
        for (const QPointF hole : {QPointF(-1, -1), {1, -1}, {-1, 1}, {1, 1}})
            fillCircle(painter, QPointF(x, 28.4) + hole * 1.1, 0.65, colours.middle);
    } else if (variant == 1) {
        fillRounded(painter, {x - 2.4, 25, 4.8, 7}, 0, dusty);
        for (const double y : {24.2, 30.5})
            fillRounded(painter, {x - 3.6, y, 7.2, 1.5}, 0.7, colours.soil.lighter(135));
    } else if (variant == 2) {
        QPainterPath loop({x - 7, artTile});
        loop.cubicTo(x + 11, 24, x - 8, 22, x + 5, artTile);
        painter.strokePath(loop, roundPen(colours.capLight, 0.9));
    }
}

void paintMoonRocks(QPainter& painter, double x, int variant, const SceneryColours& colours) {
    if (variant == 1) {
        fillShape(painter, {{x - 8, artTile}, {x - 4.5, 28}, {x + 4.5, 28}, {x + 8, artTile}}, colours.soil);
        fillOval(painter, {x, 28}, 4.8, 1.6, colours.cap);
        fillOval(painter, {x, 28}, 3.4, 0.9, colours.soilEdge);
    } else if (variant != 2) {
        fillOval(painter, {x, 30.4}, 3.8, 3.2, colours.speck);
        fillCircle(painter, {x - 1, 29.6}, 0.9, colours.soilEdge);
        fillOval(painter, {x + 6, 31.2}, 2, 1.7, colours.soil);
    }
}

/// Round heads, since anything pointed on the ground would pass for a spike.
void paintGlowCaps(QPainter& painter, double x, int variant, const SceneryColours& colours) {
    if (variant == 2)
        return;
    const QColor colour = variant == 1 ? colours.cap : 0xE58CE8_rgb;
    for (const auto& [head, size] : {std::pair{QPointF(x - 2, 25.5), 3.0}, {{x + 3.5, 28.5}, 2.0}}) {
        fillCircle(painter, head, size * 1.8, faded(colour, 0.16));
        painter.setPen(roundPen(colour.darker(130), 1.1));
        painter.drawLine(QPointF((x + head.x()) / 2, artTile), head);
        fillOval(painter, head, size, size * 0.65, colour);
    }
}

} // namespace

void paintTufts(QPainter& painter, int variant, const SceneryColours& colours) {
    if (variant > 3)
        return;
    const double x = 10 + variant * 4;
    switch (colours.scenery) {
    case Scenery::Meadow:
    case Scenery::Marsh: paintGrass(painter, x, variant, colours); break;
    case Scenery::Orchard: paintWheat(painter, x, variant, colours); break;
    case Scenery::Pantry: paintSprinkles(painter, x, variant, colours); break;
    case Scenery::Attic: paintOddments(painter, x, variant, colours); break;
    case Scenery::Moon: paintMoonRocks(painter, x, variant, colours); break;
    case Scenery::Crystal: paintGlowCaps(painter, x, variant, colours); break;
    case Scenery::Cellar:
    case Scenery::Rooftops:
    case Scenery::Clockwork:
    case Scenery::Plain: break;
    }
}

} // namespace parlor::mice
