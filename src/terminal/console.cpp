#include "terminal/console.h"

#include "core/error.h"
#include "core/say.h"
#include "core/system/console.h"
#include "core/system/process.h"

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace parlor::terminal {
namespace {

bool wantsColour() {
    return isTerminal(stdout) && environmentValue("NO_COLOR").empty() && environmentValue("TERM") != "dumb";
}

bool writeLine(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
           std::fputc('\n', stream) != EOF && std::fflush(stream) == 0;
}

} // namespace

Console::Console(Format format) : format_(format), colour_(format == Format::ForPeople && wantsColour()) {}

void Console::print(std::string_view text) const {
    if (writeLine(stdout, text))
        return;
    if (wroteToClosedPipe())
        throw OutputClosed();
    throw InputError(say("Cannot write to standard output: {}.", std::strerror(errno)));
}

void Console::print(const JsonLine& object) const {
    print(object.text());
}

void Console::report(const JsonLine& object, std::string_view text) const {
    if (json())
        print(object);
    else
        print(text);
}

std::string Console::inked(std::string_view text, Ink ink) const {
    if (!colour_ || ink == Ink::Plain)
        return std::string(text);
    return fmt::format("\x1B[{}m{}\x1B[0m", static_cast<int>(ink), text);
}

void printWarning(std::string_view text) {
    writeLine(stderr, say("parlor-cli: warning: {}", text));
}

void printError(std::string_view text) {
    writeLine(stderr, fmt::format("parlor-cli: {}", text));
}

std::string boardPicture(const Console& console, Size size, const std::function<std::string(Cell)>& glyph,
                         std::size_t glyphWidth) {
    const std::size_t columnWidth = std::max(std::to_string(size.width - 1).size(), glyphWidth) + 1;
    const std::size_t margin = std::to_string(size.height - 1).size() + 1;
    std::string heading(margin + 1, ' ');
    for (int x = 0; x < size.width; ++x)
        heading += fmt::format("{:>{}}", x, columnWidth);

    std::string picture = console.inked(heading, Ink::Faint);
    for (int y = 0; y < size.height; ++y) {
        picture += '\n' + console.inked(fmt::format("{:>{}} ", y, margin), Ink::Faint);
        for (int x = 0; x < size.width; ++x)
            picture += std::string(columnWidth - glyphWidth, ' ') + glyph({x, y});
    }
    return picture;
}

} // namespace parlor::terminal
