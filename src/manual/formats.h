#pragma once

#include "terminal/command.h"

// A program's commands, as the manual and the shells want them.
namespace parlor::manual {

struct Entry {
    /// The words that lead to it, after the program's name.
    std::string path;
    const terminal::Command* command = nullptr;
};

/// The program itself first, and each command before its own.
std::vector<Entry> entriesOf(const terminal::Command& program);

std::string manPage(const terminal::Command& program);
std::string bashCompletion(const terminal::Command& program, const std::vector<std::string>& games);
std::string fishCompletion(const terminal::Command& program, const std::vector<std::string>& games);
std::string zshCompletion(const terminal::Command& program, const std::vector<std::string>& games);

} // namespace parlor::manual
