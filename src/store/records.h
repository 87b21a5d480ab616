#pragma once

#include "core/day.h"
#include "store/practice.h"
#include "store/setting.h"
#include "store/stored_game.h"

#include <cstdint>
#include <map>
#include <variant>

namespace parlor::store {

/// How long a deleted game or document can be brought back.
constexpr int daysInTrash = 30;

/// One result in a ranking: a time in the Hall of Fame, or a high score.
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

/// The player's first try at one day's deal of one game. Used as a Change, it stores the try.
struct DailyTry {
    Day day;
    std::string game;
    std::string gameId;
    /// True while the try's game can still be played.
    bool open = false;
    /// Stays Playing if the try was given up.
    Outcome outcome = Outcome::Playing;
    bool assisted = false;
    std::int64_t score = 0;
    Milliseconds time{};
    /// The UUID of the try's game. Empty in tries from version 3, which any game of that deal matches.
    std::string uuid;
    /// It was begun on a later day.
    bool late = false;

    bool ended() const { return outcome != Outcome::Playing; }
    bool counts() const {
        return !assisted && !late && (outcome == Outcome::Won || outcome == Outcome::Finished);
    }
    bool isMadeBy(const std::string& tryUuid) const { return uuid.empty() || uuid == tryUuid; }
    /// Only the game that began a try can change it, and only while it is open. A late try also gives way to
    /// one that was made on its day, as a restore may bring.
    bool canBecome(const DailyTry& later) const {
        return (open && isMadeBy(later.uuid)) || (late && !later.late);
    }
};

/// Notes that a deal was played or shown, so that no other try at it counts as a first one.
struct NoteTry {
    std::string deal;
    std::string uuid;
};

/// The player's notes on the current deal, one set for each game. Used as a Change, it stores them.
struct Notes {
    std::string game;
    std::string gameId;
    std::string content;
};

/// A piece of the player's own work, such as a level.
struct Document {
    std::string kind;
    std::string revision; ///< Random, and made anew at each edit.
    std::string saved;    ///< Empty if it has never been saved.
    std::string draft;    ///< Empty if there are no unsaved edits.
    std::int64_t editedAt = 0;
    std::int64_t deletedAt = 0; ///< 0 unless it is in the trash.
    std::string key;            ///< Its first revision, by which it is found in a backup.

    const std::string& latest() const { return draft.empty() ? saved : draft; }
};
using Documents = std::vector<std::shared_ptr<const Document>>;

/// Progress only ever rises, so two programs cannot undo each other's.
struct RaiseProgress {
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
/// Drops an unfinished game, unless another program has gone on with it.
struct DiscardGame {
    std::string game;
    Claim claim;
};
/// Moves an unfinished game into the history, unless another program has gone on with it.
struct AbandonGame {
    std::string game;
    Claim claim;
    std::int64_t at = 0;
};
/// Moves a game from the history to the trash.
struct DeleteGame {
    std::int64_t number = 0;
};
struct UndeleteGame {
    std::int64_t number = 0;
};
/// Replaces the revision `basedOn`. If another program has replaced it first, both versions are kept. A
/// document with no content is removed.
struct PutDocument {
    std::shared_ptr<const Document> document;
    std::string basedOn;
};
/// Moves a document to the trash, or restores it if `deletedAt` is 0.
struct SetDocumentDeleted {
    std::string revision;
    std::int64_t deletedAt = 0;
};
/// Permanently removes what was moved to the trash before this time.
struct EmptyTrash {
    std::int64_t before = 0;
};

using Change = std::variant<SetSetting, RaiseProgress, PutEntry, RemoveEntry, ClearRanking, DailyTry, Notes,
                            PackedGame, NoteTry, DiscardGame, AbandonGame, DeleteGame, UndeleteGame,
                            PutDocument, SetDocumentDeleted, EmptyTrash, Practice>;
using Changes = std::vector<Change>;

using TriesByDay = std::map<std::pair<Day, std::string>, DailyTry>;

/// An in-memory copy of everything in the store except the history and the practice.
struct Records {
    std::map<std::string, std::string> settings;
    std::map<std::string, std::int64_t> progress;
    std::vector<Entry> entries; ///< Oldest first.
    TriesByDay dailyTries;
    /// The open ones among `dailyTries`, kept apart because they are searched at every move.
    TriesByDay openTries;
    std::map<std::string, Notes> notes;
    /// For each game's key, the last few unfinished games and any that is a daily try, newest first.
    std::map<std::string, std::vector<PackedGame>> unfinished;
    /// Loaded only on first use, since they can be large.
    Documents documents;

    void apply(const Change& change);
    /// The changes that would recreate these records, except for the games.
    Changes asChanges() const;
};

} // namespace parlor::store
