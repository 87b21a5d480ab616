#include "store/keeper.h"

namespace parlor::store {

void Keeper::begin(Record facts) {
    facts.steps.clear();
    facts.summary = {};
    facts.player.clear();
    game_ = {{.writer = freshUuid()}, std::move(facts)};
}

void Keeper::resume(const StoredGame& game) {
    game_ = game;
    // A game of our own may not have reached the file yet, and then only its writer identifies it.
    if (!ownWriters_.contains(game.claim.writer))
        game_.claim.writer = freshUuid();
}

void Keeper::discard() {
    if (!game_.record.steps.empty() && game_.record.summary.outcome == Outcome::Playing)
        store_.change({DiscardGame{game_.record.game, game_.claim}});
    game_.record.steps.clear();
}

void Keeper::assist() {
    if (game_.record.summary.outcome != Outcome::Playing)
        begin(game_.record);
    game_.record.assisted = true;
}

void Keeper::name(const std::string& player) {
    game_.record.player = player;
    store_.change({game_});
}

void Keeper::save(const AnySession& session, const Summary& summary, Instant now, const std::string& track) {
    Record& record = game_.record;
    const bool unchanged = record.steps == session.steps() && record.time == session.elapsed(now);
    if (session.steps().empty() || unchanged)
        return;
    record.id = session.id().text();
    record.steps = session.steps();
    record.summary = summary;
    record.time = session.elapsed(now);
    record.playedAt = wallClockNow();
    if (!track.empty())
        record.track = track;
    ownWriters_.insert(game_.claim.writer);
    store_.change({game_});
}

} // namespace parlor::store
