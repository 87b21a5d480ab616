#include "core/system/console.h"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <clocale>
#include <csignal>

namespace parlor {
namespace {

std::atomic<bool> interruption = false;

} // namespace

void prepareConsole() {
    std::setlocale(LC_CTYPE, "");
}

void reachConsole() {}

void translateSystemErrors() {
    std::setlocale(LC_MESSAGES, "");
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool wroteToClosedPipe() {
    return errno == EPIPE;
}

void catchInterruption() {
    // No SA_RESTART, so that a read that is waiting for input returns.
    struct sigaction action {};
    action.sa_handler = [](int) { interruption = true; };
    sigaction(SIGINT, &action, nullptr);
}

bool interrupted() {
    return interruption;
}

} // namespace parlor
