#include "games/mines/cli/solving.h"

#include "core/say.h"
#include "core/system/console.h"
#include "core/text.h"
#include "games/mines/cli/settings.h"
#include "games/mines/cli/text_game.h"
#include "games/mines/coach/player.h"
#include "games/mines/formats/position_file.h"
#include "games/mines/words/hints.h"
#include "games/mines/words/percent.h"
#include "games/mines/words/words.h"
#include "terminal/lines.h"
#include "terminal/search.h"

#include <cmath>

namespace parlor::mines {
namespace {

using namespace terminal;

std::string chancesPicture(const Position& position, const Analysis& analysis, const Console& console) {
    constexpr std::size_t columns = 3;
    const std::string picture = boardPicture(
        console, position.size(),
        [&](Cell cell) {
            const double chance = analysis.chances[cell];
            if (isNumber(position.sights[cell]))
                return "  " + glyphOf(position.sights[cell], console);
            if (chance == 0 || chance == 1)
                return chance == 0 ? console.inked(" ok", Ink::Green) : console.inked("  *", Ink::Red);
            return fmt::format("{:>2}%", wholePercent(chance));
        },
        columns);
    return picture + '\n' +
           (analysis.exact
                ? say("ok is safe, * is a mine, and the rest is each cell's exact chance of a mine.")
                : say("ok is safe and * is a mine. The position is too tangled to count, so the rest are "
                      "estimates."));
}

void report(const Position& position, const Place& place, const Arguments& arguments, const Console& console,
            Solver& solver) {
    // More than this would take gigabytes.
    constexpr double mostEdges = 60e6;
    constexpr double edgesPerSecond = 20e6;
    const std::optional<double> seconds = arguments.seconds("--time");
    try {
        const Analysis& analysis = solver.analyze(
            position, seconds ? std::llround(std::min(*seconds * edgesPerSecond, mostEdges)) : usualEdges);
        const Hint hint = hintFor(position, analysis, solver, {ruleFrom(arguments, FirstClick::Safe)});
        const std::string explanation = explanationOf(hint);
        if (!console.json()) {
            console.print(chancesPicture(position, analysis, console) + '\n' + explanation);
            return;
        }
        JsonLine object;
        object.add("safe", analysis.safe)
            .add("mines", analysis.mines)
            .add("probability", analysis.chances)
            .addFlag("exact", analysis.exact);
        hint.kind == Hint::Kind::Finished ? object.addNull("best") : object.add("best", hint.cell);
        if (hint.kind == Hint::Kind::Finished)
            object.addNull("method");
        else
            object.add("method", hint.deduction ? keyOf(hint.deduction->method) : "guess");
        console.print(object.add("explanation", explanation)
                          .add("steps", explanationSteps(hint))
                          .add("numbers", hint.deduction ? hint.deduction->numbers : std::vector<Cell>()));
    } catch (const Impossible& impossible) {
        throw InputError(place, impossibleText(impossible, position));
    }
}

void analyze(const Arguments& arguments, const Console& console) {
    ruleFrom(arguments, FirstClick::Safe);
    LineSource lines(*arguments.text("FILE"));
    PositionReader reader(lines.name());
    Solver solver;
    const std::optional<int> mines = arguments.number("--mines", 0, largestSide * largestSide);
    const auto take = [&](std::optional<TypedBoard> board) {
        if (!board)
            return;
        const Place place{lines.name(), board->line};
        if (board->mines && mines && board->mines != mines)
            throw InputError(place, say("The header gives {} as the number of mines, but --mines gives {}.",
                                        *board->mines, *mines));
        board->mines = mines ? mines : board->mines;
        report(withoutFlags(board->position()), place, arguments, console, solver);
    };
    while (const std::optional<std::string> line = lines.next())
        take(reader.take(*line));
    if (!interrupted())
        take(reader.finish());
}

void bench(const Arguments& arguments, const Console& console) {
    const Deal deal = dealFrom(arguments, arguments.seed());
    const int games = arguments.number("--games", 1, 1'000'000'000).value_or(1000);
    std::optional<Search> search(std::in_place, arguments, say("Playing"));
    const Tally tally = playMany(deal, games, search->budget());
    const double seconds = search->seconds();
    search.reset();
    const auto [low, high] = tally.interval();
    console.report(JsonLine()
                       .add("games", tally.games)
                       .add("wins", tally.wins)
                       .addReal("seconds", seconds)
                       .addReal("win_rate", tally.rate())
                       .addReal("low", low)
                       .addReal("high", high),
                   say("{}: won {} of {}, or {:.2f}% (95% interval {:.2f}% to {:.2f}%), in {:.1f} s.",
                       boardName(deal.board), groupedNumber(tally.wins), groupedNumber(tally.games),
                       100 * tally.rate(), 100 * low, 100 * high, seconds));
}

} // namespace

Command analyzeCommand() {
    return {
        .name = "analyze",
        .summary = say("Give each cell's chance of a mine, and the best move with its reason"),
        .examples = {"mines analyze position.mine", "mines analyze - --json"},
        .parameters = {{"FILE", "", say("One or more .mine positions, or - for standard input"),
                        Need::Required},
                       {"--mines", "N", say("The count of mines, for a position that has no header")},
                       {"--opening", "zero|safe",
                        say("For an untouched board: the first cell is a zero, or only safe (the default)")}},
        .run = analyze};
}

Command benchCommand() {
    std::vector<Parameter> parameters = boardParameters();
    parameters.push_back({"--games", "N", say("How many games (default: 1000)")});
    return {.name = "bench",
            .summary = say("Let the solver play, and count its wins"),
            .examples = {"mines bench --level expert --games 10000 --opening safe --seed 1"},
            .parameters = parameters,
            .run = bench};
}

} // namespace parlor::mines
