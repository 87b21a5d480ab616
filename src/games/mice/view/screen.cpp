#include "games/mice/view/screen.h"

#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/view/art/stills.h"
#include "games/mice/view/progress.h"
#include "games/mice/view/sounds.h"
#include "games/mice/words/words.h"
#include "store/history.h"
#include "ui/system/desktop.h"
#include "ui/widgets/dialog.h"

#include <QFileInfo>
#include <QStackedWidget>

namespace parlor::mice {
namespace {

using namespace ui;

std::vector<Figure> sumOf(const Run& run) {
    const Score score = run.score();
    return {{qsay("Level complete"), qtext(groupedNumber(Score::base))},
            {qsay("Time {}", clockText(run.ticks())), "−" + qtext(groupedNumber(score.timeCost))},
            {qtext(sayCount("{} heart", "{} hearts", run.hearts())),
             "+" + qtext(groupedNumber(score.heartBonus))},
            {qsay("Score"), qtext(groupedNumber(score.total())), Weight::Bold}};
}

std::string warningsText(const std::vector<std::string>& warnings) {
    constexpr std::ptrdiff_t shown = 2;
    if (std::ssize(warnings) <= shown + 1)
        return joined(warnings, "\n");
    return joined({warnings.begin(), warnings.begin() + shown}, "\n") + '\n' +
           sayCount("There is {} more warning.", "There are {} more warnings.", std::ssize(warnings) - shown);
}

} // namespace

Screen::Screen(Services& services)
    : ui::Screen(services, gameKey, qtext(title()),
                 qsay("Reach the cheese, and mind the snakes and spikes. Letters spell words, and words give "
                      "powers.\n"
                      "A and D or the arrows run. W, Up or Space jumps, higher if you hold it.")),
      session_(Run(builtInLevel(1))), pages_(new QStackedWidget),
      view_(new PlayView(session_, services.now,
                         {.tick = [this](Keys keys) { return tick(keys); },
                          .ended = [this] { finish(); },
                          .lostFocus = [this] { setPaused(true); }})),
      stage_(new Stage(view_, services.now)) {
    makeActions();
    mainMenu_ = new MainMenu(play_, selectLevel_);
    levelSelect_ = new LevelSelect([this](int number) { playBuiltIn(number); });
    for (QWidget* page : std::initializer_list<QWidget*>{mainMenu_, levelSelect_, stage_})
        pages_->addWidget(page);
    setUp(pages_);
    showPage(mainMenu_);
}

Screen::~Screen() {
    pages_->setCurrentWidget(mainMenu_); // So that the focus, on leaving the view, pauses nothing.
    delete stage_;
}

/// Escape and R are read in keyPressEvent, because a shortcut cannot go by a key's position.
void Screen::makeActions() {
    play_ = makeAction(this, qsay("&Play"), {Qt::Key_F2, Qt::CTRL | Qt::Key_N}, [this] { start("play"); });
    pause_ = makeAction(this, {}, {}, [this] { setPaused(!session_.paused()); });
    restart_ = makeAction(this, {}, {}, [this] {
        playLevel(session_.game().level(), std::string(record().levelName), Previous::Drop);
    });
    next_ = makeAction(this, qsay("Next Level"), {}, [this] { playBuiltIn(levelNumber() + 1); });
    selectLevel_ =
        makeAction(this, qsay("&Level Select"), {Qt::CTRL | Qt::Key_L}, [this] { showPage(levelSelect_); });
    menu_ = makeAction(this, qsay("&Menu"), {}, [this] { showPage(mainMenu_); });
    addToMenu({play_, pause_, restart_, selectLevel_, menu_, makeSeparator(this),
               makeAction(this, qsay("Import Progress…"), {}, [this] { chooseImport(); }),
               makeAction(this, qsay("Export Progress…"), {}, [this] { chooseExport(); })});
    for (QAction* action : {pause_, restart_, menu_})
        addToHeader(makeButton(action));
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
        save();
        stopWatching();
        view_->stop();
    }
    const Progress progress = storedProgress(services().store);
    mainMenu_->showProgress(progress);
    levelSelect_->showProgress(progress);
    pages_->setCurrentWidget(page);
    pages_->setFocusProxy(page);
    page->setFocus();
    showControls();
}

void Screen::showControls() {
    showStanding();
    pause_->setText(playing() && session_.paused() ? qsay("Resume\tEsc") : qsay("Pause\tEsc"));
    pause_->setEnabled(underWay());
    restart_->setText(session_.over() ? qsay("Retry\tR") : qsay("Restart\tR"));
    pause_->setVisible(playing() && !watching());
    restart_->setVisible(playing() && !watching());
    menu_->setVisible(pages_->currentWidget() != mainMenu_);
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

void Screen::openFile(const RawFile& raw) {
    const TextFile file = decodeText(raw.name, raw.bytes);
    if (lowerCase(file.name).ends_with(".json")) {
        importProgress(file);
        return;
    }
    LevelFile loaded = readLevelCsv(file);
    const QString name = loaded.title.empty() ? QFileInfo(qtext(file.name)).fileName() : qtext(loaded.title);
    playLevel(loaded.level, name.left(80).simplified().toStdString(), Previous::Keep);
    if (!loaded.warnings.empty())
        services().notify(qtext(warningsText(loaded.warnings)), Tone::Accent);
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

QString Screen::subtitle() const {
    if (!playing())
        return {};
    const int number = levelNumber();
    const QString name = qtext(number > 0 ? builtInTitle(number) : record().levelName);
    const QString standing = ui::Screen::subtitle();
    return standing.isEmpty() ? name : name + " · " + standing;
}

void Screen::load(const Record& record, std::span<const Step> steps) {
    session_ = Session<Run>::replay(Run(levelOf(record)), steps);
    playback_.reset();
}

void Screen::showGame() {
    stage_->hideResult();
    const int number = levelNumber();
    view_->showNewRun(settingOf(number > 0 ? number : hashOf(session_.game().level())));
    showPage(stage_);
    if (watching())
        view_->stop();
    else if (session_.paused())
        showPause();
}

/// A replay here goes by ticks, since one step may hold many.
void Screen::showReplay(std::size_t /*steps*/, Milliseconds time, Approach approach) {
    if (!playback_)
        playback_.emplace(session_.game().asDealt(), record().steps);
    const double exact = static_cast<double>(time.count()) * ticksPerSecond / 1000;
    const int wanted = std::min(qCeil(exact), playback_->ticks());
    if (approach == Approach::Jump)
        session_ = playback_->sessionAt(wanted);
    while (session_.game().ticks() < wanted)
        view_->playTick(playback_->keysAt(session_.game().ticks()));
    view_->showReplayFrame(approach, std::clamp(exact + 1 - wanted, 0.0, 1.0));
}

void Screen::suspend() {
    ui::Screen::suspend();
    view_->stop();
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
    view_->showPause(
        {.emblem = portrait(Pose::Idle), .headline = qsay("Paused"), .actions = {pause_, restart_, menu_}});
}

void Screen::keyPressEvent(QKeyEvent* event) {
    const int key = event->isAutoRepeat() ? Qt::Key_unknown : keyByPosition(*event);
    if (key == Qt::Key_R && playing() && !watching())
        restart_->trigger();
    else if (key == Qt::Key_Escape)
        (underWay() ? pause_ : menu_)->trigger();
    else
        event->ignore();
}

Events Screen::tick(Keys keys) {
    Events events = session_.play({keys}, services().now()).value_or(Events{});
    playEvents(services().sound, events, session_.game());
    return events;
}

void Screen::finish() {
    if (watching())
        return;
    retireTip();
    save();
    const Run& run = session_.game();
    showControls();
    PanelContent content{.emblem = portrait(Pose::Flinch),
                         .headline = qtext(outcomeHeadline(run.outcome())),
                         .text = qsay("Snakes, spikes and falls each cost a heart."),
                         .actions = {restart_, watchAction(), menu_}};
    if (run.outcome() == Outcome::Lost) {
        stage_->showResult(content);
        return;
    }
    content.emblem = portrait(Pose::Cheer);
    content.figures = sumOf(run);
    content.text = qsay("This run does not count toward your progress.");
    const int number = levelNumber();
    if (ranked() && number > 0 && number <= storedProgress(services().store).maxUnlockedLevel) {
        if (run.score().total() > storedProgress(services().store).highScore)
            content.highlight = qsay("A new high score!");
        raiseProgress(services().store, {number + 1, run.score().total()});
        const bool last = number == builtInCount();
        content.text = last ? qsay("That was the last level. Well done!") : QString();
        content.actions = {last ? selectLevel_ : next_, restart_, watchAction()};
    }
    stage_->showResult(content);
    stage_->celebrate();
}

void Screen::importProgress(const TextFile& file) {
    raiseProgress(services().store, readSaveJson(file));
    const Progress now = storedProgress(services().store);
    services().notify(qsay("Progress imported. Level {} is unlocked, and the high score is {}.",
                           furthestLevel(now), groupedNumber(now.highScore)),
                      Tone::Accent);
    if (!playing())
        showPage(pages_->currentWidget());
}

void Screen::chooseImport() {
    chooseFile(this, FileUse::Open, qsay("Import Progress"), qsay("Saved progress (*.json)"), {},
               [this](const std::string& path) {
                   services().noticing([&] { importProgress(readTextFile(path)); });
               });
}

void Screen::chooseExport() {
    chooseFile(this, FileUse::Save, qsay("Export Progress"), qsay("Saved progress (*.json)"), "save.json",
               [this](const std::string& path) {
                   services().noticing([&] {
                       writeTextFile(path, saveJson(storedProgress(services().store)));
                       services().notify(qsay("Progress exported to {}.", path), Tone::Accent);
                   });
               });
}

} // namespace parlor::mice
