#include "cli/program.h"
#include "core/say.h"

int main(int count, char** words) {
    parlor::useSystemLanguage();
    return parlor::terminal::runProgram(parlor::cli::program(), {words + 1, words + count});
}
