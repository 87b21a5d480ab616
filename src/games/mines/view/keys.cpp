#include "games/mines/view/keys.h"

namespace parlor::mines {

using ui::qsay;

ui::KeyMap makeKeyMap(store::Store& store, const KeyActions& actions) {
    return {store,
            {{"mines.key.open", ui::qtext(sayAs("a cell", "Open")), Qt::Key_Space},
             {"mines.key.flag", qsay("Flag"), Qt::Key_F},
             {"mines.key.chord", qsay("Chord"), Qt::Key_D},
             {"mines.key.up", qsay("Up"), Qt::Key_Up},
             {"mines.key.down", qsay("Down"), Qt::Key_Down},
             {"mines.key.left", qsay("Left"), Qt::Key_Left},
             {"mines.key.right", qsay("Right"), Qt::Key_Right},
             {"mines.key.new", qsay("New game"), Qt::Key_F2, actions.newGame},
             {"mines.key.pause", qsay("Pause"), Qt::Key_P, actions.pause},
             {"mines.key.hint", qsay("Hint"), Qt::Key_H, actions.hint},
             {"mines.key.chances", qsay("Chances"), Qt::Key_C, actions.chances}}};
}

} // namespace parlor::mines
