#pragma once

#include <cstdio>
#include <optional>
#include <string>

// The standard streams, and the terminal or console behind them.
namespace parlor {

/// After this the standard streams pass bytes as they are, and a console takes UTF-8 and colours.
void prepareConsole();
/// Lets the window's program print to the console that started it. On Windows it has none by itself.
void reachConsole();
/// After this, the system's reasons for a failure are in the user's language.
void translateSystemErrors();

bool isTerminal(std::FILE* stream);
/// Whether the write that has just failed went to a pipe that nobody reads.
bool wroteToClosedPipe();

/// A line from the terminal, with editing and history. Nothing at the end of input or after Ctrl+C.
std::optional<std::string> editLine(const char* prompt);

/// After this, Ctrl+C only sets `interrupted`, so that the program can stop cleanly.
void catchInterruption();
/// Whether Ctrl+C has been pressed. Long tasks poll this between steps.
bool interrupted();

} // namespace parlor
