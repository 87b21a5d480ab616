#include "games/code/cli/text_game.h"

#include "core/text.h"
#include "games/code/play/code_play.h"
#include "games/code/play/code_tutor.h"
#include "games/code/play/secrets.h"
#include "games/code/words/hints.h"
#include "games/code/words/words.h"

#include <utility>

namespace parlor::code {
namespace {

using namespace terminal;

std::string spaced(std::string_view characters) {
    std::string text;
    for (const char character : characters)
        text += {character, ' '};
    return std::string(trimmed(text));
}

std::string rowsPicture(const Game& game, const Wording& wording, const Console& console) {
    std::string text;
    int number = 0;
    for (const auto& [guess, answer] : game.rows())
        text += fmt::format("{}  {}   {}\n", console.inked(fmt::format("{:>2}", ++number), Ink::Faint),
                            console.inked(spaced(wording.textOf(guess)), Ink::Bold),
                            spacedSigns(answer, game.settings().length));
    return text;
}

std::vector<std::string> rowTexts(const Game& game) {
    std::vector<std::string> rows;
    for (const auto& [guess, answer] : game.rows())
        rows.push_back(codeText(guess, {}, Notation::Digits) + '=' + answerText(answer));
    return rows;
}

class CodeText : public TextView {
public:
    explicit CodeText(CodePlay& play) : play_(play) {}

    /// Rows are shown the way the player last typed them.
    void enter(std::string_view line, play::GameController& controller) override {
        if (!play_.parlorGuesses()) {
            controller.move(line);
            play_.setNotation(line.find_first_of("0123456789") == std::string_view::npos ? Notation::Letters
                                                                                         : Notation::Digits);
        } else if (constexpr std::string_view word = "secret"; lowerCase(line).starts_with(word)) {
            const Code secret = parseSecret(line.substr(word.size()), game(), play_.notation());
            while (controller.takesMoves()) {
                const Code guess = think().advice.value().best.guess;
                controller.move(game().moveText({guess, answerTo(secret, guess)}));
            }
        } else if (line.find('=') != std::string_view::npos) {
            controller.move(line);
        } else if (const std::optional<Advice>& advice = think().advice) {
            controller.move(game().moveText({advice->best.guess, parseAnswer(line)}));
        } else {
            throw InputError(turnText());
        }
    }

    void describeHint(JsonLine& object, bool lastStep) const override {
        object.add("remaining", play_.hint().possible.remaining);
        if (lastStep)
            object.add("best", codeText(play_.hint().advice->best.guess, {}, Notation::Digits));
    }

    std::string help() const override {
        const Settings& settings = game().settings();
        const std::string code =
            say(settings.repeats ? toSay("{} symbols from {} (or {}). Symbols may repeat.")
                                 : toSay("{} symbols from {} (or {}). No symbol repeats."),
                settings.length, rangeText(settings.range, Notation::Letters),
                rangeText(settings.range, Notation::Digits));
        if (play_.parlorGuesses())
            return say("Code Master: think of a code of {}\n"
                       "Answer each guess with its symbols in the right place, then those elsewhere: \"1,2\" "
                       "or \"OXX\".\n"
                       "\"fix 2=1,0\" corrects row 2, and \"ABCD=1,2\" enters a guess of your own.",
                       code) +
                   '\n' + say(R"(With "secret ABCD", Parlor does the answering too.)");
        return say("Code Master: find the secret code of {}\n"
                   "Type a guess. Its answer has an O for each symbol in the right place,\n"
                   "and an X for each further symbol that belongs elsewhere.",
                   code) +
               '\n' + say(R"("show" gives up, and shows the code.)") +
               (settings.mode == Mode::Deduce ? '\n' + say("The given rows leave exactly one code.") : "");
    }

    std::string picture(const Console& console) override {
        const std::string text = rowsPicture(game(), play_.wording(), console);
        if (!play_.session().over())
            return text + turnText();
        return text + console.inked(resultHeadline(game()), Ink::Bold) + '\n' +
               resultText(game(), play_.notation());
    }

    void describe(JsonLine& object) override {
        if (game().guessesMade() > 0)
            object.add("answer", answerText(game().rows().back().answer));
        object.add("guesses_left", std::max(game().guessesLeft(), 0));
        if (game().settings().mode != Mode::Break)
            object.add("rows", rowTexts(game()));
        if (const std::optional<Code> secret = game().shownSecret())
            object.add("secret", codeText(*secret, {}, Notation::Digits));
        else if (play_.parlorGuesses() && think().advice)
            object.add("guess", codeText(think().advice->best.guess, {}, Notation::Digits));
        else if (play_.parlorGuesses())
            object.add("conflict", conflictText(*think().possible.conflict));
    }

private:
    const Game& game() const { return play_.game(); }

    /// Parlor's own next guess.
    const Analysis& think() {
        if (const Situation situation = situationOf(game()); std::exchange(analysed_, situation) != situation)
            analysis_ = analyse(situation, {.threads = coreCount()});
        return analysis_;
    }

    std::string turnText() {
        if (!play_.parlorGuesses())
            return guessesLeftText(game());
        if (think().advice)
            return say("Parlor guesses {}. Your answer?", play_.wording().textOf(think().advice->best.guess));
        return conflictText(*think().possible.conflict) + ' ' + say(R"(Correct one, as in "fix 2=1,0".)");
    }

    CodePlay& play_;
    std::optional<Situation> analysed_;
    Analysis analysis_;
};

} // namespace

TextCourse textCourse() {
    return {std::make_unique<CodeTutor>(),
            [](const play::Trainer& trainer, JsonLine& object, const Console& console) {
                const CodeTutor& tutor = trainer.tutor<CodeTutor>();
                object.add("rows", rowTexts(tutor.game()));
                return rowsPicture(tutor.game(), tutor.wording(), console) +
                       settingsText(tutor.game().settings(), tutor.notation());
            }};
}

TextGame textGame(const play::Environment& environment, const Arguments& /*arguments*/) {
    return makeTextGame<CodePlay, CodeText>(environment);
}

} // namespace parlor::code
