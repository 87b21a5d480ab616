#include "core/system/output_file.h"

#include "core/random.h"
#include "core/system/files.h"
#include "core/text.h"

#include <fcntl.h>
#include <unistd.h>

#include <memory>

namespace parlor {
namespace {

namespace fs = std::filesystem;

/// The program's own descriptor that a path such as /dev/fd/1 names.
std::optional<int> descriptorNamed(const fs::path& path) {
    std::error_code error;
    return fs::equivalent(path.parent_path(), "/dev/fd", error) ? parseInt(path.filename().string())
                                                                : std::nullopt;
}

bool isStream(const fs::path& target) {
    return descriptorNamed(target) || fs::is_other(target);
}

void pour(const fs::path& draft, const fs::path& target) {
    // Opening a descriptor's path again would write over what the shell has already put there.
    const std::optional<int> own = descriptorNamed(target);
    const int handle = own ? dup(*own) : open(target.c_str(), O_WRONLY | O_NOCTTY);
    requireSuccess(handle >= 0);
    const std::unique_ptr<const int, void (*)(const int*)> closer(&handle, [](const int* it) { close(*it); });
    const InputFile source(draft.string());
    for (std::string block; !(block = source.nextBlock()).empty();) {
        for (std::string_view rest = block; !rest.empty();) {
            const ssize_t written = ::write(handle, rest.data(), rest.size());
            requireSuccess(written > 0);
            rest.remove_prefix(written);
        }
    }
}

} // namespace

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

OutputFile::OutputFile(const fs::path& path)
    : target_(behindLinks(path)), stream_(isStream(target_)),
      draft_((stream_ ? fs::temp_directory_path() : target_.parent_path()) / (".parlor-" + freshUuid())) {
    if (fs::is_directory(target_))
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    requireSuccess(!replacesFile() || access(target_.c_str(), W_OK) == 0);
    const int handle =
        open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL, stream_ || replacesFile() ? 0600 : 0666);
    requireSuccess(handle >= 0);
    close(handle);
}

OutputFile::~OutputFile() {
    std::error_code ignored;
    fs::remove(draft_, ignored);
}

bool OutputFile::replacesFile() const {
    return !stream_ && fs::exists(target_);
}

void OutputFile::write(std::string_view bytes) const {
    appendToFile(draft_, bytes);
}

void OutputFile::commit() const {
    if (stream_) {
        pour(draft_, target_);
        return;
    }
    std::error_code unsupported; // Ignored, since some file systems have no permissions.
    if (replacesFile())
        fs::permissions(draft_, fs::status(target_).permissions() & fs::perms::all, unsupported);
    moveIntoPlace(draft_, target_);
    handOver(target_);
}

} // namespace parlor
