#include "games/mice/play/mice_play.h"

#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/play/progress.h"
#include "games/mice/words/verdicts.h"
#include "store/history.h"

namespace parlor::mice {

play::DealSpec dealOf(const Level& level, const std::string& name) {
    return {idOf(level).text(), levelCsv(level),
            name.empty() && !builtInNumberOf(hashOf(level)) ? say("Own level") : name};
}

int levelNumberOf(const Level& level, const std::string& name) {
    return name.empty() ? builtInNumberOf(hashOf(level)).value_or(0) : 0;
}

MicePlay::MicePlay(const play::Environment& environment)
    : SessionPlay(environment, mice::kind(), Run(builtInLevel(1))) {}

play::DealSpec MicePlay::newDeal(const std::string& /*choice*/) {
    return dealOf(builtInLevel(furthestLevel(storedProgress(store()))));
}

play::DealSpec MicePlay::dealNamed(const GameId& id) const {
    const std::optional<std::string> played =
        builtInNumberOf(levelHashOf(id)) ? std::nullopt : store::History(store()).level(id.text());
    return dealOf(played ? levelOf({.id = id.text(), .level = *played}) : builtInLevel(builtInNumberOf(id)));
}

bool MicePlay::assistIsOn() const {
    return store().get(noDamageSetting) || store().get(speedSetting) < speedSetting.usual;
}

std::string MicePlay::tickText(Keys keys) const {
    keys.guarded = store().get(noDamageSetting);
    return Run::moveText({keys});
}

void MicePlay::load(const Record& record, std::span<const Step> steps) {
    mutableSession() = Session<Run>::replay(Run(levelOf(record)), steps);
    levelName_ = record.levelName;
    levelNumber_ = levelNumberOf(game().level(), levelName_);
    playback_.reset();
}

play::Award MicePlay::award(bool ranks) const {
    if (game().outcome() != Outcome::Won || levelNumber_ == 0 ||
        levelNumber_ > storedProgress(store()).maxUnlockedLevel)
        return {};
    play::Award earned{.progress = {unlockUpTo(levelNumber_ + 1)}};
    if (ranks)
        earned.entry = newHighScore(store(), game().score().total());
    return earned;
}

/// Under the assist, hearts never run out.
Simulation MicePlay::stateForCoach() const {
    Simulation state = game().simulation();
    if (store().get(noDamageSetting))
        state.vitals.hearts = mostHearts;
    return state;
}

play::Search MicePlay::hintSearch() {
    constexpr double secondsToThink = 8;
    constexpr int polishWork = 60'000;
    return play::makeSearch(
        [state = stateForCoach()](Budget budget) {
            budget.deadline = deadlineIn(secondsToThink);
            Finding finding = prove(state, Damage::Allowed, budget);
            if (finding.route)
                finding.route = polish(state, *finding.route, polishWork, budget);
            return finding;
        },
        [this](const Finding& found) { hint_ = found; });
}

std::vector<HintStep> MicePlay::hintSteps() const {
    return {{findingText(hint_)}};
}

std::function<std::optional<bool>(const Budget&)> MicePlay::deadEndCheck() const {
    return [state = stateForCoach()](const Budget& given) {
        constexpr double secondsToProve = 5;
        constexpr int rounds = 6;
        const Budget oneThread{deadlineIn(secondsToProve), given.stopped};
        const auto isHopeless = [&](const Simulation& from) {
            return prove(from, Damage::Allowed, oneThread, rounds).obstacle.has_value();
        };
        return isHopeless(state) ? std::optional(!isHopeless(Simulation(state.level()))) : std::nullopt;
    };
}

play::Search MicePlay::reviewSearch(const Record& record) {
    return play::makeSearch([steps = record.steps, level = game().level()](
                                const Budget& budget) { return judgeRun(level, steps, budget); },
                            [this](const std::vector<Segment>& found) { segments_ = found; });
}

Review MicePlay::review(const Record& record) const {
    Review found = reviewOf(record, segments_);
    found.summary += ' ' + say("Yellow dots are the coach's way, and white ones yours.");
    return found;
}

// A replay goes by ticks, since one step may hold many.
bool MicePlay::jumpTo(const Record& record, const play::ReplayPlace& place) {
    if (!playback_)
        playback_.emplace(game().asDealt(), record.steps);
    mutableSession() = playback_->sessionAt(std::min(ticksIn(place.time), playback_->ticks()));
    return false;
}

std::optional<Step> MicePlay::stepTowards(const Record& /*record*/, const play::ReplayPlace& place) const {
    if (!playback_ || game().ticks() >= std::min(ticksIn(place.time), playback_->ticks()))
        return std::nullopt;
    return Step{place.time, Run::moveText({playback_->keysAt(game().ticks())})};
}

} // namespace parlor::mice
