#include "ui/screen.h"

#include "store/daily.h"
#include "ui/widgets/dialog.h"

#include <QHideEvent>

namespace parlor::ui {
namespace {

const store::Setting<bool> toldSetting{"told-of-assistance"};

std::string replayTitle(const Record& record) {
    if (record.playedAt == 0)
        return record.player.empty() ? say("Replay") : say("Replay by {}", record.player);
    return record.player.empty() ? say("Replay of {}", dateText(record.playedAt))
                                 : say("Replay of {}, by {}", dateText(record.playedAt), record.player);
}

Record dealOf(const Record& record, bool assisted) {
    return {.id = record.id, .level = record.level, .levelName = record.levelName, .assisted = assisted};
}

} // namespace

Screen::Screen(Services& services, std::string_view key, const QString& title, QString tip)
    : Page(services, title), key_(key), tipText_(std::move(tip)), tip_(new MessageBar(qsay("Got it"))),
      replayBar_(new ReplayBar(services.now, services.history,
                               {.show =
                                    [this](std::size_t steps, Milliseconds time, Approach approach) {
                                        showReplay(steps, time, approach);
                                        replayBar_->allowPlayingOn(!current().over());
                                    },
                                .playOn = [this] { playOn(); }})),
      keeper_(services.store),
      undo_(withIcon(makeAction(this, qsay("&Undo"), {Qt::CTRL | Qt::Key_Z},
                                [this] { withAssistance(qsay("Undo"), [this] { undo(); }); }),
                     "arrow-90deg-left")),
      redo_(withIcon(makeAction(this, qsay("R&edo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                                [this] { redo(); }),
                     "arrow-90deg-right")),
      retry_(makeAction(this, qsay("Re&try This Deal"), {Qt::CTRL | Qt::Key_R},
                        [this] {
                            withAssistance(qsay("Retry"), [this] {
                                deal({.id = current().id().text(), .assisted = true}, Previous::Drop);
                            });
                        })),
      watch_(makeAction(this, qsay("Watch Replay"), {}, [this] { watch(Record(keeper_.record())); })) {
    addToHeader(makeButton(services.mute, Role::Quiet, Face::Icon));
    addBelowHeader(tip_);
    clockSaver_.setInterval(800);
    clockSaver_.callOnTimeout([this] { saveClock(); });
}

void Screen::setUp(QWidget* content) {
    setContent(content);
    addFooter(replayBar_);
}

void Screen::openDeal(const GameId& id) {
    deal({.id = id.text(), .assisted = true}, Previous::Keep);
}

void Screen::openFile(const RawFile& file) {
    throw InputError({file.name}, say("This game opens no files."));
}

void Screen::playDeal(const Record& record) {
    deal(dealOf(record, true), Previous::Keep);
}

void Screen::playDaily(const GameId& id, Day day) {
    store::Store& store = services().store;
    const std::optional<store::StoredGame> stored = store.unfinished(key_);
    if (stored && store::dayTriedBy(store, stored->record) == day) {
        resume();
    } else if (store::dailyTry(store, day, key_)) {
        openDeal(id);
    } else {
        openFirstTry(id);
        store::awaitDailyTry(store, day, record());
        showStanding();
    }
}

void Screen::deal(Record facts, Previous previous) {
    facts.game = key_;
    const bool givesUpDaily = previous == Previous::Drop && !facts.assisted && !watching() &&
                              !record().assisted && store::dayTriedBy(services().store, record()) &&
                              !current().steps().empty();
    const auto dealNow = [this, previous, facts = std::move(facts)] {
        settle();
        save();
        load(facts, {});
        if (previous == Previous::Drop)
            keeper_.discard();
        stopWatching();
        keeper_.begin(facts);
        showGame();
        showStanding();
    };
    if (givesUpDaily)
        ask(this, qsay("Give up today's deal?"), qsay("Only the first try counts."), qsay("Give Up"),
            dealNow);
    else
        dealNow();
}

void Screen::resume() {
    settle();
    const std::optional<store::StoredGame> stored = services().store.unfinished(key_);
    if (!stored) {
        start("");
        return;
    }
    if (!keeper_.holds(*stored)) {
        const std::optional<std::string> damage =
            keeper_.resume(*stored, [this](const Record& record) { load(record, record.steps); });
        current().setElapsed(stored->record.time);
        if (damage)
            services().notify(qtext(*damage), Tone::Danger);
    }
    stopWatching();
    if (current().underWay())
        current().pause(services().now());
    showGame();
    showStanding();
}

void Screen::watch(const Record& record) {
    settle();
    save();
    load(record, {});
    keeper_.begin({}); // No game is in hand, so nothing of the replay can be saved as one.
    watched_ = record;
    retireTip();
    showGame();
    showStanding();
    replayBar_->begin(*watched_);
    services().menuChanged();
}

void Screen::stopWatching() {
    if (!std::exchange(watched_, std::nullopt))
        return;
    replayBar_->end();
    services().menuChanged();
}

void Screen::showReplay(std::size_t steps, Milliseconds time, Approach approach) {
    const std::span<const Step> all = watched_->steps;
    if (approach == Approach::Jump && steps != current().steps().size()) {
        load(*watched_, all.first(steps));
        showGame();
    }
    for (const Step& step : all.first(steps).subspan(current().steps().size())) {
        current().setElapsed(step.at);
        if (step.text != "undo" && step.text != "redo") {
            perform(step.text);
            continue;
        }
        current().repeat(step);
        showGame();
    }
    current().setElapsed(time);
}

void Screen::playOn() {
    settle();
    Record facts = dealOf(*watched_, true);
    facts.game = key_;
    keeper_.begin(std::move(facts));
    stopWatching();
    if (current().underWay())
        current().pause(services().now());
    showGame();
    save();
}

void Screen::save() {
    if (!watching() && !keeper_.record().game.empty())
        keeper_.save(current(), summary(), services().now(), track());
    showStanding();
}

void Screen::setPaused(bool paused) {
    if (!underWay())
        return;
    if (paused)
        current().pause(services().now());
    else
        current().resume(services().now());
    save();
}

void Screen::suspend() {
    setPaused(true);
    replayBar_->pause();
    clockSaver_.stop();
}

void Screen::enter() {
    services().sound.playMusic(tune());
    const store::Setting<bool> seen{key_ + ".tip-seen"};
    if (!watching() && !services().store.get(seen)) {
        tip_->add(tipText_, Tone::Accent);
        services().store.set(seen, true);
    }
    clockSaver_.start();
    setFocus();
}

/// The player is always told while a record is at stake, and otherwise only the first time.
void Screen::withAssistance(const QString& confirm, const Handler& step) {
    store::Store& store = services().store;
    const bool recordAtStake = ranked() && !current().over();
    if (!canRank() || keeper_.record().assisted || (store.get(toldSetting) && !recordAtStake)) {
        step();
        return;
    }
    ask(this, qsay("Play on with help?"),
        current().over()
            ? qsay("This game counts as it ended. What you play from here is assisted, and sets no record.")
            : qsay("From here the game counts as assisted: it is kept in your history, but sets no record."),
        confirm, [&store, step] {
            store.set(toldSetting, true);
            step();
        });
}

void Screen::undo() {
    settle();
    keeper_.assist();
    current().undo(services().now());
    showGame();
    save();
}

void Screen::redo() {
    current().redo(services().now());
    showGame();
    save();
}

QString Screen::subtitle() const {
    if (watching())
        return qtext(replayTitle(record()));
    if (record().assisted && canRank())
        return qsay("Assisted, so it sets no record");
    if (store::dayTriedBy(services().store, record()))
        return qsay("Today's deal");
    return record().asText ? qsay("Played as text, so it sets no record") : QString();
}

void Screen::showStanding() {
    setSubtitle(subtitle());
    undo_->setEnabled(!watching() && current().canUndo());
    redo_->setEnabled(!watching() && current().canRedo());
    retry_->setEnabled(!watching() && !current().steps().empty());
}

QAction* Screen::makeNewGameAction(Handler triggered) {
    return withIcon(makeAction(this, qsay("&New Game"),
                               {Qt::Key_F2, Qt::CTRL | Qt::Key_N, Qt::ALT | Qt::Key_N}, std::move(triggered)),
                    "arrow-clockwise");
}

QAction* Screen::makeSettingsAction(Handler triggered) {
    QAction* action = makeAction(this, qsay("&Settings…"), {Qt::CTRL | Qt::Key_Comma}, std::move(triggered));
    action->setIconText(qsay("Settings"));
    return withIcon(action, "sliders");
}

void Screen::offerUndo() {
    addToMenu({undo_, redo_, retry_});
    for (QAction* action : {undo_, redo_})
        addToHeader(makeButton(action, Role::Quiet, Face::Icon));
}

void Screen::hideEvent(QHideEvent* event) {
    if (event->spontaneous())
        return;
    tip_->dismiss();
    settle();
}

} // namespace parlor::ui
