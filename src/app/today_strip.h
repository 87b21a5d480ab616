#pragma once

#include "core/day.h"
#include "ui/widgets/basics.h"

#include <QTimer>

namespace parlor::app {

/// Today's four deals on Home, with the streak and what has come of each.
class TodayStrip : public QWidget {
public:
    TodayStrip(const store::Store& store, std::vector<GameKind> kinds, std::function<Day()> today,
               const std::function<void(std::size_t game)>& play);

    void refresh();

private:
    class DealButton;

    void arrange(QWidget* heading, QWidget* copy);
    void copyResult();

    const store::Store& store_;
    std::vector<GameKind> kinds_;
    std::function<Day()> today_;
    Day shown_;
    QLabel* streak_;
    std::vector<DealButton*> buttons_;
    QAction* copy_;
    QTimer calendar_;
};

} // namespace parlor::app
