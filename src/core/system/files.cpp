#include "core/system/files.h"

#include "core/random.h"

#include <cerrno>

namespace parlor {

namespace fs = std::filesystem;

void requireSuccess(bool succeeded) {
    if (!succeeded)
        throw std::system_error(errno, std::generic_category());
}

void linkOrCopy(const fs::path& file, const fs::path& name) {
    std::error_code error;
    fs::create_hard_link(file, name, error);
    if (error)
        fs::copy_file(file, name);
}

TemporaryFolder::TemporaryFolder() : path_(fs::temp_directory_path() / ("parlor-" + freshUuid())) {
    makePrivateFolder(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace parlor
