#include "core/system/console.h"

#include "core/system/files.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>

namespace parlor {
namespace {

std::atomic<bool> interruption = false;

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// The console outlives the program, so it gets its own settings back.
class ConsoleSettings {
public:
    ConsoleSettings() {
        SetConsoleOutputCP(CP_UTF8);
        if (GetConsoleMode(screen_, &mode_) != 0)
            SetConsoleMode(screen_, mode_ | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ~ConsoleSettings() {
        std::fflush(nullptr);
        SetConsoleMode(screen_, mode_);
        SetConsoleOutputCP(codePage_);
    }
    ConsoleSettings(const ConsoleSettings&) = delete;
    ConsoleSettings& operator=(const ConsoleSettings&) = delete;

private:
    UINT codePage_ = GetConsoleOutputCP();
    HANDLE screen_ = handleOf(isTerminal(stdout) ? stdout : stderr);
    DWORD mode_ = 0;
};

BOOL WINAPI takeInterruption(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        return FALSE;
    interruption = true;
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr); // A read that is waiting for input returns.
    return TRUE;
}

} // namespace

void prepareConsole() {
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    // Unbuffered, the bytes of a character or an escape code could reach the console apart.
    for (std::FILE* stream : {stdout, stderr})
        std::setvbuf(stream, nullptr, _IOFBF, 4096);
    static const ConsoleSettings settings;
}

void reachConsole() {
    if (AttachConsole(ATTACH_PARENT_PROCESS) == 0)
        return;
    // The shell does not wait for a window, so a later Ctrl+C is not meant for it.
    SetConsoleCtrlHandler(nullptr, TRUE);
    for (std::FILE* stream : {stdout, stderr})
        if (_fileno(stream) < 0)
            std::freopen("CONOUT$", "w+b", stream);
    static const ConsoleSettings settings;
}

void translateSystemErrors() {}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0; // _isatty would also take NUL for one.
    return _fileno(stream) >= 0 && GetConsoleMode(handleOf(stream), &mode) != 0;
}

bool wroteToClosedPipe() {
    return errno == EPIPE || _doserrno == ERROR_NO_DATA || _doserrno == ERROR_PIPE_NOT_CONNECTED;
}

/// The console itself edits the line and keeps the history.
std::optional<std::string> editLine(const char* prompt) {
    std::fputs(prompt, stdout);
    std::fflush(stdout);
    std::string line;
    try {
        line = InputFile("-").nextBlock();
    } catch (const std::system_error&) {
        line.clear(); // Ctrl+C.
    }
    if (!line.empty())
        return line.substr(0, line.find_first_of("\r\n"));
    std::putchar('\n');
    return std::nullopt;
}

void catchInterruption() {
    SetConsoleCtrlHandler(takeInterruption, TRUE);
}

bool interrupted() {
    return interruption;
}

} // namespace parlor
