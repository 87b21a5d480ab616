#pragma once

#include "games/mice/view/art/sprites.h"
#include "ui/widgets/basics.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace parlor::mice {

/// The digits are the plain tiles, and each letter is itself.
std::optional<Tile> tileForKey(const QKeyEvent& event);
QString nameOf(Tile tile);

/// A button for each plain tile, and for each letter that is in some word.
class Palette : public ui::Card {
public:
    explicit Palette(const std::function<void(Tile)>& chosen);

    void showChoice(Tile tile, Scenery scenery);

private:
    class Swatch;

    void arrange(QGridLayout& grid);

    std::vector<Swatch*> swatches_;
    QLabel* name_;
};

} // namespace parlor::mice
