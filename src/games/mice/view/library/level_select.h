#pragma once

#include "games/mice/play/mice_play.h"
#include "games/mice/play/own_levels.h"
#include "games/mice/play/packs.h"
#include "games/mice/view/library/campaign_shelf.h"
#include "games/mice/view/library/card_grid.h"
#include "ui/services.h"
#include "ui/widgets/choices.h"

#include <QStackedWidget>

namespace parlor::mice {

/// What the library's pages ask of the game.
struct LibraryListener {
    std::function<void(const play::DealSpec&)> play;
    std::function<void(const StoredLevel&)> edit;
    std::function<void(const StoredPack&)> showPack;
    /// Something was deleted, or brought back.
    ui::Handler showLevelSelect;
};

/// The campaign, the player's own levels and the packs, each on a shelf.
class LevelSelect : public QWidget {
public:
    enum class Shelf { Campaign, OwnLevels, Packs };

    /// `levelActions` make and continue levels.
    LevelSelect(ui::Services& services, MicePlay& play, LibraryListener listener,
                const QList<QAction*>& levelActions);

    void reload();
    void showShelf(Shelf shelf) { shelf_->choose(static_cast<int>(shelf)); }
    QList<QAction*> menuActions() const { return {timeCampaign_, newPack_, undoDelete_}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showChosenShelf();
    void fillOwnLevels(const Bests& bests);
    QList<QAction*> actionsFor(QObject* owner, const StoredLevel& level,
                               const std::vector<StoredPack>& packs);
    void fillPacks(const std::vector<StoredPack>& packs);
    void remove(const StoredLevel& level);
    void undoRemoval();
    void makePack();

    ui::Services& services_;
    MicePlay& play_;
    LibraryListener listener_;
    QAction* timeCampaign_;
    QAction* newPack_;
    QAction* undoDelete_;
    QList<QAction*> levelActions_;
    ui::Choices* shelf_;
    QLayout* buttons_;
    QStackedWidget* shelves_;
    CampaignShelf* campaign_;
    CardGrid* own_;
    CardGrid* packs_;
};

Bests bestsIn(const ui::Services& services);
/// "2 of 3 beaten"
QString progressText(const store::Store& store, const Pack& pack);
/// Finds the level's medal times, and adds it at the end. `done` gets the pack as it then is.
void addToPack(QWidget* parent, ui::Services& services, const StoredPack& pack, const StoredLevel& level,
               const std::function<void(const StoredPack&)>& done);

} // namespace parlor::mice
