#include "core/system/files.h"

#include "core/system/windows/wide_text.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <memory>
#include <thread>

// The programs' manifest makes UTF-8 their code page, so a narrow path may be in any script.
namespace parlor {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr int readAndWrite = _S_IREAD | _S_IWRITE;

HANDLE handleOf(int descriptor) {
    return descriptor < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

void requireWindowsSuccess(BOOL succeeded) {
    if (succeeded == 0)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

int openFile(const fs::path& path, int flags) {
    return _wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, readAndWrite);
}

/// Closes its descriptor.
class OpenFile {
public:
    OpenFile(const fs::path& path, int flags) : descriptor_(openFile(path, flags)) {
        requireSuccess(descriptor_ >= 0);
    }
    ~OpenFile() { _close(descriptor_); }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    void write(std::string_view bytes) const {
        requireSuccess(_write(descriptor_, bytes.data(), bytes.size()) == std::ssize(bytes));
    }
    void sync() const { requireSuccess(_commit(descriptor_) == 0); }

private:
    int descriptor_;
};

/// A console's narrow reads lose all that is not ASCII.
std::string typedLine(HANDLE console) {
    constexpr wchar_t ctrlZ = 0x1A;
    std::array<wchar_t, 4096> line{};
    DWORD count = 0;
    requireWindowsSuccess(ReadConsoleW(console, line.data(), line.size(), &count, nullptr));
    return line.front() == ctrlZ ? "" : narrowed({line.data(), count}).value_or("\uFFFD\n");
}

/// With links and short names resolved. Empty if nothing is there.
fs::path finalPath(const fs::path& path) {
    HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return {};
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetFinalPathNameByHandleW(file, name.data(), name.size(), 0));
    CloseHandle(file);
    // It starts with \\?\ before a drive, or \\?\UNC\ before a server.
    if (name.starts_with(LR"(\\?\UNC\)"))
        return name.replace(0, 7, L"\\");
    return name.erase(0, 4);
}

} // namespace

InputFile::InputFile(const std::string& path) : handle_(path == "-" ? _dup(0) : openFile(path, _O_RDONLY)) {
    if (std::error_code error; handle_ < 0 && errno == EACCES)
        errno = fs::is_directory(path, error) ? EISDIR : EACCES;
    requireSuccess(handle_ >= 0);
}

InputFile::~InputFile() {
    _close(handle_);
}

std::size_t InputFile::size() const {
    return GetFileType(handleOf(handle_)) == FILE_TYPE_DISK ? _filelengthi64(handle_) : 0;
}

bool InputFile::isReadyWithin(std::chrono::milliseconds patience) const {
    HANDLE input = handleOf(handle_);
    if (GetFileType(input) != FILE_TYPE_PIPE)
        return GetFileType(input) == FILE_TYPE_DISK ||
               WaitForSingleObject(input, patience.count()) != WAIT_TIMEOUT;
    // A pipe cannot be waited for. A look fails once its other end is closed.
    const auto giveUp = std::chrono::steady_clock::now() + patience;
    for (DWORD waiting = 0;
         PeekNamedPipe(input, nullptr, 0, nullptr, &waiting, nullptr) != 0 && waiting == 0;) {
        if (std::chrono::steady_clock::now() >= giveUp)
            return false;
        std::this_thread::sleep_for(1ms);
    }
    return true;
}

std::string InputFile::nextBlock() const {
    if (DWORD mode = 0; GetConsoleMode(handleOf(handle_), &mode) != 0)
        return typedLine(handleOf(handle_));
    std::array<char, 65536> block{};
    DWORD count = 0;
    requireWindowsSuccess(ReadFile(handleOf(handle_), block.data(), block.size(), &count, nullptr) != 0 ||
                          GetLastError() == ERROR_BROKEN_PIPE);
    return {block.data(), count};
}

// A user's application data is theirs alone, and what is made in it inherits that.
void makePrivateFolder(const fs::path& folder) {
    if (!folder.empty())
        fs::create_directories(folder);
}

void makePrivateFile(const fs::path& file) {
    const OpenFile made(file, _O_WRONLY | _O_CREAT);
}

void makeNewFile(const fs::path& file, bool /*isPrivate*/) {
    const OpenFile made(file, _O_WRONLY | _O_CREAT | _O_EXCL);
}

void requireWritable(const fs::path& file) {
    const OpenFile opened(file, _O_WRONLY); // This also fails while a spreadsheet has the file open.
}

void appendToFile(const fs::path& file, std::string_view bytes) {
    const OpenFile output(file, _O_WRONLY | _O_CREAT | _O_APPEND);
    output.write(bytes);
    output.sync();
}

void moveIntoPlace(const fs::path& draft, const fs::path& path) {
    OpenFile(draft, _O_WRONLY).sync();
    requireWindowsSuccess(
        MoveFileExW(draft.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

fs::path behindLinks(fs::path path) {
    // fs::absolute would drop the two backslashes before a server's name.
    std::wstring full(UNICODE_STRING_MAX_CHARS, L'\0');
    full.resize(GetFullPathNameW(path.c_str(), full.size(), full.data(), nullptr));
    path = full;
    if (isStream(path))
        return path;
    const fs::path real = finalPath(path);
    return real.empty() ? path : real;
}

bool isStandardOutput(const fs::path& /*path*/) {
    return false;
}

bool isStream(const fs::path& target) {
    return target.native().starts_with(LR"(\\.\)"); // The full names of NUL, CON and pipes.
}

void pour(const fs::path& file, const fs::path& stream) {
    const OpenFile output(stream, _O_WRONLY);
    const InputFile source(file.string());
    for (std::string block; !(block = source.nextBlock()).empty();)
        output.write(block);
}

FileLock::FileLock(const fs::path& file) : handle_(openFile(file, _O_RDONLY | _O_CREAT)) {}

FileLock::~FileLock() {
    if (handle_ < 0)
        return;
    // Windows takes its time to release the locks of a closed file.
    UnlockFile(handleOf(handle_), 0, 0, 1, 0);
    _close(handle_);
}

bool FileLock::acquire(Mode mode, std::chrono::milliseconds patience) const {
    const DWORD flags = LOCKFILE_FAIL_IMMEDIATELY | (mode == Mode::Shared ? 0 : LOCKFILE_EXCLUSIVE_LOCK);
    const auto giveUp = std::chrono::steady_clock::now() + patience;
    for (OVERLAPPED start{}; LockFileEx(handleOf(handle_), flags, 0, 1, 0, &start) == 0 &&
                             GetLastError() == ERROR_LOCK_VIOLATION;) {
        if (std::chrono::steady_clock::now() >= giveUp)
            return false;
        std::this_thread::sleep_for(1ms);
    }
    return true;
}

} // namespace parlor
