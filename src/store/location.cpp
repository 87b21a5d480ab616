#include "store/location.h"

#include "core/system/process.h"

#include <fmt/core.h>

namespace parlor::store {
namespace fs = std::filesystem;
fs::path dataDirectory() {
    if (fs::path chosen = environmentValue("PARLOR_DATA_DIR"); !chosen.empty())
        return chosen;
    if (const fs::path data = environmentValue("XDG_DATA_HOME"); data.is_absolute())
        return data / "parlor";
    return homeFolder() / ".local/share/parlor";
}

fs::path storeFile(const fs::path& directory) {
    return directory / "parlor.db";
}

std::optional<fs::path> setAside(const fs::path& file) {
    std::error_code error;
    std::string aside;
    int number = 0;
    do {
        aside = (file.parent_path() / fmt::format("parlor-damaged-{}.db", ++number)).string();
    } while (fs::exists(aside, error) || fs::exists(aside + "-wal", error));

    // The log goes first: left beside a new file, it would be taken for that file's.
    fs::rename(file.string() + "-wal", aside + "-wal", error);
    fs::remove(file.string() + "-shm", error);
    fs::rename(file, aside, error);
    if (error)
        return std::nullopt;
    return aside;
}

} // namespace parlor::store
