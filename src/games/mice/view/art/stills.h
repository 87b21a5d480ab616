#pragma once

#include "games/mice/view/art/sprites.h"
#include "ui/look/paint.h"

namespace parlor::mice {

/// A level's first screen before anything has moved, standing on the bottom of the picture.
ui::Drawing levelPicture(const Level& level, Scenery scenery);

/// A scene for Home and Help. Rows hold Tile's characters, and the mouse stands on the cell `mouse`.
ui::Drawing sketch(const std::vector<std::string>& rows, Scenery scenery, Cell mouse,
                   MouseSprite figure = {});

ui::Drawing portrait(Pose pose);

} // namespace parlor::mice
