#include "play/game_controller.h"

#include "play/daily.h"

#include <limits>

namespace parlor::play {
namespace {

using Leaving = CurrentTry::Leaving;

const store::Setting<bool> toldOfAssistanceSetting{"told-of-assistance"};

DealSpec dealIn(const Record& record) {
    return {record.id, record.level, record.levelName};
}

Record recordOf(const DealSpec& deal) {
    return {.id = deal.id, .level = deal.level, .levelName = deal.levelName};
}

} // namespace

GameController::GameController(std::unique_ptr<GamePlay> play)
    : play_(std::move(play)), hintTask_(play_->environment().runner),
      reviewTask_(play_->environment().runner), skillTask_(play_->environment().runner, {}) {}

void GameController::notify(Change change) const {
    if (listener_)
        listener_(change);
}

void GameController::leave() {
    notify(Change::Leaving);
    dropHint();
    dropReview();
    award_ = {};
    if (try_)
        try_->save();
}

void GameController::begin(Mode mode) {
    mode_ = mode;
    replayPlace_ = {};
    notify(Change::Began);
}

void GameController::deal(const DealSpec& deal, Origin origin, std::optional<Leaving> previous,
                          std::optional<Day> day) {
    leave();
    if (previous && try_ && (try_->isPractice() || !play_->worthKeeping()))
        previous = Leaving::Drop;
    play_->load(recordOf(deal), {});
    if (previous && try_)
        try_->giveUp(*previous);
    try_ = std::make_shared<CurrentTry>(*play_, deal, origin, day);
    mutableSession().resume(now()); // Where the deal itself shows something to think about.
    begin(Mode::Playing);
}

Request GameController::confirmGivingUp(const std::function<void()>& step) const {
    if (try_ && try_->risksDailyTry())
        return Confirmation{Confirmation::Cost::DailyTry, step};
    step();
    return std::nullopt;
}

/// The player is asked whenever a record is at stake, and otherwise only the first time.
Request GameController::confirmAssistance(const std::function<void()>& step) const {
    store::Store& store = play_->store();
    const bool recordAtStake = (ranks() || record().isChallenge()) && !session().over();
    if (!play_->keepsRecords() || record().assisted || record().asText || !store.get(askBeforeHelpSetting) ||
        (!recordAtStake && store.get(toldOfAssistanceSetting))) {
        step();
        return std::nullopt;
    }
    return Confirmation{session().over() ? Confirmation::Cost::RankingOfWhatFollows
                                         : Confirmation::Cost::Ranking,
                        [&store, step] {
                            store.set(toldOfAssistanceSetting, true);
                            step();
                        }};
}

Request GameController::newGame(const DealSpec& deal, Origin origin) {
    const bool restarts = !play_->isPuzzle() && deal.id == record().id;
    return confirmGivingUp(
        [=, this] { this->deal(deal, origin, restarts ? Leaving::Drop : Leaving::Abandon); });
}

bool GameController::canRetry() const {
    return (mode_ == Mode::Playing || mode_ == Mode::Testing) &&
           (!play_->isPuzzle() || !session().steps().empty());
}

Request GameController::retry() {
    const DealSpec same{session().id().text(), record().level, record().levelName};
    if (mode_ == Mode::Testing) {
        test(same);
        return std::nullopt;
    }
    if (!play_->isPuzzle() || (try_ && try_->risksDailyTry()))
        return newGame(same, Origin::Chosen);
    return confirmAssistance([=, this] { deal(same, Origin::Chosen, Leaving::Abandon); });
}

void GameController::open(const DealSpec& deal, Origin origin) {
    const Day today = play_->environment().today();
    const Daily& daily = play_->kind().daily;
    if (origin == Origin::Chosen && play_->isPuzzle() && daily.deal && daily.deal(today).text() == deal.id)
        playDaily(today);
    else
        this->deal(deal, origin, std::nullopt);
}

void GameController::playDaily(Day day) {
    const store::Store& store = play_->store();
    const std::string& key = play_->kind().key;
    if (day > play_->environment().today())
        throw InputError(say("The deals of {} cannot be played before that day.", dayText(day)));
    save();
    for (const store::PackedGame& game : store.unfinishedGames(key)) {
        if (const std::optional<store::DailyTry> tried = store.openTry(game.header.id, game.claim);
            tried && tried->day == day) {
            resume(store::unpacked(game));
            return;
        }
    }
    const DealSpec spec = play_->dealNamed(play_->kind().daily.deal(day));
    if (store.dailyTry(day, key))
        deal(spec, Origin::Chosen, std::nullopt);
    else
        deal(spec, Origin::Daily, std::nullopt, day);
}

void GameController::accept(const Challenge& challenge) {
    const DealSpec spec = challenge.game ? dealIn(*challenge.game) : play_->dealNamed(challenge.id);
    const Day today = play_->environment().today();
    const Daily& daily = play_->kind().daily;
    const std::optional<store::DailyTry> tried = play_->store().dailyTry(today, play_->kind().key);
    // A friend further east is a day ahead.
    if (play_->isPuzzle() && daily.deal && daily.deal(today + std::chrono::days(1)) == challenge.id)
        throw InputError(say("That is tomorrow's deal where you are. Open the challenge again tomorrow, and "
                             "it will be your try of the day."));
    storeChallenge(play_->store(), challenge);
    challenge_ = challenge;
    if (daily.deal && daily.deal(today) == challenge.id && (!tried || tried->open)) {
        playDaily(today);
        return;
    }
    save();
    for (const store::PackedGame& game : play_->store().unfinishedGames(play_->kind().key)) {
        if (game.header.isChallenge() && game.header.id == spec.id) {
            resume(store::unpacked(game));
            return;
        }
    }
    deal(spec, Origin::Challenge, std::nullopt);
}

std::optional<store::DailyTry> GameController::answerTo(const Challenge& challenge) const {
    const std::optional<store::DailyTry> tried =
        play_->store().dailyTry(play_->environment().today(), play_->kind().key);
    // A level can be run again and again, so only a puzzle's answer is settled.
    return tried && tried->ended() && tried->gameId == challenge.id.text() && play_->isPuzzle()
               ? tried
               : std::nullopt;
}

const Challenge* GameController::challenge() const {
    return try_ && challenge_ && challenge_->id == session().id() ? &*challenge_ : nullptr;
}

std::string GameController::share(std::span<const GameKind> kinds, decltype(Sharing::linkTo) linkTo) {
    // Or the player could take their own challenge for a first try.
    if (const std::string deal = play_->dealKey(); !deal.empty())
        play_->store().change({store::NoteTry{deal, "shared"}});
    const store::Store& store = play_->store();
    return shareText(record(), play_->kind(),
                     {day() ? store.dailyTry(*day(), record().game) : std::nullopt,
                      day() == play_->environment().today() ? dailyStreak(store, *day(), kinds) : 0,
                      std::move(linkTo)});
}

void GameController::addFigures(const Figures& figures) {
    if (try_ && session().over())
        try_->addFigures(figures);
}

std::optional<std::string> GameController::resume(store::StoredGame game) {
    const bool inHand = try_ && game.record.summary.outcome == Outcome::Playing && try_->isSameAs(game.claim);
    leave();
    if (inHand) {
        try_->checkForOtherTries();
    } else {
        const Milliseconds time = game.record.time;
        try_ = std::make_shared<CurrentTry>(
            *play_, std::move(game), [this](const Record& record) { play_->load(record, record.steps); });
        mutableSession().setElapsed(time);
    }
    if (session().underWay())
        mutableSession().pause(now());
    if (record().isChallenge() || day())
        challenge_ = storedChallenge(play_->store(), session().id());
    begin(Mode::Playing);
    return inHand ? std::nullopt : try_->damage();
}

void GameController::showUnsaved(Record record, Mode mode) {
    leave();
    play_->load(record, {});
    try_.reset();
    unsaved_ = std::move(record);
    // A replay shows the answer, whoever played it.
    if (const std::string deal = play_->dealKey(); !deal.empty() && mode == Mode::Watching)
        play_->store().change({store::NoteTry{deal, "replay"}});
    begin(mode);
}

void GameController::test(const DealSpec& deal) {
    showUnsaved(recordOf(deal), Mode::Testing);
}

void GameController::watch(Record record) {
    showUnsaved(std::move(record), Mode::Watching);
}

void GameController::makeMove(std::string_view text) {
    notify(Change::Moving);
    play_->move(text, now());
    if (!hintStep_ || !play_->keepHint())
        dropHint();
}

void GameController::move(std::string_view text) {
    if (!takesMoves())
        return;
    setPaused(false);
    makeMove(text);
    if (try_) {
        if (play_->environment().medium == Medium::Text)
            try_->markAsText();
        if (play_->assistIsOn() && !record().assisted)
            markAssisted();
        if (session().over())
            finish();
        else if (play_->isPuzzle())
            try_->save();
    }
    notify(Change::Moved);
}

void GameController::finish() {
    store::Store& store = play_->store();
    try_->checkForOtherTries();
    try_->save();
    if (Search search = ranks() ? play_->skillSearch(record()) : Search())
        skillTask_.start(std::move(search),
                         [this, ended = try_] { ended->addFigures(play_->skillFigures()); });
    award_ = play_->award(ranks());
    if (!award_.progress.empty())
        store.change(award_.progress);
    if (!award_.entry)
        return;
    // Stored at once, under the last name, so that a crash while the player types cannot take it.
    if (const std::string name = store.get(playerNameSetting); award_.place)
        award_.entry->name = name.empty() ? say("Anonymous") : name;
    award_.entry->gameId = record().id;
    award_.entry->figures = record().summary.figures;
    award_.entry = store.add(*award_.entry);
}

void GameController::signAward(const std::optional<std::string>& name) {
    if (!award_.entry)
        return;
    if (name) {
        award_.entry->name = *name;
        play_->store().change({store::PutEntry{*award_.entry}, playerNameSetting.to(*name)});
        try_->setPlayer(*name);
    } else {
        play_->store().change({store::RemoveEntry{award_.entry->key}});
        award_ = {};
    }
}

Request GameController::undo() {
    if (!canUndo())
        return std::nullopt;
    return confirmAssistance([this] {
        leave();
        // A finished game stays as it ended, and play goes on in a copy.
        if (session().over())
            try_ = std::make_shared<CurrentTry>(*play_, dealIn(record()), Origin::Practice);
        if (play_->environment().medium == Medium::Text)
            try_->markAsText();
        try_->markAssisted();
        mutableSession().undo(now());
        try_->save();
        notify(Change::Jumped);
    });
}

void GameController::redo() {
    if (!canRedo())
        return;
    dropHint();
    mutableSession().redo(now());
    try_->save();
    notify(Change::Jumped);
}

void GameController::setPaused(bool paused) {
    if (paused == session().paused() || (paused && !canPause()))
        return;
    if (paused) {
        mutableSession().pause(now());
        save();
    } else {
        play_->endPause();
        mutableSession().resume(now());
    }
    notify(Change::Paused);
}

void GameController::save() {
    if (try_)
        try_->save();
}

Request GameController::help(const std::function<void()>& give) {
    if (!try_ || session().over()) {
        give();
        return std::nullopt;
    }
    return confirmAssistance([this, give] {
        markAssisted();
        give();
    });
}

bool GameController::canHint() const {
    return mode_ != Mode::Idle && mode_ != Mode::Practising && !session().over() && !play_->hintRefusal();
}

Request GameController::hint() {
    return advanceHint(0);
}

Request GameController::fullHint() {
    return advanceHint(std::numeric_limits<int>::max());
}

Request GameController::advanceHint(std::size_t firstStep) {
    if (const std::optional<std::string> refusal = play_->hintRefusal())
        throw InputError(*refusal);
    if (!canHint())
        return std::nullopt;
    const auto seek = [this, firstStep] {
        const auto showStep = [this] {
            if (try_ && !record().assisted && !session().over() && play_->hintHelps())
                markAssisted();
            hintStep_ = std::min(wantedHintStep_, play_->hintSteps().size() - 1);
            notify(Change::Hint);
        };
        const bool begun = hintStep_ || seekingHint();
        wantedHintStep_ = std::max(firstStep, begun ? wantedHintStep_ + 1 : 0);
        if (hintStep_)
            showStep();
        else if (!begun)
            hintTask_.start(play_->hintSearch(), showStep);
        if (seekingHint())
            notify(Change::Hint);
    };
    return play_->hintCostsAtOnce() || !try_ ? help(seek) : confirmAssistance(seek);
}

void GameController::markAssisted() {
    try_->markAssisted();
    notify(Change::Status);
}

void GameController::dropHint() {
    hintTask_.cancel();
    hintStep_.reset();
}

void GameController::seek(const ReplayPlace& place) {
    if (!watching())
        return;
    replayPlace_ = place;
    if (place.jumped && play_->jumpTo(unsaved_, place)) {
        dropHint();
        notify(Change::Jumped);
    }
    while (const std::optional<Step> step = play_->stepTowards(unsaved_, place)) {
        mutableSession().setElapsed(step->at);
        if (step->isMove()) {
            makeMove(step->text);
            notify(Change::Moved);
        } else {
            dropHint();
            mutableSession().repeat(*step);
            notify(Change::Jumped);
        }
    }
    mutableSession().setElapsed(place.time);
    notify(Change::Replayed);
}

void GameController::playOn() {
    if (!watching() || session().over())
        return;
    leave();
    const DealSpec deal = dealIn(unsaved_);
    const Milliseconds time = session().elapsed(now());
    play_->load(recordOf(deal), std::vector(session().steps())); // Without the replay's pointer.
    mutableSession().setElapsed(time);
    if (session().underWay())
        mutableSession().pause(now());
    try_ = std::make_shared<CurrentTry>(*play_, deal, Origin::Practice);
    try_->save();
    begin(Mode::Playing);
}

bool GameController::canReview() const {
    return play_->hasReview() && (mode_ == Mode::Watching ||
                                  (mode_ == Mode::Playing && session().over() && !session().steps().empty()));
}

void GameController::startReview() {
    if (mode_ != Mode::Watching || !play_->hasReview())
        return;
    reviewTask_.start(play_->reviewSearch(unsaved_), [this] { notify(Change::Review); });
    if (reviewTask_.busy())
        notify(Change::Review);
}

std::optional<double> GameController::reviewProgress() const {
    return reviewTask_.busy() ? std::optional(reviewTask_.progress()) : std::nullopt;
}

void GameController::setPractising(bool practising) {
    if (!watching())
        return;
    mode_ = practising ? Mode::Practising : Mode::Watching;
    notify(Change::Status);
}

} // namespace parlor::play
