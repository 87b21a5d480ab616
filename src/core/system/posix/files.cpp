#include "core/system/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>

namespace parlor {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

} // namespace

void requireSuccess(bool succeeded) {
    if (!succeeded)
        throw std::system_error(errno, std::generic_category());
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

InputFile::InputFile(const std::string& path)
    : handle_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY)) {
    requireSuccess(handle_ >= 0);
}

InputFile::~InputFile() {
    close(handle_);
}

std::size_t InputFile::size() const {
    struct stat status {};
    return fstat(handle_, &status) == 0 ? status.st_size : 0;
}

bool InputFile::isReadyWithin(std::chrono::milliseconds patience) const {
    pollfd wanted{handle_, POLLIN, 0};
    return poll(&wanted, 1, static_cast<int>(patience.count())) > 0;
}

std::string InputFile::nextBlock() const {
    std::array<char, 65536> block{};
    const ssize_t count = read(handle_, block.data(), block.size());
    requireSuccess(count >= 0);
    return {block.data(), static_cast<std::size_t>(count)};
}

void makePrivateFolder(const fs::path& folder) {
    if (folder.empty() || fs::is_directory(folder))
        return;
    makePrivateFolder(folder.parent_path());
    requireSuccess(mkdir(folder.c_str(), S_IRWXU) == 0 || (errno == EEXIST && fs::is_directory(folder)));
}

void makePrivateFile(const fs::path& file) {
    const int handle = open(file.c_str(), O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    requireSuccess(handle >= 0);
    close(handle);
}

void appendToFile(const fs::path& file, std::string_view bytes) {
    const File stream(std::fopen(file.c_str(), "ab"), std::fclose);
    requireSuccess(stream && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
                   std::fflush(stream.get()) == 0 && fsync(fileno(stream.get())) == 0);
}

void moveIntoPlace(const fs::path& draft, const fs::path& path) {
    const File file(std::fopen(draft.c_str(), "rb"), std::fclose);
    requireSuccess(file && fsync(fileno(file.get())) == 0 && std::rename(draft.c_str(), path.c_str()) == 0);
}

void linkOrCopy(const fs::path& file, const fs::path& name) {
    if (link(file.c_str(), name.c_str()) != 0)
        fs::copy_file(file, name);
}

TemporaryFolder::TemporaryFolder() {
    std::string name = (fs::temp_directory_path() / "parlor-XXXXXX").string();
    requireSuccess(mkdtemp(name.data()) != nullptr);
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace parlor
