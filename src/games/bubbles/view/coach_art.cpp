#include "games/bubbles/view/coach_art.h"

#include "games/bubbles/view/bubble_art.h"
#include "games/bubbles/words/verdicts.h"

#include <QPainterPath>

namespace parlor::bubbles {
namespace {

using namespace ui;

constexpr int boardHeight = 24 * gap;
constexpr int curveHeight = 17 * gap;

/// Without the empty rows above and columns to the right, so that a late board is not tiny.
Illustration croppedPicture(const Board& board, std::optional<Cell> outlined) {
    const Board part = cropped(board, {1, 4});
    if (outlined)
        outlined->y -= board.size().height - part.size().height;
    return {sketch(part, outlined, Use::Coach), boardHeight};
}

struct Curves {
    std::vector<int> reach;
    std::vector<int> earned;
    std::optional<std::size_t> move;
    QString caption;

    void operator()(QPainter& painter, const QRectF& rect, const Look& look) const {
        paintWell(painter, rect, look.well, look);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF plot = rect.adjusted(gap, 3.5 * gap, -gap, -3.5 * gap);
        const double lowest = std::min(reach.back(), 0);
        const double span = std::max(std::max(reach.front(), std::ranges::max(earned)) - lowest, 1.0);
        const auto pointOf = [&](std::size_t index, int score) {
            return QPointF(plot.left() + plot.width() * static_cast<double>(index) /
                                             std::max(static_cast<double>(reach.size()) - 1, 1.0),
                           plot.bottom() - plot.height() * (score - lowest) / span);
        };
        const auto curveOf = [&](const std::vector<int>& scores) {
            QPolygonF curve;
            for (std::size_t index = 0; index < scores.size(); ++index)
                curve << pointOf(index, scores[index]);
            return curve;
        };
        const QPolygonF upper = curveOf(reach);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(look.accent, 0.14));
        painter.drawPolygon(QPolygonF(upper) << plot.bottomRight() << plot.bottomLeft());
        painter.setPen(roundPen(look.muted, 1.5));
        painter.drawPolyline(curveOf(earned));
        painter.setPen(roundPen(look.accent, 2.5));
        painter.drawPolyline(upper);
        if (move) {
            const int at = static_cast<int>(*move);
            const QColor ink = reach[at] > reach[at + 1] ? look.danger : look.ink;
            painter.setPen(roundPen(ink, 3.5));
            painter.drawLine(upper[at], upper[at + 1]);
            fillCircle(painter, upper[at], 4, ink);
        }
        const QFont type = ui::font(12, Weight::Strong);
        paintText(painter, {plot.left(), rect.top() + gap, plot.width(), 2 * gap}, caption, type, look.accent,
                  Qt::AlignLeft);
        paintText(painter, {plot.left(), rect.bottom() - 3 * gap, plot.width(), 2 * gap},
                  qsay("Earned so far"), type, look.muted, Qt::AlignLeft);
    }
};

} // namespace

Illustration savedAreaPicture(Board board, const Line& line) {
    const std::size_t savedArea = savedAreaOf(board, line).move;
    for (const Cell move : std::span(line.moves).first(savedArea))
        removeArea(board, areaAt(board, move));
    return croppedPicture(board, line.moves[savedArea]);
}

Illustration rescuePicture(const Rescue& rescue) {
    return croppedPicture(rescue.effect.after, rescue.meeting);
}

Illustration movePicture(const MoveEffect& effect) {
    if (bubblesOn(effect.after) == 0)
        return {};
    return croppedPicture(effect.after,
                          effect.join ? std::optional(effect.join->area.front()) : std::nullopt);
}

Illustration withCaption(Illustration picture, const QString& caption) {
    constexpr int captionHeight = 5 * gap / 2;
    return {[drawing = std::move(picture.drawing), caption](QPainter& painter, const QRectF& rect,
                                                            const Look& look) {
                paintText(painter, {rect.topLeft(), QSizeF(rect.width(), captionHeight)}, caption,
                          ui::font(12, Weight::Strong), look.muted, Qt::AlignLeft);
                drawing(painter, rect.adjusted(0, captionHeight, 0, 0), look);
            },
            picture.height};
}

Illustration reachPicture(const Assessment& assessment, std::optional<std::size_t> move) {
    const PositionValue& first = assessment.positions.front();
    Curves curves{.move = move,
                  .caption = qsay("In reach, from {}", estimateText(first.reach(), first.best.optimal))};
    for (const PositionValue& position : assessment.positions) {
        curves.reach.push_back(position.reach());
        curves.earned.push_back(position.best.moves.empty() ? position.reach() : position.earned);
    }
    return {curves, curveHeight};
}

} // namespace parlor::bubbles
