#include "games/mice/cli/commands.h"

#include "core/system/console.h"
#include "games/mice/cli/check.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_file.h"
#include "games/mice/play/kind.h"
#include "games/mice/play/packs.h"
#include "games/mice/words/words.h"
#include "terminal/search.h"

#include <algorithm>
#include <filesystem>
#include <variant>

namespace parlor::mice {
namespace {

using namespace terminal;

Parameter levelOperand() {
    return {"LEVEL", "",
            say("A CSV, TMX or TMJ file, a pack, - for standard input, or a built-in level's number"),
            Need::Required};
}

std::optional<int> builtInNamedBy(const std::string& word) {
    const std::optional<int> number = parseInt(word);
    if (number && *number >= 1 && *number <= builtInCount())
        return number;
    std::error_code error;
    if (number && !std::filesystem::exists(word, error))
        throw InputError(
            say("There is no built-in level {}. They run from 1 to {}.", *number, builtInCount()));
    if (GameId::resembles(word) && word.starts_with(gameKey) && !std::filesystem::exists(word, error))
        return builtInNumberOf(GameId::parse(word));
    return std::nullopt;
}

template <class File>
File withWarningsPrinted(File file) {
    for (const std::string& warning : file.warnings)
        printWarning(warning);
    return file;
}

std::variant<LevelFile, Pack> contentOf(const std::string& word) {
    if (const std::optional<int> number = builtInNamedBy(word))
        return LevelFile{.level = builtInLevel(*number), .scenery = builtInDesign(*number).scenery};
    const TextFile file = readTextFile(word);
    if (isPack(file))
        return withWarningsPrinted(readPack(file)).pack;
    return withWarningsPrinted(readLevel(file));
}

/// A pack's level is chosen with --level.
LevelFile levelFileFrom(const Arguments& arguments) {
    const std::variant<LevelFile, Pack> content = contentOf(*arguments.text("LEVEL"));
    const auto* pack = std::get_if<Pack>(&content);
    if (pack == nullptr && arguments.has("--level"))
        throw InputError(say("--level goes with a pack, and this is one level."));
    if (pack == nullptr)
        return std::get<LevelFile>(content);
    const std::optional<int> number = arguments.number("--level", 1, static_cast<int>(pack->levels.size()));
    if (!number && pack->levels.size() > 1)
        throw InputError(say("This is a pack of {} levels. Choose one with --level.", pack->levels.size()));
    const Design& level = pack->levels.at(number.value_or(1) - 1);
    return {.level = level.tiles, .title = level.title, .scenery = level.scenery};
}

Parameter placeParameter() {
    return {"--level", "N", say("That level of a pack, from 1")};
}

void checkLevelOrPack(const Arguments& arguments, const Console& console) {
    if (arguments.has("--level"))
        check(levelFileFrom(arguments).level, arguments, console);
    else if (const std::variant<LevelFile, Pack> content = contentOf(*arguments.text("LEVEL"));
             content.index() == 0)
        check(std::get<LevelFile>(content).level, arguments, console);
    else
        check(std::get<Pack>(content), arguments, console);
}

void makePack(const Arguments& arguments, const Console& console) {
    const std::string out = *arguments.text("OUT");
    if (!lowerCase(out).ends_with(packEnding))
        arguments.refuse("OUT", say("a file name that ends in {}", packEnding));
    Pack pack{validText(arguments.text("--title").value_or(std::filesystem::path(out).stem().string())),
              validText(arguments.text("--author").value_or(""))};
    for (const std::string& word : arguments.texts("LEVEL...")) {
        if (const std::optional<int> number = builtInNamedBy(word))
            pack.levels.push_back(builtInDesign(*number));
        else if (const std::variant<LevelFile, Pack> content = contentOf(word); content.index() == 0)
            pack.levels.push_back(
                designOf(std::get<LevelFile>(content), std::filesystem::path(word).stem().string()));
        else
            std::ranges::copy(std::get<Pack>(content).levels, std::back_inserter(pack.levels));
        requireRoom(pack);
    }
    for (Design& level : pack.levels) {
        level = withGoldRoute(level, {}, Search(arguments, say("Finding medal times")).budget());
        if (level.goldRoute.empty())
            printWarning(say("No way through {} was found.", quotedText(level.title)));
    }
    requireRoom(pack);
    writeTextFile(out, packText(pack));
    console.report(JsonLine().add("file", out).add("levels", std::ssize(pack.levels)),
                   sayCount("Wrote {1}: {0} level.", "Wrote {1}: {0} levels.", std::ssize(pack.levels), out));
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
    if (lowerCase(out).ends_with(".csv"))
        writeLevel(out, level, "");
    else
        writeLevel(out, level, file.title, file.scenery);
    console.report(object.add("file", out),
                   say("Wrote {}: {}x{} tiles.", out, level.size().width, level.size().height));
}

void listLevels(const Arguments& /*arguments*/, const Console& console) {
    for (int number = 1; number <= builtInCount(); ++number)
        console.report(JsonLine()
                           .add("number", number)
                           .add("name", builtInName(number))
                           .add("id", idOf(builtInLevel(number)).text())
                           .add("gold_ticks", builtInMedals(number).gold * ticksPerSecond),
                       fmt::format("{:>2}  {:<22} {}", number, builtInName(number), builtInIdea(number)));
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
                       withoutParameter(),
                       placeParameter()},
        .run = runInputs};
    const Command checking{
        .name = "check",
        .summary = say("Find a way through a level, or prove that there is none"),
        .examples = {"mice check my-level.csv", "mice check 3 --without GROW",
                     "mice check 12 --no-damage --json", "mice check my-level.csv --survey",
                     "mice check my.micepack"},
        .parameters = {levelOperand(),
                       withoutParameter(),
                       {"--no-damage", "", say("Only a way that costs no heart counts")},
                       {"--fastest", "", say("Go on for some seconds, to find a faster way")},
                       {"--survey", "",
                        say("Also tell which words are needed, and whether a person can win")},
                       placeParameter()},
        .run = checkLevelOrPack};
    const Command packing{
        .name = "pack",
        .summary = say("Put levels into one file, with medal times"),
        .examples = {R"(mice pack my.micepack first.csv second.tmx --title "My pack" --author Me)"},
        .parameters = {{"OUT", "", say("A .micepack file"), Need::Required},
                       {"LEVEL...", "", say("Level files, packs or built-in levels, in their order"),
                        Need::Required},
                       {"--title", "TEXT", say("The pack's title. By default it is the file's name")},
                       {"--author", "TEXT", say("Who made it")}},
        .run = makePack};
    const Command converting{
        .name = "convert",
        .summary = say("Write a level as clean CSV, or as a map for Tiled"),
        .examples = {"mice convert 1 my-level.csv", "mice convert 1 my-level.tmx",
                     "mice convert from-spreadsheet.csv -"},
        .parameters = {levelOperand(),
                       {"OUT", "", say("A .csv, .tmx or .tmj file, or - for standard output"),
                        Need::Required},
                       placeParameter()},
        .run = convert};
    const Command listing{.name = "levels",
                          .summary = say("List the built-in levels"),
                          .examples = {"mice levels"},
                          .run = listLevels};
    return {.kind = kind(),
            .command = {.name = std::string(gameKey),
                        .summary = title(),
                        .subcommands = {running, checking, converting, packing, listing}}};
}

} // namespace parlor::mice
