#include "core/text.h"
#include "manual/formats.h"

#include <fmt/core.h>

namespace parlor::manual {
namespace {

using namespace terminal;

struct Offer {
    /// Commands, or the names of games.
    std::vector<std::string> words;
    std::vector<std::string> flags{"--help", "--version"};
    bool files = false;
};

Offer offerOf(const Command& command, const std::vector<std::string>& games) {
    Offer offer;
    for (const Command& subcommand : command.subcommands)
        offer.words.push_back(subcommand.name);
    if (command.name == "play")
        offer.words = games;
    for (const std::vector<Parameter>& parameters : {command.parameters, commonParameters()}) {
        for (const Parameter& parameter : parameters) {
            if (parameter.name.starts_with('-'))
                offer.flags.push_back(parameter.name);
            offer.files |=
                offer.words.empty() && (!parameter.name.starts_with('-') || parameter.valueName == "FILE");
        }
    }
    return offer;
}

/// Formats `form` for each command with its path, its words, its flags, and 1 if it takes files.
std::string casesOf(const Command& program, const std::vector<std::string>& games, const char* form) {
    std::string text;
    for (const auto& [path, command] : entriesOf(program)) {
        const Offer offer = offerOf(*command, games);
        text += fmt::format(fmt::runtime(form), path.empty() ? "" : ' ' + path, joined(offer.words, " "),
                            joined(offer.flags, " "), offer.files ? 1 : 0);
    }
    return text;
}

/// The shell function that looks up a command's completions, in syntax that both bash and zsh accept.
std::string lookUp(const Command& program, const std::vector<std::string>& games) {
    return "_parlor_cli_offer() {\n    case $1 in\n" +
           casesOf(program, games, "    '{}') names='{}' flags='{}' files={} ;;\n") +
           "    *) return 1 ;;\n    esac\n}\n\n";
}

} // namespace

std::string bashCompletion(const Command& program, const std::vector<std::string>& games) {
    return lookUp(program, games) + R"sh(_parlor_cli() {
    local typed=${COMP_WORDS[COMP_CWORD]} route='' word names flags files
    _parlor_cli_offer ''
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if _parlor_cli_offer "$route $word"; then route+=" $word"; fi
    done
    if [[ $typed == -* ]]; then names=$flags files=0; fi
    mapfile -t COMPREPLY < <(compgen -W "$names" -- "$typed")
    if ((files)); then compopt -o default; fi
}

complete -F _parlor_cli parlor-cli
)sh";
}

std::string zshCompletion(const Command& program, const std::vector<std::string>& games) {
    return "#compdef parlor-cli\n\n" + lookUp(program, games) + R"sh(local route='' word names flags files
_parlor_cli_offer ''
for word in ${words[2,CURRENT-1]}; do
    if _parlor_cli_offer "$route $word"; then route+=" $word"; fi
done
if [[ $PREFIX == -* ]]; then
    compadd -- ${=flags}
elif ((files)); then
    _files
else
    compadd -- ${=names}
fi
)sh";
}

std::string fishCompletion(const Command& program, const std::vector<std::string>& games) {
    return "function __parlor_cli_offer\n    switch $argv[1]\n" +
           casesOf(program, games, "    case '{}'\n        printf '%s\\n' '{}' '{}' {}\n") + R"sh(    case '*'
        return 1
    end
end

function __parlor_cli_complete
    set -l route ''
    for word in (commandline -opc)[2..]
        __parlor_cli_offer "$route $word" >/dev/null; and set route "$route $word"
    end
    set -l offer (__parlor_cli_offer "$route")
    if string match -q -- '-*' (commandline -ct)
        string split -- ' ' $offer[2]
    else if test $offer[3] = 1
        __fish_complete_path (commandline -ct)
    else
        string split -n -- ' ' $offer[1]
    end
end

complete -c parlor-cli -f -a '(__parlor_cli_complete)'
)sh";
}

} // namespace parlor::manual
