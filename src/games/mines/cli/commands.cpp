#include "games/mines/cli/commands.h"

#include "core/system/console.h"
#include "games/mines/cli/files.h"
#include "games/mines/cli/settings.h"
#include "games/mines/cli/solving.h"
#include "games/mines/cli/text_game.h"
#include "games/mines/coach/grading.h"
#include "games/mines/formats/rows.h"
#include "games/mines/play/kind.h"
#include "games/mines/rules/bbbv.h"
#include "games/mines/words/hints.h"
#include "games/mines/words/words.h"

namespace parlor::mines {
namespace {

using namespace terminal;

void generate(const Arguments& arguments, const Console& console) {
    Deal wanted = dealFrom(arguments, 0);
    wanted.first = arguments.cell("--first", wanted.board.size);
    arguments.forEachSeed([&](Seed seed) {
        wanted.seed = seed;
        const std::optional<Deal> found = wanted.noGuess ? searchNoGuess(wanted, arguments) : wanted;
        if (!found) {
            printError(interrupted() ? say("Stopped before a board was found.") : noFairBoardText(wanted));
            throw NegativeVerdict();
        }
        const Deal& deal = *found;
        const Layout layout = layMines(deal);
        const std::vector<std::string> rows = layoutRows(layout);
        const std::string id = idOf(deal).text();
        const int bbbv = bbbvOf(layout);
        JsonLine object;
        object.add("id", id)
            .add("width", deal.board.size.width)
            .add("height", deal.board.size.height)
            .add("first", *deal.first)
            .add("rows", rows)
            .add("bbbv", bbbv);
        std::string heading = say("{}: {}, first cell {},{}, 3BV {}", id, boardName(deal.board),
                                  deal.first->x, deal.first->y, bbbv);
        if (const std::optional<Method> logic = deal.noGuess && !deal.logic ? logicOf(deal) : deal.logic) {
            object.add("logic", keyOf(*logic));
            heading += ", " + say("logic: {}", keyOf(*logic));
        }
        console.report(object, heading + '\n' + joined(rows, "\n"));
    });
}

} // namespace

GameCommands commands() {
    Command generating{.name = "generate",
                       .summary = say("Deal boards and show where the mines lie"),
                       .examples = {"mines generate --level expert --first 3,3 --no-guess",
                                    "mines generate --size 20x10 --mines 30 --first 0,0 --count 100 --json"},
                       .parameters = dealParameters(),
                       .run = generate};
    generating.parameters.push_back(
        {"--first", "X,Y", say("The first cell, counted from 0"), Need::Required});
    generating.parameters.push_back(countParameter());
    return {.kind = kind(),
            .command = {.name = std::string(gameKey),
                        .summary = title(),
                        .subcommands = {generating, analyzeCommand(), clicksCommand(), benchCommand(),
                                        replayCommand(), convertCommand()}},
            .settings = dealParameters(),
            .deal = [](const Arguments& arguments, Seed seed) { return idOf(dealFrom(arguments, seed)); },
            .textGame = textGame,
            .textCourse = textCourse};
}

} // namespace parlor::mines
