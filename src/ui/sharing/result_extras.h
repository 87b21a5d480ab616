#pragma once

#include "ui/widgets/panel.h"

namespace parlor::ui {

class GamePage;

/// What any game's result has beyond its own: Share, a day's streak and next deal, and a friend's result.
class ResultExtras {
public:
    explicit ResultExtras(GamePage& page);

    void addTo(PanelContent& content);
    QAction* shareAction() const { return share_; }

private:
    void addDaily(PanelContent& content, Day day);

    GamePage& page_;
    QAction* share_;
    QAction* nextDeal_;
    QAction* compare_;
    std::string nextGame_;
};

} // namespace parlor::ui
