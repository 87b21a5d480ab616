#pragma once

#include "games/mice/formats/design.h"
#include "store/history.h"
#include "ui/widgets/basics.h"

namespace parlor::mice {

using Bests = std::map<std::string, store::Best>;

/// A button with a level's picture, a name, and how the player stands with it.
class LevelCard : public QPushButton {
public:
    LevelCard(const QString& name, const Design& level);

    void showStatus(const QString& status, Medal medal = Medal::None);
    /// The best score and its medal, or else `otherwise`.
    void showBest(const Bests& bests, const QString& otherwise);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    ui::Drawing picture_;
    std::string id_;
    std::optional<MedalTimes> medals_;
    QString status_;
    Medal medal_ = Medal::None;
    ui::ArtCache cache_;
};

int cardsInARow();

} // namespace parlor::mice
