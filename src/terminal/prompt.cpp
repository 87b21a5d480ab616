#include "terminal/prompt.h"

#include "core/system/files.h"
#include "core/system/process.h"
#include "terminal/console.h"

#include <editline/readline.h>

#include <cstdio>
#include <cstdlib>
#include <memory>

namespace parlor::terminal {
namespace {

// No move is nearly this long, so the rest of such a line can be dropped unread.
constexpr std::size_t longestLine = 4096;

std::optional<std::string> editLine() {
    const std::unique_ptr<char, void (*)(void*)> line(readline("> "), std::free);
    if (!line) {
        std::putchar('\n');
        return std::nullopt;
    }
    if (*line != '\0')
        add_history(line.get());
    return line.get();
}

std::optional<std::string> pipedLine() {
    std::string line;
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
        if (byte == EOF)
            return line.empty() ? std::nullopt : std::optional(line);
        if (line.size() < longestLine)
            line += static_cast<char>(byte);
    }
    return line;
}

} // namespace

std::optional<std::string> readLine(const Console& console) {
    if (interrupted())
        return std::nullopt;
    const bool person = !console.json() && isTerminal(stdin) && isTerminal(stdout);
    return person ? editLine() : pipedLine();
}

} // namespace parlor::terminal
