#pragma once

#include "terminal/text_game.h"

namespace parlor::cli {

bool isQuit(const std::string& word);

/// Plays a line at a time until "quit" or the end of input. Each step is stored before it is answered.
class Conversation {
public:
    /// `kinds` are all the games, for the streak.
    Conversation(store::Store& store, const terminal::GameCommands& commands, std::vector<GameKind> kinds,
                 const terminal::Console& console, const terminal::Arguments& arguments);

    /// Each throws InputError if the game cannot be opened.
    void open(const GameId& id, play::Origin origin);
    void accept(const play::Challenge& challenge);
    void playDaily(Day day);
    void resume(store::StoredGame stored);
    void run();

private:
    Conversation(terminal::TextGame game, std::vector<GameKind> kinds, const terminal::Console& console,
                 const terminal::Arguments& arguments);

    /// Throws InputError.
    void act(const std::string& word, std::string_view line);
    void giveHint();
    std::string helpText() const;
    std::string picture();
    std::string challengeText() const;
    std::string farewell() const;
    /// Answers with the state as JSON, or `text` for people. With `key`, the JSON has the text too.
    void answer(const std::string& text, const char* key = nullptr, terminal::JsonLine object = {});
    /// Waits until the store has the steps, and then prints their answers.
    void printAnswers();

    play::GameController controller_;
    std::unique_ptr<terminal::TextView> view_;
    std::vector<GameKind> kinds_;
    const terminal::Console& console_;
    Random seeds_;
    play::Origin originOfNewGames_;
    std::string greeting_;
    std::vector<std::string> answers_;
    Instant firstAnswerAt_{};
};

} // namespace parlor::cli
