#include "support/process.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <thread>

namespace parlor::test {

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
