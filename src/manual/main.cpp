// Writes parlor-cli's man page and shell completions into a folder, from its own commands.

#include "cli/program.h"
#include "core/error.h"
#include "core/text_file.h"
#include "manual/formats.h"

#include <fmt/core.h>

int main(int count, char** words) try {
    using namespace parlor;
    if (count != 2)
        throw InputError("Usage: parlor-manual FOLDER");
    const std::string folder = std::string(words[1]) + '/';
    const terminal::Command program = cli::program();
    const std::vector<std::string> games = cli::textGames();
    writeTextFile(folder + "parlor-cli.6", manual::manPage(program));
    writeTextFile(folder + "parlor-cli", manual::bashCompletion(program, games));
    writeTextFile(folder + "_parlor-cli", manual::zshCompletion(program, games));
    writeTextFile(folder + "parlor-cli.fish", manual::fishCompletion(program, games));
} catch (const parlor::InputError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
