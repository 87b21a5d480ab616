#pragma once

#include "core/record.h"
#include "store/records.h"
#include "ui/widgets/basics.h"

namespace parlor::app {

/// How a try is marked. Nothing while it can still be played.
std::optional<Grade> gradeOf(const std::optional<store::DailyTry>& tried);

/// One game's deal of a day, with what has come of it.
class DealButton : public QPushButton {
public:
    explicit DealButton(GameKind kind);

    void showTry(const std::optional<store::DailyTry>& tried, Day day, Day today);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    GameKind kind_;
    std::optional<Grade> grade_;
};

} // namespace parlor::app
