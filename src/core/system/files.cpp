#include "core/system/files.h"

#include "core/system/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>

namespace parlor {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

void require(bool succeeded) {
    if (!succeeded)
        throw std::system_error(errno, std::generic_category());
}

} // namespace

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

Inflow::Inflow(const std::string& path)
    : handle_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY)) {
    require(handle_ >= 0);
}

Inflow::~Inflow() {
    close(handle_);
}

std::size_t Inflow::size() const {
    struct stat status {};
    return fstat(handle_, &status) == 0 ? status.st_size : 0;
}

bool Inflow::isReadyWithin(std::chrono::milliseconds patience) const {
    pollfd wanted{handle_, POLLIN, 0};
    return poll(&wanted, 1, static_cast<int>(patience.count())) > 0;
}

std::string Inflow::nextBlock() const {
    std::array<char, 65536> block{};
    const ssize_t count = read(handle_, block.data(), block.size());
    require(count >= 0);
    return {block.data(), static_cast<std::size_t>(count)};
}

std::string draftNameFor(const std::string& path) {
    return path + ".part" + std::to_string(processId());
}

void moveIntoPlace(const std::string& draft, const std::string& path) {
    const File file(std::fopen(draft.c_str(), "rb"), std::fclose);
    require(file && fsync(fileno(file.get())) == 0 && std::rename(draft.c_str(), path.c_str()) == 0);
}

void replaceFile(const std::string& path, std::string_view bytes) {
    std::error_code noSuchFile;
    const std::filesystem::path existing = std::filesystem::canonical(path, noSuchFile);
    const std::string target = noSuchFile ? path : existing.string();
    const std::string draft = draftNameFor(target);

    struct stat old {};
    const bool replaces = stat(target.c_str(), &old) == 0;
    require(!replaces || access(target.c_str(), W_OK) == 0);
    try {
        const File file(std::fopen(draft.c_str(), "wb"), std::fclose);
        require(file != nullptr);
        if (replaces)
            fchmod(fileno(file.get()), old.st_mode & 0777U);
        require(std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                std::fflush(file.get()) == 0);
        moveIntoPlace(draft, target);
    } catch (const std::system_error&) {
        std::remove(draft.c_str());
        throw;
    }
}

} // namespace parlor
