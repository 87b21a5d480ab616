#include "core/system/process.h"

#include <pwd.h>
#include <unistd.h>

#include <csignal>

namespace parlor {

std::filesystem::path usualDataFolder() {
    if (const std::filesystem::path data = environmentValue("XDG_DATA_HOME"); data.is_absolute())
        return data / "parlor";
    const std::string home = environmentValue("HOME");
    const passwd* user = home.empty() ? getpwuid(getuid()) : nullptr;
    return std::filesystem::path(user != nullptr ? user->pw_dir : home) / ".local/share/parlor";
}

std::string systemLanguages() {
    return {};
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

} // namespace parlor
