#pragma once

#include "terminal/arguments.h"
#include "terminal/console.h"

#include <functional>
#include <string>
#include <vector>

namespace parlor::terminal {

enum class Need { Optional, Required };

/// Thrown after printing a negative result, such as a replay that does not verify, to exit with code 1.
class NegativeVerdict : public std::exception {};

/// A flag ("--size", with the value name "WxH", or none for a switch), or an operand if its name has no
/// dashes ("LEVEL"). An operand such as "ROW..." takes any number of words.
struct Parameter {
    std::string name;
    std::string valueName;
    std::string help;
    Need need = Need::Optional;
};

/// A command as data: either it runs, or it has subcommands.
struct Command {
    std::string name;
    std::string summary;
    std::vector<std::string> examples; ///< Without the program's name.
    std::vector<Parameter> parameters;
    std::function<void(const Arguments&, const Console&)> run;
    std::vector<Command> subcommands;
};

/// The flags that every command takes.
std::vector<Parameter> commonParameters();
/// The flag that goes with Arguments::forEachSeed.
Parameter countParameter();

/// Parses the command line, with the common flags anywhere in it, and runs what it names. Returns the
/// exit code: 0 for done, 1 for a negative verdict, 2 for bad usage or input.
int runProgram(const Command& program, const std::vector<std::string>& words);

} // namespace parlor::terminal
