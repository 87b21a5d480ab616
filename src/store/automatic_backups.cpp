#include "store/automatic_backups.h"

#include "core/record.h"
#include "core/system/files.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace parlor::store {
namespace {

namespace fs = std::filesystem;

/// More backups reach further back, but each is a full copy of the store.
constexpr std::size_t keptBackups = 3;
constexpr Milliseconds oneDay = std::chrono::days(1);

std::string backupName(int number) {
    return fmt::format("parlor-{}.db", number);
}

} // namespace

std::vector<AutomaticBackups::Backup> AutomaticBackups::list() const {
    std::vector<Backup> backups;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_.automaticBackups(), error)) {
        const std::string stem = entry.path().stem().string();
        const int number = parseInt(stem.substr(stem.find('-') + 1)).value_or(0);
        const auto written = std::chrono::file_clock::to_sys(entry.last_write_time(error));
        if (!error && entry.path().filename() == backupName(number))
            backups.push_back({number, entry,
                               std::chrono::duration_cast<Milliseconds>(written.time_since_epoch()).count(),
                               entry.file_size(error)});
    }
    std::ranges::sort(backups, std::greater(), &Backup::number);
    return backups;
}

bool AutomaticBackups::due(Occasion occasion) const {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(folder_.store(), error);
    const std::vector<Backup> backups = list();
    if (error || backups.empty())
        return !error;
    const bool small = size <= largestSmallStore;
    const Milliseconds age(std::abs(wallClockNow() - backups.front().madeAt));
    // Growth is measured relative to the size, so total copying stays proportional to the data stored.
    const bool grown =
        size > backups.front().size + std::max<std::uintmax_t>(backups.front().size / 4, 1U << 20U);
    return grown || (small && occasion == Occasion::Closing) ||
           age > (small ? std::chrono::hours(1) : oneDay);
}

void AutomaticBackups::add(const std::function<void(const fs::path&)>& copy) const {
    const fs::path folder = folder_.automaticBackups();
    makePrivateFolder(folder);
    const FileLock lock(folder / "lock");
    if (!lock.acquire(FileLock::Mode::Exclusive, {}))
        return;
    const fs::path draft = folder / "draft";
    fs::remove(draft);
    makePrivateFile(draft);
    try {
        copy(draft);
        const std::vector<Backup> earlier = list();
        moveIntoPlace(draft, folder / backupName(earlier.empty() ? 1 : earlier.front().number + 1));
    } catch (...) {
        std::error_code ignored;
        fs::remove(draft, ignored); // Free the space, which the store needs on a full disk.
        throw;
    }
    rotate();
}

/// Keeps the newest, and older ones that are at least a day apart.
void AutomaticBackups::rotate() const {
    for (std::vector<Backup> backups = list(); backups.size() > keptBackups;) {
        const bool tooClose = Milliseconds(backups[1].madeAt - backups[2].madeAt) < oneDay;
        const auto dropped = tooClose ? backups.begin() + 1 : backups.end() - 1;
        fs::remove(dropped->file);
        backups.erase(dropped);
    }
}

fs::path AutomaticBackups::retire() const {
    fs::path retired = folder_.nextRetiredBackups();
    fs::rename(folder_.automaticBackups(), retired);
    return retired;
}

void AutomaticBackups::log(const Deletions& deletions) const {
    if (deletions.empty() || !fs::exists(folder_.automaticBackups()))
        return;
    const std::vector<Backup> backups = list();
    DeletionLog(folder_.automaticBackups()).append(deletions, backups.empty() ? 0 : backups.front().number);
}

void AutomaticBackups::shortenLog() const {
    if (const std::vector<Backup> backups = list(); !backups.empty())
        DeletionLog(folder_.automaticBackups()).forgetBefore(backups.back().number);
}

} // namespace parlor::store
