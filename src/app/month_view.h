#pragma once

#include "ui/access/spoken_board.h"
#include "ui/services.h"

namespace parlor::app {

/// The days of a month, each with a mark for each game's deal. Days after today cannot be chosen.
class MonthView : public QWidget {
public:
    MonthView(const ui::Services& services, ui::Handler chosen);

    Day day() const { return day_; }
    /// It shows that day's month.
    void choose(Day day);
    QRectF rectOf(Day day) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Day first() const;
    int length() const;
    void paintDay(QPainter& painter, Day day) const;
    QString spokenDay(Day day) const;

    const ui::Services& services_;
    ui::Handler chosen_;
    Day day_;
    ui::SpokenBoard spoken_;
};

} // namespace parlor::app
