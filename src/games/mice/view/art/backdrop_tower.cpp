#include "games/mice/view/art/backdrop_shapes.h"
#include "games/mice/view/art/backdrop_worlds.h"
#include "games/mice/view/art/clock.h"
#include "games/mice/view/art/shapes.h"
#include "ui/look/paint.h"

namespace parlor::mice {
namespace {

using namespace ui;

/// A row of gabled houses, with their eaves about at `eaves`.
void paintStreet(QPainter& painter, Random& random, int eaves, int usualWidth, const QColor& colour,
                 const QColor& lamp) {
    for (int left = -random.below(usualWidth); left < backdropCanvas.width();) {
        const double width = usualWidth * (0.7 + random.below(60) / 100.0);
        const double top = eaves + random.below(usualWidth / 2);
        const double gable = width * (0.3 + random.below(30) / 100.0);
        const QRectF house(left, top, width + 1, backdropCanvas.height() - top);
        painter.fillRect(house, colour);
        fillShape(painter,
                  {{left - width * 0.06, top + 1},
                   {house.center().x(), top - gable},
                   {house.right() + width * 0.06, top + 1}},
                  colour);
        const QRectF chimney(left + width * 0.68, top - gable * 0.95, width * 0.11, gable);
        painter.fillRect(chimney, colour);
        painter.fillRect(QRectF(chimney.left() - width * 0.02, chimney.top(), width * 0.15, width * 0.04),
                         colour);
        for (int pane = 0; pane < 9; ++pane) {
            const int storey = pane / 3;
            if (random.below(4) == 0)
                fillRounded(painter,
                            {left + width * (0.16 + pane % 3 * 0.27), top + width * (0.12 + storey * 0.3),
                             width * 0.12, width * 0.17},
                            width * 0.03, lamp);
        }
        left += qRound(width);
    }
}

void paintTower(QPainter& painter, double x, const SceneryColours& colours) {
    const QColor stone = mixed(colours.far, colours.middle, 0.6);
    painter.fillRect(QRectF(x - 52, 300, 104, 470), stone);
    painter.fillRect(QRectF(x - 66, 180, 132, 136), stone);
    for (const double y : {172.0, 312.0, 420.0})
        painter.fillRect(QRectF(x - (y < 400 ? 74 : 58), y, y < 400 ? 148 : 116, 10), stone.darker(110));
    fillShape(painter, {{x - 62, 173}, {x - 22, 110}, {x, 30}, {x + 22, 110}, {x + 62, 173}},
              stone.darker(110));
    for (const double slit : {x - 24, x + 12})
        fillRounded(painter, {slit, 342, 12, 56}, 6, stone.darker(122));
    paintGlow(painter, {x, 247}, 150, colours.glow, 0.35);
    paintClockFace(painter, {x, 247}, 52, 53, mixed(stone, colours.glow, 0.6), stone.darker(122));
}

} // namespace

void paintRooftops(QPainter& painter, const SceneryColours& colours) {
    Random random(9);
    paintSpecks(painter, random, {0, 0, 1280, 240}, 90, faded(colours.glow, 0.7));
    paintGlow(painter, {300, 520}, 420, colours.glow, 0.45);
    for (const QRectF& cloud : {QRectF(60, 250, 300, 16),
                                {150, 276, 330, 13},
                                {520, 190, 240, 12},
                                {1010, 300, 280, 15},
                                {600, 350, 220, 12}})
        fillRounded(painter, cloud, cloud.height() / 2, faded(colours.glow, 0.13));
    paintStreet(painter, random, 470, 58, colours.far, mixed(colours.far, colours.glow, 0.3));
    paintTower(painter, 900, colours);
    paintStreet(painter, random, 545, 88, colours.middle, mixed(colours.middle, colours.glow, 0.3));
    paintStreet(painter, random, 640, 132, colours.near, mixed(colours.near, colours.glow, 0.26));
}

void paintClockwork(QPainter& painter, const SceneryColours& colours) {
    Random random(10);
    // The dial, from behind.
    paintGlow(painter, {640, 330}, 520, colours.glow, 0.16);
    painter.save();
    painter.translate(640, 330);
    painter.scale(-1, 1);
    paintClockFace(painter, {}, 215, 53, mixed(colours.skyBottom, colours.glow, 0.2), colours.far);
    painter.restore();
    paintShaft(painter, {640, 400}, {430, 790}, 300, 620, faded(colours.glow, 0.07));
    struct Cog {
        int teeth;
        double bearing; ///< From the cog before it, in degrees.
    };
    const auto paintTrain = [&](QPointF centre, std::initializer_list<Cog> cogs, const QColor& colour) {
        int before = 0;
        double turn = 0;
        for (const auto& [teeth, bearing] : cogs) {
            if (before > 0) {
                centre += QLineF::fromPolar(pitchRadiusOf(before) + pitchRadiusOf(teeth) + 3, bearing).p2();
                turn = bearing + 180 + ((bearing - turn) * before + 180) / teeth;
            }
            paintCog(painter, centre, teeth, turn, colour);
            before = teeth;
        }
    };
    paintTrain({110, 130}, {{22, 0}, {11, -50}, {18, -115}, {9, -20}, {15, -35}}, colours.far);
    paintTrain({1010, 70}, {{13, 0}, {24, -50}, {10, -125}, {17, -50}}, colours.far);
    paintTrain({40, 720}, {{20, 0}, {9, 15}}, colours.middle);
    paintTrain({900, 770}, {{19, 0}, {10, 150}}, colours.middle);
    for (const auto& [x, length] : {std::pair{395.0, 130}, {850.0, 470}}) {
        painter.setPen(QPen(colours.middle, 5, Qt::DotLine, Qt::RoundCap));
        painter.drawLine(QLineF(x, 0, x, length));
        fillRounded(painter, {x - 17, 1.0 * length, 34, 96}, 12, colours.middle);
    }
    paintSpecks(painter, random, {330, 300, 620, 460}, 70, faded(colours.glow, 0.35));
}

} // namespace parlor::mice
