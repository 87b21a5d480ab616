#include "core/data_folder.h"

#include "core/error.h"
#include "core/say.h"
#include "core/system/files.h"
#include "core/system/process.h"
#include "core/text.h"

#include <fstream>

namespace parlor {
namespace {

namespace fs = std::filesystem;

bool isSameFile(const fs::path& one, const fs::path& other) {
    std::error_code error;
    return fs::equivalent(one, other, error);
}

/// In lower case, since some file systems take no notice of case.
std::string foldedName(const fs::path& path) {
    return lowerCase(path.filename().string());
}

/// Whether `path` is the store, or a file that SQLite or Parlor keeps beside it.
bool belongsToStore(const fs::path& path, const fs::path& store) {
    if (!isSameFile(path.parent_path(), store.parent_path()))
        return false;
    for (const char* ending : {"", "-journal", "-wal", "-shm", "-lock", "-draft"})
        if (foldedName(path) == foldedName(store) + ending)
            return true;
    return false;
}

} // namespace

fs::path dataDirectory() {
    if (fs::path chosen = environmentValue("PARLOR_DATA_DIR"); !chosen.empty())
        return chosen;
    return usualDataFolder();
}

fs::path DataFolder::lock() const {
    return behindLinks(store()) += "-lock";
}

fs::path DataFolder::copyBeforeVersion(int version) const {
    return path_ / fmt::format("parlor-before-v{}.db", version);
}

fs::path DataFolder::nextDamagedStore() const {
    return firstFreeName(path_ / "parlor-damaged", ".db");
}

fs::path DataFolder::nextKeptBackup() const {
    return firstFreeName(path_ / "parlor-kept", ".db");
}

fs::path DataFolder::nextRetiredBackups() const {
    return firstFreeName(automaticBackups(), "");
}

bool DataFolder::owns(const fs::path& path) const {
    const auto isCompanion = [this](const fs::path& file) {
        const std::string name = foldedName(file);
        return belongsToStore(file, store()) || belongsToStore(file, behindLinks(store())) ||
               (isSameFile(file.parent_path(), path_) &&
                (name.starts_with("parlor-damaged-") || name.starts_with("parlor-kept-") ||
                 name.starts_with("parlor-before-v") || name == foldedName(automaticBackups()))) ||
               isSameFile(file.parent_path(), automaticBackups());
    };
    if (isCompanion(behindLinks(path)))
        return true;
    // A hard link or a descriptor path has an unrelated name, so compare the files themselves.
    std::error_code error;
    for (const fs::path& folder : {path_, automaticBackups()})
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, error))
            if (isSameFile(entry, path) && isCompanion(entry))
                return true;
    return false;
}

fs::path firstFreeName(const fs::path& name, const std::string& ending) {
    std::error_code error;
    for (int number = 1;; ++number)
        if (fs::path free = fs::path(name) += fmt::format("-{}{}", number, ending);
            !fs::exists(fs::symlink_status(free, error)))
            return free;
}

void refuseStoreAsOutput(const std::string& path, const fs::path& directory) {
    if (DataFolder(directory).owns(path))
        throw InputError({path}, say("That file is part of Parlor's own store. Choose another name."));
}

void refuseBackupAsOutput(const std::string& path) {
    constexpr std::size_t placeOfApplicationId = 68;
    std::string header(placeOfApplicationId + 4, '\0');
    if (std::error_code error; fs::is_regular_file(path, error))
        std::ifstream(path, std::ios::binary).read(header.data(), std::ssize(header));
    if (header.starts_with("SQLite format 3") && header.ends_with("PRLR"))
        throw InputError({path},
                         say("That file is a Parlor backup. Choose another name, or remove it first."));
}

} // namespace parlor
