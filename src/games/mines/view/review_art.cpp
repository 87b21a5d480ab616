#include "games/mines/view/review_art.h"

#include "games/mines/view/overlay.h"

#include <QPainter>

namespace parlor::mines {

using namespace ui;

Illustration paceCurve(const Pace& pace, const Record& record) {
    const Pace::Point last = pace.curve.back();
    const std::optional<Milliseconds> headed = record.summary.outcome == Outcome::Lost
                                                   ? timeHeadedFor(last.at, last.solved, pace.bbbv)
                                                   : std::nullopt;
    std::vector<std::pair<Milliseconds, Milliseconds>> waits;
    waits.reserve(pace.hesitations.size());
    for (const Hesitation& each : pace.hesitations)
        waits.emplace_back(record.steps[each.step].at - each.wait, record.steps[each.step].at);
    const Milliseconds end = std::max(headed.value_or(last.at), Milliseconds(1));
    const auto draw = [=, curve = pace.curve, bbbv = pace.bbbv](QPainter& painter, const QRectF& rect,
                                                                const Look& look) {
        paintWell(painter, rect, look.well, look);
        const QRectF plot = rect.adjusted(gap, gap, -gap, -3 * gap);
        const auto placeOf = [&](Milliseconds at, int solved) {
            return QPointF(plot.left() + plot.width() * static_cast<double>(at.count()) /
                                             static_cast<double>(end.count()),
                           plot.bottom() - plot.height() * solved / bbbv);
        };
        for (const auto& [from, to] : waits)
            painter.fillRect(QRectF(placeOf(from, bbbv), placeOf(to, 0) + QPointF(1, 0)),
                             faded(look.pieces[5], 0.4));
        painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 1)), look.muted);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(roundPen(look.accent, 2));
        QPointF before = placeOf({}, 0);
        for (const auto [at, solved] : curve) {
            const QPointF next = placeOf(at, solved);
            painter.drawPolyline(QPolygonF({before, {next.x(), before.y()}, next}));
            before = next;
        }
        painter.setPen(QPen(look.muted, 1.5, Qt::DashLine));
        if (headed)
            painter.drawLine(before, plot.topRight());
        const QRectF axis(plot.left(), plot.bottom() + gap / 2.0, plot.width(), 2 * gap);
        paintText(painter, axis, "0", font(12), look.ink, Qt::AlignLeft);
        paintText(painter, axis, qtext(secondsText(end, 1)), font(12), look.ink, Qt::AlignRight);
        paintText(painter, {plot.topLeft(), QSizeF(plot.width(), 2 * gap)}, qsay("{} {}", say("3BV"), bbbv),
                  font(12), look.ink, Qt::AlignLeft);
    };
    return {draw, 15 * gap};
}

Illustration clickLegend(const ClickAudit& audit) {
    struct Line {
        Sign sign;
        Sight sight;
        QString text;
    };
    constexpr int side = 3 * gap;
    constexpr int pitch = side + gap / 2;
    std::vector<Line> lines;
    if (!audit.wasted.empty())
        lines.push_back({Sign::WastedClick, static_cast<Sight>(1), qsay("A wasted click")});
    if (!audit.unusedFlags.empty())
        lines.push_back({Sign::UnusedFlag, Sight::Flag, qsay("A flag that was never used")});
    if (!audit.missedChords.empty())
        lines.push_back({Sign::MissedChord, static_cast<Sight>(1), qsay("A chord, and what it saves")});
    if (lines.empty())
        return {};
    const auto draw = [lines](QPainter& painter, const QRectF& rect, const Look& look) {
        for (QRectF cell(rect.topLeft(), QSizeF(side, side)); const auto& [sign, sight, text] : lines) {
            paintSignPicture(painter, cell, sign, sight, look);
            paintFitted(painter, cell.adjusted(side + gap, 0, rect.width() - side, 0), text, font(14),
                        look.ink, Qt::AlignLeft);
            cell.translate(0, pitch);
        }
    };
    return {draw, pitch * static_cast<int>(lines.size())};
}

} // namespace parlor::mines
