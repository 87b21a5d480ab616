#pragma once

#include "core/grid.h"
#include "terminal/json_line.h"

#include <exception>
#include <functional>
#include <string>
#include <string_view>

namespace parlor::terminal {

enum class Format { ForPeople, Json };

/// The values are ANSI SGR codes.
enum class Ink { Plain = 0, Bold = 1, Faint = 2, Red = 31, Green, Yellow, Blue, Magenta, Cyan, White };

/// The reader has closed the pipe, as `head` does. It is no error.
class OutputClosed : public std::exception {};

/// Standard output, in the format that the user asked for.
class Console {
public:
    explicit Console(Format format);

    bool json() const { return format_ == Format::Json; }

    /// Both overloads add a newline and flush. They throw OutputClosed, or InputError if writing fails.
    void print(std::string_view text) const;
    void print(const JsonLine& object) const;
    /// Prints whichever suits the format.
    void report(const JsonLine& object, std::string_view text) const;

    /// Coloured only on a terminal, and not with NO_COLOR.
    std::string inked(std::string_view text, Ink ink) const;

private:
    Format format_;
    bool colour_;
};

/// These write to standard error, also with --json.
void printWarning(std::string_view text);
void printError(std::string_view text);

/// A board with X along the top and Y down the side. Each glyph is `glyphWidth` columns wide.
std::string boardPicture(const Console& console, Size size, const std::function<std::string(Cell)>& glyph,
                         std::size_t glyphWidth = 1);

} // namespace parlor::terminal
