#include "ui/widgets/paused.h"

#include "ui/look/type.h"

namespace parlor::ui {

void paintPaused(QPainter& painter, const QRectF& rect, const Look& look) {
    paintWell(painter, rect, look.well, look);
    const QRectF line = centredIn(rect, {rect.width(), 32});
    if (rect.height() < 160 || rect.width() < 260) {
        paintSvg(painter, centredIn(rect, {32, 32}), "icons/pause-fill", look.accent);
        return;
    }
    fillCircle(painter, line.center() - QPointF(0, 40), 28, look.accent);
    paintSvg(painter, centredIn(line, {32, 32}).translated(0, -40), "icons/pause-fill", look.onAccent);
    paintText(painter, line.translated(0, 20), qsay("Paused"), font(24, Weight::Bold), look.ink);
    paintFitted(painter, line.translated(0, 52), qsay("Click here or press P to go on"), font(14),
                look.muted);
}

} // namespace parlor::ui
