#include "core/system/process.h"

#include <pwd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace parlor {
namespace {

std::atomic<bool> interruption = false;

} // namespace

std::string environmentValue(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path homeFolder() {
    const std::string home = environmentValue("HOME");
    const passwd* user = home.empty() ? getpwuid(getuid()) : nullptr;
    return user != nullptr ? user->pw_dir : home;
}

std::tm localTime(std::int64_t secondsSince1970) {
    const std::time_t seconds = secondsSince1970;
    std::tm local{};
    localtime_r(&seconds, &local);
    return local;
}

void surviveFailedWrites() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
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
