#include "store/game_saver.h"

#include "core/random.h"
#include "core/say.h"

#include <utility>

namespace parlor::store {
namespace {

/// Loads the longest prefix of the steps that the rules accept, and drops the rest. Returns false if even the
/// deal is refused.
bool loadSoundPart(Record& record, const std::function<void(const Record&)>& load) {
    const std::vector<Step> all = record.steps;
    const auto loads = [&](std::size_t count) {
        record.steps.assign(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(count));
        try {
            load(record);
            return true;
        } catch (const InputError&) {
            return false;
        }
    };
    if (loads(all.size()))
        return true;
    std::size_t sound = 0;
    for (std::size_t refused = all.size(); sound + 1 < refused;) {
        const std::size_t middle = (sound + refused) / 2;
        (loads(middle) ? sound : refused) = middle;
    }
    return loads(sound);
}

} // namespace

void GameSaver::begin(Record facts) {
    facts.steps.clear();
    facts.summary = {};
    facts.player.clear();
    adopt({{.uuid = freshUuid()}, std::move(facts)});
    stored_ = false;
}

std::optional<std::string> GameSaver::resume(StoredGame game,
                                             const std::function<void(const Record&)>& load) {
    const std::size_t stepCount = game.record.steps.size();
    if (!loadSoundPart(game.record, load)) {
        store_.change({DiscardGame{game.record.game, {.resumedRevision = game.claim.revision}}});
        throw InputError(say("The unfinished game is damaged, and cannot be continued."));
    }
    const bool whole = std::exchange(game.whole, true) && game.record.steps.size() == stepCount;
    const bool abandoned = std::exchange(game.record.summary.outcome, Outcome::Playing) == Outcome::Abandoned;
    adopt(std::move(game));
    stored_ = true;
    if (abandoned) {
        record_.playedAt = wallClockNow();
        write();
    }
    if (whole)
        return std::nullopt;
    record_.assisted = true; // The player has seen what the lost moves showed.
    write();
    return sayCount(
        "The unfinished game was damaged. It goes on after its first move, as an assisted game.",
        "The unfinished game was damaged. It goes on after its first {} moves, as an assisted game.",
        std::ssize(record_.steps));
}

void GameSaver::adopt(StoredGame game) {
    game.claim.writer = freshUuid();
    game.claim.resumedRevision = game.claim.revision;
    packed_ = packed(game);
    record_ = std::move(game.record);
}

void GameSaver::discard() {
    if (std::exchange(stored_, false) && record_.summary.outcome == Outcome::Playing)
        store_.change({DiscardGame{record_.game, packed_.claim}});
}

void GameSaver::abandon() {
    if (std::exchange(stored_, false) && record_.summary.outcome == Outcome::Playing)
        store_.change({AbandonGame{record_.game, packed_.claim, wallClockNow()}});
}

void GameSaver::markAssisted() {
    if (!std::exchange(record_.assisted, true) && stored_)
        write();
}

void GameSaver::setPlayer(const std::string& player) {
    record_.player = player;
    write();
}

void GameSaver::addFigures(const Figures& figures) {
    const Figures before = record_.summary.figures;
    for (const std::string& key : figures.keys())
        if (!before[key])
            record_.summary.figures.add(key, figures[key].value());
    if (stored_ && record_.summary.figures != before)
        write();
}

void GameSaver::save(const AnySession& session, const Summary& summary, Instant now, std::string_view track) {
    const std::vector<Step>& steps = session.steps();
    const bool unchanged = record_.steps.size() == steps.size() &&
                           (steps.empty() || record_.steps.back() == steps.back()) &&
                           record_.time == session.elapsed(now) && record_.summary.outcome == summary.outcome;
    if ((steps.empty() && !session.underWay()) || unchanged)
        return;
    stored_ = true;
    record_.id = session.id().text();
    const bool isChallenge = record_.isChallenge();
    record_.summary = summary;
    if (isChallenge)
        markAsChallenge();
    record_.time = session.elapsed(now);
    record_.playedAt = wallClockNow();
    followSteps(steps);
    if (!track.empty())
        followTrack(track);
    // A redo can only end a game the way it ended before, and that ending is stored already.
    if (summary.outcome != Outcome::Playing && steps.back().isRedo())
        store_.change({DiscardGame{record_.game, packed_.claim}});
    else
        write();
}

void GameSaver::followSteps(std::span<const Step> steps) {
    // The last step may have changed, since holding keys down extends it.
    std::vector<Step>& known = record_.steps;
    while (!known.empty() && (known.size() > steps.size() || known.back() != steps[known.size() - 1])) {
        packed_.steps.truncate(packed_.steps.size() - storedLine(known.back()).size());
        known.pop_back();
    }
    for (const Step& step : steps.subspan(known.size())) {
        known.push_back(step);
        packed_.steps.append(storedLine(step));
    }
}

void GameSaver::followTrack(std::string_view track) {
    const ChunkedText::Chunk* last = packed_.track.lastChunk();
    const bool goesOn = last == nullptr || track.substr(0, record_.track.size()).ends_with(last->text);
    if (!goesOn || track.size() < record_.track.size()) {
        record_.track.clear();
        packed_.track = {};
    }
    track.remove_prefix(record_.track.size());
    record_.track += track;
    packed_.track.append(track);
}

void GameSaver::write() {
    packed_.claim.revision = freshRevision();
    packed_.header = headerOf(record_);
    store_.change({packed_});
}

} // namespace parlor::store
