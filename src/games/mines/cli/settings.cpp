#include "games/mines/cli/settings.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mines/coach/no_guess.h"
#include "terminal/search.h"

namespace parlor::mines {
namespace {

using namespace terminal;

Board boardFrom(const Arguments& arguments) {
    const std::optional<Size> size = arguments.size("--size", smallestSide, largestSide);
    if (arguments.has("--level") && (size || arguments.has("--mines")))
        throw InputError(say("Give either --level, or --size with --mines."));
    if (size.has_value() != arguments.has("--mines"))
        throw InputError(say("A custom board needs both --size and --mines."));
    if (size)
        return {*size, *arguments.number("--mines", 1, size->area() - 1)};
    const std::optional<Level> level = levelNamed(arguments.text("--level").value_or("beginner"));
    if (!level)
        arguments.refuse("--level", say("beginner, intermediate or expert"));
    return boardOf(*level);
}

} // namespace

std::vector<Parameter> boardParameters() {
    return {{"--level", "NAME", say("beginner (the default), intermediate or expert")},
            {"--size", "WxH", say("A custom board, from 2x2 to 200x200, with --mines")},
            {"--mines", "N", say("The mines of a custom board")},
            {"--opening", "zero|safe", say("The first cell is a zero (the default), or only safe")}};
}

std::vector<Parameter> dealParameters() {
    std::vector<Parameter> parameters = boardParameters();
    parameters.push_back({"--no-guess", "", say("Only boards that logic alone wins from the first cell")});
    parameters.push_back(
        {"--logic", "METHOD",
         say("The hardest method that a no-guess board needs: single, pair, chain or count")});
    return parameters;
}

FirstClick ruleFrom(const Arguments& arguments, FirstClick usual) {
    if (!arguments.has("--opening"))
        return usual;
    const std::string opening = lowerCase(*arguments.text("--opening"));
    if (opening != "zero" && opening != "safe")
        arguments.refuse("--opening", say("zero or safe"));
    return opening == "zero" ? FirstClick::Opening : FirstClick::Safe;
}

Deal dealFrom(const Arguments& arguments, Seed seed) {
    const FirstClick rule = ruleFrom(arguments, FirstClick::Opening);
    const std::optional<Method> logic = methodNamed(arguments.text("--logic").value_or(""));
    if (arguments.has("--logic") && !logic)
        arguments.refuse("--logic", say("single, pair, chain or count"));
    return {.board = boardFrom(arguments),
            .firstClick = rule,
            .seed = seed,
            .noGuess = arguments.has("--no-guess") || logic,
            .logic = logic};
}

std::optional<Deal> searchNoGuess(const Deal& wanted, const Arguments& arguments) {
    constexpr double usualSeconds = 20;
    return findNoGuessDeal(
        wanted, Search(arguments, say("Looking for a board that needs no guess"), usualSeconds).budget());
}

} // namespace parlor::mines
