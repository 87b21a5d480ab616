#include "cli/conversation.h"

#include "terminal/prompt.h"

namespace parlor::cli {

using namespace terminal;

bool isQuit(const std::string& word) {
    return word == "quit" || word == "exit";
}

Conversation::Conversation(store::Store& store, const GameCommands& commands, const Console& console,
                           const Arguments& arguments)
    : store_(store), commands_(commands), console_(console), keeper_(store), seeds_(arguments.seed()),
      seeded_(arguments.has("--seed")) {}

void Conversation::begin(Dealt dealt) {
    take(std::move(dealt));
    run();
}

void Conversation::resume(const store::StoredGame& stored) {
    game_ = commands_.open(GameId::parse(stored.record.id));
    game_->session().repeat(stored.record.steps);
    game_->session().setElapsed(stored.record.time);
    game_->session().resume(monotonicNow());
    keeper_.resume(stored);
    keeper_.markAsText();
    run();
}

void Conversation::take(Dealt dealt) {
    keeper_.discard();
    game_ = std::move(dealt.game);
    keeper_.begin({.game = commands_.kind.key,
                   .id = game_->session().id().text(),
                   .assisted = dealt.chosen,
                   .asText = true});
}

void Conversation::run() {
    answer(helpText() + '\n' + standing());
    while (const std::optional<std::string> line = readLine(console_)) {
        const std::string word = lowerCase(trimmed(*line));
        if (isQuit(word)) {
            answer(game_->session().over() || game_->session().steps().empty()
                       ? say("Goodbye.")
                       : say(R"(The game is kept. "play {} --resume" goes on with it.)", commands_.kind.key));
            return;
        }
        if (word == "help" || word == "?") {
            answer(helpText(), "help");
        } else if (word == "id") {
            answer(game_->session().id().text());
        } else {
            try {
                if (word == "hint") {
                    giveHint();
                    continue;
                }
                act(word, trimmed(*line));
            } catch (const InputError& error) {
                answer(console_.inked(error.what(), Ink::Red), "error");
                continue;
            }
            keeper_.save(game_->session(), game_->summary(), monotonicNow());
            store_.flush();
            answer(standing());
        }
    }
}

void Conversation::act(const std::string& word, std::string_view line) {
    AnySession& session = game_->session();
    if (word == "new") {
        take({game_->redealt(seeds_.nextSeed()), seeded_});
    } else if (word == "retry") {
        take({commands_.open(session.id()), true});
    } else if (word == "undo") {
        if (!session.canUndo())
            throw InputError(say("There is no move to undo."));
        keeper_.assist();
        session.undo(monotonicNow());
    } else if (word == "redo") {
        if (!session.canRedo())
            throw InputError(say("There is no move to redo."));
        session.redo(monotonicNow());
    } else {
        game_->play(line);
    }
}

void Conversation::giveHint() {
    if (game_->session().over())
        throw InputError(say(R"(The game is over. "parlor-cli review" judges its moves.)"));
    JsonLine details;
    const std::string text = game_->hint(details);
    keeper_.assist();
    store_.flush();
    answer(text, "hint", std::move(details));
}

std::string Conversation::helpText() const {
    return game_->help() + '\n' +
           (game_->hasCoach()
                ? say("You can also type hint, help, id, new, undo, redo, retry or quit.\n"
                      "After hint, undo or retry, the game is marked as assisted in your history.")
                : say("You can also type help, id, new, undo, redo, retry or quit.\n"
                      "After undo or retry, the game is marked as assisted in your history."));
}

std::string Conversation::standing() const {
    std::string text = '\n' + game_->picture(console_);
    if (game_->session().over())
        text += '\n' + say(R"(This was game {}. Type "new", "retry", "undo" or "quit".)",
                           game_->session().id().text());
    return text;
}

void Conversation::answer(const std::string& text, const char* key, JsonLine object) const {
    object.add("id", game_->session().id().text()).add("outcome", keyOf(game_->session().outcome()));
    game_->describe(object);
    object.addFlag("assisted", keeper_.record().assisted);
    if (key != nullptr)
        object.add(key, text);
    console_.report(object, text);
}

} // namespace parlor::cli
