#pragma once

#include "games/mice/formats/save_json.h"
#include "games/mice/view/library/level_card.h"
#include "ui/widgets/scroll_box.h"

#include <QGridLayout>

namespace parlor::mice {

/// The campaign's levels by world.
class CampaignShelf : public ui::ScrollBox {
public:
    explicit CampaignShelf(const std::function<void(int number)>& play);

    void showProgress(const Progress& progress, const Bests& bests);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    CampaignShelf(QGridLayout* grid, const std::function<void(int number)>& play);
    void arrange(QGridLayout& grid);

    std::vector<LevelCard*> cards_;
    /// By the index of their first cards.
    std::map<int, QLabel*> worlds_;
};

} // namespace parlor::mice
