#pragma once

#include "ui/widgets/basics.h"

namespace parlor::ui {

struct ChartPoint {
    double value = 0;
    QString label;   ///< Under the axis, where there is room.
    QString details; ///< Shown on hover, or with the arrow keys.
};

class Chart : public Card {
public:
    enum class Shape { Line, Bars };

    Chart(Shape shape, QString title);

    /// `axisText` words a value for the vertical axis. `emptyText` stands in when there are no points.
    void showPoints(std::vector<ChartPoint> points, std::function<QString(std::int64_t)> axisText,
                    QString emptyText);
    /// The details that are showing, if any.
    QString details() const { return pointed_ ? points_[*pointed_].details : QString(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    QPointF placeOf(std::size_t index, const QRectF& area) const;
    void pointTo(std::optional<std::size_t> index);
    void paintAxes(QPainter& painter) const;
    void paintLine(QPainter& painter) const;
    void paintBars(QPainter& painter) const;
    void paintDetails(QPainter& painter) const;

    Shape shape_;
    QString title_;
    QString emptyText_;
    std::vector<ChartPoint> points_;
    std::function<QString(std::int64_t)> axisText_;
    std::int64_t lowest_ = 0;
    std::int64_t highest_ = 1;
    std::int64_t tick_ = 1;
    std::optional<std::size_t> pointed_;
};

} // namespace parlor::ui
