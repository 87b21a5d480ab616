#include "games/code/cli/settings.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/code/words/words.h"

namespace parlor::code {
namespace {

using namespace terminal;

std::optional<Range> parseRange(const std::string& text) {
    const std::string ends = upperCase(trimmed(text));
    if (ends.size() != 3 || ends[1] != '-' || (ends[0] != '0' && ends[0] != '1' && ends[0] != 'A'))
        return std::nullopt;
    const Range range{ends[0] == '1' ? 1 : 0, ends[2] - ends[0] + 1};
    const bool fits = range.count >= fewestSymbols && range.firstDigit + range.count <= mostSymbols;
    return fits ? std::optional(range) : std::nullopt;
}

Mode modeFrom(const Arguments& arguments) {
    constexpr std::array<std::string_view, 3> names{"break", "deduce", "answer"};
    const auto* name =
        std::ranges::find(names, lowerCase(trimmed(arguments.text("--mode").value_or("break"))));
    if (name == names.end())
        arguments.refuse("--mode", say("break, deduce or answer"));
    return static_cast<Mode>(name - names.begin());
}

} // namespace

std::vector<Parameter> rangeParameters() {
    return {{"--symbols", "K", say("How many symbols, from 2 to 10")},
            {"--range", "FROM-TO", say("The symbols as a range instead: 0-5, 1-5 or A-F")}};
}

std::vector<Parameter> codeParameters() {
    std::vector<Parameter> parameters = rangeParameters();
    parameters.insert(parameters.begin(),
                      {"--length", "N", say("The code's length, from 3 to 6 (default: 4)")});
    parameters.push_back({"--no-repeats", "", say("No symbol stands twice, in the secret or in a guess")});
    return parameters;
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
    const Settings settings{arguments.number("--length", shortestCode, longestCode).value_or(usual.length),
                            rangeFrom(arguments, usual.range),
                            arguments.number("--guesses", 1, mostGuesses).value_or(usual.guesses),
                            !arguments.has("--no-repeats"), modeFrom(arguments)};
    if (!settings.hasCodes())
        throw InputError(noCodesText(settings));
    return settings;
}

} // namespace parlor::code
