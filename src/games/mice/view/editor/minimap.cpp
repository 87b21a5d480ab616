#include "games/mice/view/editor/minimap.h"

#include <QMouseEvent>

namespace parlor::mice {

using namespace ui;

Minimap::Minimap(Canvas& canvas) : canvas_(canvas) {
    setAccessibleName(qsay("Map of the level"));
    setCursor(Qt::PointingHandCursor);
    hide();
}

void Minimap::follow() {
    const Size size = canvas_.tiles().size();
    setVisible(canvas_.partInView().size() != QSizeF(size.width, size.height));
    const int widest = (isCompact() ? 9 : 22) * gap;
    setFixedWidth(std::clamp(10 * gap * size.width / size.height, 7 * gap, widest));
    update();
}

QRectF Minimap::mapRect() const {
    return fittedIn(inset(rect(), gap / 2.0 + 2),
                    QSizeF(canvas_.tiles().size().width, canvas_.tiles().size().height));
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(this);
    paintCard(painter, rect(), look);
    const QRectF map = mapRect();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, map.width() < canvas_.tiles().size().width * 3);
    painter.drawImage(map, flatPicture(canvas_.tiles(), coloursOf(canvas_.scenery(), look)));
    const double scale = map.width() / canvas_.tiles().size().width;
    const QRectF part = canvas_.partInView();
    const QRectF frame(map.topLeft() + part.topLeft() * scale, part.size() * scale);
    strokeRounded(painter, inset(frame, -3), 2, look.accent, 3);
    strokeRounded(painter, inset(frame, -1), 0, look.light, 1);
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    const QRectF map = mapRect();
    canvas_.centreOn((event->position() - map.topLeft()) * canvas_.tiles().size().width / map.width());
}

} // namespace parlor::mice
