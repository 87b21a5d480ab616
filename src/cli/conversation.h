#pragma once

#include "store/keeper.h"
#include "terminal/text_game.h"

namespace parlor::cli {

struct Dealt {
    std::unique_ptr<terminal::TextGame> game;
    bool chosen = false; ///< By its ID or seed, or retried, so that the player may know it.
};

bool isQuit(const std::string& word);

/// Plays a line at a time until "quit" or the end of input. Each step is stored before it is answered.
class Conversation {
public:
    Conversation(store::Store& store, const terminal::GameCommands& commands,
                 const terminal::Console& console, const terminal::Arguments& arguments);

    void begin(Dealt dealt);
    void resume(const store::StoredGame& stored);

private:
    void run();
    void take(Dealt dealt);
    /// Throws InputError.
    void act(const std::string& word, std::string_view line);
    void giveHint();
    std::string helpText() const;
    std::string standing() const;
    std::string farewell() const;
    /// Answers with the state as JSON, or `text` for people. With `key`, the JSON has the text too.
    void answer(const std::string& text, const char* key = nullptr, terminal::JsonLine object = {});
    /// Waits until the store has the steps, and then prints their answers.
    void printAnswers();

    store::Store& store_;
    const terminal::GameCommands& commands_;
    const terminal::Console& console_;
    store::Keeper keeper_;
    std::unique_ptr<terminal::TextGame> game_;
    Random seeds_;
    bool seeded_;
    std::vector<std::string> answers_;
    Instant firstAnswerAt_{};
};

} // namespace parlor::cli
