#include "games/mice/cli/check.h"

#include "core/say.h"
#include "core/system/console.h"
#include "core/text.h"
#include "games/mice/words/verdicts.h"
#include "terminal/search.h"

namespace parlor::mice {

using namespace terminal;

namespace {

constexpr double usualSeconds = 10;

const char* keyOf(const Finding& finding) {
    constexpr std::array keys{"beatable", "unbeatable", "unknown"};
    return keys.at(static_cast<std::size_t>(finding.verdict));
}

Finding findingFor(const Design& level, const Arguments& arguments) {
    constexpr int polishWork = 6'000'000;
    Simulation start(level.tiles);
    start.barred = barredFrom(arguments);
    const bool fastest = arguments.has("--fastest");
    const bool unhurt = arguments.has("--no-damage");
    const Search search(arguments, say("Checking"), fastest ? std::nullopt : std::optional(usualSeconds));
    Finding finding{Finding::Verdict::Beatable, routeOf(start, level.goldRoute)};
    if (!finding.route || (unhurt && finding.route->hurts))
        finding = prove(start, unhurt ? Damage::RuledOut : Damage::Allowed, search.budget());
    if (finding.route && fastest)
        finding.route = polish(start, *finding.route, polishWork, search.budget());
    return finding;
}

/// Adds to the object, and returns the same in lines.
std::string survey(const Level& level, const Arguments& arguments, JsonLine& object) {
    std::string text;
    std::vector<JsonLine> words;
    for (const Power word : wordsOf(level)) {
        const WordNeed need = needFor(word, level, Search(arguments, say("Checking"), usualSeconds).budget());
        words.emplace_back().add("word", ruleOf(word).word).add("without", keyOf(need.without));
        text += '\n' + needText(need);
        if (need.without.route) {
            words.back().add("inputs", inputsText(need.without.route->inputs));
            text += '\n' + inputsText(need.without.route->inputs);
        }
    }
    constexpr std::array players{"person", "exact", "machine"};
    const Ease ease = easeOf(level, Search(arguments, say("Checking")).budget());
    object.add("words", words).add("ease", players.at(static_cast<std::size_t>(ease.kind)));
    return text + '\n' + easeText(ease);
}

/// True if it is beatable.
bool report(const Design& level, const Arguments& arguments, const Console& console) {
    const Finding finding = findingFor(level, arguments);
    std::string text = level.title.empty() ? "" : console.inked(level.title, Ink::Bold) + ": ";
    JsonLine object;
    if (!level.title.empty())
        object.add("name", level.title);
    object.add("verdict", keyOf(finding));
    if (const std::optional<Route>& route = finding.route) {
        object.add("inputs", inputsText(route->inputs))
            .add("ticks", route->ticks)
            .addFlag("hurts", route->hurts);
        text += console.inked(say("Beatable."), Ink::Green) + ' ' + findingText(finding);
        if (level.title.empty())
            text += '\n' + inputsText(route->inputs);
        if (arguments.has("--survey"))
            text += survey(level.tiles, arguments, object);
    } else {
        object.add("reason", findingText(finding));
        if (finding.furthest)
            object.add("furthest", finding.furthest->place);
        text += console.inked(finding.obstacle ? say("Unbeatable.") : say("Unknown."),
                              finding.obstacle ? Ink::Red : Ink::Yellow) +
                ' ' + findingText(finding);
    }
    console.report(object, text);
    return finding.route.has_value();
}

} // namespace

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
    if (!report({.tiles = level}, arguments, console))
        throw NegativeVerdict();
}

void check(const Pack& pack, const Arguments& arguments, const Console& console) {
    bool beatable = true;
    for (const Design& level : pack.levels)
        if (!interrupted())
            beatable = report(level, arguments, console) && beatable;
    if (!beatable)
        throw NegativeVerdict();
}

} // namespace parlor::mice
