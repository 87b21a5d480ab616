#pragma once

#include "games/mice/formats/save_json.h"
#include "games/mice/view/own_levels.h"
#include "store/history.h"
#include "ui/widgets/choices.h"

class QGridLayout;
class QStackedWidget;

namespace parlor::mice {

using Bests = std::map<std::string, store::Best>;

/// The campaign's levels by world, and the player's own.
class LevelSelect : public QWidget {
public:
    struct Listener {
        std::function<void(int number)> playBuiltIn;
        std::function<void(const OwnLevel&)> play;
        std::function<void(const StoredLevel&)> edit;
        std::function<void(const StoredLevel&)> remove;
    };

    LevelSelect(Listener listener, const QList<QAction*>& actions);

    void showProgress(const Progress& progress, const Bests& bests, const std::vector<StoredLevel>& own);
    void showOwnLevels() { shelf_->choose(1); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class LevelCard;

    QWidget* makeCampaign();
    void placeCampaign(QGridLayout& grid, const std::vector<QLabel*>& worlds);
    void fillOwnLevels();

    Listener listener_;
    ui::Choices* shelf_;
    QStackedWidget* shelves_;
    QGridLayout* ownGrid_;
    std::vector<LevelCard*> cards_;
    Bests bests_;
    std::vector<StoredLevel> own_;
};

} // namespace parlor::mice
