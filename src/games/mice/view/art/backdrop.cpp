#include "games/mice/view/art/backdrop.h"

#include "games/mice/view/art/backdrop_shapes.h"
#include "games/mice/view/art/backdrop_worlds.h"
#include "ui/look/paint.h"

namespace parlor::mice {

void paintBackdrop(QPainter& painter, const QRectF& rect, const SceneryColours& colours) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect, Qt::IntersectClip);
    const QRectF cover =
        ui::centredIn(rect, backdropCanvas.size().scaled(rect.size(), Qt::KeepAspectRatioByExpanding));
    QLinearGradient sky(cover.topLeft(), cover.bottomLeft());
    sky.setStops({{0, colours.skyTop}, {0.62, colours.skyBottom}});
    painter.fillRect(rect, sky);
    painter.translate(cover.topLeft());
    painter.scale(cover.width() / backdropCanvas.width(), cover.height() / backdropCanvas.height());
    switch (colours.scenery) {
    case Scenery::Meadow: paintMeadow(painter, colours); break;
    case Scenery::Marsh: paintMarsh(painter, colours); break;
    case Scenery::Cellar: paintCellar(painter, colours); break;
    case Scenery::Orchard: paintOrchard(painter, colours); break;
    case Scenery::Pantry: paintPantry(painter, colours); break;
    case Scenery::Attic: paintAttic(painter, colours); break;
    case Scenery::Moon: paintMoon(painter, colours); break;
    case Scenery::Crystal: paintCrystal(painter, colours); break;
    case Scenery::Rooftops: paintRooftops(painter, colours); break;
    case Scenery::Clockwork: paintClockwork(painter, colours); break;
    case Scenery::Plain: break;
    }
    painter.restore();
}

} // namespace parlor::mice
