#include "support/process.h"

#include "core/system/windows/wide_text.h"

#include <windows.h>

#include <map>
#include <utility>

namespace parlor::test {
namespace {

HANDLE inherited(const std::string& file, DWORD access) {
    SECURITY_ATTRIBUTES inherit{.nLength = sizeof inherit, .bInheritHandle = TRUE};
    return CreateFileA(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherit,
                       OPEN_ALWAYS, 0, nullptr);
}

/// Sets the variables of a command that starts with "env" while it lives, and takes them off the command.
class Variables {
public:
    explicit Variables(Words& command) {
        if (command.front() != "env")
            return;
        auto word = command.begin() + 1;
        for (; word->find('=') != std::string::npos; ++word) {
            const std::string name = word->substr(0, word->find('='));
            const char* value = std::getenv(name.c_str());
            before_.emplace(name, value != nullptr ? value : "");
            _putenv(word->c_str());
        }
        command.erase(command.begin(), word);
    }
    ~Variables() {
        for (const auto& [name, value] : before_)
            _putenv_s(name.c_str(), value.c_str());
    }
    Variables(const Variables&) = delete;
    Variables& operator=(const Variables&) = delete;

private:
    std::map<std::string, std::string> before_;
};

/// An open handle keeps a process's number from being reused.
std::map<int, HANDLE> running;

} // namespace

Process::Process(const Words& command, const std::string& input) {
    Words words = command;
    const Variables variables(words);
    std::wstring line = commandLine(words);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = inherited(folder_.write("in", input), GENERIC_READ),
                         .hStdOutput = inherited(folder_ / "out", GENERIC_WRITE),
                         .hStdError = inherited(folder_ / "err", GENERIC_WRITE)};
    PROCESS_INFORMATION started{};
    const BOOL made =
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &started);
    for (HANDLE handle : {startup.hStdInput, startup.hStdOutput, startup.hStdError, started.hThread})
        CloseHandle(handle);
    if (made == 0)
        throw std::runtime_error("cannot start " + words.front());
    id_ = static_cast<int>(started.dwProcessId);
    running[id_] = started.hProcess;
}

Process::~Process() {
    if (id_ != 0) {
        kill();
        wait();
    }
}

Finished Process::wait() {
    HANDLE process = running.extract(std::exchange(id_, 0)).mapped();
    WaitForSingleObject(process, INFINITE);
    DWORD code = 0;
    GetExitCodeProcess(process, &code);
    CloseHandle(process);
    return {static_cast<int>(code), outSoFar(), bytesOf(folder_ / "err")};
}

void Process::kill() const {
    TerminateProcess(running.at(id_), killed);
}

Words withinAGigabyte(Words command) {
    return command;
}

} // namespace parlor::test
