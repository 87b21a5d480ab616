#include "core/system/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace parlor {

FileLock::FileLock(const std::filesystem::path& file)
    : handle_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
    // Fall back to read-only: only network file systems need write access for a lock.
    if (handle_ < 0)
        handle_ = open(file.c_str(), O_RDONLY | O_CLOEXEC);
}

FileLock::~FileLock() {
    // A child process that is just starting shares the descriptor, so closing alone would not unlock.
    flock(handle_, LOCK_UN);
    close(handle_);
}

bool FileLock::acquire(Mode mode, std::chrono::milliseconds patience) const {
    const auto giveUp = std::chrono::steady_clock::now() + patience;
    while (flock(handle_, (mode == Mode::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0 &&
           errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() >= giveUp)
            return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return true;
}

} // namespace parlor
