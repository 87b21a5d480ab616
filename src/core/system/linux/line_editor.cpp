#include "core/system/console.h"

#include <editline/readline.h>

#include <cstdlib>
#include <memory>

namespace parlor {

std::optional<std::string> editLine(const char* prompt) {
    const std::unique_ptr<char, void (*)(void*)> line(readline(prompt), std::free);
    if (!line) {
        std::putchar('\n');
        return std::nullopt;
    }
    if (*line != '\0')
        add_history(line.get());
    return line.get();
}

} // namespace parlor
