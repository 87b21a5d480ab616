#pragma once

#include "core/data_folder.h"
#include "store/deletion_log.h"

#include <functional>
#include <vector>

namespace parlor::store {

/// The rotating copies of the store that Parlor makes for repairs. Throws std::system_error on failure.
class AutomaticBackups {
public:
    struct Backup {
        int number = 0;
        std::filesystem::path file;
        std::int64_t madeAt = 0; ///< Milliseconds since 1970.
        std::uintmax_t size = 0;
    };
    enum class Occasion { Playing, Closing };

    explicit AutomaticBackups(DataFolder folder) : folder_(std::move(folder)) {}

    /// Newest first.
    std::vector<Backup> list() const;
    /// Whether it is time for a new backup, given that the store has changed since the newest one.
    bool due(Occasion occasion) const;
    /// `copy` fills the file that it is given. Does nothing while another program is making one.
    void add(const std::function<void(const std::filesystem::path&)>& copy) const;
    /// Moves the backups aside so that a new store's do not replace them, and returns their new folder.
    std::filesystem::path retire() const;

    /// The caller must hold the store's lock for `log`, `shortenLog` and `deletions`, or lines may be lost.
    void log(const Deletions& deletions) const;
    void shortenLog() const;
    Deletions deletions() const { return DeletionLog(folder_.automaticBackups()).read(); }

private:
    void rotate() const;

    DataFolder folder_;
};

/// A store up to this size is checked at each start and backed up at each exit, in a tenth of a second.
constexpr std::uintmax_t largestSmallStore = std::uintmax_t{16} << 20U;

} // namespace parlor::store
