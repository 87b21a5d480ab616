#pragma once

#include "ui/key_map.h"

namespace parlor::mines {

/// The purposes of the key map that the field itself answers to, in its order.
enum class Key : std::size_t { Open, Flag, Chord, Up, Down, Left, Right };

struct KeyActions {
    QAction* newGame;
    QAction* pause;
    QAction* hint;
    QAction* chances;
};

ui::KeyMap makeKeyMap(store::Store& store, const KeyActions& actions);

} // namespace parlor::mines
