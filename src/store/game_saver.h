#pragma once

#include "core/any_session.h"
#include "store/store.h"

namespace parlor::store {

/// Saves the game that one player is playing, from when it is under way.
class GameSaver {
public:
    explicit GameSaver(Store& store) : store_(store) {}

    /// As last saved.
    const Record& record() const { return record_; }
    const Claim& claim() const { return packed_.claim; }

    /// `facts` gives what the session does not know: the game's key, its level, whether it is assisted.
    void begin(Record facts);
    /// `load` makes the session from a record, and throws InputError if the rules refuse it. A damaged game
    /// goes on from its last sound move, and what is returned says so. If not even its deal is sound, it is
    /// dropped, with an InputError.
    std::optional<std::string> resume(StoredGame game, const std::function<void(const Record&)>& load);
    /// Each does nothing to a finished game. One removes it, and the other moves it into the history.
    void discard();
    void abandon();
    void markAssisted();
    void markAsText() { record_.asText = true; }
    void setPlayer(const std::string& player);
    /// Costs only as much as there is new, since steps and the track grow at their ends.
    void save(const AnySession& session, const Summary& summary, Instant now, std::string_view track = {});

private:
    void adopt(StoredGame game);
    void followSteps(std::span<const Step> steps);
    void followTrack(std::string_view track);
    void write();

    Store& store_;
    Record record_;
    /// The same game. Its header is brought up to date only as it is written.
    PackedGame packed_;
    bool stored_ = false;
};

} // namespace parlor::store
