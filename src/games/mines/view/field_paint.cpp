#include "games/mines/view/field.h"
#include "ui/look/style.h"
#include "ui/widgets/paused.h"

namespace parlor::mines {
namespace {

using namespace ui;

constexpr int coverSteps = 6;
constexpr int hoveredKeys = 100;
constexpr int coverKeys = 200;

} // namespace

void Field::paintEvent(QPaintEvent* event) {
    const Look& look = currentLook();
    QPainter painter(viewport());
    painter.fillRect(event->rect(), look.card);
    if (session_.paused()) {
        paintPaused(painter, viewport()->rect(), look);
        if (cursor_.visible() && hasFocus())
            strokeRounded(painter, viewport()->rect(), look.controlRadius, look.accent, 2);
        return;
    }
    const int side = cellSide();
    const double ratio = devicePixelRatioF();
    art_.prepare(look, {side, side});
    painter.save();
    useDevicePixels(painter);
    painter.translate(-scrolled());
    const QRectF area(QPointF(event->rect().topLeft()) * ratio + scrolled(),
                      QSizeF(event->rect().size()) * ratio);
    paintCells(painter, inset(area, -1).toAlignedRect(), side);
    paintMarkers(painter, side);
    painter.restore();
    if (ghost_)
        paintPointer(painter, ghostArea().center(), ghost_->buttons != 0, look);
}

void Field::paintCells(QPainter& painter, const QRect& area, int side) {
    const Look& look = currentLook();
    const auto pictureOf = [&](Sight sight, Lighting lighting) -> const QPixmap& {
        return art_.picture(
            static_cast<int>(sight) + (lighting == Lighting::Hovered ? hoveredKeys : 0), {side, side},
            [&](QPainter& canvas, const QRectF& rect) { paintCell(canvas, rect, sight, look, lighting); },
            look.card);
    };
    const Cell first = game().size().clamp({area.left() / side, area.top() / side});
    const Cell last = game().size().clamp({area.right() / side, area.bottom() / side});
    const double elapsed = ripple_.elapsedMs();
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Cell cell{x, y};
            const QPoint at = QPoint(x, y) * side;
            const bool rippling = ripple_.running() && delays_[cell] >= 0;
            const double progress = rippling ? (elapsed - delays_[cell]) / coverLeavesMs : 1;
            const Lighting lighting =
                cell == pointed_ && !session_.over() ? Lighting::Hovered : Lighting::Plain;
            painter.drawPixmap(at, pictureOf(progress < 0 ? Sight::Covered : drawnSight(cell), lighting));
            // The clicked cell was already drawn pressed, so its cover must not come back.
            if (progress >= 0 && progress < 1 && delays_[cell] > 0 && shown_[cell] != Sight::Flag)
                paintLeavingCover(painter, at, side, progress);
        }
    }
    if (!overlay_.empty())
        overlay_.paint(painter, shown_, first, last, side);
}

void Field::paintLeavingCover(QPainter& painter, QPoint at, int side, double progress) {
    const int step = static_cast<int>(progress * coverSteps);
    painter.drawPixmap(
        at, art_.picture(coverKeys + step, {side, side}, [&](QPainter& canvas, const QRectF& rect) {
            const double gone = (step + 1.0) / (coverSteps + 1);
            canvas.setOpacity(1 - gone * gone);
            paintCell(canvas, scaled(rect, 1 - 0.7 * gone), Sight::Covered, currentLook());
        }));
}

void Field::paintMarkers(QPainter& painter, int side) {
    const Look& look = currentLook();
    const auto squareOf = [side](Cell cell) { return QRectF(cell.x * side, cell.y * side, side, side); };
    if (const std::optional<Cell> first = game().deal().first; first && !game().started()) {
        fillCircle(painter, squareOf(*first).center(), side * 0.32, look.accent);
        fillCircle(painter, squareOf(*first).center(), side * 0.21, look.onAccent);
        fillCircle(painter, squareOf(*first).center(), side * 0.11, look.accent);
    }
    if (cursor_.visible() && hasFocus())
        paintCursor(painter, squareOf(cursor_.cell()), look);
}

} // namespace parlor::mines
