#include "games/code/words/words.h"

#include "core/say.h"
#include "games/code/coach/puzzles.h"
#include "games/code/words/steps.h"

namespace parlor::code {

std::string title() {
    return say("Code Master");
}

std::string refusalText(Refusal refusal, const Game& game) {
    switch (refusal) {
    case Refusal::GameOver: return say("The game is over.");
    case Refusal::WrongLength:
        return sayCount("A guess needs {} symbol.", "A guess needs {} symbols.", game.settings().length);
    case Refusal::OutOfRange: return say("That symbol is not in this game.");
    case Refusal::Repeat: return say("No symbol may repeat in this game.");
    case Refusal::NoSuchAnswer:
        return say("No guess of {} symbols can get that answer.", game.settings().length);
    case Refusal::NoSuchRow: return say("There is no such row.");
    case Refusal::SameAnswer: return say("That row has this answer already.");
    case Refusal::NoRoom: return say("The board is full. Correct a row instead.");
    }
    return {};
}

std::string modeName(Mode mode) {
    constexpr std::array names{toSay("Break the Code"), toSay("Deduce"), toSay("Parlor Guesses")};
    return say(names.at(static_cast<std::size_t>(mode)));
}

std::string settingsText(const Settings& settings, Notation notation) {
    return say(settings.repeats ? toSay("{} places, {}") : toSay("{} places, {}, no repeats"),
               settings.length, rangeText(settings.range, notation));
}

std::string noCodesText(const Settings& settings) {
    return say("Without repeats, {} places need at least as many symbols, and there are {}.", settings.length,
               settings.range.count);
}

std::string bestText(int guesses, Milliseconds time) {
    return sayCount("Best: {} guess in {}", "Best: {} guesses in {}", guesses, secondsText(time, 1));
}

std::string guessesLeftText(const Game& game) {
    return sayCount("{} guess left", "{} guesses left", game.guessesLeft());
}

std::string puzzleText(int number) {
    return say("Puzzle {}: {}", number, methodName(gradeOfPuzzle(number).method));
}

std::string resultHeadline(const Game& game) {
    if (game.givenUp())
        return say("You gave up");
    if (game.outcome() == Outcome::Finished)
        return say("Parlor has it");
    if (game.settings().mode == Mode::Deduce)
        return game.outcome() == Outcome::Won ? say("Well deduced!") : say("Not that one");
    return game.outcome() == Outcome::Won ? say("Code broken!") : say("Out of guesses");
}

std::string resultText(const Game& game, Notation notation) {
    const std::string secret = codeText(*game.shownSecret(), game.settings().range, notation);
    if (game.outcome() == Outcome::Finished)
        return sayCount("It found your {1} in {0} guess.", "It found your {1} in {0} guesses.",
                        game.guessesMade(), secret);
    if (game.outcome() == Outcome::Won && game.settings().mode == Mode::Deduce)
        return say("Only {} fits every row.", secret);
    if (game.outcome() == Outcome::Won)
        return sayCount("You found {1} in {0} guess.", "You found {1} in {0} guesses.", game.guessesMade(),
                        secret);
    return say("The code was {}.", secret);
}

} // namespace parlor::code
