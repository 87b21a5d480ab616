#include "cli/program.h"
#include "core/language.h"

#include <algorithm>
#include <clocale>

int main(int count, char** arguments) {
    const std::vector<std::string> words(arguments + 1, arguments + count);
    std::setlocale(LC_CTYPE, "");
    // What a script reads must not change with its user's language.
    if (std::ranges::count(words, "--json") == 0) {
        std::setlocale(LC_MESSAGES, "");
        parlor::setLanguage(parlor::systemLanguage());
    }
    return parlor::terminal::runProgram(parlor::cli::program(), words);
}
