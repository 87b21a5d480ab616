#include "games/code/cli/commands.h"

#include "games/code/words/kind.h"
#include "games/code/words/words.h"

namespace parlor::code {
namespace {

using namespace terminal;

std::vector<Parameter> rangeParameters() {
    return {{"--symbols", "K", say("How many symbols, from 2 to 10")},
            {"--range", "FROM-TO", say("The symbols as a range instead: 0-5, 1-5 or A-F")}};
}

std::optional<Range> parseRange(const std::string& text) {
    const std::string ends = upperCase(trimmed(text));
    if (ends.size() != 3 || ends[1] != '-' || (ends[0] != '0' && ends[0] != '1' && ends[0] != 'A'))
        return std::nullopt;
    const Range range{ends[0] == '1' ? 1 : 0, ends[2] - ends[0] + 1};
    const bool fits = range.count >= fewestSymbols && range.firstDigit + range.count <= mostSymbols;
    return fits ? std::optional(range) : std::nullopt;
}

Range rangeFrom(const Arguments& arguments, Range usual) {
    const std::optional<int> symbols = arguments.number("--symbols", fewestSymbols, mostSymbols);
    if (!arguments.has("--range"))
        return {0, symbols.value_or(usual.count)};
    const std::optional<Range> range = parseRange(*arguments.text("--range"));
    if (!range)
        arguments.refuse("--range", say("a range that starts at 0, 1 or A, such as 0-5, 1-9 or A-F"));
    if (symbols && *symbols != range->count)
        throw InputError(say("--range has {} symbols, but --symbols says {}.", range->count, *symbols));
    return *range;
}

Settings settingsFrom(const Arguments& arguments) {
    const Settings usual;
    return {arguments.number("--length", shortestCode, longestCode).value_or(usual.length),
            rangeFrom(arguments, usual.range),
            arguments.number("--guesses", 1, mostGuesses).value_or(usual.guesses)};
}

std::string spaced(std::string_view characters) {
    std::string text;
    for (const char character : characters)
        text += {character, ' '};
    return std::string(trimmed(text));
}

class CodeTextGame : public SessionTextGame<Game> {
public:
    using SessionTextGame::SessionTextGame;

    /// Rows are shown the way the player last typed them.
    void play(std::string_view line) override {
        SessionTextGame::play(line);
        notation_ =
            line.find_first_of("0123456789") == std::string_view::npos ? Notation::Letters : Notation::Digits;
    }

    std::string help() const override {
        const Settings& settings = game().settings();
        return say("Code Master: find the secret code of {} symbols from {} (or {}). Symbols may repeat.\n"
                   "Type a guess. Its answer has an O for each symbol in the right place,\n"
                   "and an X for each further symbol that belongs elsewhere.",
                   settings.length, rangeText(settings.range, Notation::Letters),
                   rangeText(settings.range, Notation::Digits));
    }

    std::string picture(const Console& console) const override {
        std::string text;
        int number = 0;
        for (const auto& [guess, answer] : game().rows())
            text += fmt::format(
                "{}  {}   {}\n", console.inked(fmt::format("{:>2}", ++number), Ink::Faint),
                console.inked(spaced(codeText(guess, game().settings().range, notation_)), Ink::Bold),
                spaced(signsOf(answer, game().settings().length)));
        if (outcome() == Outcome::Playing)
            return text + guessesLeftText(game());
        return text + console.inked(resultHeadline(game()), Ink::Bold) + '\n' + resultText(game(), notation_);
    }

    void describe(JsonLine& object) const override {
        if (game().started()) {
            const Answer answer = game().rows().back().answer;
            object.add("answer", fmt::format("{},{}", answer.exact, answer.misplaced));
        }
        object.add("guesses_left", game().guessesLeft());
        if (const std::optional<Code> secret = game().shownSecret())
            object.add("secret", codeText(*secret, {}, Notation::Digits));
    }

    std::unique_ptr<TextGame> redealt(Seed seed) const override {
        return std::make_unique<CodeTextGame>(Game(game().settings(), seed));
    }

private:
    Notation notation_ = Notation::Letters;
};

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
                   spaced(signsOf(answer, static_cast<int>(secret.size()))));
}

} // namespace

GameCommands commands() {
    Command scoring{.name = "score",
                    .summary = say("Answer a guess"),
                    .examples = {"code score 4201 2501", "code score AABB ABCD --json"},
                    .parameters = {{"SECRET", "", say("Digits or letters"), Need::Required},
                                   {"GUESS", "", say("Digits or letters"), Need::Required}},
                    .run = score};
    std::vector<Parameter> settings{{"--length", "N", say("The code's length, from 3 to 6 (default: 4)")},
                                    {"--guesses", "N", say("Allowed guesses, from 1 to 15 (default: 10)")}};
    for (const Parameter& parameter : rangeParameters()) {
        scoring.parameters.push_back(parameter);
        settings.push_back(parameter);
    }
    return {
        .kind = kind(),
        .command = {.name = std::string(gameKey), .summary = title(), .subcommands = {scoring}},
        .settings = settings,
        .deal = [](const Arguments& arguments,
                   Seed seed) { return std::make_unique<CodeTextGame>(Game(settingsFrom(arguments), seed)); },
        .open = [](const GameId& id) { return std::make_unique<CodeTextGame>(Game::fromId(id)); }};
}

} // namespace parlor::code
