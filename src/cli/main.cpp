#include "cli/program.h"
#include "core/language.h"
#include "core/system/console.h"

#include <algorithm>

int main(int count, char** arguments) {
    const std::vector<std::string> words(arguments + 1, arguments + count);
    parlor::prepareConsole();
    // What a script reads must not change with its user's language.
    if (std::ranges::count(words, "--json") == 0) {
        parlor::translateSystemErrors();
        parlor::setLanguage(parlor::systemLanguage());
    }
    return parlor::terminal::runProgram(parlor::cli::program(), words);
}
