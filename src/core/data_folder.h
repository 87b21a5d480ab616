#pragma once

#include <filesystem>
#include <string>

namespace parlor {

/// PARLOR_DATA_DIR, or else the system's usual place.
std::filesystem::path dataDirectory();

/// The names of the store and its companions in one data folder.
class DataFolder {
public:
    explicit DataFolder(std::filesystem::path path) : path_(std::move(path)) {}

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path store() const { return path_ / "parlor.db"; }
    /// The lock file. It lies beside the store's real file, so folders that link to one store share it.
    std::filesystem::path lock() const;
    std::filesystem::path automaticBackups() const { return path_ / "automatic-backups"; }
    std::filesystem::path copyBeforeVersion(int version) const;
    /// Each `next` function returns a path that does not exist yet.
    std::filesystem::path nextDamagedStore() const;
    std::filesystem::path nextKeptBackup() const;
    std::filesystem::path nextRetiredBackups() const;

    /// Whether writing to this path would touch the store or a companion, through any link.
    bool owns(const std::filesystem::path& path) const;

private:
    std::filesystem::path path_;
};

/// The first of "name-1.ending", "name-2.ending" and so on that is not taken.
std::filesystem::path firstFreeName(const std::filesystem::path& name, const std::string& ending);

/// Throws InputError if the path is one of the store's own files. Every output path is checked with this.
void refuseStoreAsOutput(const std::string& path, const std::filesystem::path& directory = dataDirectory());

/// Throws InputError if the file is a Parlor store or backup. Checked for every output except a backup.
void refuseBackupAsOutput(const std::string& path);

} // namespace parlor
