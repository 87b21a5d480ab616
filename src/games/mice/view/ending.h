#pragma once

#include "games/mice/view/library/level_card.h"
#include "ui/services.h"

namespace parlor::mice {

/// What follows the last level: the clock strikes, with a few words and the player's medals.
class Ending : public QWidget {
public:
    /// Enter takes the first action.
    Ending(ui::Services& services, const QList<QAction*>& actions);

    void play(const Bests& bests);

private:
    class Belfry;

    ui::Services& services_;
    Belfry* belfry_;
    QBoxLayout* figures_;
};

} // namespace parlor::mice
