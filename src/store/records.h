#pragma once

#include "core/record.h"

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
    Figures figures;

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

/// Says which stored game a program is playing. Of two programs that go on from the same revision, the first
/// to write keeps the game, and the other gets a new one.
struct Claim {
    std::string writer; ///< Random, and made anew each time that a program takes a game up.
    std::string uuid;   ///< With `revision`, what it resumed.
    std::int64_t revision = 0;
};
/// As a change, it saves the game.
struct StoredGame {
    Claim claim;
    Record record;
};
/// Drops an unfinished game, unless another program has gone on with it.
struct DiscardGame {
    std::string game;
    Claim claim;
};
struct DeleteGame {
    std::int64_t number = 0;
};

/// For a game that an older Parlor stored without them.
struct SetFigures {
    std::int64_t number = 0;
    Figures figures;
};

using Change = std::variant<SetSetting, RaiseFigure, PutEntry, RemoveEntry, ClearRanking, StoredGame,
                            DiscardGame, DeleteGame, SetFigures>;
using Changes = std::vector<Change>;

/// All that is stored but the history, in memory.
struct Records {
    std::map<std::string, std::string> settings;
    std::map<std::string, std::int64_t> figures;
    std::vector<Entry> entries; ///< Oldest first.
    /// For each game's key, the unfinished game that was played last.
    std::map<std::string, StoredGame> unfinished;

    void apply(const Change& change);
    /// The changes that turn empty records into these.
    Changes asChanges() const;
};

} // namespace parlor::store
