#pragma once

#include "games/mice/formats/design.h"
#include "ui/look/look.h"

namespace parlor::mice {

/// The colours of a level's world. A backdrop's stay quieter than the ground's.
struct SceneryColours {
    Scenery scenery;
    QColor skyTop;
    QColor skyBottom;
    QColor glow;
    QColor far;
    QColor middle;
    QColor near;

    QColor soil;
    QColor soilEdge;
    QColor speck;
    QColor cap;
    QColor capLight;
    QColor spike;
    QColor spikeEdge;
};

/// High Contrast gets the plain one, whatever the scenery.
const SceneryColours& coloursOf(Scenery scenery, const ui::Look& look);

} // namespace parlor::mice
