#include "games/mice/view/art/creatures.h"

#include "ui/look/paint.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr QColor creatureEdge = 0x3A3345_rgb;
constexpr QColor fur = 0xC4C1D2_rgb;
constexpr QColor furShade = 0xA4A0B8_rgb;
constexpr QColor belly = 0xF4F1F7_rgb;
constexpr QColor pink = 0xF6A5B5_rgb;
constexpr QColor red = 0xE2493F_rgb;
constexpr QColor lens = 0x16141C_rgb;
constexpr QColor white = 0xFFFFFF_rgb;
constexpr QColor scales = 0xF2683C_rgb;
constexpr QColor scalesDark = 0x4A1A12_rgb;
constexpr QColor scalesBand = 0xFFE48A_rgb;
constexpr double lineWidth = 0.9;

enum class Mouth { Smile, Open, Frown };

/// Where the moving parts are.
struct Stance {
    QPointF backFoot{-4.5, -1.8};
    QPointF frontFoot{5, -1.8};
    QPointF hand{10, -16.5};
    QPointF caneTip{20.5, -1};
    double bob = 0;
    double lean = 0; ///< In degrees, forward.
    double stretch = 1;
    double tailLift = 0;
    double scarfLift = 0;
    double glassesTilt = 0;
    Mouth mouth = Mouth::Smile;
};

Stance stanceOf(Pose pose, int frame) {
    const double turn = 2 * std::numbers::pi * frame / poseFrames;
    const double swing = std::sin(turn);
    switch (pose) {
    case Pose::Idle:
        return {.caneTip = {20.5 + swing * 0.8, -1 - std::max(swing, 0.0) * 2.6},
                .bob = swing * 0.45,
                .tailLift = std::cos(turn) * 1.8};
    case Pose::Run:
        return {.backFoot = {-swing * 7.5, -1.8 - std::max(-std::cos(turn), 0.0) * 4},
                .frontFoot = {swing * 7.5 + 1, -1.8 - std::max(std::cos(turn), 0.0) * 4},
                .hand = {10.5, -17 + swing},
                .caneTip = {23, -5 + swing * 2.5},
                .bob = -std::abs(std::cos(turn)) * 1.6,
                .lean = 7,
                .tailLift = -5 + swing * 2.5,
                .scarfLift = 6 + std::sin(2 * turn) * 1.5};
    case Pose::Jump:
        return {.backFoot = {-6, -0.5},
                .frontFoot = {6.5, -5.5},
                .hand = {11, -20},
                .caneTip = {25, -14},
                .lean = 3,
                .stretch = 1.06,
                .tailLift = -9,
                .scarfLift = -1};
    case Pose::Fall:
        return {.backFoot = {-6, -3.5},
                .frontFoot = {6, -1.5},
                .hand = {11.5, -21},
                .caneTip = {24, -8},
                .lean = -3,
                .tailLift = 7,
                .scarfLift = 11};
    case Pose::Land:
        return {.backFoot = {-6, -1.8}, .frontFoot = {6.5, -1.8}, .bob = 1, .stretch = 0.86, .tailLift = -4};
    case Pose::Flinch:
        return {.frontFoot = {8, -5},
                .hand = {10.5, -22},
                .caneTip = {25, -30},
                .lean = -13,
                .tailLift = 8,
                .scarfLift = 8,
                .glassesTilt = -13,
                .mouth = Mouth::Frown};
    case Pose::Cheer: {
        const double hop = -std::abs(swing) * 5;
        return {.backFoot = {-5, -1.8 + hop},
                .frontFoot = {5.5, -1.8 + hop},
                .hand = {15, -23},
                .caneTip = {27 + swing * 3, -42},
                .bob = hop,
                .lean = -5,
                .tailLift = 5 + swing * 3,
                .scarfLift = 5,
                .mouth = Mouth::Open};
    }
    }
    return {};
}

void paintOval(QPainter& painter, QPointF centre, double rx, double ry, const QColor& fill) {
    painter.setPen(roundPen(creatureEdge, lineWidth));
    painter.setBrush(fill);
    painter.drawEllipse(centre, rx, ry);
}

void paintLimb(QPainter& painter, const QPainterPath& path, double width, const QColor& fill,
               const QColor& edge = creatureEdge) {
    painter.strokePath(path, roundPen(edge, width + 2 * lineWidth));
    painter.strokePath(path, roundPen(fill, width));
}

QPainterPath lineOf(QPointF from, QPointF to) {
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

void paintLeg(QPainter& painter, QPointF hip, QPointF foot, const QColor& colour) {
    paintLimb(painter, lineOf(hip, foot - QPointF(0.8, 0.8)), 3, colour);
    paintOval(painter, foot + QPointF(1, 0), 4, 1.8, pink);
}

void paintTrunk(QPainter& painter, const Stance& stance) {
    QPainterPath tail({-7, -9});
    tail.cubicTo({-19, -5}, {-13, -20 - stance.tailLift}, {-22, -20 - stance.tailLift});
    paintLimb(painter, tail, 1.7, pink);
    paintLimb(painter, lineOf({-5, -24}, {-12 - stance.scarfLift * 0.4, -18.5 - stance.scarfLift * 0.8}), 3,
              red);

    QPainterPath body({0, -28});
    body.cubicTo(7, -28, 10.5, -17, 10, -12);
    body.cubicTo(9.5, -2.5, -9.5, -2.5, -10, -12);
    body.cubicTo(-10.5, -17, -7, -28, 0, -28);
    painter.setPen(roundPen(creatureEdge, lineWidth));
    painter.setBrush(fur);
    painter.drawPath(body);
    painter.setPen(Qt::NoPen);
    painter.setBrush(belly);
    painter.drawEllipse(QPointF(3, -13.2), 5.4, 6.8);

    QPainterPath scarf({-5.5, -24.5});
    scarf.quadTo(1, -21, 6.5, -24);
    paintLimb(painter, scarf, 3.2, red);
}

void paintGlasses(QPainter& painter, double tilt) {
    painter.save();
    painter.translate(7, -35);
    painter.rotate(tilt);
    painter.setPen(roundPen(lens, 1.3));
    painter.drawLine(QLineF(-12.5, -1.6, 6, -1.6));
    fillRounded(painter, {-6.6, -2.8, 7.4, 6}, 2.6, lens);
    fillRounded(painter, {1.9, -2.8, 5.4, 5.4}, 2.4, lens);
    painter.setPen(roundPen(faded(white, 0.8), 0.8));
    painter.drawLine(QLineF(-4.8, 0.4, -3.2, -1.3));
    painter.drawLine(QLineF(3.5, -0.2, 4.5, -1.3));
    painter.restore();
}

void paintHead(QPainter& painter, const Stance& stance) {
    paintOval(painter, {5.5, -43}, 5.6, 6.2, furShade);
    fillCircle(painter, {6, -43.2}, 3.4, pink.darker(108));

    QPainterPath head({1, -41.5});
    head.cubicTo(9, -41.5, 12, -35, 17.5, -31.5);
    head.cubicTo(17, -26.5, 8, -24.3, 1.5, -24.3);
    head.cubicTo(-12, -24.3, -12, -41.5, 1, -41.5);
    painter.setPen(roundPen(creatureEdge, lineWidth));
    painter.setBrush(fur);
    painter.drawPath(head);
    paintOval(painter, {-7, -41.5}, 7.2, 7.2, fur);
    fillCircle(painter, {-6.7, -41.3}, 4.8, pink);
    paintOval(painter, {17.4, -31.3}, 2, 1.8, pink.darker(112));
    fillCircle(painter, {1.5, -28.8}, 2.1, faded(pink, 0.7));

    QPainterPath mouth({6.5, stance.mouth == Mouth::Frown ? -26.8 : -28.8});
    mouth.quadTo({9, stance.mouth == Mouth::Frown ? -29.6 : (stance.mouth == Mouth::Open ? -23 : -26.2)},
                 {12.5, -28});
    painter.setPen(roundPen(creatureEdge, 0.8));
    painter.setBrush(stance.mouth == Mouth::Open ? QBrush(red.darker(140)) : QBrush());
    painter.drawPath(mouth);
    painter.setPen(roundPen(faded(belly, 0.9), 0.5));
    painter.drawLines(QList<QLineF>{{14.5, -29.5, 21.5, -27.5}, {14, -28.8, 19.5, -25}});
    paintGlasses(painter, stance.glassesTilt);
}

void paintCaneArm(QPainter& painter, const Stance& stance) {
    const QLineF cane(stance.hand, stance.caneTip);
    paintLimb(painter, lineOf(cane.pointAt(-0.18), stance.caneTip), 1.5, white);
    painter.strokePath(lineOf(cane.pointAt(0.7), cane.pointAt(0.9)),
                       QPen(red, 1.5, Qt::SolidLine, Qt::FlatCap));
    paintLimb(painter, lineOf({1, -19}, stance.hand), 2.8, fur);
    paintOval(painter, stance.hand, 2.1, 2.1, pink);
}

} // namespace

void paintMouse(QPainter& painter, Pose pose, int frame) {
    const Stance stance = stanceOf(pose, frame);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1 / stance.stretch, stance.stretch);
    paintLeg(painter, {-3, -8 + stance.bob}, stance.backFoot, furShade);
    paintLeg(painter, {3, -8 + stance.bob}, stance.frontFoot, fur);
    painter.translate(0, stance.bob - 8);
    painter.rotate(stance.lean);
    painter.translate(0, 8);
    paintTrunk(painter, stance);
    paintHead(painter, stance);
    paintCaneArm(painter, stance);
    painter.restore();
}

void paintSnake(QPainter& painter, int frame) {
    const double turn = 2 * std::numbers::pi * frame / poseFrames;
    const auto spineAt = [turn](double along) {
        const double hump =
            (1 + std::sin(along * 12 + turn)) * 3 * std::sin(std::min(along * 1.25, 1.0) * std::numbers::pi);
        const double neck = std::pow(std::max(along - 0.74, 0.0) / 0.26, 1.6) * 14;
        return QPointF(-21 + 30 * std::min(along * 1.08, 1.0), -3.4 - hump - neck);
    };
    constexpr int joints = 48;
    for (const auto& [extra, colour] : {std::pair{lineWidth, scalesDark}, {0.0, scales}})
        for (int joint = 0; joint <= joints; ++joint)
            fillCircle(painter, spineAt(1.0 * joint / joints), std::min(0.9 + joint * 0.12, 2.8) + extra,
                       colour);
    for (int band = 0; band < 5; ++band)
        fillCircle(painter, spineAt(0.22 + band * 0.15), 1.3, scalesBand);

    const QPointF head = spineAt(1) + QPointF(2.2, -1.2);
    if (frame % 6 < 3) {
        painter.setPen(roundPen(red, 0.9));
        const QPointF fork = head + QPointF(8.5, 1.4);
        painter.drawLines(QList<QLineF>{
            {head + QPointF(4, 1.2), fork}, {fork, fork + QPointF(2, -1.4)}, {fork, fork + QPointF(2, 1.4)}});
    }
    painter.setPen(roundPen(scalesDark, lineWidth));
    painter.setBrush(scales);
    painter.drawEllipse(head, 5.8, 4.2);
    fillCircle(painter, head + QPointF(1, -1.2), 2.1, white);
    fillCircle(painter, head + QPointF(1.6, -1), 1.1, lens);
    painter.setPen(roundPen(scalesDark, 1));
    painter.drawLine(head + QPointF(-1.2, -3.6), head + QPointF(3.4, -2.2));
}

} // namespace parlor::mice
