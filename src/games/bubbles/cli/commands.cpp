#include "games/bubbles/cli/commands.h"

#include "games/bubbles/cli/text_game.h"
#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/formats/rows.h"
#include "games/bubbles/play/kind.h"
#include "games/bubbles/rules/clearable.h"
#include "games/bubbles/words/words.h"
#include "terminal/search.h"

namespace parlor::bubbles {
namespace {

using namespace terminal;

Parameter scoringParameter() {
    return {"--scoring", "NAME", say("classic (the default) or samegame")};
}

std::vector<Parameter> settingsAnd(Parameter last) {
    return {{"--size", "WxH", say("From 2x2 to 30x30 (default: 11x12)")},
            {"--colors", "N", say("From 2 to 7 (default: 5)")},
            scoringParameter(),
            {"--clearable", "", say("Deal only boards that can be cleared")},
            std::move(last)};
}

Scoring scoringFrom(const Arguments& arguments) {
    const std::string scoring = lowerCase(arguments.text("--scoring").value_or("classic"));
    if (scoring != "classic" && scoring != "samegame")
        arguments.refuse("--scoring", say("classic or samegame"));
    return scoring == "classic" ? Scoring::Classic : Scoring::SameGame;
}

Settings settingsFrom(const Arguments& arguments) {
    const Settings usual;
    return {arguments.size("--size", smallestSide, largestSide).value_or(usual.size),
            arguments.number("--colors", fewestColours, mostColours).value_or(usual.colours),
            scoringFrom(arguments), arguments.has("--clearable")};
}

GameId deal(const Arguments& arguments, Seed seed) {
    const std::optional<int> puzzle = arguments.number("--puzzle", 1, puzzleCount);
    for (const char* flag : {"--size", "--colors", "--scoring", "--clearable"})
        if (puzzle && arguments.has(flag))
            throw InputError(
                say("A puzzle has its own board and scoring, so {} cannot go with --puzzle.", flag));
    return idOf(puzzle ? puzzleDeal(*puzzle) : Deal{settingsFrom(arguments), seed});
}

std::string movesText(const std::vector<Cell>& moves) {
    std::vector<std::string> lines;
    std::ranges::transform(moves, std::back_inserter(lines), Game::moveText);
    return joined(lines, "\n");
}

void generate(const Arguments& arguments, const Console& console) {
    const Settings chosen = settingsFrom(arguments);
    arguments.forEachSeed([&](Seed seed) {
        const std::string id = idOf({chosen, seed}).text();
        const Clearable dealt = chosen.clearable ? clearableBoard(chosen.size, chosen.colours, seed)
                                                 : Clearable{fillBoard({chosen, seed})};
        const std::vector<std::string> rows = boardRows(dealt.board);
        JsonLine object;
        object.add("id", id).add("rows", rows);
        if (chosen.clearable)
            object.add("moves", dealt.moves);
        console.report(object, id + '\n' + joined(rows, "\n"));
    });
}

Line lineFor(const TextFile& file, const Arguments& arguments) {
    constexpr double usualSeconds = 10;
    const Board board = readBoard(file);
    const Scoring scoring =
        arguments.has("--scoring") ? scoringFrom(arguments) : scoringNamedIn(file).value_or(Scoring::Classic);
    if (!arguments.has("--par"))
        return solve(board, scoring, Search(arguments, say("Searching"), usualSeconds).budget());
    if (arguments.has("--time"))
        throw InputError(say("Par takes a fixed amount of work, so --time cannot go with --par."));
    const Search search(arguments, say("Searching"));
    Line par = parLine(board, scoring, search.budget());
    if (search.budget().spent())
        printWarning(say("The search was stopped, so this may be less than par."));
    return par;
}

void solveBoard(const Arguments& arguments, const Console& console) {
    const Line line = lineFor(readTextFile(*arguments.text("FILE")), arguments);
    std::string text = sayCount("Score: {1}, in {0} move.", "Score: {1}, in {0} moves.",
                                std::ssize(line.moves), groupedNumber(line.score));
    if (line.cleared)
        text += ' ' + say("The board is cleared.");
    text += ' ' + (line.optimal             ? say("No line scores more.")
                   : arguments.has("--par") ? say("Par is no proved maximum.")
                                            : say("A longer search may find more."));
    console.report(JsonLine()
                       .add("score", line.score)
                       .addFlag("cleared", line.cleared)
                       .addFlag("optimal", line.optimal)
                       .add("moves", line.moves),
                   line.moves.empty() ? text : movesText(line.moves) + '\n' + text);
}

} // namespace

GameCommands commands() {
    const Command generating{
        .name = "generate",
        .summary = say("Deal boards"),
        .examples = {"bubbles generate --seed 7",
                     "bubbles generate --size 15x15 --colors 5 --clearable --count 20 --json"},
        .parameters = settingsAnd(countParameter()),
        .run = generate};
    const Command solving{
        .name = "solve",
        .summary = say("Search for the best score on a board, for 10 seconds or --time"),
        .examples = {"bubbles solve board.txt --scoring samegame --time 60",
                     "bubbles solve board.txt --par --json"},
        .parameters = {{"FILE", "",
                        say("A board: a row a line, with 1 to 9 or letters, and . for an empty cell"),
                        Need::Required},
                       scoringParameter(),
                       {"--par", "", say("Give the board's par, which is the same on every machine")}},
        .run = solveBoard};
    return {
        .kind = kind(),
        .command = {.name = std::string(gameKey), .summary = title(), .subcommands = {generating, solving}},
        .settings = settingsAnd({"--puzzle", "N", say("A puzzle, from 1 to 60")}),
        .deal = deal,
        .textGame = textGame,
        .textCourse = textCourse};
}

} // namespace parlor::bubbles
