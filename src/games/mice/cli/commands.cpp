#include "games/mice/cli/commands.h"

#include "core/system/console.h"
#include "games/mice/cli/check.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_file.h"
#include "games/mice/play/kind.h"
#include "games/mice/words/words.h"

#include <filesystem>

namespace parlor::mice {
namespace {

using namespace terminal;

Parameter levelOperand() {
    return {"LEVEL", "", say("A CSV, TMX or TMJ file, - for standard input, or a built-in level's number"),
            Need::Required};
}

LevelFile levelFileFrom(const Arguments& arguments) {
    const std::string word = *arguments.text("LEVEL");
    const std::optional<int> number = parseInt(word);
    if (number && *number >= 1 && *number <= builtInCount())
        return {builtInLevel(*number)};
    std::error_code error;
    if (number && !std::filesystem::exists(word, error))
        throw InputError(
            say("There is no built-in level {}. They run from 1 to {}.", *number, builtInCount()));
    if (GameId::resembles(word) && word.starts_with(gameKey) && !std::filesystem::exists(word, error))
        return {builtInLevel(builtInNumberOf(GameId::parse(word)))};
    LevelFile file = readLevel(readTextFile(word));
    for (const std::string& warning : file.warnings)
        printWarning(warning);
    return file;
}

Level levelFrom(const Arguments& arguments) {
    return levelFileFrom(arguments).level;
}

void report(const Run& run, const Console& console) {
    std::vector<std::string> powers;
    for (const Power power : allPowers)
        if (run.ticksLeftOf(power) > 0)
            powers.emplace_back(ruleOf(power).word);
    const auto orNone = [](const std::string& text) { return text.empty() ? say("none") : text; };
    console.report(
        JsonLine()
            .add("outcome", keyOf(run.outcome()))
            .add("ticks", run.ticks())
            .add("hearts", run.hearts())
            .add("score", run.score().total())
            .add("bank", run.bank())
            .add("powers", powers)
            .add("tile", run.mouseTile())
            .add("id", run.id().text()),
        console.inked(outcomeHeadline(run.outcome()), Ink::Bold) + '\n' +
            say("Time:    {} (tick {})\nHearts:  {}\nScore:   {}\nLetters: {}\nPowers:  {}\nTile:    {},{}",
                clockText(run.ticks()), run.ticks(), run.hearts(), groupedNumber(run.score().total()),
                orNone(run.bank()), orNone(joined(powers, ", ")), run.mouseTile().x, run.mouseTile().y));
}

void runInputs(const Arguments& arguments, const Console& console) {
    const std::vector<Input> inputs = parseInputs(*arguments.text("--inputs"));
    Session<Run> session{Run(levelFrom(arguments), barredFrom(arguments))};
    for (const Input& input : inputs)
        for (int tick = 0; tick < input.ticks && !session.over() && !interrupted(); ++tick)
            session.play({input.keys}, Instant{});
    report(session.game(), console);
}

void convert(const Arguments& arguments, const Console& console) {
    const std::string out = *arguments.text("OUT");
    if (out != "-" && !isLevelName(out))
        arguments.refuse("OUT", say("a file name that ends in .csv, .tmx or .tmj, or - for standard output"));
    const LevelFile file = levelFileFrom(arguments);
    const Level& level = file.level;
    JsonLine object;
    object.add("width", level.size().width).add("height", level.size().height);
    if (out == "-") {
        const std::string csv = levelCsv(level);
        console.report(object.add("csv", csv), trimmed(csv));
        return;
    }
    // Clean CSV is the tiles alone.
    writeLevel(out, level, lowerCase(out).ends_with(".csv") ? "" : file.title);
    console.report(object.add("file", out),
                   say("Wrote {}: {}x{} tiles.", out, level.size().width, level.size().height));
}

void listLevels(const Arguments& /*arguments*/, const Console& console) {
    for (int number = 1; number <= builtInCount(); ++number)
        console.report(JsonLine()
                           .add("number", number)
                           .add("name", builtInName(number))
                           .add("id", idOf(builtInLevel(number)).text())
                           .add("gold_ticks", ticksFor(Medal::Gold, number)),
                       fmt::format("{:>2}  {:<16} {}", number, builtInName(number), builtInIdea(number)));
}

} // namespace

GameCommands commands() {
    const Command running{
        .name = "run",
        .summary = say("Play held keys through a level, and show where they end"),
        .examples = {R"(mice run 1 --inputs "R*30 RJ*12 -*5")",
                     R"(mice run my-level.csv --inputs "R*600" --json)"},
        .parameters = {levelOperand(),
                       {"--inputs", "TEXT",
                        say("Words of keys and ticks: L left, R right, J jump, D down, - none"),
                        Need::Required},
                       withoutParameter()},
        .run = runInputs};
    const Command checking{
        .name = "check",
        .summary = say("Find a way through a level, or prove that there is none"),
        .examples = {"mice check my-level.csv", "mice check 3 --without GROW",
                     "mice check 12 --no-damage --json"},
        .parameters = {levelOperand(),
                       withoutParameter(),
                       {"--no-damage", "", say("Only a way that costs no heart counts")},
                       {"--fastest", "", say("Go on for some seconds, to find a faster way")}},
        .run = [](const Arguments& arguments, const Console& console) {
            check(levelFrom(arguments), arguments, console);
        }};
    const Command converting{
        .name = "convert",
        .summary = say("Write a level as clean CSV, or as a map for Tiled"),
        .examples = {"mice convert 1 my-level.csv", "mice convert 1 my-level.tmx",
                     "mice convert from-spreadsheet.csv -"},
        .parameters = {levelOperand(),
                       {"OUT", "", say("A .csv, .tmx or .tmj file, or - for standard output"),
                        Need::Required}},
        .run = convert};
    const Command listing{.name = "levels",
                          .summary = say("List the built-in levels"),
                          .examples = {"mice levels"},
                          .run = listLevels};
    return {.kind = kind(),
            .command = {.name = std::string(gameKey),
                        .summary = title(),
                        .subcommands = {running, checking, converting, listing}}};
}

} // namespace parlor::mice
