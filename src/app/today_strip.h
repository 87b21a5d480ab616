#pragma once

#include "app/deal_button.h"
#include "ui/services.h"

#include <QTimer>

namespace parlor::app {

/// Today's four deals on Home, with the streak and what has come of each.
class TodayStrip : public QWidget {
public:
    explicit TodayStrip(const ui::Services& services);

    void refresh();

private:
    void arrange(QWidget* heading, QWidget* tools);
    void copyResult();

    const ui::Services& services_;
    Day shown_;
    QLabel* streak_;
    std::vector<DealButton*> buttons_;
    QAction* copy_;
    QTimer calendar_;
};

} // namespace parlor::app
