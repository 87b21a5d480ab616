#pragma once

#include "ui/look/look.h"

namespace parlor::mice {

enum class Scenery { Meadow, Marsh, Cellar, Orchard, Pantry, Attic, Moon, Crystal, Plain };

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

/// Built-in levels are numbered from 1, and any other number picks a scenery too.
Scenery sceneryFor(std::uint64_t number);

/// 1 is the Farm, 2 the Big House and 3 the Cheese Moon. The plain scenery counts as the Farm.
int worldOf(Scenery scenery);

} // namespace parlor::mice
