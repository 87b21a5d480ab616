#include "core/random.h"
#include "games/mice/view/art/backdrop_shapes.h"
#include "games/mice/view/art/backdrop_worlds.h"
#include "games/mice/view/art/shapes.h"
#include "ui/look/paint.h"

#include <QPainterPath>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr QColor amber = 0xDFB078_rgb;
constexpr QColor apple = 0xB8433F_rgb;

void paintCloud(QPainter& painter, QPointF base, double size, const QColor& colour) {
    QPainterPath cloud;
    cloud.setFillRule(Qt::WindingFill);
    cloud.addRoundedRect(QRectF(base + QPointF(-1, -0.36) * size, QSizeF(2, 0.36) * size), size * 0.18,
                         size * 0.18);
    cloud.addEllipse(base + QPointF(-0.42, -0.36) * size, size * 0.3, size * 0.3);
    cloud.addEllipse(base + QPointF(0.05, -0.48) * size, size * 0.42, size * 0.42);
    cloud.addEllipse(base + QPointF(0.52, -0.32) * size, size * 0.26, size * 0.26);
    painter.fillPath(cloud.simplified(), colour);
}

void paintTree(QPainter& painter, QPointF foot, double size, const QColor& colour) {
    fillRounded(painter, QRectF(foot + QPointF(-0.07, -0.6) * size, QSizeF(0.14, 0.7) * size), 0, colour);
    for (const QPointF offset : {QPointF(0, -1.02), QPointF(-0.26, -0.7), QPointF(0.26, -0.72)})
        fillCircle(painter, foot + offset * size, size * 0.35, colour);
}

void paintWindmill(QPainter& painter, QPointF foot, const QColor& colour) {
    painter.save();
    painter.translate(foot);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{-30, 14}, {-17, -92}, {0, -114}, {17, -92}, {30, 14}}));
    painter.translate(0, -92);
    painter.rotate(24);
    for (int sail = 0; sail < 4; ++sail) {
        painter.drawPolygon(QPolygonF({{-2, 0}, {-2, -84}, {16, -84}, {13, -24}, {2, -20}, {2, 0}}));
        painter.rotate(90);
    }
    painter.restore();
}

void paintReeds(QPainter& painter, Random& random, int count, int tallest, const QColor& colour) {
    for (int reed = 0; reed < count; ++reed) {
        const QPointF foot(random.below(1280), 740);
        const QPointF tip = foot + QPointF(random.below(44) - 22, -tallest / 2.0 - random.below(tallest / 2));
        QPainterPath stem(foot);
        stem.quadTo({foot.x(), (foot.y() + tip.y()) / 2}, tip);
        painter.strokePath(stem, roundPen(colour, 2.6));
        if (reed % 3 != 0) {
            painter.setPen(roundPen(colour, 8));
            painter.drawLine(stem.pointAtPercent(0.96), stem.pointAtPercent(0.85));
        }
    }
}

void paintBarrel(QPainter& painter, QPointF centre, const SceneryColours& colours) {
    fillCircle(painter, centre, 44, colours.near);
    fillCircle(painter, centre, 37, colours.near.darker(122));
    painter.setPen(roundPen(colours.near, 2));
    for (const int x : {-18, 0, 18})
        painter.drawLine(centre + QPointF(x, -31), centre + QPointF(x, 31));
}

void paintLantern(QPainter& painter, QPointF centre, const SceneryColours& colours) {
    paintGlow(painter, centre, 240, colours.glow, 0.24);
    painter.setPen(roundPen(colours.middle, 3));
    painter.drawLine(centre - QPointF(0, 60), centre);
    fillRounded(painter, centredIn({centre, centre}, {22, 32}), 6, colours.middle);
    fillRounded(painter, centredIn({centre, centre}, {12, 18}), 4, mixed(colours.glow, colours.far, 0.25));
}

void paintBarn(QPainter& painter, QPointF foot, const SceneryColours& colours) {
    const QColor wall = mixed(colours.far, apple, 0.24);
    const QColor trim = mixed(colours.far, colours.glow, 0.4);
    painter.save();
    painter.translate(foot);
    fillRounded(painter, {50, -104, 36, 140}, 18, colours.far.darker(104));
    const QList<QPointF> roof{{-56, -42}, {-38, -78}, {0, -96}, {38, -78}, {56, -42}};
    fillShape(painter, roof + QList<QPointF>{{52, -42}, {52, 30}, {-52, 30}, {-52, -42}}, wall);
    painter.setPen(roundPen(wall.darker(110), 6));
    painter.drawPolyline(QPolygonF(roof));
    fillRounded(painter, {-17, -38, 34, 70}, 17, wall.darker(112));
    fillCircle(painter, {0, -62}, 8, trim);
    painter.restore();
}

void paintAppleTree(QPainter& painter, Random& random, QPointF foot, double size, const QColor& leaves,
                    const SceneryColours& colours) {
    painter.save();
    painter.translate(foot);
    painter.scale(size / 100, size / 100);
    QPainterPath trunk({-11, 12});
    trunk.cubicTo(-2, -8, -2, -30, -24, -58);
    trunk.quadTo(-6, -50, 0, -38);
    trunk.quadTo(8, -52, 24, -60);
    trunk.cubicTo(4, -30, 3, -8, 11, 12);
    painter.fillPath(trunk, mixed(mixed(leaves, colours.skyTop, 0.4), colours.soil, 0.2));
    constexpr std::array<QPointF, 7> boughs{
        {{0, -100}, {-24, -88}, {25, -86}, {14, -72}, {-12, -70}, {-36, -64}, {36, -65}}};
    for (const QPointF bough : boughs) {
        // Higher boughs catch more of the sun.
        const QColor colour = mixed(leaves, colours.skyBottom, (-bough.y() - 64) / 150);
        fillCircle(painter, bough, 20, colour);
        // Distant trees are too small for a leafy edge to show.
        for (int angle = 10; size > 100 && angle < 360; angle += 45)
            fillCircle(painter, bough + QLineF::fromPolar(15, angle).p2(), 8, colour);
    }
    for (const QPointF bough : boughs) {
        for (const double side : {-7.0, 7.0}) {
            const QPointF fruit = bough + QPointF{side + random.below(5) - 2, random.below(20) - 9.0};
            fillLeaf(painter, fruit - QPointF(0, 2), fruit + QPointF(3, -5), leaves.darker(112));
            fillOval(painter, fruit, 2.7, 2.5, mixed(leaves, apple, 0.42));
        }
    }
    painter.restore();
}

void paintGeese(QPainter& painter, QPointF leader, const QColor& colour) {
    for (int goose = -3; goose <= 3; ++goose) {
        const QPointF place = leader + QPointF(std::abs(goose) * -27 + goose * 5, goose * 11);
        QPainterPath wings(place + QPointF(-8, -3));
        wings.quadTo(place + QPointF(-3, -5), place);
        wings.quadTo(place + QPointF(3, -5), place + QPointF(8, -4));
        painter.strokePath(wings, roundPen(colour, 1.8));
    }
}

} // namespace

void paintMeadow(QPainter& painter, const SceneryColours& colours) {
    paintGlow(painter, {1090, 130}, 330, colours.glow, 0.8);
    fillCircle(painter, {1090, 130}, 50, colours.glow);
    for (const auto& [base, size] :
         {std::pair{QPointF(170, 120), 84}, {{660, 84}, 58}, {{930, 226}, 66}, {{1230, 262}, 48}})
        paintCloud(painter, base, size, faded(colours.glow.lighter(110), 0.6));

    const Ridge far{345, 30, 150, 1.0};
    const Ridge middle{500, 28, 170, 3.9};
    const Ridge near{620, 20, 120, 0.6};
    paintWindmill(painter, {1150, far.at(1150)}, colours.far.darker(105));
    paintRidge(painter, far, colours.far, mixed(colours.far, colours.skyBottom, 0.55));
    for (const int x : {60, 128, 396, 590, 650, 880, 1010})
        paintTree(painter, {x * 1.0, middle.at(x)}, 38 + x % 17, colours.middle.darker(104));
    paintRidge(painter, middle, colours.middle, mixed(colours.middle, colours.skyBottom, 0.4));
    paintRidge(painter, near, colours.near, colours.near.darker(108));
}

void paintMarsh(QPainter& painter, const SceneryColours& colours) {
    Random random(2);
    for (int star = 0; star < 130; ++star) {
        const QPointF place{static_cast<double>(random.below(1280)), static_cast<double>(random.below(400))};
        const double radius = 0.6 + random.below(10) / 10.0;
        fillCircle(painter, place, radius, faded(colours.glow, 0.75 - place.y() / 600));
    }
    const QPointF moon(420, 104);
    paintGlow(painter, moon, 260, colours.glow, 0.3);
    fillCircle(painter, moon, 54, colours.glow);
    for (const auto& [offset, radius] :
         {std::pair{QPointF(-18, -14), 11}, {{16, 18}, 8}, {{22, -16}, 5}, {{-12, 26}, 5}})
        fillCircle(painter, moon + offset, radius, colours.glow.darker(107));
    paintCloud(painter, {760, 110}, 80, faded(colours.far, 0.4));

    const Ridge far{450, 42, 160, 2.2};
    const Ridge middle{570, 26, 130, 5.1};
    for (const int x : {70, 130, 470, 560, 930, 990})
        paintTree(painter, {x * 1.0, far.at(x)}, 40 + x % 23, colours.far);
    paintRidge(painter, far, colours.far, mixed(colours.far, colours.skyBottom, 0.6));
    paintRidge(painter, middle, colours.middle, colours.near);
    paintReeds(painter, random, 40, 250, mixed(colours.middle, colours.near, 0.55));
    paintReeds(painter, random, 34, 170, colours.near.darker(112));
}

void paintCellar(QPainter& painter, const SceneryColours& colours) {
    Random random(3);
    for (int row = 0; row < 26; ++row)
        for (int column = -1; column < 20; ++column)
            fillRounded(painter, QRectF(column * 66 + row % 2 * 33, row * 30, 63, 27), 3,
                        faded(colours.far, 0.2 + random.below(40) / 100.0));
    for (int arch = 0; arch < 4; ++arch) {
        const QRectF opening(50 + arch * 320, 70, 220, 900);
        fillRounded(painter, inset(opening, -12), 122, faded(colours.far, 0.8));
        fillRounded(painter, opening, 110, colours.middle);
        for (const int floor : {436, 660}) {
            paintBarrel(painter, {opening.center().x() - 46, floor * 1.0}, colours);
            paintBarrel(painter, {opening.center().x() + 46, floor * 1.0}, colours);
        }
    }
    for (const QPointF place : {QPointF(320, 58), {960, 58}, {640, 58}})
        paintLantern(painter, place, colours);
    for (const QPointF place : {QPointF(240, 600), {800, 380}, {1160, 620}})
        paintGlow(painter, place, 260, colours.glow, 0.1);
}

void paintOrchard(QPainter& painter, const SceneryColours& colours) {
    Random random(4);
    const QPointF sun(610, 372);
    for (int ray = 0; ray < 7; ++ray)
        paintShaft(painter, sun, sun + QLineF::fromPolar(640, 14 + ray * 25.5).p2(), 0, 130,
                   faded(colours.glow, 0.24));
    paintGlow(painter, sun, 320, colours.glow, 0.8);
    fillCircle(painter, sun, 72, mixed(colours.glow, colours.skyBottom, 0.2));
    for (const auto& [base, size] : {std::pair{QPointF(190, 150), 92}, {{330, 216}, 50}, {{1080, 190}, 74}})
        paintCloud(painter, base, size, faded(colours.skyBottom, 0.36));
    paintGeese(painter, {850, 104}, colours.skyTop.darker(112));

    const Ridge far{398, 26, 170, 4.3};
    const Ridge middle{530, 22, 190, 1.2};
    const Ridge near{660, 16, 160, 3.4};
    paintBarn(painter, {900, far.at(900)}, colours);
    for (const int x : {300, 338, 384, 786, 1030})
        paintTree(painter, {x * 1.0, far.at(x)}, 22 + x % 11, colours.far);
    paintRidge(painter, far, colours.far, mixed(colours.far, colours.skyBottom, 0.8));
    for (int x = 40; x < backdropCanvas.width(); x += 118)
        paintAppleTree(painter, random, {x * 1.0, middle.at(x)}, 58 + x % 19,
                       mixed(colours.middle, x % 3 == 0 ? colours.cap : apple, 0.16), colours);
    paintRidge(painter, middle, colours.middle, mixed(colours.middle, colours.skyBottom, 0.65));
    for (const auto& [x, size] : {std::pair{110.0, 290}, {440, 150}, {800, 130}, {1190, 320}})
        paintAppleTree(painter, random, {x, near.at(x)}, size, mixed(amber, apple, x < 600 ? 0 : 0.14),
                       colours);
    paintRidge(painter, near, colours.near, colours.near.darker(110));
    for (int leaf = 0; leaf < 30; ++leaf) {
        const QPoint place{random.below(1280), 160 + random.below(500)};
        fillLeaf(painter, place, place + QLineF::fromPolar(11, random.below(360)).p2(), faded(apple, 0.2));
    }
}

} // namespace parlor::mice
