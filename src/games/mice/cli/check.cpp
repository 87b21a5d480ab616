#include "games/mice/cli/check.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mice/words/verdicts.h"
#include "terminal/search.h"

namespace parlor::mice {

using namespace terminal;

Parameter withoutParameter() {
    return {"--without", "WORD", say("That word never fires. Several go between commas")};
}

Powers barredFrom(const Arguments& arguments) {
    Powers barred;
    const std::string given = upperCase(arguments.text("--without").value_or(""));
    for (const std::string_view word : splitWords(given, ",")) {
        const auto* power = std::ranges::find(allPowers, word, [](Power each) { return ruleOf(each).word; });
        if (power == allPowers.end())
            arguments.refuse("--without", say("JUMP, LIFE, SPEED, GROW or SMALL"));
        barred = barred.with(*power);
    }
    return barred;
}

void check(const Level& level, const Arguments& arguments, const Console& console) {
    constexpr double usualSeconds = 10;
    constexpr int polishWork = 6'000'000;
    Simulation start(level);
    start.barred = barredFrom(arguments);
    const bool fastest = arguments.has("--fastest");
    std::optional<Search> search(std::in_place, arguments, say("Checking"),
                                 fastest ? std::nullopt : std::optional(usualSeconds));
    Finding finding =
        prove(start, arguments.has("--no-damage") ? Damage::RuledOut : Damage::Allowed, search->budget());
    if (finding.route && fastest)
        finding.route = polish(start, *finding.route, polishWork, search->budget());
    search.reset();

    const std::string text = findingText(finding);
    JsonLine object;
    if (!finding.route) {
        console.report(object.add("verdict", finding.obstacle ? "unbeatable" : "unknown").add("reason", text),
                       console.inked(finding.obstacle ? say("Unbeatable.") : say("Unknown."),
                                     finding.obstacle ? Ink::Red : Ink::Yellow) +
                           ' ' + text);
        throw NegativeVerdict();
    }
    const std::string inputs = inputsText(finding.route->inputs);
    console.report(object.add("verdict", "beatable")
                       .add("inputs", inputs)
                       .add("ticks", finding.route->ticks)
                       .addFlag("hurts", finding.route->hurts),
                   console.inked(say("Beatable."), Ink::Green) + ' ' + text + '\n' + inputs);
}

} // namespace parlor::mice
