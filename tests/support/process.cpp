#include "support/process.h"

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

namespace parlor::test {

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
        kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }
}

Finished Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), outSoFar(),
            bytesOf(folder_ / "err")};
}

Finished run(const Words& command, const std::string& input) {
    return Process(command, input).wait();
}

std::string program(const std::string& name) {
    return PARLOR_BINARY_DIR "/bin/" + name;
}

Finished cli(Words arguments, const std::string& input) {
    const TempFolder data;
    arguments.insert(arguments.begin(),
                     {"env", "PARLOR_DATA_DIR=" + data.path().string(), program("parlor-cli")});
    return run(arguments, input);
}

nlohmann::json lastObject(const Finished& finished) {
    return nlohmann::json::parse(finished.out.substr(finished.out.rfind('\n', finished.out.size() - 2) + 1));
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(40);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(25));
    }
    return true;
}

} // namespace parlor::test
