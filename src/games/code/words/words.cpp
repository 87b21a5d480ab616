#include "games/code/words/words.h"

#include "core/say.h"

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
    }
    return {};
}

std::string bestText(int guesses, Milliseconds time) {
    return sayCount("Best: {} guess in {}", "Best: {} guesses in {}", guesses, secondsText(time, 1));
}

std::string guessesLeftText(const Game& game) {
    return sayCount("{} guess left", "{} guesses left", game.guessesLeft());
}

std::string resultHeadline(const Game& game) {
    return game.outcome() == Outcome::Won ? say("Code broken!") : say("Out of guesses");
}

std::string resultText(const Game& game, Notation notation) {
    const std::string secret = codeText(*game.shownSecret(), game.settings().range, notation);
    if (game.outcome() == Outcome::Won)
        return sayCount("You found {1} in {0} guess.", "You found {1} in {0} guesses.",
                        std::ssize(game.rows()), secret);
    return say("The code was {}.", secret);
}

} // namespace parlor::code
