#pragma once

#include "ui/screen.h"

namespace parlor::ui {

/// A button on a game's card, and the word that Screen::start gets for it.
struct Starter {
    QString text;
    std::string choice;
};

struct HelpTopic {
    QString title;
    QString text;
    Drawing picture;
};

struct Control {
    QString keys;
    QString effect;
};

struct Help {
    std::vector<HelpTopic> topics;
    std::vector<Control> controls;
};

/// All that the window knows of a game. Only what Home shows is made before it is needed.
struct GameEntry {
    GameKind kind;
    QString tagline;
    Drawing picture;
    std::vector<Starter> starters;
    /// The player's best, as one line.
    std::function<QString(const store::Store&)> best;
    std::function<Help()> help;
    /// With the empty choice, the screen starts as `parlor GAME` should.
    std::function<Screen*(Services&)> makeScreen;
    /// Wildcards for the files that it opens, such as "*.csv".
    QStringList filePatterns;
    /// Whether a file or a pasted text is its own, whatever the name.
    std::function<bool(const RawFile&)> recognises;
};

} // namespace parlor::ui
