#include "games/code/cli/commands.h"

#include "games/code/cli/settings.h"
#include "games/code/cli/solving.h"
#include "games/code/cli/text_game.h"
#include "games/code/coach/dealer.h"
#include "games/code/coach/puzzles.h"
#include "games/code/play/kind.h"
#include "games/code/play/secrets.h"
#include "games/code/words/hints.h"
#include "games/code/words/words.h"

namespace parlor::code {
namespace {

using namespace terminal;

void score(const Arguments& arguments, const Console& console) {
    const Range range = rangeFrom(arguments, {0, mostSymbols});
    const Code secret = parseCode(*arguments.text("SECRET"), range);
    const Code guess = parseCode(*arguments.text("GUESS"), range);
    if (secret.empty())
        throw InputError(say("The secret has no symbols."));
    if (secret.size() != guess.size())
        throw InputError(
            say("The secret and the guess differ in length: {} and {}.", secret.size(), guess.size()));
    const Answer answer = answerTo(secret, guess);
    console.report(JsonLine().add("exact", answer.exact).add("misplaced", answer.misplaced),
                   spacedSigns(answer, static_cast<int>(secret.size())));
}

void set(const Arguments& arguments, const Console& console) {
    const Settings settings = settingsFrom(arguments);
    const std::string id =
        dealHiding(parseSecret(*arguments.text("CODE"), settings), settings, freshSeed()).text();
    console.report(JsonLine().add("id", id), id);
}

GameId deal(const Arguments& arguments, Seed seed) {
    const std::optional<int> puzzle = arguments.number("--puzzle", 1, puzzleCount);
    for (const char* flag : {"--length", "--symbols", "--range", "--no-repeats", "--guesses", "--mode"})
        if (puzzle && arguments.has(flag))
            throw InputError(say("A puzzle has its own settings, so {} cannot go with --puzzle.", flag));
    return (puzzle ? puzzleGame(*puzzle) : dealGame(settingsFrom(arguments), seed)).id();
}

} // namespace

GameCommands commands() {
    Command scoring{.name = "score",
                    .summary = say("Answer a guess"),
                    .examples = {"code score 4201 2501", "code score AABB ABCD --json"},
                    .parameters = {{"SECRET", "", say("Digits or letters"), Need::Required},
                                   {"GUESS", "", say("Digits or letters"), Need::Required}},
                    .run = score};
    std::ranges::copy(rangeParameters(), std::back_inserter(scoring.parameters));
    std::vector<Parameter> settings = codeParameters();
    settings.push_back({"--guesses", "N", say("Allowed guesses, from 1 to 15 (default: 10)")});
    settings.push_back(
        {"--mode", "NAME", say("break (the default), deduce, or answer, where Parlor guesses")});
    Command setting{.name = "set",
                    .summary = say("Hide a code of your own in a game ID, for a friend to break"),
                    .examples = {"code set BEAD", "code set 40417 --length 5 --symbols 8 --mode deduce"},
                    .parameters = {{"CODE", "", say("Digits or letters"), Need::Required}},
                    .run = set};
    std::ranges::copy(settings, std::back_inserter(setting.parameters));
    settings.push_back({"--puzzle", "N", say("A puzzle, from 1 to 60")});
    return {.kind = kind(),
            .command = {.name = std::string(gameKey),
                        .summary = title(),
                        .subcommands = {scoring, hintCommand(), solveCommand(), setting}},
            .settings = settings,
            .deal = deal,
            .textGame = textGame,
            .textCourse = textCourse};
}

} // namespace parlor::code
