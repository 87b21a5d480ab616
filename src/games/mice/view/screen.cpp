#include "games/mice/view/screen.h"

#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/view/editor/editor.h"
#include "games/mice/view/progress.h"
#include "games/mice/view/sounds.h"
#include "games/mice/words/words.h"
#include "store/history.h"
#include "ui/widgets/dialog.h"

#include <QStackedWidget>

namespace parlor::mice {
namespace {

using namespace ui;

QString tipText(const KeyMap& keys) {
    const auto name = [&](Key key) { return keys.keyName(static_cast<std::size_t>(key)).toStdString(); };
    return qsay(
        "Reach the cheese, and mind the snakes and spikes. Letters spell words, and words give powers.\n"
        "{} and {} or the arrows run. {}, Up or Space jumps, higher if you hold it.",
        name(Key::Left), name(Key::Right), name(Key::Jump));
}

} // namespace

Screen::Screen(Services& services)
    : CoachedScreen(services, gameKey, qtext(title()), tipText(makeKeyMap(services.store))),
      session_(Run(builtInLevel(1))), keys_(makeKeyMap(services.store)), pages_(new QStackedWidget),
      view_(new PlayView(session_, services.now, keys_,
                         {.tick = [this](Keys keys) { return tick(keys); },
                          .ended = [this] { finish(); },
                          .lostFocus = [this] { setPaused(true); },
                          .tookOver = [this] { thinker().drop(); }})),
      stage_(new Stage(view_, services.now)) {
    makeEditorActions();
    makeActions();
    makeCoachActions();
    mainMenu_ = new MainMenu({play_, selectLevel_, newLevel_, resumeDraft_});
    levelSelect_ = new LevelSelect({.playBuiltIn = [this](int number) { playBuiltIn(number); },
                                    .play =
                                        [this](const OwnLevel& level) {
                                            playLevel(level.draft.tiles, level.draft.title, Previous::Drop);
                                        },
                                    .edit = [this](const StoredLevel& level) { edit(level); },
                                    .remove = [this](const StoredLevel& level) { remove(level); }},
                                   {undoDelete_, resumeDraft_, newLevel_});
    for (QWidget* page : std::initializer_list<QWidget*>{mainMenu_, levelSelect_, stage_})
        pages_->addWidget(page);
    setUpWithCoach(pages_);
    mainMenu_->showProgress(storedProgress(services.store));
    pages_->setFocusProxy(mainMenu_);
    showControls();
    services.lookForGamepads();
}

Screen::~Screen() {
    thinker().drop();
    watcher_.drop();
    pages_->setCurrentWidget(mainMenu_); // So that the focus, on leaving the view, pauses nothing.
    delete stage_;
}

/// Escape and Restart's key are read in keyPressEvent, because a shortcut cannot go by a key's position.
void Screen::makeActions() {
    play_ = makeAction(this, qsay("&Play"), {Qt::Key_F2, Qt::CTRL | Qt::Key_N}, [this] { start("play"); });
    pause_ = makeAction(this, {}, {}, [this] { setPaused(!session_.paused()); });
    restart_ = makeAction(this, {}, {Qt::CTRL | Qt::Key_R}, [this] {
        const Level level = session_.game().level();
        testing_ ? test(level) : playLevel(level, std::string(record().levelName), Previous::Drop);
    });
    next_ = makeAction(this, qsay("Next Level"), {}, [this] { playBuiltIn(levelNumber() + 1); });
    selectLevel_ =
        makeAction(this, qsay("&Level Select"), {Qt::CTRL | Qt::Key_L}, [this] { showPage(levelSelect_); });
    menu_ = makeAction(this, qsay("&Menu"), {}, [this] { showPage(mainMenu_); });
    QAction* keys = makeAction(this, qsay("&Keys…"), {}, [this] {
        retireTip(); // It names the keys as they were.
        Dialog* dialog = makeKeysDialog(this, keys_);
        connect(dialog, &QDialog::finished, this, [this] { showControls(); });
        dialog->open();
    });
    addToMenu({play_, pause_, restart_, selectLevel_, menu_, makeSeparator(this), newLevel_, resumeDraft_,
               edit_, undoDelete_, makeSeparator(this), keys,
               makeAction(this, qsay("Import Progress…"), {}, [this] { chooseImport(); }),
               makeAction(this, qsay("Export Progress…"), {}, [this] { chooseExport(); })});
    addToHeader(makeButton(hintAction(), Role::Quiet, Face::Icon));
    addToHeader(makeButton(withIcon(edit_, "pencil"), Role::Quiet, Face::Icon));
    for (QAction* action : {pause_, restart_, menu_})
        addToHeader(makeButton(action));
}

QList<QAction*> Screen::menuActions() const {
    return pages_->currentWidget() == editor_ ? editor_->menuActions() + QList{newLevel_, selectLevel_, menu_}
                                              : CoachedScreen::menuActions();
}

bool Screen::playing() const {
    return pages_->currentWidget() == stage_;
}

std::optional<GameId> Screen::dealId() const {
    return playing() ? std::optional(session_.game().id()) : std::nullopt;
}

void Screen::showPage(QWidget* page) {
    if (page != stage_) {
        session_.pause(services().now());
        settle();
        save();
        stopWatching();
        view_->stop();
        watcher_.drop();
    }
    const store::Store& store = services().store;
    if (page == mainMenu_)
        mainMenu_->showProgress(storedProgress(store));
    if (page == levelSelect_) {
        store.refresh(); // Another window may have saved a level.
        Bests bests;
        services().noticing([&] { bests = store::History(store).bests(std::string(gameKey)); });
        levelSelect_->showProgress(storedProgress(store), bests, ownLevels(store));
    }
    pages_->setCurrentWidget(page);
    pages_->setFocusProxy(page);
    page->setFocus();
    showControls();
    services().menuChanged();
    if (isVisible())
        services().sound.playMusic(tune());
}

void Screen::showControls() {
    showStanding();
    const std::string restartKey = keys_.keyName(static_cast<std::size_t>(Key::Restart)).toStdString();
    pause_->setText(playing() && session_.paused() ? qsay("Resume\tEsc") : qsay("Pause\tEsc"));
    pause_->setEnabled(underWay());
    restart_->setText(qsay(session_.over() ? toSay("Retry\t{}") : toSay("Restart\t{}"), restartKey));
    edit_->setText(testing_ ? qsay("Back to the &Editor") : qsay("&Edit This Level"));
    for (QAction* action : {pause_, restart_, edit_, hintAction()})
        action->setVisible(playing() && !watching());
    menu_->setVisible(pages_->currentWidget() != mainMenu_);
    resumeDraft_->setVisible(hasDraft(services().store));
    undoDelete_->setVisible(pages_->currentWidget() == levelSelect_ && hasDeletedLevel(services().store));
}

void Screen::showStanding() {
    CoachedScreen::showStanding();
    hintAction()->setEnabled(underWay());
    reviewAction()->setEnabled(reviewAction()->isEnabled() && playing() && !testing_);
}

std::string Screen::tune() const {
    constexpr std::array tunes{"mice", "mice-house", "mice-moon"};
    if (pages_->currentWidget() == editor_)
        return tunes.at(worldOf(editor_->level().setting) - 1);
    return tunes.at(playing() ? worldOf(setting()) - 1 : 0);
}

void Screen::start(const std::string& choice) {
    if (choice == "play")
        playBuiltIn(furthestLevel(storedProgress(services().store)));
    else if (choice == "levels")
        showPage(levelSelect_);
    else
        showPage(mainMenu_);
}

void Screen::openDeal(const GameId& id) {
    const std::optional<std::string> played =
        builtInNumberOf(levelHashOf(id)) ? std::nullopt : store::History(services().store).level(id.text());
    playDeal({.id = id.text(), .level = played ? *played : levelCsv(builtInLevel(builtInNumberOf(id)))});
}

/// Knowing a level is no help in the way that knowing a puzzle's deal is, so this run is not assisted.
void Screen::playDeal(const Record& record) {
    const Level level = levelOf(record);
    playLevel(level,
              record.levelName.empty() && !builtInNumberOf(hashOf(level)) ? say("Own level")
                                                                          : record.levelName,
              Previous::Keep);
}

void Screen::playBuiltIn(int number) {
    playLevel(builtInLevel(number), {}, Previous::Drop);
}

void Screen::playLevel(const Level& level, const std::string& name, Previous previous) {
    deal({.id = idOf(level).text(), .level = levelCsv(level), .levelName = name}, previous);
}

int Screen::levelNumber() const {
    return record().levelName.empty() ? builtInNumberOf(hashOf(session_.game().level())).value_or(0) : 0;
}

std::string Screen::levelName() const {
    return levelNumber() > 0 ? builtInName(levelNumber()) : record().levelName;
}

Setting Screen::setting() const {
    if (testing_)
        return editor_->level().setting;
    if (const std::optional<StoredLevel> own = ownLevelInPlay())
        return own->level.setting;
    return settingOf(levelNumber() > 0 ? levelNumber() : hashOf(session_.game().level()));
}

QString Screen::subtitle() const {
    if (pages_->currentWidget() == editor_)
        return qsay("Editor");
    if (!playing())
        return pages_->currentWidget() == levelSelect_ ? qsay("Level Select") : QString();
    const int number = levelNumber();
    const QString name = qtext(number > 0 ? builtInTitle(number) : record().levelName);
    const QString standing = testing_ ? qsay("A test") : ui::Screen::subtitle();
    return standing.isEmpty() ? name : name + " · " + standing;
}

void Screen::load(const Record& record, std::span<const Step> steps) {
    session_ = Session<Run>::replay(Run(levelOf(record)), steps);
    playback_.reset();
    testing_ = false;
}

void Screen::showGame() {
    watcher_.drop();
    stranded_ = false;
    watchedAt_ = {};
    stage_->hideResult();
    const int number = levelNumber();
    view_->showNewRun(setting(), number > 0 && !watching() ? qtext(builtInIdea(number)) : QString());
    showGhost();
    showPage(stage_);
    if (watching())
        view_->stop();
    else if (session_.paused())
        showPause();
}

/// A replay here goes by ticks, since one step may hold many.
void Screen::showReplay(std::size_t steps, Milliseconds time, Approach approach) {
    if (!playback_)
        playback_.emplace(session_.game().asDealt(), record().steps);
    const double exact = static_cast<double>(time.count()) * ticksPerSecond / 1000;
    const int wanted = std::min(qCeil(exact), playback_->ticks());
    if (approach == Approach::Jump)
        session_ = playback_->sessionAt(wanted);
    while (session_.game().ticks() < wanted)
        view_->playTick(playback_->keysAt(session_.game().ticks()));
    view_->showReplayFrame(approach, std::clamp(exact + 1 - wanted, 0.0, 1.0));
    // The last step that has begun is the one in play.
    reviewer().follow(session_.over() ? steps : std::max<std::size_t>(steps, 1) - 1);
}

void Screen::suspend() {
    ui::Screen::suspend();
    view_->stop();
}

void Screen::reloadRecords() {
    if (!playing())
        showPage(pages_->currentWidget());
}

void Screen::setPaused(bool paused) {
    if (!underWay() || paused == session_.paused())
        return;
    ui::Screen::setPaused(paused);
    showControls();
    if (paused)
        showPause();
    else
        view_->goOn();
}

void Screen::showPause() {
    view_->showPause({.emblem = portrait(Pose::Idle),
                      .headline = qsay("Paused"),
                      .text = levelNumber() > 0 ? qtext(medalTimesText(levelNumber())) : QString(),
                      .actions = {pause_, restart_, hintAction(), testing_ ? edit_ : menu_}});
}

void Screen::keyPressEvent(QKeyEvent* event) {
    const bool plain =
        !event->isAutoRepeat() && !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (plain && keys_.purposeOf(*event) == static_cast<std::size_t>(Key::Restart) && playing() &&
        !watching())
        restart_->trigger();
    else if (plain && event->key() == Qt::Key_P && !keys_.purposeOf(*event) && playing())
        pause_->trigger(); // As in Minesweeper.
    else if (plain && event->key() == Qt::Key_Escape && playing() && testing_)
        edit_->trigger();
    else if (plain && event->key() == Qt::Key_Escape && pages_->currentWidget() != mainMenu_ &&
             pages_->currentWidget() != editor_)
        (underWay() ? pause_ : menu_)->trigger();
    else
        event->ignore();
}

Events Screen::tick(Keys keys) {
    if (!watching()) {
        keys.guarded = guarded_->isChecked();
        if ((keys.guarded || speed_ < 100) && ranked()) {
            keeper().assist();
            showStanding();
        }
    }
    Events events = session_.play({keys}, services().now()).value_or(Events{});
    playEvents(services().sound, events, session_.game());
    if (underWay())
        watchForDeadEnd();
    return events;
}

} // namespace parlor::mice
