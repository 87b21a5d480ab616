#include "core/system/files.h"

#include "core/text.h"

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

/// The program's own descriptor that a path such as /dev/fd/1 names.
std::optional<int> descriptorNamed(const fs::path& path) {
    std::error_code error;
    return fs::equivalent(path.parent_path(), "/dev/fd", error) ? parseInt(path.filename().string())
                                                                : std::nullopt;
}

} // namespace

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

void makeNewFile(const fs::path& file, bool isPrivate) {
    const int handle = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL, isPrivate ? 0600 : 0666);
    requireSuccess(handle >= 0);
    close(handle);
}

void requireWritable(const fs::path& file) {
    requireSuccess(access(file.c_str(), W_OK) == 0);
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

bool isStream(const fs::path& target) {
    return descriptorNamed(target) || fs::is_other(target);
}

void pour(const fs::path& file, const fs::path& stream) {
    // Opening a descriptor's path again would write over what the shell has already put there.
    const std::optional<int> own = descriptorNamed(stream);
    const int handle = own ? dup(*own) : open(stream.c_str(), O_WRONLY | O_NOCTTY);
    requireSuccess(handle >= 0);
    const std::unique_ptr<const int, void (*)(const int*)> closer(&handle, [](const int* it) { close(*it); });
    const InputFile source(file.string());
    for (std::string block; !(block = source.nextBlock()).empty();) {
        for (std::string_view rest = block; !rest.empty();) {
            const ssize_t written = ::write(handle, rest.data(), rest.size());
            requireSuccess(written > 0);
            rest.remove_prefix(written);
        }
    }
}

fs::path behindLinks(fs::path path) {
    constexpr int mostLinks = 40; // As many as Linux follows.
    std::error_code error;
    path = fs::absolute(path, error);
    for (int links = 0; links < mostLinks && fs::is_symlink(path, error) && !descriptorNamed(path); ++links)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

bool isStandardOutput(const fs::path& path) {
    return descriptorNamed(behindLinks(path)) == STDOUT_FILENO;
}

} // namespace parlor
