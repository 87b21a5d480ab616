#include "terminal/signals.h"

#include <csignal>

namespace parlor::terminal {
namespace {

volatile std::sig_atomic_t interruption = 0;

} // namespace

void takeOverSignals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // No SA_RESTART, so that a read that is waiting for input returns.
    struct sigaction action {};
    action.sa_handler = [](int) { interruption = 1; };
    sigaction(SIGINT, &action, nullptr);
}

bool interrupted() {
    return interruption != 0;
}

} // namespace parlor::terminal
