#pragma once

#include "support/files.h"

#include <nlohmann/json_fwd.hpp>

#include <vector>

namespace parlor::test {

using Words = std::vector<std::string>;

struct Finished {
    int code = 0; ///< 128 + the signal, if one ended it.
    std::string out;
    std::string err;
};

/// A running program, which is ended with this object. Start `command` with "env" to set variables.
class Process {
public:
    explicit Process(const Words& command, const std::string& input = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    int id() const { return id_; }
    std::string outSoFar() const { return bytesOf(folder_ / "out"); }
    Finished wait();
    /// Ends it with no warning. Its exit code is then `killed`.
    void kill() const;
    static constexpr int killed = 137;

private:
    TempFolder folder_;
    int id_ = 0;
};

Finished run(const Words& command, const std::string& input = {});
/// The same command with its memory capped, where the system can do that.
Words withinAGigabyte(Words command);
std::string program(const std::string& name);
Finished cli(Words arguments, const std::string& input = {});
/// The last line that it printed.
nlohmann::json lastObject(const Finished& finished);

/// Polls, generously, since the machine may be busy. False if it never came true.
bool eventually(const std::function<bool()>& condition);

} // namespace parlor::test
