#pragma once

namespace parlor::terminal {

/// After this, no closed pipe, full disk or Ctrl+C kills the program: it ends by itself, with an exit code.
void takeOverSignals();

/// Whether Ctrl+C has been pressed. Long work asks between steps.
bool interrupted();

} // namespace parlor::terminal
