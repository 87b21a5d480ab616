#include "core/random.h"
#include "games/mice/view/art/backdrop_shapes.h"
#include "games/mice/view/art/backdrop_worlds.h"
#include "ui/look/paint.h"

#include <QPainterPath>

namespace parlor::mice {
namespace {

using namespace ui;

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

void paintBarrel(QPainter& painter, QPointF centre, const Scenery& scenery) {
    fillCircle(painter, centre, 44, scenery.near);
    fillCircle(painter, centre, 37, scenery.near.darker(122));
    painter.setPen(roundPen(scenery.near, 2));
    for (const int x : {-18, 0, 18})
        painter.drawLine(centre + QPointF(x, -31), centre + QPointF(x, 31));
}

void paintLantern(QPainter& painter, QPointF centre, const Scenery& scenery) {
    paintGlow(painter, centre, 240, scenery.glow, 0.24);
    painter.setPen(roundPen(scenery.middle, 3));
    painter.drawLine(centre - QPointF(0, 60), centre);
    fillRounded(painter, centredIn({centre, centre}, {22, 32}), 6, scenery.middle);
    fillRounded(painter, centredIn({centre, centre}, {12, 18}), 4, mixed(scenery.glow, scenery.far, 0.25));
}

} // namespace

void paintMeadow(QPainter& painter, const Scenery& scenery) {
    paintGlow(painter, {1090, 130}, 330, scenery.glow, 0.8);
    fillCircle(painter, {1090, 130}, 50, scenery.glow);
    for (const auto& [base, size] :
         {std::pair{QPointF(170, 120), 84}, {{660, 84}, 58}, {{930, 226}, 66}, {{1230, 262}, 48}})
        paintCloud(painter, base, size, faded(scenery.glow.lighter(110), 0.6));

    const Ridge far{345, 30, 150, 1.0};
    const Ridge middle{500, 28, 170, 3.9};
    const Ridge near{620, 20, 120, 0.6};
    paintWindmill(painter, {1150, far.at(1150)}, scenery.far.darker(105));
    paintRidge(painter, far, scenery.far, mixed(scenery.far, scenery.skyBottom, 0.55));
    for (const int x : {60, 128, 396, 590, 650, 880, 1010})
        paintTree(painter, {x * 1.0, middle.at(x)}, 38 + x % 17, scenery.middle.darker(104));
    paintRidge(painter, middle, scenery.middle, mixed(scenery.middle, scenery.skyBottom, 0.4));
    paintRidge(painter, near, scenery.near, scenery.near.darker(108));
}

void paintMarsh(QPainter& painter, const Scenery& scenery) {
    Random random(2);
    for (int star = 0; star < 130; ++star) {
        const QPointF place{static_cast<double>(random.below(1280)), static_cast<double>(random.below(400))};
        const double radius = 0.6 + random.below(10) / 10.0;
        fillCircle(painter, place, radius, faded(scenery.glow, 0.75 - place.y() / 600));
    }
    const QPointF moon(420, 104);
    paintGlow(painter, moon, 260, scenery.glow, 0.3);
    fillCircle(painter, moon, 54, scenery.glow);
    for (const auto& [offset, radius] :
         {std::pair{QPointF(-18, -14), 11}, {{16, 18}, 8}, {{22, -16}, 5}, {{-12, 26}, 5}})
        fillCircle(painter, moon + offset, radius, scenery.glow.darker(107));
    paintCloud(painter, {760, 110}, 80, faded(scenery.far, 0.4));

    const Ridge far{450, 42, 160, 2.2};
    const Ridge middle{570, 26, 130, 5.1};
    for (const int x : {70, 130, 470, 560, 930, 990})
        paintTree(painter, {x * 1.0, far.at(x)}, 40 + x % 23, scenery.far);
    paintRidge(painter, far, scenery.far, mixed(scenery.far, scenery.skyBottom, 0.6));
    paintRidge(painter, middle, scenery.middle, scenery.near);
    paintReeds(painter, random, 40, 250, mixed(scenery.middle, scenery.near, 0.55));
    paintReeds(painter, random, 34, 170, scenery.near.darker(112));
}

void paintCellar(QPainter& painter, const Scenery& scenery) {
    Random random(3);
    for (int row = 0; row < 26; ++row)
        for (int column = -1; column < 20; ++column)
            fillRounded(painter, QRectF(column * 66 + row % 2 * 33, row * 30, 63, 27), 3,
                        faded(scenery.far, 0.2 + random.below(40) / 100.0));
    for (int arch = 0; arch < 4; ++arch) {
        const QRectF opening(50 + arch * 320, 70, 220, 900);
        fillRounded(painter, inset(opening, -12), 122, faded(scenery.far, 0.8));
        fillRounded(painter, opening, 110, scenery.middle);
        for (const int floor : {436, 660}) {
            paintBarrel(painter, {opening.center().x() - 46, floor * 1.0}, scenery);
            paintBarrel(painter, {opening.center().x() + 46, floor * 1.0}, scenery);
        }
    }
    for (const QPointF place : {QPointF(320, 58), {960, 58}, {640, 58}})
        paintLantern(painter, place, scenery);
    for (const QPointF place : {QPointF(240, 600), {800, 380}, {1160, 620}})
        paintGlow(painter, place, 260, scenery.glow, 0.1);
}

} // namespace parlor::mice
