#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace parlor::store {

/// For a game's UUID, a document's key or an entry's key: true if the player deleted it, and false if they
/// brought it back.
using Deletions = std::map<std::string, bool>;

/// What was deleted since the automatic backups were made, so that a repair does not bring it back. It is a
/// file beside them, since the damage could take a list that was kept in the store.
class DeletionLog {
public:
    explicit DeletionLog(const std::filesystem::path& backupFolder) : file_(backupFolder / "deleted.txt") {}

    /// `newestBackup` is the newest backup's number. This and `forgetBefore` throw std::system_error.
    void append(const Deletions& deletions, int newestBackup) const;
    Deletions read() const;
    /// Drops the deletions that `oldestBackup` and all later backups already reflect.
    void forgetBefore(int oldestBackup) const;

private:
    std::filesystem::path file_;
};

} // namespace parlor::store
