#include "store/keeper.h"

#include "store/daily.h"

#include <utility>

namespace parlor::store {

void Keeper::begin(Record facts) {
    closeDailyTry(store_, facts);
    // A second copy of a deal would show the answer to the first.
    if (const std::optional<StoredGame> twin = facts.assisted ? store_.unfinished(facts.game) : std::nullopt;
        twin && twin->record.id == facts.id && !twin->record.assisted) {
        resume(*twin);
        game_.record.assisted = true;
        ownWriters_.insert(game_.claim.writer);
        store_.change({game_});
    }
    facts.steps.clear();
    facts.summary = {};
    facts.player.clear();
    game_ = {{.writer = freshUuid()}, std::move(facts)};
    stored_ = false;
}

void Keeper::resume(const StoredGame& game) {
    game_ = game;
    stored_ = true;
    // A game of our own may not have reached the file yet, and then only its writer identifies it.
    if (!ownWriters_.contains(game.claim.writer))
        game_.claim.writer = freshUuid();
}

void Keeper::discard() {
    if (std::exchange(stored_, false) && game_.record.summary.outcome == Outcome::Playing)
        store_.change({DiscardGame{game_.record.game, game_.claim}});
    game_.record.steps.clear();
}

void Keeper::assist() {
    if (game_.record.summary.outcome != Outcome::Playing)
        begin(game_.record);
    if (!std::exchange(game_.record.assisted, true) && stored_) {
        ownWriters_.insert(game_.claim.writer);
        store_.change({game_});
    }
}

void Keeper::name(const std::string& player) {
    game_.record.player = player;
    store_.change({game_});
}

void Keeper::save(const AnySession& session, const Summary& summary, Instant now, const std::string& track) {
    Record& record = game_.record;
    const bool unchanged = record.steps == session.steps() && record.time == session.elapsed(now);
    if ((session.steps().empty() && !session.underWay()) || unchanged)
        return;
    stored_ = true;
    record.id = session.id().text();
    record.steps = session.steps();
    record.summary = summary;
    record.time = session.elapsed(now);
    record.playedAt = wallClockNow();
    if (!track.empty())
        record.track = track;
    ownWriters_.insert(game_.claim.writer);
    // A redo can only end a game the way it ended before, and that ending is stored already.
    if (summary.outcome != Outcome::Playing && record.steps.back().text == "redo")
        store_.change({DiscardGame{record.game, game_.claim}});
    else
        store_.change({game_});
    noteDailyTry(store_, record);
}

} // namespace parlor::store
