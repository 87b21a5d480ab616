#pragma once

#include "play/game_controller.h"
#include "play/trainer.h"
#include "terminal/command.h"

#include <memory>

namespace parlor::terminal {

/// A game as the text player shows it, and reads its moves.
class TextView {
public:
    virtual ~TextView() = default;

    /// Makes the move that a line stands for. Throws InputError, and changes nothing, if there is none.
    virtual void enter(std::string_view line, play::GameController& controller) { controller.move(line); }
    /// The help text: the game's aim and how to type moves.
    virtual std::string help() const = 0;
    virtual std::string picture(const Console& console) = 0;
    /// `describe` and `describeHint` add the game's own keys to the JSON output.
    virtual void describe(JsonLine& object) = 0;
    virtual void describeHint(JsonLine& /*object*/, bool /*lastStep*/) const {}
};

/// A game that is ready for the text player. `view` holds a reference to `play`.
struct TextGame {
    std::unique_ptr<play::GamePlay> play;
    std::unique_ptr<TextView> view;
};

template <class Play, class View, class... More>
TextGame makeTextGame(const play::Environment& environment, const More&... more) {
    auto made = std::make_unique<Play>(environment);
    auto view = std::make_unique<View>(*made, more...);
    return {std::move(made), std::move(view)};
}

/// A game's course, for the terminal.
struct TextCourse {
    std::unique_ptr<play::Tutor> tutor;
    /// Adds the exercise's board to the JSON output, and returns its picture.
    std::function<std::string(const play::Trainer&, JsonLine&, const Console&)> describe;
};

/// All that one game adds to parlor-cli. `settings`, `deal` and `textGame` are empty if it has no text play.
struct GameCommands {
    GameKind kind;
    Command command; ///< Its name is the game's key. A game with no subcommands leaves it out.
    /// The flags of `play`.
    std::vector<Parameter> settings;
    /// Throws InputError.
    std::function<GameId(const Arguments&, Seed)> deal;
    std::function<TextGame(const play::Environment&, const Arguments&)> textGame;
    /// Empty for a game that has no course.
    std::function<TextCourse()> textCourse;
};

} // namespace parlor::terminal
