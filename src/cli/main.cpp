#include "cli/play.h"
#include "cli/records.h"
#include "cli/review.h"
#include "cli/statistics.h"
#include "games/bubbles/cli/commands.h"
#include "games/code/cli/commands.h"
#include "games/mice/cli/commands.h"
#include "games/mines/cli/commands.h"

int main(int count, char** words) {
    using namespace parlor;
    useSystemLanguage();
    const std::vector<terminal::GameCommands> games{
        mines::commands(),
        bubbles::commands(),
        code::commands(),
        mice::commands(),
    };

    terminal::Command program{.name = "parlor-cli",
                              .summary = say("Parlor's games for terminals and scripts"),
                              .examples = {"play mines"},
                              .subcommands = {cli::playCommand(games)}};
    std::vector<GameKind> kinds;
    for (const terminal::GameCommands& game : games) {
        kinds.push_back(game.kind);
        terminal::Command command = game.command;
        for (const terminal::Command& subcommand : command.subcommands)
            command.examples.push_back(subcommand.examples.front());
        program.examples.push_back(command.examples.front());
        program.subcommands.push_back(std::move(command));
    }
    program.subcommands.push_back(cli::reviewCommand(kinds));
    program.subcommands.push_back(cli::statisticsCommand(kinds));
    std::ranges::move(cli::recordCommands(kinds), std::back_inserter(program.subcommands));
    return terminal::runProgram(program, {words + 1, words + count});
}
