#include "cli/conversation.h"

#include "play/daily.h"
#include "terminal/prompt.h"

#include <utility>

namespace parlor::cli {

using namespace terminal;

namespace {

/// A script could not answer a question, so the help text gives the warning beforehand.
void agreeTo(const play::Request& request) {
    if (request)
        request->proceed();
}

std::string duelText(const play::Showing& own, const play::Challenge& challenge, const GameKind& kind) {
    std::string text;
    for (const auto& [name, value] : play::sideBySide(own, challenge, kind))
        text += say("{}: {}", name, value) + '\n';
    return text + play::standingText(own, challenge, kind);
}

} // namespace

bool isQuit(const std::string& word) {
    return word == "quit" || word == "exit";
}

Conversation::Conversation(store::Store& store, const GameCommands& commands, std::vector<GameKind> kinds,
                           const Console& console, const Arguments& arguments)
    : Conversation(commands.textGame({.store = store, .medium = Medium::Text}, arguments), std::move(kinds),
                   console, arguments) {}

Conversation::Conversation(TextGame game, std::vector<GameKind> kinds, const Console& console,
                           const Arguments& arguments)
    : controller_(std::move(game.play)), view_(std::move(game.view)), kinds_(std::move(kinds)),
      console_(console), seeds_(arguments.seed()),
      originOfNewGames_(arguments.has("--seed") ? play::Origin::Chosen : play::Origin::Random) {}

void Conversation::open(const GameId& id, play::Origin origin) {
    controller_.open({id.text()}, origin);
    controller_.setPaused(false); // Today's deal may have been under way.
}

void Conversation::accept(const play::Challenge& challenge) {
    if (const std::optional<store::DailyTry> tried = controller_.answerTo(challenge))
        greeting_ = say("You have played today's deal, and only the first try counts.") + '\n' +
                    duelText(play::showingOf(*tried), challenge, controller_.play().kind()) + "\n\n";
    controller_.accept(challenge);
    controller_.setPaused(false);
}

void Conversation::playDaily(Day day) {
    controller_.playDaily(day);
    controller_.setPaused(false);
}

void Conversation::resume(store::StoredGame stored) {
    if (const std::optional<std::string> damage = controller_.resume(std::move(stored)))
        printWarning(*damage);
    controller_.setPaused(false);
}

void Conversation::run() {
    answer(greeting_ + helpText() + '\n' + picture());
    while (const std::optional<std::string> line = readLine(console_)) {
        const std::string word = lowerCase(trimmed(*line));
        if (isQuit(word)) {
            answer(farewell());
            break;
        }
        if (word == "help" || word == "?") {
            answer(helpText(), "help");
        } else if (word == "id") {
            answer(controller_.session().id().text());
        } else {
            try {
                if (word == "hint") {
                    giveHint();
                    continue;
                }
                if (word == "share") {
                    if (!controller_.canShare())
                        throw InputError(say("There is no result to share."));
                    answer(controller_.share(kinds_), "share");
                    continue;
                }
                act(word, trimmed(*line));
            } catch (const InputError& error) {
                answer(console_.inked(error.what(), Ink::Red), "error");
                continue;
            }
            answer(picture());
        }
    }
    printAnswers();
}

void Conversation::act(const std::string& word, std::string_view line) {
    if (word == "new") {
        agreeTo(controller_.newGame(controller_.play().dealLikeThis(seeds_.nextSeed()), originOfNewGames_));
    } else if (word == "retry") {
        agreeTo(controller_.retry());
    } else if (word == "undo") {
        if (!controller_.canUndo())
            throw InputError(say("There is no move to undo."));
        agreeTo(controller_.undo());
    } else if (word == "redo") {
        if (!controller_.canRedo())
            throw InputError(say("There is no move to redo."));
        controller_.redo();
    } else if (controller_.takesMoves()) {
        view_->enter(line, controller_);
    } else {
        throw InputError(say(R"(The game is over. Type "new", "retry", "undo" or "quit".)"));
    }
}

void Conversation::giveHint() {
    if (controller_.session().over())
        throw InputError(say(R"(The game is over. "parlor-cli review" judges its moves.)"));
    agreeTo(controller_.hint());
    const std::vector<HintStep> steps = controller_.play().hintSteps();
    const std::size_t step = controller_.hintStep().value();
    JsonLine details;
    details.add("hint_step", static_cast<int>(step + 1)).add("hint_steps", std::ssize(steps));
    view_->describeHint(details, controller_.atLastHintStep());
    answer(lineOf(steps[step]) +
               (controller_.atLastHintStep() ? "" : ' ' + say(R"(Type "hint" again for more.)")),
           "hint", std::move(details));
}

std::string Conversation::helpText() const {
    return view_->help() + '\n' +
           (!controller_.play().hintRefusal()
                ? say("You can also type hint, help, id, new, undo, redo, retry or quit.\n"
                      "After hint, undo or retry, the game is marked as assisted in your history.")
                : say("You can also type help, id, new, undo, redo, retry or quit.\n"
                      "After undo or retry, the game is marked as assisted in your history."));
}

std::string Conversation::challengeText() const {
    const play::Challenge& challenge = *controller_.challenge();
    const GameKind& kind = controller_.play().kind();
    if (!controller_.session().over())
        return play::toBeatText(challenge, kind);
    const play::Showing own = play::showingOf(controller_.record());
    std::vector<std::string> lines;
    if (challenge.game) {
        play::Comparison moves = play::compareMoves(controller_.record(), *challenge.game, kind);
        const std::size_t count = std::max(moves.own.size(), moves.other.size());
        moves.own.resize(count);
        moves.other.resize(count);
        lines.push_back(fmt::format("{:4}  {:<44} {}", "", say("You"), say("Your friend")));
        for (std::size_t move = 0; move < count; ++move)
            lines.emplace_back(fmt::format("{:>4}  {:<44} {}", move + 1, moves.own[move], moves.other[move]));
        lines.push_back(moves.summary());
    }
    lines.push_back(duelText(own, challenge, kind));
    return joined(lines, "\n");
}

std::string Conversation::picture() {
    std::string text = '\n' + view_->picture(console_);
    controller_.addFigures(controller_.play().summary().figures); // The picture may have worked out par.
    if (controller_.challenge() != nullptr)
        text += '\n' + challengeText();
    if (controller_.day() && controller_.session().over())
        text += '\n' + play::streaksText(controller_.play().store(), controller_.play().environment().today(),
                                         kinds_);
    if (controller_.canShare())
        text += '\n' + say(R"("share" gives your result as a challenge for a friend.)");
    if (controller_.session().over())
        text += '\n' + say(R"(This was game {}. Type "new", "retry", "undo" or "quit".)",
                           controller_.session().id().text());
    return text;
}

std::string Conversation::farewell() const {
    if (!controller_.play().store().flush())
        return say("Goodbye. Parlor could not save, so your latest moves are not kept.");
    return controller_.session().over() || controller_.session().steps().empty()
               ? say("Goodbye.")
               : say(R"(The game is kept. "play {} --resume" goes on with it.)",
                     controller_.play().kind().key);
}

void Conversation::answer(const std::string& text, const char* key, JsonLine object) {
    object.add("id", controller_.session().id().text())
        .add("outcome", keyOf(controller_.session().outcome()));
    view_->describe(object);
    object.addFlag("assisted", controller_.record().assisted);
    if (const play::Challenge* challenge = controller_.challenge())
        object.add("to_beat", JsonLine()
                                  .add("outcome", keyOf(challenge->toBeat.outcome))
                                  .add("score", challenge->toBeat.score)
                                  .add("time_ms", challenge->toBeat.time.count()));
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
    controller_.play().store().flush();
    for (const std::string& line : std::exchange(answers_, {}))
        console_.print(line);
}

} // namespace parlor::cli
