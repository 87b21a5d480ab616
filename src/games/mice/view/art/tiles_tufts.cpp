#include "games/mice/view/art/tiles.h"
#include "ui/look/paint.h"

#include <QPainterPath>

#include <cmath>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr std::array<QColor, 2> petals{0xFFFFFF_rgb, 0xFFB3C7_rgb};
constexpr QColor pollen = 0xC98F2E_rgb;

} // namespace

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
    fillCircle(painter, bloom, 1.3, pollen);
}

} // namespace parlor::mice
