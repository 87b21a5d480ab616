#include "terminal/command.h"

#include "core/error.h"
#include "core/say.h"
#include "core/system/console.h"
#include "core/system/process.h"
#include "core/text.h"
#include "core/version.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace parlor::terminal {
namespace {

constexpr int badInput = 2;

/// CLI11 only splits the words. Numbers stay text, since it reads 010 as 8 and accepts -1 as unsigned.
void declare(CLI::App& parser, const Parameter& parameter, Arguments& arguments) {
    if (parameter.name.starts_with('-') && parameter.valueName.empty()) {
        parser.add_flag_callback(
            parameter.name, [&arguments, name = parameter.name] { arguments.put(name, {""}); },
            parameter.help);
        return;
    }
    if (parameter.name.ends_with("...")) {
        parser
            .add_option_function<std::vector<std::string>>(
                parameter.name.substr(0, parameter.name.find('.')),
                [&arguments, name = parameter.name](const std::vector<std::string>& words) {
                    arguments.put(name, words);
                },
                parameter.help)
            ->type_name(parameter.valueName);
        return;
    }
    parser
        .add_option_function<std::string>(
            parameter.name,
            [&arguments, name = parameter.name](const std::string& value) { arguments.put(name, {value}); },
            parameter.help)
        ->type_name(parameter.valueName)
        ->multi_option_policy(parameter.name.starts_with('-') ? CLI::MultiOptionPolicy::TakeLast
                                                              : CLI::MultiOptionPolicy::Throw)
        ->required(parameter.need == Need::Required);
}

void declare(CLI::App& parser, const Command& command, const std::string& program, Arguments& arguments) {
    for (const Parameter& parameter : command.parameters)
        declare(parser, parameter, arguments);
    for (const Parameter& parameter : commonParameters())
        declare(parser, parameter, arguments);
    parser.set_version_flag("--version", fmt::format("{} {}", program, version()), say("Print the version"));

    std::string examples = say("Examples:");
    for (const std::string& example : command.examples)
        examples += fmt::format("\n  {} {}", program, example);
    parser.footer(examples);
    parser.require_subcommand(0, 1);
    for (const Command& subcommand : command.subcommands)
        declare(*parser.add_subcommand(subcommand.name, subcommand.summary), subcommand, program, arguments);
}

struct Choice {
    const Command* command;
    const CLI::App* parser;
    std::string path;
};

/// The deepest command that the words have named.
Choice chosen(const Command& program, const CLI::App& parser) {
    Choice choice{&program, &parser, program.name};
    while (!choice.parser->get_subcommands().empty()) {
        choice.parser = choice.parser->get_subcommands().front();
        choice.command =
            &*std::ranges::find(choice.command->subcommands, choice.parser->get_name(), &Command::name);
        choice.path += ' ' + choice.command->name;
    }
    return choice;
}

[[noreturn]] void refuseUsage(const Choice& choice, const std::string& cause) {
    throw InputError(say("{} See \"{} --help\".", cause, choice.path));
}

std::string commandList(const Command& command) {
    std::vector<std::string> names;
    names.reserve(command.subcommands.size());
    for (const Command& subcommand : command.subcommands)
        names.push_back(subcommand.name);
    return joined(names, ", ");
}

/// Reports an unknown word before a missing flag, since the word is probably that flag mistyped.
std::string causeOf(const CLI::ParseError& error, const Choice& choice, const CLI::App& parser) {
    const std::vector<std::string> stray = parser.remaining(true);
    if (stray.empty())
        return std::string(error.what()) + '.';
    if (stray.front().starts_with('-'))
        return say("There is no flag {} here.", quotedText(stray.front()));
    if (!choice.command->run)
        return say("There is no command {}. The commands are: {}.", quotedText(stray.front()),
                   commandList(*choice.command));
    return say("{} is one word too many.", quotedText(stray.front()));
}

void parseAndRun(const Command& program, const std::vector<std::string>& words) {
    Arguments arguments;
    CLI::App parser(program.summary, program.name);
    parser.allow_windows_style_options(false); // A path may start with a slash.
    parser.set_help_flag("-h,--help", say("Print this help"));
    declare(parser, program, program.name, arguments);
    try {
        parser.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::CallForVersion& shown) {
        Console(Format::ForPeople).print(shown.what());
        return;
    } catch (const CLI::CallForHelp&) {
        const Choice choice = chosen(program, parser);
        const std::size_t lastSpace = choice.path.rfind(' ');
        const std::string parents = lastSpace == std::string::npos ? "" : choice.path.substr(0, lastSpace);
        Console(Format::ForPeople).print(trimmed(choice.parser->help(parents)));
        return;
    } catch (const CLI::ParseError& error) {
        const Choice choice = chosen(program, parser);
        refuseUsage(choice, causeOf(error, choice, parser));
    }

    const Choice choice = chosen(program, parser);
    if (!choice.command->run)
        refuseUsage(choice, say("Name a command: {}.", commandList(*choice.command)));
    // A bad common flag is refused even by a command that has no use for it.
    arguments.seed();
    arguments.seconds("--time");
    arguments.number("--threads", 1, 1024);
    choice.command->run(arguments, Console(arguments.has("--json") ? Format::Json : Format::ForPeople));
}

} // namespace

std::vector<Parameter> commonParameters() {
    return {{"--json", "", say("Print one JSON object a line")},
            {"--seed", "N", say("Make random deals repeatable")},
            {"--time", "SECONDS", say("The time limit, for commands that search")},
            {"--threads", "N", say("The threads to use, for commands that search (default: all cores)")}};
}

Parameter countParameter() {
    return {"--count", "N", say("How many boards (default: 1)")};
}

int runProgram(const Command& program, const std::vector<std::string>& words) {
    surviveFailedWrites();
    catchInterruption();
    try {
        parseAndRun(program, words);
        return 0;
    } catch (const OutputClosed&) {
        return 0;
    } catch (const NegativeVerdict&) {
        return 1;
    } catch (const std::exception& error) {
        printError(error.what());
        return badInput;
    }
}

} // namespace parlor::terminal
