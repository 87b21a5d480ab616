#include "games/mice/view/art/backdrop_shapes.h"
#include "games/mice/view/art/backdrop_worlds.h"
#include "games/mice/view/art/shapes.h"
#include "ui/look/paint.h"

#include <QPainterPath>

#include <cmath>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr QColor amethyst = 0xB45FE0_rgb;
constexpr QColor quartz = 0xE85AB4_rgb;
constexpr QColor aquamarine = 0x3FC4D8_rgb;

/// A smooth closed shape that leans toward each of `corners`.
QPainterPath blobThrough(const QList<QPointF>& corners) {
    QPainterPath blob((corners.back() + corners.front()) / 2);
    for (qsizetype index = 0; index < corners.size(); ++index)
        blob.quadTo(corners[index], (corners[index] + corners[(index + 1) % corners.size()]) / 2);
    return blob;
}

void paintEarth(QPainter& painter, QPointF centre, const SceneryColours& colours) {
    constexpr double radius = 100;
    const QColor sea = 0x2F5C9F_rgb;
    paintGlow(painter, centre, 250, sea, 0.75);
    painter.save();
    painter.translate(centre);
    painter.rotate(-16);
    fillCircle(painter, {}, radius + 4, faded(colours.glow, 0.16));
    fillCircle(painter, {}, radius, sea);
    for (const QList<QPointF>& land : {
             QList<QPointF>{{-78, -56},
                            {-46, -84},
                            {-12, -76},
                            {-34, -54},
                            {-22, -38},
                            {-56, -26},
                            {-46, -4},
                            {-72, -18}},
             {{-58, -6}, {-30, -8}, {-2, 18}, {-26, 42}, {-34, 86}, {-48, 40}, {-64, 18}},
             {{14, -24}, {46, -32}, {74, -12}, {88, 8}, {68, 24}, {52, 72}, {38, 40}, {38, 12}, {10, 8}},
             {{16, -42}, {20, -68}, {46, -84}, {84, -48}, {88, -24}, {52, -46}},
         })
        painter.fillPath(blobThrough(land), 0x4A8878_rgb);
    for (const QLineF& wind : {QLineF(-84, 22, -44, 32),
                               {-20, -26, 30, -22},
                               {-6, -14, 16, -13},
                               {-18, 58, 40, 56},
                               {-30, -88, 22, -90},
                               {-76, -42, -50, -38}}) {
        QPainterPath cloud(wind.p1());
        cloud.quadTo(wind.center() + QPointF(0, 6), wind.p2());
        painter.strokePath(cloud, roundPen(faded(colours.glow, 0.32), 7));
    }
    QRadialGradient night({-42, -26}, radius * 1.5);
    night.setStops({{0.55, faded(colours.skyTop, 0)}, {0.92, faded(colours.skyTop, 0.72)}});
    fillCircle(painter, {}, radius + 0.5, night);
    painter.restore();
}

void paintRingedPlanet(QPainter& painter, QPointF centre, const SceneryColours& colours) {
    const QColor body = mixed(colours.far, 0xD98FA8_rgb, 0.35);
    painter.save();
    painter.translate(centre);
    painter.rotate(-22);
    const QRectF ring(-44, -11, 88, 22);
    const QPen dust(colours.far.lighter(118), 4, Qt::SolidLine, Qt::FlatCap);
    painter.setPen(dust);
    painter.drawArc(ring, 0, 180 * 16);
    fillCircle(painter, {}, 23, body);
    painter.setPen(dust);
    painter.drawArc(ring, 180 * 16, 180 * 16);
    painter.restore();
}

void paintCrater(QPainter& painter, QPointF centre, double size, const QColor& ground) {
    fillOval(painter, centre, size * 1.14, size * 0.33, ground.lighter(116));
    fillOval(painter, centre, size, size * 0.25, ground.darker(128));
    fillOval(painter, centre + QPointF(-0.1, 0.06) * size, size * 0.82, size * 0.18, ground.darker(110));
}

void paintCrateredRidge(QPainter& painter, Random& random, const Ridge& ridge, const QColor& colour,
                        int craterSize) {
    paintRidge(painter, ridge, colour, colour.darker(122));
    for (int x = random.below(craterSize * 2); x < backdropCanvas.width();
         x += craterSize * 3 + random.below(craterSize * 2)) {
        const int size = craterSize / 2 + random.below(craterSize);
        paintCrater(painter, {x * 1.0, ridge.at(x) + size * 0.7 + 10 + random.below(44)}, size,
                    colour.darker(106));
    }
}

/// A six-sided prism, of which three faces show.
void paintPrism(QPainter& painter, double length, const QColor& colour, const QColor& rock) {
    const double half = length * 0.13;
    const double shoulder = -length * 0.82;
    const QPointF tip(0, -length);
    constexpr std::array edges{-1.0, -0.4, 0.5, 1.0};
    constexpr std::array lights{122, 100, 76};
    const auto corner = [&](std::size_t edge) {
        return QPointF(edges.at(edge) * half, shoulder + (edge % 3 == 0 ? 0 : half * 0.3));
    };
    for (std::size_t face = 0; face < lights.size(); ++face) {
        const QColor lit = colour.lighter(lights.at(face));
        QLinearGradient glow({0, 0}, tip);
        glow.setStops({{0, mixed(lit, rock, 0.75)}, {0.85, lit}});
        fillShape(painter,
                  {{edges.at(face) * half * 0.7, 0},
                   corner(face),
                   corner(face + 1),
                   {edges.at(face + 1) * half * 0.7, 0}},
                  glow);
        fillShape(painter, {corner(face), tip, corner(face + 1)}, lit.lighter(118));
    }
}

/// Far larger than a spike, and coloured, so that nobody takes it for one.
void paintCluster(QPainter& painter, QPointF root, double angle, double size, const QColor& colour,
                  const QColor& rock) {
    for (const auto& [lean, share] : {std::pair{-52, 0.48}, {48, 0.54}, {-25, 0.76}, {23, 0.7}, {0, 1.0}}) {
        painter.save();
        painter.translate(root);
        painter.rotate(angle + lean);
        painter.translate(lean * size / 600, 0);
        paintPrism(painter, size * share, colour, rock);
        painter.restore();
    }
}

/// The rock around one mouth of a tunnel that leads away.
void paintCaveMouth(QPainter& painter, Random& random, QSizeF reach, const QColor& colour) {
    const QPointF centre(640, 390);
    QList<QPointF> corners;
    for (int angle = 0; angle < 360; angle += 12) {
        const QPointF way = QLineF::fromPolar(0.92 + random.below(17) / 100.0, angle).p2();
        corners << centre + QPointF(way.x() * reach.width(), way.y() * reach.height());
    }
    QPainterPath rock = blobThrough(corners);
    rock.addRect(backdropCanvas);
    painter.fillPath(rock, colour);
}

} // namespace

void paintMoon(QPainter& painter, const SceneryColours& colours) {
    Random random(7);
    const QLineF galaxy(0, 400, 820, -30);
    const QLineF across = galaxy.normalVector().unitVector();
    const QPointF reach = QPointF(across.dx(), across.dy()) * 150;
    QLinearGradient band(galaxy.p1() - reach, galaxy.p1() + reach);
    band.setStops({{0, faded(amethyst, 0)},
                   {0.35, faded(amethyst, 0.1)},
                   {0.5, faded(amethyst, 0.17)},
                   {0.65, faded(amethyst, 0.1)},
                   {1, faded(amethyst, 0)}});
    painter.fillRect(QRectF(0, 0, 1280, 580), band);
    for (int step = 0; step <= 12; ++step)
        paintSpecks(painter, random,
                    QRect(galaxy.pointAt(step / 12.0).toPoint() - QPoint(60, 60), QSize(120, 120)), 16,
                    faded(colours.glow, 0.45));
    paintSpecks(painter, random, {0, 0, 1280, 520}, 190, faded(colours.glow, 0.8));
    for (const QPointF star : {QPointF(90, 70), {470, 250}, {610, 60}, {720, 340}, {1210, 90}, {1160, 380}})
        fillSparkle(painter, star, 8, faded(colours.glow, 0.7));
    paintShaft(painter, {560, 170}, {700, 104}, 3, 1, faded(colours.glow, 0.6));
    paintRingedPlanet(painter, {250, 120}, colours);
    paintEarth(painter, {930, 190}, colours);

    paintCrateredRidge(painter, random, {490, 24, 105, 0.4}, colours.far, 22);
    paintCrateredRidge(painter, random, {570, 18, 190, 2.9}, colours.middle, 38);
    paintCrateredRidge(painter, random, {650, 14, 230, 5.4}, colours.near, 60);
}

void paintCrystal(QPainter& painter, const SceneryColours& colours) {
    Random random(8);
    const auto dim = [&](const QColor& colour, double share) { return mixed(colours.far, colour, share); };
    paintGlow(painter, {640, 410}, 250, colours.glow, 0.3);
    paintCluster(painter, {650, 570}, 4, 220, mixed(colours.skyBottom, aquamarine, 0.22), colours.skyBottom);
    paintCaveMouth(painter, random, {310, 190}, mixed(colours.far, colours.skyBottom, 0.35));
    paintCluster(painter, {400, 650}, 14, 190, dim(amethyst, 0.3), colours.far);
    paintCluster(painter, {860, 130}, 196, 150, dim(amethyst, 0.3), colours.far);
    paintCaveMouth(painter, random, {470, 280}, colours.far.darker(108));
    paintCluster(painter, {880, 730}, -12, 220, dim(aquamarine, 0.3), colours.middle);
    paintCluster(painter, {340, 60}, 160, 190, dim(aquamarine, 0.3), colours.middle);
    paintCaveMouth(painter, random, {620, 365}, colours.middle);
    paintCaveMouth(painter, random, {740, 450}, colours.near);
    for (const auto& [root, angle, size] :
         {std::tuple{QPointF(60, 770), 18, 400}, {{1250, 760}, -22, 440}, {{1230, -30}, 212, 240}}) {
        paintGlow(painter, root + QLineF::fromPolar(size * 0.6, 90 - angle).p2(), size * 0.45, quartz, 0.3);
        paintCluster(painter, root, angle, size, mixed(colours.near, quartz, 0.3), colours.near);
    }
    paintSpecks(painter, random, backdropCanvas.toRect(), 110, faded(colours.glow, 0.45));
    for (const QPointF glint : {QPointF(182, 394), {1087, 356}, {665, 354}, {404, 236}, {835, 517}})
        fillSparkle(painter, glint, 10, faded(colours.glow, 0.55));
}

} // namespace parlor::mice
