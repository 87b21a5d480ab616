#pragma once

#include "terminal/command.h"

// One command with its full path, for the man page and the shell completions.
namespace parlor::manual {

struct Entry {
    /// The words that lead to it, after the program's name.
    std::string path;
    const terminal::Command* command = nullptr;
};

/// Every command, starting with the program itself. Each comes before its subcommands.
std::vector<Entry> entriesOf(const terminal::Command& program);

std::string manPage(const terminal::Command& program);
std::string bashCompletion(const terminal::Command& program, const std::vector<std::string>& games);
std::string fishCompletion(const terminal::Command& program, const std::vector<std::string>& games);
std::string zshCompletion(const terminal::Command& program, const std::vector<std::string>& games);

} // namespace parlor::manual
