#pragma once

#include "games/code/coach/search/cost.h"
#include "games/code/rules/game.h"

namespace parlor::code {

/// What the one who guesses can see, and all that the coach is given.
struct Situation {
    Settings settings;
    std::vector<Row> rows;
    int guessesLeft = unlimited;

    friend bool operator==(const Situation&, const Situation&) = default;
};

/// In Answer mode Parlor keeps guessing past the limit, so the guesses left then become unlimited.
inline Situation situationOf(const Game& game) {
    return {game.settings(), game.rows(), game.guessesLeft() > 0 ? game.guessesLeft() : unlimited};
}

} // namespace parlor::code
