#include "games/mines/view/cell_layer.h"

#include "ui/look/style.h"

#include <cmath>

namespace parlor::mines {
namespace {

using namespace ui;

constexpr double coverLeavesMs = 100;
constexpr int coverSteps = 6;
// Added to a picture's key in the cache.
constexpr int hoveredKeys = 100;
constexpr int coverKeys = 200;

} // namespace

CellLayer::CellLayer(const FieldSource& source, const Clock& clock, std::function<void(const QRect&)> repaint)
    : source_(source), ripple_(clock, [this, repaint = std::move(repaint)] { repaint(rippleCells_); }) {}

void CellLayer::showGame() {
    ripple_.finish();
    sights_ = Grid<Sight>(source_.size(), Sight::Covered);
    forEachCell(source_.size(), [this](Cell cell) { sights_[cell] = source_.sight(cell); });
    delays_ = Grid<float>(source_.size(), -1);
}

void CellLayer::showMove(Cell origin) {
    ripple_.finish();
    rippleCells_ = {origin.x, origin.y, 1, 1};
    std::vector<Cell> leaving;
    double furthest = 0;
    forEachCell(source_.size(), [&](Cell cell) {
        delays_[cell] = -1;
        const Sight sight = source_.sight(cell);
        if (std::exchange(sights_[cell], sight) == sight)
            return;
        rippleCells_ |= QRect(cell.x, cell.y, 1, 1);
        if (isNumber(sight) || source_.over()) {
            const QPoint away(cell.x - origin.x, cell.y - origin.y);
            delays_[cell] = std::sqrt(static_cast<float>(QPoint::dotProduct(away, away)));
            furthest = std::max<double>(furthest, delays_[cell]);
            leaving.push_back(cell);
        }
    });
    const double msPerCell = std::min(14.0, (catchUpMs - coverLeavesMs) / std::max(furthest, 1.0));
    for (const Cell cell : leaving)
        delays_[cell] *= static_cast<float>(msPerCell);
    ripple_.start(leaving.empty() ? 0 : furthest * msPerCell + coverLeavesMs);
}

Sight CellLayer::drawnSight(Cell cell, const Pointer& pointer) const {
    const Sight sight = sights_[cell];
    if (!pointer.cell || !pointer.pressReach || (sight != Sight::Covered && sight != Sight::Question))
        return sight;
    const int distance = std::max(std::abs(cell.x - pointer.cell->x), std::abs(cell.y - pointer.cell->y));
    return distance <= *pointer.pressReach ? pressedSight : sight;
}

void CellLayer::paint(QPainter& painter, Cell first, Cell last, int side, const Pointer& pointer) {
    const Look& look = currentLook();
    art_.prepare(look, {side, side});
    const auto pictureOf = [&](Sight sight, Lighting lighting) -> const QPixmap& {
        return art_.picture(
            static_cast<int>(sight) + (lighting == Lighting::Hovered ? hoveredKeys : 0), {side, side},
            [&](QPainter& canvas, const QRectF& rect) { paintCell(canvas, rect, sight, look, lighting); },
            look.card);
    };
    const double elapsed = ripple_.elapsedMs();
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Cell cell{x, y};
            const QPoint at = QPoint(x, y) * side;
            const bool rippling = ripple_.running() && delays_[cell] >= 0;
            const double progress = rippling ? (elapsed - delays_[cell]) / coverLeavesMs : 1;
            const Lighting lighting =
                cell == pointer.cell && !source_.over() ? Lighting::Hovered : Lighting::Plain;
            painter.drawPixmap(
                at, pictureOf(progress < 0 ? Sight::Covered : drawnSight(cell, pointer), lighting));
            // The clicked cell was already drawn pressed, so its cover must not come back.
            if (progress >= 0 && progress < 1 && delays_[cell] > 0 && sights_[cell] != Sight::Flag)
                paintLeavingCover(painter, at, side, progress);
        }
    }
}

void CellLayer::paintLeavingCover(QPainter& painter, QPoint at, int side, double progress) {
    const int step = static_cast<int>(progress * coverSteps);
    painter.drawPixmap(
        at, art_.picture(coverKeys + step, {side, side}, [&](QPainter& canvas, const QRectF& rect) {
            const double gone = (step + 1.0) / (coverSteps + 1);
            canvas.setOpacity(1 - gone * gone);
            paintCell(canvas, scaled(rect, 1 - 0.7 * gone), Sight::Covered, currentLook());
        }));
}

} // namespace parlor::mines
