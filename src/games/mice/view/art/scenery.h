#pragma once

#include "ui/look/look.h"

namespace parlor::mice {

enum class Setting { Meadow, Marsh, Cellar, Orchard, Pantry, Attic, Moon, Crystal, Plain };

/// The colours of a level's world. A backdrop's stay quieter than the ground's.
struct Scenery {
    Setting setting;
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

/// High Contrast gets the plain one, whatever the setting.
const Scenery& sceneryOf(Setting setting, const ui::Look& look);

/// Built-in levels are numbered from 1, and any other number picks a setting too.
Setting settingOf(std::uint64_t number);

/// 1 is the Farm, 2 the Big House and 3 the Cheese Moon. The plain setting counts as the Farm.
int worldOf(Setting setting);

} // namespace parlor::mice
