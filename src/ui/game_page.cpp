#include "ui/game_page.h"

#include "play/daily.h"
#include "ui/coach/panel_beside.h"
#include "ui/game_entry.h"
#include "ui/sharing/dialogs.h"
#include "ui/widgets/dialog.h"

#include <QEvent>
#include <QMenu>

namespace parlor::ui {
namespace {

using play::Change;
using play::Mode;

std::string replayTitle(const Record& record) {
    if (record.playedAt == 0)
        return record.player.empty() ? say("Replay") : say("Replay by {}", record.player);
    return record.player.empty() ? say("Replay of {}", dateText(record.playedAt))
                                 : say("Replay of {}, by {}", dateText(record.playedAt), record.player);
}

} // namespace

GamePage::GamePage(Services& services, const GameEntry& entry)
    : Page(services, qtext(entry.kind.title), entry.kind.key),
      controller_(
          entry.makePlay({services.store, Medium::Window, services.now, services.newSeed, services.today,
                          windowRunner([this](const std::string& cause) { showFailure(cause); })})),
      actions_(makeActions()), askBeforeHelp_(makeSwitch(this, qsay("&Ask Before Helping"), services.store,
                                                         play::askBeforeHelpSetting)),
      tip_(new MessageBar(qsay("Got it"))), panel_(new CoachPanel([this] { closeCoach(); })),
      reviewProgress_(new ProgressBar),
      replayBar_(new ReplayBar(services.now, services.history,
                               {.show = [this](const play::ReplayPlace& place) { controller_.seek(place); },
                                .playOn = [this] { controller_.playOn(); }})),
      reviewer_(*panel_, makeReviewListener()), extras_(*this) {
    reviewProgress_->setParent(this);
    reviewProgress_->hide();
    view_ = entry.makeView(*this);
    plainCoach_ = view_->coach() == nullptr ? std::make_unique<CoachView>(*this) : nullptr;
    coach_ = plainCoach_ ? plainCoach_.get() : view_->coach();
    area_ = new BoardArea(&view_->board(), services.now);
    controls_ = view_->controls();
    zoom_ = makeZoomActions();
    header().add(makeIconButton(services.mute), Fold::WhenCompact);
    for (const auto& [button, fold] : controls_.header)
        header().add(button, fold);

    followWindowSize(this, [this] { placeReplayBar(); });
    panel_->installEventFilter(this);
    addRow(tip_);
    setContent(withPanelBeside(area_, panel_));
    addRow(replayBar_);

    // A crash then costs at most this much of the clock.
    clockSaver_.setInterval(800);
    clockSaver_.callOnTimeout([this] {
        if (controller_.play().clockCounts())
            controller_.save();
    });
    progressWatcher_.setInterval(100);
    progressWatcher_.callOnTimeout([this] {
        if (const std::optional<double> share = controller_.reviewProgress())
            reviewProgress_->showShare(*share);
        else
            progressWatcher_.stop();
    });
    controller_.listen([this](Change change) { show(change); });
    updateActions();
}

GamePage::~GamePage() {
    view_->show(Change::Leaving);
    controller_.listen({});
    delete area_; // The board refers to the view and to the game.
}

GameActions GamePage::makeActions() {
    const auto action = [this](const QString& text, const QList<QKeySequence>& keys, const char* icon,
                               Handler step) {
        return withIcon(makeAction(this, text, keys, std::move(step)), icon);
    };
    return {.newGame = action(qsay("&New Game"), {Qt::Key_F2, Qt::CTRL | Qt::Key_N, Qt::ALT | Qt::Key_N},
                              "plus-lg", [this] { view_->newGame(); }),
            .pause = action({}, {Qt::Key_P, Qt::Key_Pause}, "pause-fill",
                            [this] { controller_.setPaused(!controller_.session().paused()); }),
            .undo = action(qsay("&Undo"), {Qt::CTRL | Qt::Key_Z}, "arrow-90deg-left",
                           [this] { confirm(controller_.undo(), qsay("Undo")); }),
            .redo = action(qsay("R&edo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                           "arrow-90deg-right", [this] { controller_.redo(); }),
            .retry = action(qsay("Re&try This Deal"), {Qt::CTRL | Qt::Key_R}, "arrow-clockwise",
                            [this] { confirm(controller_.retry(), qsay("Retry")); }),
            .watch = makeAction(this, qsay("Watch Replay"), {},
                                [this] { controller_.watch(controller_.record()); }),
            .hint = action(qsay("&Hint"), {Qt::Key_H}, "lightbulb", [this] { askForHint(); }),
            .review = makeAction(this, qsay("&Review"), {Qt::CTRL | Qt::Key_E},
                                 [this] { review(coach_->reviewed(controller_.record())); })};
}

Reviewer::Listener GamePage::makeReviewListener() {
    return {.goTo = [this](std::size_t step) { replayBar_->seekBefore(step); },
            .mark =
                [this](std::optional<std::size_t> verdict, Reviewer::Showing showing) {
                    controller_.dropHint();
                    coach_->markVerdict(verdict, showing);
                },
            .modeChanged =
                [this] {
                    controller_.setPractising(reviewer_.practising());
                    services().menuChanged();
                    setFocus();
                },
            .illustrate = [this](std::optional<std::size_t> verdict) { return coach_->illustrate(verdict); },
            .showPart = [this](const ReviewPart& part,
                               CoachContent& content) { coach_->showPart(part, content); }};
}

QList<QAction*> GamePage::makeZoomActions() {
    PanAndZoom* board = area_->panAndZoom();
    if (board == nullptr)
        return {};
    auto* menu = new QMenu(qsay("Zoom"), this);
    menu->addActions(
        {makeAction(this, qsay("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                    [board] { board->step(1); }),
         makeAction(this, qsay("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, [board] { board->step(-1); }),
         makeAction(this, qsay("&Fit the Window"), {Qt::CTRL | Qt::Key_0}, [board] { board->reset(); })});
    menu->addActions(controls_.zoomMenu);
    return {menu->menuAction()};
}

void GamePage::confirm(const play::Request& request, const QString& verb) {
    if (!request)
        return;
    if (request->cost == play::Confirmation::Cost::DailyTry) {
        ask(this,
            {.title = qsay("Give up today's deal?"),
             .text = qsay("Only the first try counts."),
             .verb = qsay("Give Up")},
            request->proceed);
        return;
    }
    ask(this,
        {.title = qsay("Play on with help?"),
         .text = request->cost == play::Confirmation::Cost::Ranking
                     ? qsay("From here the game counts as assisted: it is kept in your history, but sets no "
                            "record.")
                     : qsay("This game counts as it ended. What you play from here is assisted, and sets no "
                            "record."),
         .verb = verb,
         .enterAgrees = true,
         .stopAsking = [this] { askBeforeHelp_->setChecked(false); }},
        request->proceed);
}

/// In a small window a review's own buttons stand in for it.
void GamePage::placeReplayBar() {
    replayBar_->setVisible(controller_.mode() == Mode::Watching && !(isCompact() && reviewer_.active()));
}

void GamePage::askForHint() {
    replayBar_->pause();
    if (controller_.atLastHintStep())
        coach_->followHint();
    else
        confirm(controller_.hint(),
                controller_.play().isPuzzle() ? qsay("Show Hint") : actions_.hint->iconText());
}

void GamePage::resume(store::StoredGame game) {
    if (const std::optional<std::string> damage = controller_.resume(std::move(game)))
        services().notify(qtext(*damage), Tone::Danger);
}

void GamePage::review(const Record& record) {
    controller_.watch(record);
    replayBar_->seekBefore(controller_.record().steps.size());
    controller_.startReview();
}

void GamePage::playDaily(Day day) {
    if (const std::optional<store::DailyTry> tried = services().store.dailyTry(day, game());
        tried && tried->ended())
        showDailyResult(window(), *this, *tried);
    else
        controller_.playDaily(day);
}

void GamePage::accept(const play::Challenge& challenge) {
    if (const std::optional<store::DailyTry> tried = controller_.answerTo(challenge))
        showDailyResult(window(), *this, *tried, challenge);
    else
        controller_.accept(challenge);
}

void GamePage::show(Change change) {
    if (change == Change::Began) {
        showNewGame();
        return;
    }
    view_->show(change);
    coach_->show(change);
    switch (change) {
    case Change::Moving: return;
    case Change::Moved:
        if (!controller_.play().isPuzzle() && !controller_.session().over())
            return; // Sixty of these a second change no action.
        [[fallthrough]];
    case Change::Jumped: showResult(); break;
    case Change::Leaving: closeCoach(); break;
    case Change::Replayed:
        replayBar_->showFigures(controller_.play().liveFigures());
        reviewer_.follow(coach_->stepAt(controller_.replayPlace()));
        break;
    case Change::Hint: coach_->showHint(); break;
    case Change::Review: showReview(); break;
    default: break;
    }
    updateActions();
}

void GamePage::showNewGame() {
    replayBar_->end();
    area_->hideResult();
    pausedForQuestion_ = false;
    view_->show(Change::Began);
    coach_->show(Change::Began);
    services().showPage(*this);
    if (controller_.watching()) {
        dismissTip();
        replayBar_->begin(controller_.record());
    }
    showResult();
    updateActions();
}

void GamePage::showResult() {
    const bool ended = controller_.session().over() && !controller_.watching();
    if (std::optional<PanelContent> content = ended ? view_->result() : std::nullopt) {
        extras_.addTo(*content);
        area_->showResult(*content);
    } else if (area_->showingResult()) {
        area_->hideResult();
    }
}

void GamePage::showReview() {
    if (const std::optional<double> share = controller_.reviewProgress()) {
        reviewProgress_->showShare(*share);
        panel_->present(
            {.caption = qsay("Review"), .headline = qsay("Thinking…"), .picture = reviewProgress_});
        progressWatcher_.start();
        return;
    }
    const Record& record = controller_.record();
    reviewer_.begin(controller_.play().review(record), record.steps.size(), coach_->practiceQuestion());
}

void GamePage::showFailure(const std::string& cause) {
    closeCoach();
    panel_->present({.caption = qsay("Coach"),
                     .headline = qsay("The coach could not finish"),
                     .paragraphs = {qsay("Its search failed: {}. Your game is not affected.", cause)}});
}

void GamePage::closeCoach() {
    controller_.dropHint();
    controller_.dropReview();
    reviewer_.end();
    coach_->clear();
    panel_->hide();
    updateActions();
}

bool GamePage::thinking() const {
    return controller_.seekingHint() || controller_.reviewProgress() || coach_->thinking();
}

QString GamePage::status() const {
    const Record& record = controller_.record();
    if (controller_.watching())
        return qtext(replayTitle(record));
    if (controller_.mode() == Mode::Testing)
        return qsay("A test");
    if (record.assisted && controller_.play().keepsRecords())
        return qsay("Assisted, so it sets no record");
    if (const play::Challenge* challenge = controller_.challenge())
        return qtext(play::toBeatText(*challenge, controller_.play().kind()));
    if (const std::optional<Day> day = controller_.day())
        return qtext(play::dailyName(*day, services().today()));
    return record.asText ? qsay("Played as text, so it sets no record") : QString();
}

void GamePage::updateActions() {
    const bool paused = controller_.session().paused();
    if (const QString text = paused ? qsay("&Resume") : qsay("&Pause");
        actions_.pause->text().section('\t', 0, 0) != text) {
        actions_.pause->setText(text +
                                (actions_.pause->shortcuts().isEmpty() ? '\t' + qsay("Esc") : QString()));
        withIcon(actions_.pause, paused ? "play-fill" : "pause-fill");
    }
    actions_.pause->setEnabled(controller_.canPause());
    actions_.undo->setEnabled(controller_.canUndo());
    actions_.redo->setEnabled(controller_.canRedo());
    actions_.retry->setEnabled(controller_.canRetry());
    actions_.hint->setEnabled(controller_.canHint() && coach_->takesHintRequests());
    actions_.review->setEnabled(controller_.canReview() && !reviewer_.active() &&
                                coach_->takesReviewRequests());
    extras_.shareAction()->setEnabled(controller_.canShare());
    placeReplayBar();
    replayBar_->allowPlayingOn(!controller_.session().over());
    header().setSubtitle(view_->subtitle(status()));
    view_->updateActions();
    coach_->updateActions();
}

QList<QAction*> GamePage::menuActions() const {
    if (controller_.mode() == Mode::Practising)
        return zoom_;
    return (controller_.watching() ? replayBar_->actions() + controls_.replayMenu
                                   : controls_.gameMenu + QList{extras_.shareAction()}) +
           zoom_;
}

QList<QAction*> GamePage::coachActions() const {
    return QList{actions_.hint} + coach_->menuActions() + QList{actions_.review} + reviewer_.menuActions() +
           QList{askBeforeHelp_};
}

void GamePage::enter() {
    services().sound.playMusic(view_->tune());
    store::Store& store = services().store;
    askBeforeHelp_->setChecked(store.get(play::askBeforeHelpSetting)); // Each game's page has such a tick.
    if (const store::Setting<bool> seen{game() + ".tip-seen"};
        controller_.mode() == Mode::Playing && !store.get(seen) && !view_->tip().isEmpty()) {
        tip_->add(view_->tip(), Tone::Accent);
        store.set(seen, true);
    }
    clockSaver_.start();
    setFocus();
}

void GamePage::suspend() {
    pausedForQuestion_ = false;
    controller_.setPaused(true);
    view_->suspend();
    replayBar_->pause();
    clockSaver_.stop();
}

/// A game in real time waits for its player afterwards, too.
void GamePage::pauseForQuestion(bool asking) {
    if (asking && !controller_.session().paused()) {
        controller_.setPaused(true);
        pausedForQuestion_ = controller_.session().paused() && controller_.play().isPuzzle();
    } else if (!asking && std::exchange(pausedForQuestion_, false)) {
        controller_.setPaused(false);
    }
}

/// A small window has no room for both the tip and the coach.
bool GamePage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show && isCompact())
        dismissTip();
    return false;
}

bool GamePage::event(QEvent* event) {
    if (isVisible() && (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked))
        pauseForQuestion(event->type() == QEvent::WindowBlocked);
    if (event->type() == QEvent::Hide && !event->spontaneous()) {
        dismissTip();
        view_->show(Change::Leaving);
        closeCoach();
    }
    return Page::event(event);
}

} // namespace parlor::ui
