#pragma once

#include "core/data_folder.h"
#include "store/automatic_backups.h"
#include "store/notice.h"
#include "store/record_rows.h"

#include <atomic>
#include <mutex>

namespace parlor::store {

/// The store on the disk, for any thread of any program. Each use takes the lock and opens the file anew, so
/// it meets whatever file is there by then. A file that is missing, old or damaged is first made, migrated or
/// repaired, and the work then runs again from its start. Every call blocks, and throws StoreError.
class StoreFile {
public:
    struct Listener {
        std::function<void(Notice)> tell;
        /// What the program knows, in case a repair finds it nowhere else.
        std::function<Changes()> remembered;
        std::function<void()> repaired;
    };
    static constexpr Milliseconds usualPatience{8000};

    StoreFile(const DataFolder& folder, Listener listener);

    /// Where the file cannot be made ready, as on a read-only disk, a copy of what it holds is read.
    void read(const std::function<void(Connection&)>& work, Milliseconds patience = usualPatience);
    /// All of it or nothing.
    void write(const std::function<void(ChangeWriter&)>& work, Milliseconds patience = usualPatience);
    /// Makes `copy` a store that has been checked through and through.
    void copyTo(const std::filesystem::path& copy);

    /// Whether this program has changed the file since its last automatic backup, and another is due.
    bool needsBackup(AutomaticBackups::Occasion occasion) const;
    /// Throws std::system_error too.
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
    /// A long repair that has failed is not tried again at each move.
    std::optional<StoreError> lastFailure_;
    Instant nextAttempt_{};
};

} // namespace parlor::store
