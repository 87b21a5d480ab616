#pragma once

#include "core/data_folder.h"
#include "store/deletion_log.h"

#include <functional>
#include <vector>

namespace parlor::store {

/// The few copies of the store that Parlor keeps by itself, for a repair to draw on. A failure is a
/// std::system_error.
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
    /// For a store that has changed since the newest.
    bool due(Occasion occasion) const;
    /// `copy` fills the file that it is given. Does nothing while another program is making one.
    void add(const std::function<void(const std::filesystem::path&)>& copy) const;
    /// Moves them out of the way of a new store's, and returns where to.
    std::filesystem::path retire() const;

    /// The caller holds the store's lock for these three, so that no line is lost.
    void log(const Deletions& deletions) const;
    void shortenLog() const;
    Deletions deletions() const { return DeletionLog(folder_.automaticBackups()).read(); }

private:
    void rotate() const;

    DataFolder folder_;
};

/// Up to this size, a store is checked whole at each start and backed up at each end, in a tenth of a second.
constexpr std::uintmax_t largestSmallStore = std::uintmax_t{16} << 20U;

} // namespace parlor::store
