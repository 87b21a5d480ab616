#include "core/text.h"
#include "core/version.h"
#include "manual/formats.h"

#include <fmt/core.h>

namespace parlor::manual {
namespace {

using namespace terminal;

void gather(const Command& command, const std::string& path, std::vector<Entry>& entries) {
    entries.push_back({path, &command});
    for (const Command& subcommand : command.subcommands)
        gather(subcommand, path.empty() ? subcommand.name : path + ' ' + subcommand.name, entries);
}

/// Escapes text for roff, so that it is also safe at the start of a line.
std::string escaped(std::string_view text) {
    std::string result = "\\&";
    for (const char letter : text) {
        switch (letter) {
        case '\\': result += "\\e"; break;
        case '-': result += "\\-"; break;
        case '\'': result += "\\(aq"; break;
        case '\n': result += "\n.br\n\\&"; break;
        default: result += letter;
        }
    }
    return result;
}

std::string listOf(const std::vector<Parameter>& parameters) {
    std::string text;
    for (const Parameter& parameter : parameters)
        text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", escaped(parameter.name),
                            escaped(parameter.valueName), escaped(parameter.help));
    return text;
}

} // namespace

std::vector<Entry> entriesOf(const Command& program) {
    std::vector<Entry> entries;
    gather(program, "", entries);
    return entries;
}

std::string manPage(const Command& program) {
    std::string page = fmt::format(
        ".TH {} 6 \"\" \"Parlor {}\"\n.SH NAME\n{} \\- {}\n.SH SYNOPSIS\n.B {}\n.I COMMAND\n.RI [ OPTIONS ]\n"
        ".SH OPTIONS\nThese may stand anywhere. Every command also takes \\fB\\-\\-help\\fR and "
        "\\fB\\-\\-version\\fR.\n{}.SH COMMANDS\n",
        upperCase(program.name), version(), program.name, program.summary, escaped(program.name),
        listOf(commonParameters()));
    for (const auto& [path, command] : entriesOf(program)) {
        if (!command->run)
            continue;
        page += fmt::format(".SS \"{}\"\n{}.\n{}.PP\n", path, escaped(command->summary),
                            listOf(command->parameters));
        for (const std::string& example : command->examples)
            page += escaped("$ " + program.name + ' ' + example) + "\n.br\n";
    }
    return page + ".SH EXIT STATUS\n0 when done, 1 for a negative verdict, and 2 for bad usage or input.\n"
                  ".SH SEE ALSO\n.BR parlor (6),\nwhich also names the files and variables that both "
                  "programs use.\n";
}

} // namespace parlor::manual
