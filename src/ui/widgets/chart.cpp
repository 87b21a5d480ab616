#include "ui/widgets/chart.h"

#include "core/statistics.h"
#include "ui/access/speech.h"

#include <QMouseEvent>

#include <cmath>

namespace parlor::ui {
namespace {

QFont axisFont() {
    return font(12);
}

} // namespace

Chart::Chart(Shape shape, QString title) : shape_(shape), title_(std::move(title)) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(title_);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Chart::showPoints(std::vector<ChartPoint> points, std::function<QString(std::int64_t)> axisText,
                       QString emptyText) {
    points_ = std::move(points);
    axisText_ = std::move(axisText);
    emptyText_ = std::move(emptyText);
    if (!points_.empty()) {
        const auto [least, most] = std::ranges::minmax_element(points_, {}, &ChartPoint::value);
        // Bars stand on zero. A line may leave it out where all its values are far above.
        const double bottom = shape_ == Shape::Line && least->value > most->value * 0.6
                                  ? least->value * 0.99
                                  : std::min(least->value, 0.0);
        tick_ = roundWidth(static_cast<std::int64_t>(std::ceil((most->value - bottom) / 5)));
        // Values that are shown rounded need steps that show.
        while (axisText_(0) == axisText_(tick_) || axisText_(tick_) == axisText_(2 * tick_))
            tick_ = roundWidth(tick_ + 1);
        lowest_ = static_cast<std::int64_t>(std::floor(bottom / static_cast<double>(tick_))) * tick_;
        highest_ =
            std::max(static_cast<std::int64_t>(std::ceil(most->value / static_cast<double>(tick_))) * tick_,
                     lowest_ + tick_);
    }
    pointTo(std::nullopt);
}

QRectF Chart::plot() const {
    const double labels = QFontMetricsF(axisFont()).horizontalAdvance(axisText_(highest_));
    return QRectF(rect()).adjusted(3 * gap + labels + gap / 2.0, 7.5 * gap, -3 * gap, -5 * gap);
}

QPointF Chart::placeOf(std::size_t index, const QRectF& area) const {
    const double share =
        (points_[index].value - static_cast<double>(lowest_)) / static_cast<double>(highest_ - lowest_);
    return {area.left() +
                area.width() * (static_cast<double>(index) + 0.5) / static_cast<double>(points_.size()),
            area.bottom() - area.height() * share};
}

void Chart::pointTo(std::optional<std::size_t> index) {
    pointed_ = index;
    setAccessibleDescription(details());
    if (hasFocus())
        announce(details());
    update();
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    if (points_.empty())
        return;
    const double along =
        (event->position().x() - plot().left()) / plot().width() * static_cast<double>(points_.size());
    if (const auto index =
            static_cast<std::size_t>(std::clamp(along, 0.0, static_cast<double>(points_.size() - 1)));
        index != pointed_)
        pointTo(index);
}

void Chart::leaveEvent(QEvent* /*event*/) {
    pointTo(std::nullopt);
}

void Chart::keyPressEvent(QKeyEvent* event) {
    if (points_.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        event->ignore();
    else if (event->key() == Qt::Key_Left)
        pointTo(std::max<std::size_t>(pointed_.value_or(points_.size()), 1) - 1);
    else
        pointTo(pointed_ ? std::min(*pointed_ + 1, points_.size() - 1) : 0);
}

void Chart::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    const Look& look = currentLook();
    QPainter painter(this);
    if (hasFocus())
        strokeRounded(painter, rect(), look.cardRadius, look.accent, 2);
    paintText(painter, QRectF(2 * gap, 2 * gap, width(), 3 * gap), title_, ui::font(16, Weight::Strong),
              look.ink, Qt::AlignLeft);
    if (points_.empty()) {
        paintFitted(painter, inset(rect(), gap), emptyText_, ui::font(14), look.muted);
        return;
    }
    paintAxes(painter);
    if (shape_ == Shape::Line)
        paintLine(painter);
    else
        paintBars(painter);
    if (pointed_)
        paintDetails(painter);
}

void Chart::paintAxes(QPainter& painter) const {
    const Look& look = currentLook();
    const QRectF area = plot();
    for (std::int64_t value = lowest_; value <= highest_; value += tick_) {
        const double y = std::round(area.bottom() - area.height() * static_cast<double>(value - lowest_) /
                                                        static_cast<double>(highest_ - lowest_));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1),
                         faded(look.line, look.finish == Finish::Soft ? 1 : 0.5));
        paintText(painter, QRectF(0, y - gap, area.left() - gap, 2 * gap), axisText_(value), axisFont(),
                  look.muted, Qt::AlignRight);
    }
    const double widest = QFontMetricsF(axisFont()).horizontalAdvance(points_.back().label) + 2 * gap;
    const auto every = static_cast<std::size_t>(
        std::ceil(widest * static_cast<double>(points_.size()) / std::max(area.width(), 1.0)));
    for (std::size_t index = 0; index < points_.size(); index += every)
        paintText(painter, QRectF(placeOf(index, area).x(), area.bottom() + gap, 0, 2 * gap),
                  points_[index].label, axisFont(), look.muted);
}

void Chart::paintLine(QPainter& painter) const {
    const Look& look = currentLook();
    const QRectF area = plot();
    QPolygonF line;
    for (std::size_t index = 0; index < points_.size(); ++index)
        line << placeOf(index, area);
    // Smoothing one jagged shape takes tens of milliseconds. The line hides the area's edge, and is drawn in
    // pieces.
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(look.accent, 0.12));
    painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), area.bottom())
                                        << QPointF(line.first().x(), area.bottom()));
    painter.setPen(roundPen(look.accent, 2));
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 1; index < line.size(); ++index)
        painter.drawLine(line[index - 1], line[index]);
    for (const QPointF place : points_.size() <= 40 ? line : QPolygonF())
        fillCircle(painter, place, 3.5, look.accent);
}

void Chart::paintBars(QPainter& painter) const {
    const Look& look = currentLook();
    const QRectF area = plot();
    const double width = std::min(area.width() / static_cast<double>(points_.size()) * 0.8, 8.0 * gap);
    for (std::size_t index = 0; index < points_.size(); ++index) {
        const QPointF top = placeOf(index, area);
        fillRounded(painter, QRectF(top.x() - width / 2, top.y(), width, area.bottom() - top.y()),
                    look.finish == Finish::Soft ? 3 : 0,
                    faded(look.accent, !pointed_ || pointed_ == index ? 1 : 0.55));
    }
}

void Chart::paintDetails(QPainter& painter) const {
    const Look& look = currentLook();
    const QPointF place = placeOf(*pointed_, plot());
    if (shape_ == Shape::Line) {
        fillCircle(painter, place, 7, look.card);
        fillCircle(painter, place, 5, look.ink);
    }
    const QFont type = ui::font(13, Weight::Strong);
    QRectF tag(0, place.y() - 5 * gap, QFontMetricsF(type).horizontalAdvance(details()) + 2.5 * gap,
               3.5 * gap);
    tag.moveLeft(std::max(std::min(place.x() - tag.width() / 2, width() - tag.width() - gap), 1.0 * gap));
    fillRounded(painter, tag, look.controlRadius, look.ink);
    paintText(painter, tag, details(), type, look.card);
}

} // namespace parlor::ui
