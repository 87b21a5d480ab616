#pragma once

#include "core/any_session.h"
#include "store/store.h"

#include <set>

namespace parlor::store {

/// Keeps the game that one player has in hand in the store, from when it is under way.
class Keeper {
public:
    explicit Keeper(Store& store) : store_(store) {}

    /// As last saved.
    const Record& record() const { return game_.record; }
    /// Whether this is the game in hand, as this keeper last saved it.
    bool holds(const StoredGame& game) const { return game.claim.writer == game_.claim.writer; }

    /// `facts` gives what the session does not know: the game's key, its level, whether it is assisted.
    void begin(Record facts);
    void resume(const StoredGame& game);
    /// Drops the game in hand if it is unfinished.
    void discard();
    /// Call before an undo or a hint. A finished game stays as it ended, and play goes on in a copy.
    void assist();
    void markAsText() { game_.record.asText = true; }
    void name(const std::string& player);
    void save(const AnySession& session, const Summary& summary, Instant now, const std::string& track = {});

private:
    Store& store_;
    StoredGame game_;
    bool stored_ = false;
    std::set<std::string> ownWriters_;
};

} // namespace parlor::store
