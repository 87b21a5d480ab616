#include "games/mice/view/medal_art.h"

#include "ui/look/type.h"

namespace parlor::mice {

using namespace ui;

Drawing medalDrawing(Medal medal) {
    return [medal](QPainter& painter, const QRectF& rect, const Look& look) {
        const auto place = static_cast<std::size_t>(Medal::Gold) - static_cast<std::size_t>(medal);
        const QColor metal = look.pieces.at(std::array{2, 9, 5}.at(place));
        const double size = rect.height();
        const QRectF disc(rect.center().x() - size * 0.36, rect.bottom() - size * 0.72, size * 0.72,
                          size * 0.72);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const int side : {-1, 1}) {
            painter.setPen(QPen(look.pieces[side < 0 ? 1 : 0], size * 0.2, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(QPointF(disc.center().x() + side * size * 0.24, rect.top() + size * 0.05),
                             disc.center());
        }
        paintMarble(painter, disc, metal, look);
        paintText(painter, disc, QString::number(place + 1), font(size * 0.44, Weight::Bold), inkOn(metal));
    };
}

} // namespace parlor::mice
