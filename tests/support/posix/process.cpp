#include "support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace parlor::test {
namespace {

// The sanitizers reserve terabytes.
#ifdef PARLOR_SANITIZED
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

} // namespace

Process::Process(const Words& command, const std::string& input) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, folder_.write("in", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, (folder_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&files, 2, (folder_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
    std::vector<char*> arguments;
    for (const std::string& word : command)
        arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    const int error = posix_spawnp(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0)
        throw std::runtime_error("cannot start " + command.front());
}

Process::~Process() {
    if (id_ != 0) {
        ::kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }
}

Finished Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), outSoFar(),
            bytesOf(folder_ / "err")};
}

void Process::kill() const {
    ::kill(id_, SIGKILL);
}

Words withinAGigabyte(Words command) {
    if (!sanitized)
        command.insert(command.begin(), {"bash", "-c", R"(ulimit -v 1048576; exec "$0" "$@")"});
    return command;
}

} // namespace parlor::test
