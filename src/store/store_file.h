#pragma once

#include "core/data_folder.h"
#include "store/automatic_backups.h"
#include "store/notice.h"
#include "store/record_rows.h"

#include <atomic>
#include <mutex>

namespace parlor::store {

/// The store's file, safe to use from any thread or process. Each use takes the lock and reopens the file, in
/// case it was replaced. A file that is missing, old or damaged is first created, migrated or repaired, and
/// the work is then run again. Every call blocks, and may throw StoreError.
class StoreFile {
public:
    struct Listener {
        std::function<void(Notice)> tell;
        /// Returns the program's in-memory records, which a repair uses to fill gaps.
        std::function<Changes()> remembered;
        std::function<void()> repaired;
    };
    static constexpr Milliseconds usualPatience{8000};

    StoreFile(const DataFolder& folder, Listener listener);

    /// If the file cannot be migrated or repaired, as on a read-only disk, this reads a temporary copy.
    void read(const std::function<void(Connection&)>& work, Milliseconds patience = usualPatience);
    /// Runs `work` in one transaction.
    void write(const std::function<void(ChangeWriter&)>& work, Milliseconds patience = usualPatience);
    /// Copies the store to `copy`, and runs a full integrity check on the copy.
    void copyTo(const std::filesystem::path& copy);

    /// Whether this program has changed the file since its last automatic backup, and another is due.
    bool needsBackup(AutomaticBackups::Occasion occasion) const;
    /// Throws std::system_error as well as StoreError.
    void backUpAutomatically();

private:
    void use(const std::function<void()>& visit, Milliseconds patience);
    Connection openCurrent(Milliseconds patience) const;
    void makeReady(Fault met, Milliseconds patience);
    void keepIfAhead(const AutomaticBackups::Backup& backup, const std::filesystem::path& copy) const;
    void create();
    void examine(Fault met, Milliseconds patience);
    void migrate(Connection& connection);
    void repair(const StoreError& damage);
    void readStandIn(const std::function<void(Connection&)>& work, const StoreError& cause);
    Connection makeStandIn(const std::filesystem::path& file, const StoreError& cause) const;

    DataFolder folder_;
    AutomaticBackups backups_;
    Listener listener_;
    std::atomic<bool> seen_ = false;
    std::atomic<bool> changedSinceBackup_ = false;

    std::mutex mutex_;
    std::optional<Connection> standIn_;
    std::filesystem::file_time_type standInOf_;
    /// The last slow repair that failed. It is not retried before `nextAttempt_`, so that moves stay quick.
    std::optional<StoreError> lastFailure_;
    Instant nextAttempt_{};
};

} // namespace parlor::store
