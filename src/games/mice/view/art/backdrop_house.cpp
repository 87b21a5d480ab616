#include "games/mice/view/art/backdrop_shapes.h"
#include "games/mice/view/art/backdrop_worlds.h"
#include "games/mice/view/art/shapes.h"
#include "ui/look/paint.h"

#include <QPainterPath>

#include <cmath>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr QColor china = 0xFFF6E6_rgb;
constexpr QColor glaze = 0x2F9BD6_rgb;
constexpr QColor jam = 0xA82E45_rgb;
constexpr QColor plum = 0x6B3F7A_rgb;
constexpr QColor pickle = 0x6C8F3F_rgb;

/// Draws with (0, 0) at `foot`, and 100 units to `size`.
void paintAt(QPainter& painter, QPointF foot, double size, const std::function<void()>& draw) {
    painter.save();
    painter.translate(foot);
    painter.scale(size / 100, size / 100);
    draw();
    painter.restore();
}

/// How much of a thing's colour is lost in the air before it.
struct Haze {
    QColor air;
    double share;

    QColor over(const QColor& colour) const { return mixed(colour, air, share); }
};

QLinearGradient roundShading(double halfWidth, const QColor& colour) {
    QLinearGradient shading(-halfWidth, 0, halfWidth, 0);
    shading.setStops({{0, colour}, {0.3, colour.lighter(105)}, {1, colour.darker(113)}});
    return shading;
}

/// Its cloth is domed, since a flat lid would look like a place to land.
void paintJar(QPainter& painter, const QColor& filling, const Haze& haze) {
    fillRounded(painter, {-33, -86, 66, 88}, 15, haze.over(mixed(china, filling, 0.3)));
    fillRounded(painter, {-30, -76, 60, 75}, 13, roundShading(30, haze.over(filling)));
    for (const QPointF fruit : {QPointF(-16, -13), {1, -11}, {18, -15}, {19, -60}, {2, -64}, {-13, -59}})
        fillCircle(painter, fruit, 7, haze.over(filling.lighter(128)));
    fillOval(painter, {2, -38}, 19, 14, haze.over(china));
    fillCircle(painter, {2, -36}, 5.5, haze.over(filling));
    fillLeaf(painter, {2, -41}, {10, -46}, haze.over(pickle));
    painter.setPen(roundPen(faded(china, 0.22), 3.5));
    painter.drawLine(QLineF(-24, -62, -24, -26));
    fillOval(painter, {0, -90}, 28, 12, haze.over(china));
    for (int fold = -3; fold <= 3; ++fold)
        fillLeaf(painter, {fold * 7.6, -92}, {fold * 11.5, -74.0 - std::abs(fold)},
                 haze.over(mixed(china, filling, fold % 2 == 0 ? 0.4 : 0.1)));
    QPainterPath string({-27, -90});
    string.quadTo(0, -84, 27, -90);
    painter.strokePath(string, roundPen(haze.over(filling), 2));
}

void paintTeapot(QPainter& painter, const Haze& haze) {
    const QColor body = haze.over(glaze);
    QPainterPath handle({40, -62});
    handle.cubicTo(86, -84, 84, -22, 42, -20);
    painter.strokePath(handle, roundPen(body.darker(110), 8));
    QPainterPath spout({-40, -14});
    spout.cubicTo(-76, -22, -64, -58, -86, -76);
    spout.quadTo(-78, -80, -72, -76);
    spout.cubicTo(-56, -66, -60, -46, -40, -48);
    painter.fillPath(spout, body.darker(103));
    fillCircle(painter, {0, -95}, 6.5, body);
    fillOval(painter, {0, -77}, 26, 14, body.darker(108));
    fillOval(painter, {0, -38}, 53, 43, roundShading(53, body));
    QPainterPath rim({-27, -75});
    rim.quadTo(0, -68, 27, -75);
    painter.strokePath(rim, roundPen(haze.over(china), 2.5));
    for (const QPointF dot : {QPointF(-38, -42),
                              {-14, -38},
                              {13, -38},
                              {38, -42},
                              {-25, -58},
                              {0, -55},
                              {25, -58},
                              {-26, -21},
                              {0, -18},
                              {26, -21}})
        fillOval(painter, dot, 5.5 - std::abs(dot.x()) / 24, 5.5, mixed(body, haze.over(china), 0.55));
}

void paintPlate(QPainter& painter, const Haze& haze) {
    const QPointF centre(0, -48);
    fillCircle(painter, centre, 50, haze.over(china));
    strokeRounded(painter, {-47, -95, 94, 94}, 47, haze.over(glaze), 1.6);
    for (int leaf = 0; leaf < 18; ++leaf)
        fillLeaf(painter, centre + QLineF::fromPolar(36, leaf * 20).p2(),
                 centre + QLineF::fromPolar(42, leaf * 20 + 11).p2(), haze.over(glaze));
    fillCircle(painter, centre, 31, haze.over(china.darker(112)));
    fillCircle(painter, centre + QPointF(1, 1.5), 29, haze.over(china));
}

void paintBottle(QPainter& painter, const QColor& glass, const Haze& haze) {
    fillRounded(painter, {-4, -108, 8, 14}, 3, haze.over(china));
    fillRounded(painter, {-6, -100, 12, 50}, 3, haze.over(glass));
    fillRounded(painter, {-18, -66, 36, 76}, 16, roundShading(18, haze.over(glass)));
    fillOval(painter, {0, -30}, 11, 14, haze.over(china));
}

/// Hangs from (0, 0).
void paintLadle(QPainter& painter, const QColor& colour) {
    strokeRounded(painter, {-5, 0, 10, 12}, 5, colour, 2.4);
    fillRounded(painter, {-2.2, 10, 4.4, 66}, 2, colour);
    fillOval(painter, {0, 85}, 12, 16, colour);
    fillOval(painter, {1, 86}, 8.5, 12, colour.lighter(107));
}

/// A shelf runs away in perspective and fades out, so that it cannot pass for a platform.
void paintShelf(QPainter& painter, const QLineF& edge, const QColor& colour) {
    const auto paintBand = [&](double depth, const QColor& tone) {
        QLinearGradient wood(edge.p1(), edge.p2());
        wood.setStops({{0, tone}, {0.78, tone}, {1, faded(tone, 0)}});
        fillShape(painter,
                  {edge.p1(), edge.p2(), edge.p2() + QPointF(0, depth * 0.4), edge.p1() + QPointF(0, depth)},
                  wood);
    };
    const double outward = edge.dx() > 0 ? -1 : 1;
    for (const auto& [share, size] : {std::pair{0.24, 110.0}, {0.76, 66}}) {
        const QPointF top = edge.pointAt(share) + QPointF(0, size * 0.2);
        QPainterPath bracket(top);
        bracket.quadTo(top + QPointF(outward * 0.5, 0.15) * size, top + QPointF(outward * 0.45, 0.8) * size);
        bracket.lineTo(top + QPointF(outward * 0.6, 0.8) * size);
        bracket.lineTo(top + QPointF(outward * 0.6, -0.1) * size);
        painter.fillPath(bracket, colour.darker(105));
    }
    paintBand(50, colour.darker(105));
    paintBand(20, colour.lighter(108));
}

void paintLamp(QPainter& painter, QPointF bulb, const SceneryColours& colours) {
    paintShaft(painter, bulb - QPointF(0, 8), bulb + QPointF(0, 620), 150, 900, faded(colours.glow, 0.5));
    paintGlow(painter, bulb, 300, colours.glow, 0.8);
    const QColor enamel = mixed(colours.far, jam, 0.4);
    painter.setPen(roundPen(enamel.darker(112), 5));
    painter.drawLine(QPointF(bulb.x(), 0), bulb);
    QPainterPath shade(bulb + QPointF(-84, -8));
    shade.cubicTo(bulb + QPointF(-70, -92), bulb + QPointF(70, -92), bulb + QPointF(84, -8));
    painter.fillPath(shade, enamel);
    fillOval(painter, bulb - QPointF(0, 8), 84, 13, mixed(enamel, colours.glow, 0.75));
    fillCircle(painter, bulb, 19, china);
}

void paintGear(QPainter& painter, QPointF centre, int teeth, double turn, const QColor& colour) {
    // One size of tooth on every wheel lets them mesh.
    const double radius = teeth * 7.0;
    const double pitch = 360.0 / teeth;
    const auto at = [&](double reach, double angle) {
        return centre + QLineF::fromPolar(reach, turn + angle).p2();
    };
    QPolygonF rim;
    for (int tooth = 0; tooth < teeth; ++tooth)
        for (const auto& [reach, share] : {std::pair{-9, -0.3}, {8, -0.16}, {8, 0.16}, {-9, 0.3}})
            rim << at(radius + reach, (tooth + share) * pitch);
    QPainterPath wheel;
    wheel.addPolygon(rim);
    wheel.addEllipse(centre, radius * 0.8 - 10, radius * 0.8 - 10);
    painter.setPen(roundPen(colour.darker(110), radius * 0.12));
    for (int spoke = 0; spoke < 5; ++spoke)
        painter.drawLine(centre, at(radius * 0.8 - 10, spoke * 72 + 20));
    painter.fillPath(wheel.translated(0, -2.5), colour.lighter(128));
    painter.fillPath(wheel, colour);
    fillCircle(painter, centre, radius * 0.22, colour);
    fillCircle(painter, centre, radius * 0.09, colour.darker(145));
}

/// An open dial, through which the works show.
void paintDial(QPainter& painter, QPointF centre, const QColor& colour) {
    const auto at = [centre](double reach, double hour) {
        return centre + QLineF::fromPolar(reach, 90 - hour * 30).p2();
    };
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 6));
    for (const double radius : {150, 196})
        painter.drawEllipse(centre, radius, radius);
    for (int hour = 0; hour < 12; ++hour)
        fillCircle(painter, at(173, hour), hour % 3 == 0 ? 11 : 6, colour);
    for (const auto& [length, hour] : {std::pair{104.0, 10.1}, {146, 1.2}}) {
        fillShape(painter, {at(9, hour - 3), at(length, hour), at(9, hour + 3)}, colour.lighter(112));
        fillLeaf(painter, at(length - 46, hour), at(length, hour), colour.lighter(112));
    }
    fillCircle(painter, centre, 15, colour.lighter(112));
}

void paintRoundWindow(QPainter& painter, QPointF centre, const SceneryColours& colours) {
    constexpr double radius = 112;
    const QColor night = mixed(colours.far, 0x6E9FD8_rgb, 0.42);
    paintGlow(painter, centre, 250, colours.glow, 0.24);
    fillCircle(painter, centre, radius + 18, colours.middle);
    fillCircle(painter, centre, radius + 5, colours.far);
    fillCircle(painter, centre, radius, night);
    Random random(6);
    paintSpecks(painter, random, QRectF(centre - QPointF(78, 78), QSizeF(156, 156)).toRect(), 22,
                colours.glow);
    fillCircle(painter, centre + QPointF(-4, 0), 36, mixed(colours.glow, night, 0.15));
    fillCircle(painter, centre + QPointF(12, -9), 31, night);
    strokeRounded(painter, centredIn({centre, centre}, {116, 116}), 58, colours.middle, 6);
    for (int bar = 0; bar < 8; ++bar) {
        const QPointF way = QLineF::fromPolar(1, 22.5 + bar * 45).p2();
        painter.drawLine(centre + way * 58, centre + way * (radius + 3));
    }
}

void paintBeam(QPainter& painter, const QLineF& line, double width, const SceneryColours& colours) {
    painter.setPen(QPen(colours.far.lighter(112), width));
    painter.drawLine(line.translated(0, 4));
    painter.setPen(QPen(colours.middle, width));
    painter.drawLine(line);
}

void paintCobweb(QPainter& painter, QPointF corner, double firstAngle, const QColor& colour) {
    const auto at = [&](double reach, double thread) {
        return corner + QLineF::fromPolar(reach, firstAngle + thread * 22.5).p2();
    };
    QPainterPath web;
    for (int thread = 0; thread <= 4; ++thread) {
        web.moveTo(corner);
        web.lineTo(at(170, thread));
    }
    for (const double reach : {45, 80, 115, 150}) {
        web.moveTo(at(reach, 0));
        for (int thread = 1; thread <= 4; ++thread)
            web.quadTo(at(reach * 0.86, thread - 0.5), at(reach, thread));
    }
    painter.strokePath(web, QPen(colour, 1.2));
}

} // namespace

void paintPantry(QPainter& painter, const SceneryColours& colours) {
    for (int x = 0; x < backdropCanvas.width(); x += 80)
        painter.fillRect(QRectF(x + 20, 0, 40, backdropCanvas.height()), faded(colours.glow, 0.1));
    paintLamp(painter, {640, 112}, colours);

    const Haze far{mixed(colours.far, colours.skyTop, 0.2), 0.7};
    const QLineF left(0, 236, 520, 330);
    const QLineF right(1280, 236, 760, 330);
    const auto on = [](const QLineF& shelf, double share) { return shelf.pointAt(share) + QPointF(0, 8); };
    paintAt(painter, on(left, 0.72), 118, [&] { paintBottle(painter, pickle, far); });
    paintAt(painter, on(left, 0.48), 140, [&] { paintJar(painter, plum, far); });
    paintAt(painter, on(left, 0.17), 190, [&] { paintPlate(painter, far); });
    paintAt(painter, on(right, 0.68), 120, [&] { paintPlate(painter, far); });
    paintAt(painter, on(right, 0.42), 170, [&] { paintBottle(painter, jam, far); });
    paintAt(painter, on(right, 0.16), 180, [&] { paintJar(painter, pickle, far); });
    for (const QLineF& shelf : {left, right}) {
        for (const double share : {0.36, 0.5})
            paintAt(painter, on(shelf, share) + QPointF(0, 12), 170 - share * 130,
                    [&] { paintLadle(painter, far.over(colours.near)); });
        paintShelf(painter, shelf, mixed(mixed(colours.middle, colours.far, 0.55), colours.skyTop, 0.22));
    }

    const Haze middle{colours.far, 0.68};
    paintAt(painter, {400, 740}, 280, [&] { paintPlate(painter, middle); });
    paintAt(painter, {930, 740}, 310, [&] { paintBottle(painter, pickle, middle); });
    const Haze near{colours.far.lighter(106), 0.6};
    paintAt(painter, {130, 740}, 370, [&] { paintJar(painter, jam, near); });
    paintAt(painter, {670, 730}, 280, [&] { paintTeapot(painter, near); });
    paintAt(painter, {1130, 740}, 320, [&] { paintJar(painter, plum, near); });
    QLinearGradient shade(0, 590, 0, 750);
    shade.setStops({{0, faded(colours.near, 0)}, {1, colours.near}});
    painter.fillRect(backdropCanvas.adjusted(0, 590, 0, 0), shade);
}

void paintAttic(QPainter& painter, const SceneryColours& colours) {
    Random random(5);
    // Upright boards need no smoothing, which would be slow over a whole wall.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int x = 0; x < backdropCanvas.width(); x += 64)
        painter.fillRect(QRectF(x + 1.5, 0, 61, backdropCanvas.height()),
                         faded(colours.far, 0.25 + random.below(35) / 100.0));
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF window(640, 216);

    // Every beam slopes or stands, since a level one would look like a platform.
    for (const double side : {-1, 1}) {
        const auto at = [side](double across, double y) { return QPointF(640 + side * across, y); };
        fillShape(painter, {at(0, -20), at(700, -20), at(700, 470)}, colours.skyTop);
        paintBeam(painter, {at(330, 390), at(200, 130)}, 22, colours);
        paintBeam(painter, {at(330, 220), at(330, 800)}, 38, colours);
        for (const double rise : {0, 140, 280})
            paintBeam(painter, {at(10, -14 - rise), at(700, 470 - rise)}, 42, colours);
    }
    paintCobweb(painter, {0, 0}, -90, faded(colours.glow, 0.16));
    paintCobweb(painter, {1280, 0}, 180, faded(colours.glow, 0.16));

    const QColor brass = mixed(colours.near, colours.skyBottom, 0.3);
    const QColor steel = colours.far.lighter(108);
    const QPointF clock(1030, 470);
    paintGear(painter, {850, 650}, 14, 32, steel);
    paintGear(painter, {1210, 640}, 17, 0, steel);
    fillCircle(painter, clock, 196, colours.middle);
    paintGear(painter, clock + QPointF(-32, 30), 13, 0, colours.skyBottom);
    paintGear(painter, clock + QPointF(-32, 30) + QLineF::fromPolar(21 * 7 + 2, 41.5).p2(), 8, 221.5,
              colours.skyBottom);
    paintDial(painter, clock, mixed(brass, colours.skyBottom, 0.12));
    paintGear(painter, {110, 630}, 22, 0, brass);
    paintGear(painter, QPointF(110, 630) + QLineF::fromPolar(34 * 7 + 2, 360.0 / 22 * 2.5).p2(), 12, 221,
              steel);

    for (const double spread : {-1, 0, 1})
        paintShaft(painter, window + QPointF(spread * 66, 0), {470 + spread * 170, 790}, 58, 150,
                   faded(colours.glow, 0.13));
    paintRoundWindow(painter, window, colours);
    paintSpecks(painter, random, {380, 340, 360, 340}, 46, faded(colours.glow, 0.4));
}

} // namespace parlor::mice
