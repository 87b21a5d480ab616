#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace parlor::store {

/// One result in a ranking. Lower is better: `value` first, then `tieBreak`, then the older entry.
struct Entry {
    std::int64_t key = 0; ///< Random, so that two programs never choose the same.
    std::string ranking;
    std::int64_t value = 0;
    std::int64_t tieBreak = 0;
    std::string name;
    std::string gameId;
    std::int64_t earnedAt = 0; ///< Milliseconds since 1970.

    friend bool operator==(const Entry&, const Entry&) = default;
};

struct SetSetting {
    std::string key;
    std::string value;
};
/// A figure only ever rises, so two programs cannot undo each other's high score.
struct RaiseFigure {
    std::string key;
    std::int64_t value = 0;
};
/// Adds the entry, or renames it if it is there.
struct PutEntry {
    Entry entry;
};
struct RemoveEntry {
    std::int64_t key = 0;
};
struct ClearRanking {
    std::string ranking;
};

using Change = std::variant<SetSetting, RaiseFigure, PutEntry, RemoveEntry, ClearRanking>;
using Changes = std::vector<Change>;

/// All that is stored, in memory.
struct Records {
    std::map<std::string, std::string> settings;
    std::map<std::string, std::int64_t> figures;
    std::vector<Entry> entries; ///< Oldest first.

    void apply(const Change& change);
    /// The changes that turn empty records into these.
    Changes asChanges() const;
};

} // namespace parlor::store
