#pragma once

#include <optional>
#include <string>

namespace parlor::terminal {

class Console;

/// The next line of standard input, with editing and history where a person is at a terminal. Nothing at
/// the end of input or after Ctrl+C.
std::optional<std::string> readLine(const Console& console);

} // namespace parlor::terminal
