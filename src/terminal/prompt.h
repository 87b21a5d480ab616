#pragma once

#include <optional>
#include <string>

namespace parlor::terminal {

class Console;

/// The next line of standard input, with editing and history where a person is at a terminal. Nothing at
/// the end of input or after Ctrl+C.
std::optional<std::string> readLine(const Console& console);
/// Whether `readLine` has its next line already, as when a script sends many at once.
bool lineIsWaiting();

} // namespace parlor::terminal
