#include "cli/program.h"

#include "cli/daily.h"
#include "cli/history.h"
#include "cli/learn.h"
#include "cli/play.h"
#include "cli/records.h"
#include "cli/review.h"
#include "cli/statistics.h"
#include "games/bubbles/cli/commands.h"
#include "games/code/cli/commands.h"
#include "games/mice/cli/commands.h"
#include "games/mines/cli/commands.h"

namespace parlor::cli {
namespace {

std::vector<terminal::GameCommands> allGames() {
    return {mines::commands(), bubbles::commands(), code::commands(), mice::commands()};
}

} // namespace

terminal::Command program() {
    const std::vector<terminal::GameCommands> games = allGames();
    terminal::Command whole{.name = "parlor-cli",
                            .summary = say("Parlor's games for terminals and scripts"),
                            .examples = {"play mines"},
                            .subcommands = {playCommand(games)}};
    std::vector<GameKind> kinds;
    for (const terminal::GameCommands& game : games) {
        kinds.push_back(game.kind);
        if (game.command.subcommands.empty())
            continue;
        terminal::Command command = game.command;
        for (const terminal::Command& subcommand : command.subcommands)
            command.examples.push_back(subcommand.examples.front());
        whole.examples.push_back(command.examples.front());
        whole.subcommands.push_back(std::move(command));
    }
    whole.subcommands.push_back(dailyCommand(kinds));
    whole.subcommands.push_back(reviewCommand(games));
    whole.subcommands.push_back(learnCommand(games));
    whole.subcommands.push_back(statisticsCommand(kinds));
    whole.subcommands.push_back(historyCommand(kinds));
    std::ranges::move(recordCommands(kinds), std::back_inserter(whole.subcommands));
    return whole;
}

std::vector<std::string> textGames() {
    std::vector<std::string> keys;
    for (const terminal::GameCommands& game : allGames())
        if (game.deal)
            keys.push_back(game.kind.key);
    return keys;
}

} // namespace parlor::cli
