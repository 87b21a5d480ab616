#include "games/mice/view/art/backdrop.h"

#include "games/mice/view/art/backdrop_shapes.h"
#include "games/mice/view/art/backdrop_worlds.h"
#include "ui/look/paint.h"

namespace parlor::mice {

void paintBackdrop(QPainter& painter, const QRectF& rect, const Scenery& scenery) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect, Qt::IntersectClip);
    const QRectF cover =
        ui::centredIn(rect, backdropCanvas.size().scaled(rect.size(), Qt::KeepAspectRatioByExpanding));
    QLinearGradient sky(cover.topLeft(), cover.bottomLeft());
    sky.setStops({{0, scenery.skyTop}, {0.62, scenery.skyBottom}});
    painter.fillRect(rect, sky);
    painter.translate(cover.topLeft());
    painter.scale(cover.width() / backdropCanvas.width(), cover.height() / backdropCanvas.height());
    switch (scenery.setting) {
    case Setting::Meadow: paintMeadow(painter, scenery); break;
    case Setting::Marsh: paintMarsh(painter, scenery); break;
    case Setting::Cellar: paintCellar(painter, scenery); break;
    case Setting::Orchard: paintOrchard(painter, scenery); break;
    case Setting::Pantry: paintPantry(painter, scenery); break;
    case Setting::Attic: paintAttic(painter, scenery); break;
    case Setting::Moon: paintMoon(painter, scenery); break;
    case Setting::Crystal: paintCrystal(painter, scenery); break;
    case Setting::Plain: break;
    }
    painter.restore();
}

} // namespace parlor::mice
