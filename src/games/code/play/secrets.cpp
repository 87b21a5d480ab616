#include "games/code/play/secrets.h"

#include "core/error.h"
#include "core/say.h"
#include "games/code/coach/dealer.h"
#include "games/code/coach/judgement.h"
#include "games/code/words/hints.h"
#include "games/code/words/words.h"

namespace parlor::code {

Code parseSecret(std::string_view text, const Settings& settings) {
    const Code secret = parseCode(text, settings.range);
    if (std::ssize(secret) != settings.length)
        throw InputError(say("The code needs {} symbols, and this has {}.", settings.length, secret.size()));
    if (!settings.repeats && hasRepeat(secret))
        throw InputError(refusalText(Refusal::Repeat, Game(settings, 0)));
    return secret;
}

Code parseSecret(std::string_view text, const Game& game, Notation notation) {
    const Code secret = parseSecret(text, game.settings());
    if (const std::optional<int> row = rowAgainst(secret, game.rows()))
        throw InputError(
            Wording(game.settings().range, notation).contradictionText(secret, *row + 1, game.rows()[*row]));
    return secret;
}

/// It looks for a seed that deals the secret, so that the ID is like any other. There are a million codes at
/// most.
GameId dealHiding(const Code& secret, Settings settings, Seed seed) {
    if (settings.mode == Mode::Answer)
        settings.mode = Mode::Break;
    for (Random random(seed); secretFor(settings, seed) != secret;)
        seed = random.nextSeed();
    return dealGame(settings, seed).id();
}

} // namespace parlor::code
