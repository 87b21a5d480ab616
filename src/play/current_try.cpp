#include "play/current_try.h"

#include "store/history.h"

#include <utility>

namespace parlor::play {

CurrentTry::CurrentTry(const GamePlay& play, const DealSpec& deal, Origin origin, std::optional<Day> day)
    : play_(play), saver_(play.store()), origin_(origin), day_(day) {
    saver_.begin({.game = play.kind().key,
                  .id = deal.id,
                  .level = deal.level,
                  .levelName = deal.levelName,
                  .assisted = origin == Origin::Practice || (origin == Origin::Chosen && play.isPuzzle())});
    late_ = day && *day < play.environment().today();
    if (origin == Origin::Challenge)
        saver_.markAsChallenge();
    if (origin == Origin::Chosen || origin == Origin::Challenge)
        announce();
    if (origin == Origin::Daily || origin == Origin::Challenge)
        checkForOtherTries();
}

CurrentTry::CurrentTry(const GamePlay& play, store::StoredGame game,
                       const std::function<void(const Record&)>& load)
    : play_(play), saver_(play.store()), announced_(true) {
    damage_ = saver_.resume(std::move(game), load);
    if (const std::optional<store::DailyTry> tried = play.store().openTry(record().id, saver_.claim())) {
        day_ = tried->day;
        late_ = tried->late;
    }
    checkForOtherTries();
}

bool CurrentTry::isSameAs(const store::Claim& claim) const {
    return claim.writer == saver_.claim().writer || claim.revision == saver_.claim().revision;
}

/// Tells other programs of this try. A random deal needs none of that: any other try at it is a chosen one.
void CurrentTry::announce() {
    if (const std::string deal = play_.dealKey(); !deal.empty() && !std::exchange(announced_, true))
        play_.store().change({store::NoteTry{deal, store::tryUuidOf(saver_.claim())}});
}

void CurrentTry::checkForOtherTries() {
    if (const std::string deal = play_.dealKey();
        !deal.empty() && !record().assisted &&
        store::History(play_.store()).hasOtherTry(deal, saver_.claim()))
        saver_.markAssisted();
}

void CurrentTry::markAssisted() {
    saver_.markAssisted();
    if (day_)
        announce();
}

store::DailyTry CurrentTry::asDailyTry() const {
    store::DailyTry tried{.day = day_.value(), .game = record().game, .gameId = record().id, .late = late_};
    tried.uuid = store::tryUuidOf(saver_.claim());
    tried.outcome = record().summary.outcome;
    tried.open = !tried.ended();
    if (tried.ended()) {
        tried.assisted = record().assisted;
        tried.score = record().summary.score;
        tried.time = record().time;
    }
    return tried;
}

bool CurrentTry::risksDailyTry() const {
    if (!day_ || record().assisted || play_.session().steps().empty() || play_.session().over())
        return false;
    const std::optional<store::DailyTry> stored = play_.store().dailyTry(*day_, record().game);
    return !stored || stored->canBecome(asDailyTry());
}

void CurrentTry::save() {
    saver_.save(play_.session(), play_.summary(), play_.environment().now(), play_.track());
    if (!day_ || record().steps.empty())
        return;
    announce();
    const store::DailyTry tried = asDailyTry();
    if (const std::optional<store::DailyTry> stored = play_.store().dailyTry(*day_, tried.game);
        !stored || (tried.ended() && stored->canBecome(tried)))
        play_.store().change({tried});
}

void CurrentTry::giveUp(Leaving leaving) {
    if (day_ && !record().steps.empty() && record().summary.outcome == Outcome::Playing) {
        store::DailyTry spent = asDailyTry();
        spent.open = false;
        play_.store().change({spent});
    }
    day_.reset();
    leaving == Leaving::Drop ? saver_.discard() : saver_.abandon();
}

} // namespace parlor::play
