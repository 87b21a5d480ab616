#include "store/deletion_log.h"

#include "core/system/files.h"
#include "core/text.h"

#include <fmt/core.h>

#include <fstream>

namespace parlor::store {
namespace {

/// Calls `take(line, backup, key, deleted)` for each line such as "12 deleted KEY".
template <class Take>
void forEachDeletion(const std::filesystem::path& file, Take take) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);)
        if (const std::vector<std::string_view> words = splitWords(line); words.size() == 3)
            take(line, parseInt(words[0]).value_or(0), std::string(words[2]), words[1] == "deleted");
}

} // namespace

void DeletionLog::append(const Deletions& deletions, int newestBackup) const {
    // Each line starts with a newline, so that a line cut short by a full disk cannot corrupt the next.
    std::string lines;
    for (const auto& [key, deleted] : deletions)
        lines += fmt::format("\n{} {} {}", newestBackup, deleted ? "deleted" : "undeleted", key);
    appendToFile(file_, lines);
}

Deletions DeletionLog::read() const {
    Deletions deletions;
    forEachDeletion(file_, [&](const std::string&, int, const std::string& key, bool deleted) {
        deletions[key] = deleted;
    });
    return deletions;
}

void DeletionLog::forgetBefore(int oldestBackup) const {
    std::string kept;
    bool shorter = false;
    forEachDeletion(file_, [&](const std::string& line, int backup, const std::string&, bool) {
        // The next backup may have been under way when the line was written.
        if (backup >= oldestBackup - 1)
            kept += '\n' + line;
        else
            shorter = true;
    });
    if (!shorter)
        return;
    const std::filesystem::path draft = std::filesystem::path(file_) += "-draft";
    std::filesystem::remove(draft);
    appendToFile(draft, kept);
    moveIntoPlace(draft, file_);
}

} // namespace parlor::store
