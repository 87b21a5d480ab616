#pragma once

#include "core/record.h"
#include "store/chunked_text.h"

namespace parlor::store {

/// Identifies the stored game that a program is playing. If two programs continue from the same revision, the
/// first to write keeps the game, and the other's becomes a new game.
struct Claim {
    std::string writer; ///< Random, and made anew each time that a program starts or resumes a game.
    std::string uuid;   ///< Identifies the game across backups.
    /// Random, and made anew at each save, so that a state has an identity before it reaches the file.
    std::int64_t revision = 0;
    std::int64_t resumedRevision = 0; ///< 0 for a game that this writer began.
};

/// If two programs continue one game, the second one's UUID is the original, this mark, and a new UUID.
constexpr char branchMark = '/';
/// The part of the UUID that all branches of a game share.
std::string tryUuidOf(const Claim& claim);
/// A random revision, which is never 0.
std::int64_t freshRevision();

struct StoredGame {
    Claim claim;
    Record record;
    /// False if damage has lost its level or some steps. It then holds only the steps before the damage.
    bool whole = true;
};

/// A game in its stored form, which is cheap to copy however long it is. Used as a Change, it saves the game.
struct PackedGame {
    Claim claim;
    Record header; ///< Without its steps, track and level.
    ChunkedText steps;
    ChunkedText track;
    std::shared_ptr<const std::string> level;
    bool whole = true;
};

/// The record without its steps, track and level.
Record headerOf(const Record& record);
PackedGame packed(const StoredGame& game);
StoredGame unpacked(const PackedGame& game);

/// A step in its stored form, with the newline.
std::string storedLine(const Step& step);
/// Parses and removes whole lines from `text`, up to the first that is not a step.
std::vector<Step> takeSteps(std::string_view& text);

} // namespace parlor::store
