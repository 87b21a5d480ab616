#include "games/mice/play/mice_play.h"

#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/play/own_levels.h"
#include "games/mice/play/packs.h"
#include "games/mice/play/progress.h"
#include "games/mice/words/verdicts.h"
#include "store/history.h"

namespace parlor::mice {
namespace {

/// Above the tiles of a test. A game with it could not be stored, since its moves are judged without it.
constexpr std::string_view lettersMark = "test-letters:";

Run startOfRun(const Record& record) {
    Simulation start(levelOf(record));
    if (std::string_view text = record.level; text.starts_with(lettersMark))
        start.take(takeLine(text).substr(lettersMark.size()));
    return Run(std::move(start));
}

} // namespace

play::DealSpec dealOf(const Level& level, const std::string& name) {
    return {idOf(level).text(), levelCsv(level),
            name.empty() && !builtInNumberOf(hashOf(level)) ? say("Own level") : name};
}

int levelNumberOf(const Level& level, const std::string& name) {
    return name.empty() ? builtInNumberOf(hashOf(level)).value_or(0) : 0;
}

MicePlay::MicePlay(const play::Environment& environment)
    : SessionPlay(environment, mice::kind(), Run(builtInLevel(1))), design_(builtInDesign(1)) {}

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
    mutableSession() = Session<Run>::replay(startOfRun(record), steps);
    levelName_ = record.levelName;
    levelNumber_ = levelNumberOf(game().level(), levelName_);
    playback_.reset();
    findDesign();
}

void MicePlay::findDesign() {
    design_ = {levelName_, game().level(), sceneryFor(game().level())};
    place_.reset();
    if (levelNumber_ > 0) {
        design_ = builtInDesign(levelNumber_);
    } else if (offered_.isLike(design_)) {
        design_ = offered_;
        place_ = offeredPlace_;
    } else if (const std::optional<StoredLevel> own = ownLevelLike(store(), design_)) {
        design_ = own->level;
    } else {
        for (const StoredPack& stored : storedPacks(store()))
            for (std::size_t index = 0; !place_ && index < stored.pack.levels.size(); ++index)
                if (stored.pack.levels[index].isLike(design_))
                    place_ = {std::make_shared<const Pack>(stored.pack), index};
        design_ = place_ ? place_->pack->levels[place_->index] : design_;
    }
}

play::DealSpec MicePlay::dealFor(const Design& design) {
    offered_ = design;
    offeredPlace_.reset();
    return dealOf(design.tiles, design.title);
}

play::DealSpec MicePlay::dealAt(const PackPlace& place) {
    play::DealSpec deal = dealFor(place.pack->levels.at(place.index));
    offeredPlace_ = place;
    return deal;
}

play::DealSpec MicePlay::testDealFor(const Design& design, const std::string& letters) {
    play::DealSpec deal = dealFor(design);
    if (!letters.empty())
        deal.level.insert(0, fmt::format("{}{}\n", lettersMark, letters));
    return deal;
}

std::optional<play::DealSpec> MicePlay::nextDeal() {
    if (levelNumber_ > 0 && levelNumber_ < builtInCount())
        return dealOf(builtInLevel(levelNumber_ + 1));
    return place_ && !place_->isLast() ? std::optional(dealAt({place_->pack, place_->index + 1}))
                                       : std::nullopt;
}

play::DealSpec MicePlay::startSpeedrun(const std::optional<Pack>& pack) {
    offeredSpeedrun_.emplace(store(), pack ? *pack : campaignAsPack());
    return pack ? dealAt({std::make_shared<const Pack>(*pack)}) : dealOf(builtInLevel(1));
}

void MicePlay::followSpeedrun(play::Change change, bool assisted) {
    if (change == play::Change::Began && offeredSpeedrun_) {
        speedrun_.emplace(*offeredSpeedrun_);
        offeredSpeedrun_.reset();
    }
    if (speedrun_ && change == play::Change::Began && !speedrun_->begin(game()))
        speedrun_.reset();
    if (speedrun_ && change == play::Change::Moved)
        speedrun_->tick(game(), assisted);
}

bool MicePlay::hasBeatenLevel() const {
    return levelNumber_ > 0 ? levelNumber_ < storedProgress(store()).maxUnlockedLevel
                            : isBeaten(store(), game().level());
}

play::Award MicePlay::award(bool ranks) const {
    if (game().outcome() != Outcome::Won || levelNumber_ > storedProgress(store()).maxUnlockedLevel)
        return {};
    if (levelNumber_ == 0)
        return {.progress = {markBeaten(game().level())}};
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
            Finding finding = prove(state, Damage::Allowed, budget, {.advises = false});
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
        constexpr Effort effort{.rounds = 3, .advises = false};
        const Budget oneThread{deadlineIn(secondsToProve), given.stopped};
        const auto isHopeless = [&](const Simulation& from) {
            return prove(from, Damage::Allowed, oneThread, effort).obstacle.has_value();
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
