#include "cli/conversation.h"

#include "terminal/prompt.h"

#include <utility>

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
    const std::optional<std::string> damage = keeper_.resume(stored, [this](const Record& record) {
        game_ = commands_.open(GameId::parse(record.id));
        game_->session().repeat(record.steps);
    });
    if (damage)
        printWarning(*damage);
    game_->session().setElapsed(stored.record.time);
    game_->session().resume(monotonicNow());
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
            answer(farewell());
            break;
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
            answer(standing());
        }
    }
    printAnswers();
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

std::string Conversation::farewell() const {
    if (!store_.flush())
        return say("Goodbye. Parlor could not save, so your latest moves are not kept.");
    return game_->session().over() || game_->session().steps().empty()
               ? say("Goodbye.")
               : say(R"(The game is kept. "play {} --resume" goes on with it.)", commands_.kind.key);
}

void Conversation::answer(const std::string& text, const char* key, JsonLine object) {
    object.add("id", game_->session().id().text()).add("outcome", keyOf(game_->session().outcome()));
    game_->describe(object);
    object.addFlag("assisted", keeper_.record().assisted);
    if (key != nullptr)
        object.add(key, text);
    if (answers_.empty())
        firstAnswerAt_ = monotonicNow();
    answers_.push_back(console_.json() ? object.text() : text);
    // Lines that come together share one wait for the disk, but not for so long that the output seems stuck.
    constexpr Milliseconds longestHold(20);
    if (!lineIsWaiting() || monotonicNow() - firstAnswerAt_ > longestHold)
        printAnswers();
}

void Conversation::printAnswers() {
    store_.flush();
    for (const std::string& line : std::exchange(answers_, {}))
        console_.print(line);
}

} // namespace parlor::cli
