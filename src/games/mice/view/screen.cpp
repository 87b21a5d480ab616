#include "games/mice/view/screen.h"

#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/view/art/stills.h"
#include "games/mice/view/progress.h"
#include "games/mice/view/sounds.h"
#include "games/mice/words/words.h"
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

std::string summaryOf(const std::vector<std::string>& warnings) {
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
    levelSelect_ = new LevelSelect([this](int number) { playBuiltIn(number, Ranking::Ranked); });
    for (QWidget* page : std::initializer_list<QWidget*>{mainMenu_, levelSelect_, stage_})
        pages_->addWidget(page);
    setContent(pages_);
    showPage(mainMenu_);
}

Screen::~Screen() {
    showPage(mainMenu_); // So that the focus, on leaving the view, pauses nothing.
    delete stage_;
}

/// Escape and R are read in keyPressEvent, because a shortcut cannot go by a key's position.
void Screen::makeActions() {
    play_ = makeAction(this, qsay("&Play"), {Qt::Key_F2, Qt::CTRL | Qt::Key_N}, [this] { start("play"); });
    pause_ = makeAction(this, {}, {}, [this] { setPaused(!session_.paused()); });
    restart_ = makeAction(this, {}, {}, [this] { begin(session_.game().level(), source_); });
    next_ = makeAction(this, qsay("Next Level"), {},
                       [this] { playBuiltIn(source_.number + 1, Ranking::Ranked); });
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
    return playing() && source_.number > 0 ? std::optional(session_.game().id()) : std::nullopt;
}

void Screen::showPage(QWidget* page) {
    if (page != stage_) {
        session_.pause(services().now());
        view_->stop();
    }
    mainMenu_->showProgress(storedProgress(services().store));
    levelSelect_->showProgress(storedProgress(services().store));
    pages_->setCurrentWidget(page);
    pages_->setFocusProxy(page);
    page->setFocus();
    showControls();
}

void Screen::showControls() {
    setSubtitle(playing() ? source_.name : QString());
    pause_->setText(playing() && session_.paused() ? qsay("Resume\tEsc") : qsay("Pause\tEsc"));
    pause_->setEnabled(underWay());
    restart_->setText(session_.over() ? qsay("Retry\tR") : qsay("Restart\tR"));
    pause_->setVisible(playing());
    restart_->setVisible(playing());
    menu_->setVisible(pages_->currentWidget() != mainMenu_);
}

void Screen::start(const std::string& choice) {
    if (choice == "play")
        playBuiltIn(furthestLevel(storedProgress(services().store)), Ranking::Ranked);
    else if (choice == "levels")
        showPage(levelSelect_);
    else if (!underWay())
        showPage(mainMenu_);
}

void Screen::openDeal(const GameId& id) {
    const int number = builtInNumberOf(id);
    const bool unlocked = number <= storedProgress(services().store).maxUnlockedLevel;
    playBuiltIn(number, unlocked ? Ranking::Ranked : Ranking::Unranked);
}

void Screen::openFile(const TextFile& file) {
    if (lowerCase(file.name).ends_with(".json")) {
        importProgress(file);
        return;
    }
    LevelFile loaded = readLevelCsv(file);
    const QString name = loaded.title.empty() ? QFileInfo(qtext(file.name)).fileName() : qtext(loaded.title);
    const Setting setting = settingOf(hashOf(loaded.level));
    begin(std::move(loaded.level), {name.left(80).simplified(), setting});
    if (!loaded.warnings.empty())
        services().notify(qtext(summaryOf(loaded.warnings)), Tone::Accent);
}

void Screen::playBuiltIn(int number, Ranking ranking) {
    begin(builtInLevel(number), {qtext(builtInTitle(number)), settingOf(number), number, ranking});
}

void Screen::begin(Level level, Source source) {
    session_ = Session(Run(std::move(level)));
    source_ = std::move(source);
    view_->showNewRun(source_.setting);
    stage_->hideResult();
    showPage(stage_);
}

void Screen::suspend() {
    setPaused(true);
    view_->stop();
}

void Screen::setPaused(bool paused) {
    if (!underWay() || paused == session_.paused())
        return;
    if (paused)
        session_.pause(services().now());
    else
        session_.resume(services().now());
    showControls();
    if (paused)
        view_->showPause({.emblem = portrait(Pose::Idle),
                          .headline = qsay("Paused"),
                          .actions = {pause_, restart_, menu_}});
    else
        view_->goOn();
}

void Screen::keyPressEvent(QKeyEvent* event) {
    const int key = event->isAutoRepeat() ? Qt::Key_unknown : keyByPosition(*event);
    if (key == Qt::Key_R && playing())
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
    retireTip();
    const Run& run = session_.game();
    showControls();
    PanelContent content{.emblem = portrait(Pose::Flinch),
                         .headline = qtext(outcomeHeadline(run.outcome())),
                         .text = qsay("Snakes, spikes and falls each cost a heart."),
                         .actions = {restart_, menu_}};
    if (run.outcome() == Outcome::Lost) {
        stage_->showResult(content);
        return;
    }
    content.emblem = portrait(Pose::Cheer);
    content.figures = sumOf(run);
    content.text = qsay("This level does not count toward your progress.");
    if (source_.ranking == Ranking::Ranked) {
        if (run.score().total() > storedProgress(services().store).highScore)
            content.highlight = qsay("A new high score!");
        raiseProgress(services().store, {source_.number + 1, run.score().total()});
        const bool last = source_.number == builtInCount();
        content.text = last ? qsay("That was the last level. Well done!") : QString();
        content.actions.prepend(last ? selectLevel_ : next_);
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
