#include "terminal/prompt.h"

#include "core/system/console.h"
#include "core/system/files.h"
#include "terminal/console.h"

namespace parlor::terminal {
namespace {

// No move is nearly this long, so the rest of such a line can be dropped unread.
constexpr std::size_t longestLine = 4096;

/// Standard input, read ahead in blocks. Unlike stdio, it can tell whether a whole line is buffered.
class PipedInput {
public:
    std::optional<std::string> nextLine() {
        std::string line;
        while (!rest_.empty() || readBlock()) {
            const std::size_t end = std::min(rest_.find('\n'), rest_.size());
            line += rest_.substr(0, std::min(end, longestLine - line.size()));
            const bool ended = end < rest_.size();
            rest_.remove_prefix(ended ? end + 1 : end);
            if (ended)
                return line;
        }
        return line.empty() ? std::nullopt : std::optional(line);
    }

    bool hasLine() const { return rest_.find('\n') != std::string_view::npos; }

private:
    bool readBlock() {
        try {
            rest_ = block_ = InputFile("-").nextBlock();
        } catch (const std::system_error&) {
            return false; // Ctrl+C, or no input at all.
        }
        return !rest_.empty();
    }

    std::string block_;
    std::string_view rest_;
};

PipedInput pipedInput;

} // namespace

std::optional<std::string> readLine(const Console& console) {
    if (interrupted())
        return std::nullopt;
    const bool person = !console.json() && isTerminal(stdin) && isTerminal(stdout);
    return person ? editLine("> ") : pipedInput.nextLine();
}

bool lineIsWaiting() {
    return pipedInput.hasLine();
}

} // namespace parlor::terminal
