#include "games/code/cli/text_game.h"

#include "core/text.h"
#include "games/code/coach/dealer.h"
#include "games/code/words/hints.h"
#include "games/code/words/kind.h"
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

class CodeTextGame : public SessionTextGame<Game> {
public:
    explicit CodeTextGame(const Game& dealt) : SessionTextGame(dealt), adviser_(dealt.settings()) {
        session().resume(monotonicNow());
    }

    /// Rows are shown the way the player last typed them.
    void play(std::string_view line) override {
        if (!parlorGuesses()) {
            SessionTextGame::play(line);
            notation_ = line.find_first_of("0123456789") == std::string_view::npos ? Notation::Letters
                                                                                   : Notation::Digits;
        } else if (line.find('=') != std::string_view::npos || outcome() != Outcome::Playing) {
            SessionTextGame::play(line);
        } else if (const Thought& thought = think(); thought.advice) {
            SessionTextGame::play(game().moveText({thought.advice->best.guess, parseAnswer(line)}));
        } else {
            throw InputError(turnText());
        }
    }

    bool hasCoach() const override { return !parlorGuesses(); }

    std::string hint(JsonLine& object) override {
        if (parlorGuesses())
            throw InputError(say("Here Parlor does the guessing, so there are no hints."));
        const Situation situation = situationOf(game());
        const int steps = situation.rows.empty() ? 1 : 2;
        const int step = std::exchange(hinted_, situation) == situation ? steps : 1;
        const auto& [known, outlook, advice] = think();
        object.add("hint_step", step).add("hint_steps", steps).add("remaining", outlook.remaining);
        if (step < steps)
            return fmt::format("{}. {} {}", remainingText(outlook.remaining),
                               joined(wording().factText(outlook, situation.rows), " "),
                               say(R"(Type "hint" again for more.)"));
        object.add("best", codeText(advice->best.guess, {}, Notation::Digits));
        return say("Guess {}.", wording().textOf(advice->best.guess)) + ' ' +
               joined(wording().adviceText(*advice, situation.guessesLeft), " ");
    }

    std::string help() const override {
        const Settings& settings = game().settings();
        const std::string code =
            say(settings.repeats ? toSay("{} symbols from {} (or {}). Symbols may repeat.")
                                 : toSay("{} symbols from {} (or {}). No symbol repeats."),
                settings.length, rangeText(settings.range, Notation::Letters),
                rangeText(settings.range, Notation::Digits));
        if (parlorGuesses())
            return say("Code Master: think of a code of {}\n"
                       "Answer each guess with its symbols in the right place, then those elsewhere: \"1,2\" "
                       "or \"OXX\".\n"
                       "\"fix 2=1,0\" corrects row 2, and \"ABCD=1,2\" enters a guess of your own.",
                       code);
        return say("Code Master: find the secret code of {}\n"
                   "Type a guess. Its answer has an O for each symbol in the right place,\n"
                   "and an X for each further symbol that belongs elsewhere.",
                   code) +
               (settings.mode == Mode::Deduce ? '\n' + say("The given rows leave exactly one code.") : "");
    }

    std::string picture(const Console& console) const override {
        std::string text;
        int number = 0;
        for (const auto& [guess, answer] : game().rows())
            text += fmt::format("{}  {}   {}\n", console.inked(fmt::format("{:>2}", ++number), Ink::Faint),
                                console.inked(spaced(wording().textOf(guess)), Ink::Bold),
                                spacedSigns(answer, game().settings().length));
        if (outcome() == Outcome::Playing)
            return text + turnText();
        return text + console.inked(resultHeadline(game()), Ink::Bold) + '\n' + resultText(game(), notation_);
    }

    void describe(JsonLine& object) const override {
        if (game().guessesMade() > 0)
            object.add("answer", answerText(game().rows().back().answer));
        object.add("guesses_left", std::max(game().guessesLeft(), 0));
        if (game().settings().mode != Mode::Break) {
            std::vector<std::string> rows;
            for (const auto& [guess, answer] : game().rows())
                rows.push_back(codeText(guess, {}, Notation::Digits) + '=' + answerText(answer));
            object.add("rows", rows);
        }
        if (const std::optional<Code> secret = game().shownSecret())
            object.add("secret", codeText(*secret, {}, Notation::Digits));
        else if (parlorGuesses() && think().advice)
            object.add("guess", codeText(think().advice->best.guess, {}, Notation::Digits));
        else if (parlorGuesses())
            object.add("conflict", conflictText(*think().outlook.conflict));
    }

    std::unique_ptr<TextGame> redealt(Seed seed) const override {
        return makeTextGame(dealGame(game().settings(), seed));
    }

private:
    struct Thought {
        Situation situation;
        Outlook outlook;
        std::optional<Advice> advice;
    };

    bool parlorGuesses() const { return game().settings().mode == Mode::Answer; }
    Wording wording() const { return {game().settings().range, notation_}; }

    const Thought& think() const {
        if (const Situation situation = situationOf(game()); !thought_ || thought_->situation != situation) {
            thought_ = {situation, adviser_.outlookOn(situation)};
            if (!thought_->outlook.conflict)
                thought_->advice = adviser_.adviseOn(situation, {.threads = coreCount()});
        }
        return *thought_;
    }

    std::string turnText() const {
        if (!parlorGuesses())
            return guessesLeftText(game());
        if (think().advice)
            return say("Parlor guesses {}. Your answer?", wording().textOf(think().advice->best.guess));
        return conflictText(*think().outlook.conflict) + ' ' + say(R"(Correct one, as in "fix 2=1,0".)");
    }

    Notation notation_ = Notation::Letters;
    mutable Adviser adviser_;
    mutable std::optional<Thought> thought_;
    std::optional<Situation> hinted_;
};

} // namespace

std::unique_ptr<TextGame> makeTextGame(const Game& dealt) {
    return std::make_unique<CodeTextGame>(dealt);
}

} // namespace parlor::code
