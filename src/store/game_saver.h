#pragma once

#include "core/any_session.h"
#include "store/store.h"

namespace parlor::store {

/// Saves the game in play to the store, once it has started.
class GameSaver {
public:
    explicit GameSaver(Store& store) : store_(store) {}

    /// The record as it was last saved.
    const Record& record() const { return record_; }
    const Claim& claim() const { return packed_.claim; }

    /// `facts` gives what the session does not know: the game's key, its level, whether it is assisted.
    void begin(Record facts);
    /// Continues a stored game. `load` builds the session from a record, and throws InputError if the rules
    /// refuse it. A damaged game continues from its last valid move, and the returned message says so. If
    /// even its deal is invalid, the game is dropped and InputError is thrown.
    std::optional<std::string> resume(StoredGame game, const std::function<void(const Record&)>& load);
    /// `discard` removes an unfinished game, and `abandon` moves it to the history. Finished games stay.
    void discard();
    void abandon();
    void markAssisted();
    void markAsText() { record_.asText = true; }
    void markAsChallenge() { record_.summary.figures.add(challengeFigure, 1); }
    /// For a finished game. It keeps the value of a figure that it has already.
    void addFigures(const Figures& figures);
    void setPlayer(const std::string& player);
    /// Writes only what was added to the steps and the track, so the cost does not grow with the game.
    void save(const AnySession& session, const Summary& summary, Instant now, std::string_view track = {});

private:
    void adopt(StoredGame game);
    void followSteps(std::span<const Step> steps);
    void followTrack(std::string_view track);
    void write();

    Store& store_;
    Record record_;
    /// `record_` in its stored form. Its header is updated only by `write`.
    PackedGame packed_;
    bool stored_ = false;
};

} // namespace parlor::store
