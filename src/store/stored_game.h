#pragma once

#include "core/record.h"
#include "store/chunked_text.h"

namespace parlor::store {

/// Says which stored game a program is playing. Of two programs that go on from the same revision, the first
/// to write keeps the game, and the other gets a new one.
struct Claim {
    std::string writer; ///< Random, and made anew each time that a program takes a game up.
    std::string uuid;   ///< By which a backup finds the game.
    /// Random, and made anew at each save, so that it names a state before the file has it.
    std::int64_t revision = 0;
    std::int64_t resumedRevision = 0; ///< 0 for a game that this writer began.
};

/// Where two programs go on with one game, the second one's UUID is the first one's, this, and a new one.
constexpr char branchMark = '/';
/// The part of the UUID that all branches of a game share.
std::string tryUuidOf(const Claim& claim);
/// Never 0.
std::int64_t freshRevision();

struct StoredGame {
    Claim claim;
    Record record;
    /// False where damage has cost it its level or some steps. It then has the steps before the damage.
    bool whole = true;
};

/// A game as the file has it, which is cheap to copy however long it is. As a change, it saves the game.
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

/// A step as the file has it.
std::string storedLine(const Step& step);
/// Takes whole lines off the text, up to the first that is no step.
std::vector<Step> takeSteps(std::string_view& text);

} // namespace parlor::store
