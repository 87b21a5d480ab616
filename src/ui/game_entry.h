#pragma once

#include "ui/game_view.h"

namespace parlor::ui {

/// A button on a game's card, and the word that GameView::start gets for it.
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

/// The one thing that is most worth practising.
struct PracticeAdvice {
    QString text;
    std::function<void(GamePage&)> start;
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
    std::function<std::unique_ptr<play::GamePlay>(const play::Environment&)> makePlay;
    std::function<std::unique_ptr<GameView>(GamePage&)> makeView;
    /// Wildcards for the files that it opens, such as "*.csv".
    QStringList filePatterns;
    /// Optional. Throws InputError.
    std::function<PracticeAdvice(const play::Environment&)> advise;
};

/// For `makePlay` and `makeView`.
template <class Part>
inline constexpr auto make = [](auto& from) { return std::make_unique<Part>(from); };

} // namespace parlor::ui
