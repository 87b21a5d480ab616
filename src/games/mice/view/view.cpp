#include "games/mice/view/view.h"

#include "core/text.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_file.h"
#include "games/mice/play/packs.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/art/stills.h"
#include "games/mice/view/editor/editor.h"
#include "games/mice/view/medal_art.h"
#include "games/mice/view/sounds.h"
#include "ui/input.h"
#include "ui/system/platform.h"

#include <QFileInfo>

#include <algorithm>

namespace parlor::mice {
namespace {

using namespace ui;
using play::Change;

std::vector<LabelledValue> sumOf(const Run& run) {
    const Score score = run.score();
    return {{qsay("Level complete"), qtext(groupedNumber(Score::base))},
            {qsay("Time {}", clockText(run.ticks())), "−" + qtext(groupedNumber(score.timeCost))},
            {qtext(sayCount("{} heart", "{} hearts", run.hearts())),
             "+" + qtext(groupedNumber(score.heartBonus))},
            {qsay("Score"), qtext(groupedNumber(score.total())), Weight::Bold}};
}

QString medalsLine(const Design& level) {
    const std::optional<MedalTimes> medals = level.medals();
    return medals ? qtext(medalTimesText(*medals)) : QString();
}

std::string warningsText(const std::vector<std::string>& warnings) {
    constexpr std::ptrdiff_t shown = 2;
    if (std::ssize(warnings) <= shown + 1)
        return joined(warnings, "\n");
    return joined({warnings.begin(), warnings.begin() + shown}, "\n") + '\n' +
           sayCount("There is {} more warning.", "There are {} more warnings.", std::ssize(warnings) - shown);
}

} // namespace

View::View(GamePage& page)
    : GameView(page), play_(controller().play<MicePlay>()), keys_(makeKeyMap(play_.store())),
      board_(new PlayView(play_.session(), page.services().now, keys_,
                          {.tick = [this](Keys keys) { controller().move(play_.tickText(keys)); },
                           .speed = [this] { return play_.store().get(speedSetting); },
                           .lostFocus = [this] { controller().setPaused(true); },
                           .tookOver = [this] { controller().dropHint(); }})),
      next_(makeAction(this, qsay("Next Level"), {},
                       [this, &page] {
                           if (const std::optional<play::DealSpec> deal = play_.nextDeal())
                               page.confirm(controller().newGame(*deal));
                       })),
      edit_(withIcon(makeAction(this, {}, {Qt::CTRL | Qt::Key_D}, [this] { editLevel(); }), "pencil")),
      keep_(makeAction(this, qsay("Keep This Level"), {}, [this] { keepLevel(); })),
      coach_(page, *board_, [this] { showPause(); }),
      pages_(page, makeAction(this, qsay("&Keys…"), {}, [this] { editKeys(); })) {
    const GameActions& actions = page.actions();
    actions.newGame->setText(qsay("&Play"));
    setShortcuts(actions.newGame, {Qt::Key_F2, Qt::CTRL | Qt::Key_N});
    actions.pause->setShortcuts(QList<QKeySequence>());
    actions.hint->setText(qsay("&Show Me"));
    page.installEventFilter(this);
    page.services().lookForGamepads();
}

GameControls View::controls() {
    const GameActions& actions = page().actions();
    return {.header = {{makeIconButton(actions.hint), Fold::Never},
                       {makeIconButton(edit_)},
                       {makeIconButton(actions.pause), Fold::Never},
                       {makeIconButton(actions.retry), Fold::Never},
                       {makeButton(pages_.menuAction())}},
            .gameMenu =
                QList{actions.newGame, actions.pause, actions.retry, edit_, keep_} + pages_.menuActions(),
            .replayMenu = {pages_.levelSelectAction(), pages_.menuAction()}};
}

void View::updateActions() {
    const GameActions& actions = page().actions();
    const std::string restartKey = keys_.keyName(static_cast<std::size_t>(Key::Restart)).toStdString();
    actions.retry->setText(
        qsay(play_.session().over() ? toSay("Retry\t{}") : toSay("Restart\t{}"), restartKey));
    edit_->setText(testing() ? qsay("Back to the &Editor") : qsay("&Edit This Level"));
    for (QAction* action : {actions.pause, actions.retry, actions.hint, edit_})
        action->setVisible(!controller().watching());
    keep_->setVisible(!isKept());
}

QString View::tip() const {
    if (isCompact())
        return qsay("Reach the cheese. Letters spell words, and words give powers.");
    const auto name = [this](Key key) { return keys_.keyName(static_cast<std::size_t>(key)).toStdString(); };
    return qsay(
        "Reach the cheese, and mind the snakes and spikes. Letters spell words, and words give powers.\n"
        "{} and {} or the arrows run. {}, Up or Space jumps, higher if you hold it.",
        name(Key::Left), name(Key::Right), name(Key::Jump));
}

QString View::subtitle(const QString& status) const {
    const QString name =
        qtext(play_.levelNumber() > 0 ? builtInTitle(play_.levelNumber()) : controller().record().levelName);
    return status.isEmpty() ? name : name + " · " + status;
}

void View::start(const std::string& choice) {
    if (choice == "play")
        GameView::start(choice);
    else
        (choice == "levels" ? pages_.levelSelectAction() : pages_.menuAction())->trigger();
}

void View::openFile(const RawFile& raw) {
    const TextFile file = decodeText(raw.name, raw.bytes);
    std::vector<std::string> warnings;
    if (isPack(file)) {
        const PackFile read = readPack(file);
        warnings = read.warnings;
        pages_.showPack(addToLibrary(play_.store(), read.pack));
    } else if (lowerCase(file.name).ends_with(".json") && !isTiledMap(file)) {
        pages_.importProgress(file);
    } else {
        const LevelFile read = readLevel(file);
        warnings = read.warnings;
        // A browser has only a copy of a file, which is no place to save to.
        const QFileInfo source(qtext(file.name));
        opened_ = source.isFile() && !runsInBrowser()
                      ? ownLevelFrom(play_.store(), source.absoluteFilePath().toStdString(), read)
                      : StoredLevel{designOf(read, source.isFile() ? file.name : say("Pasted level"))};
        inFile_ = designIn(read, opened_->saved.value_or(opened_->level));
        if (pages_.editing())
            pages_.edit(*opened_);
        else
            controller().open(play_.dealFor(inFile_));
    }
    if (!warnings.empty())
        page().services().notify(qtext(warningsText(warnings)), Tone::Accent);
}

bool View::isKept() const {
    return play_.levelNumber() > 0 || testing() || play_.packPlace() ||
           ownLevelLike(play_.store(), play_.design());
}

void View::keepLevel() {
    const std::string title = keepAsOwnLevel(play_.store(), play_.design());
    keep_->setVisible(false);
    page().services().notify(qsay("{} is kept in Own Levels.", quotedText(title)), Tone::Accent);
}

void View::editLevel() {
    if (testing()) {
        pages_.showEditor();
    } else if (opened_ && !opened_->file.empty() && inFile_.isLike(play_.design())) {
        // It may have been edited since it was opened.
        pages_.edit(ownLevelAt(play_.store(), opened_->file).value_or(*opened_));
    } else {
        const std::optional<StoredLevel> own =
            play_.levelNumber() > 0 ? std::nullopt : ownLevelLike(play_.store(), play_.design());
        // A pack follows its level's saved version.
        pages_.edit(own.value_or(
            StoredLevel{play_.design(), play_.packPlace() ? std::optional(play_.design()) : std::nullopt}));
    }
}

void View::editKeys() {
    page().dismissTip(); // It names the keys as they were.
    Dialog* dialog = makeKeysDialog(&page(), keys_);
    connect(dialog, &QDialog::finished, this, [this] { updateActions(); });
    dialog->open();
}

void View::show(Change change) {
    const bool playing = controller().mode() == play::Mode::Playing;
    if (playing)
        play_.followSpeedrun(change, controller().record().assisted);
    switch (change) {
    case Change::Began: showNewRun(); break;
    case Change::Moving: board_->beforeTick(); break;
    case Change::Moved: showTick(); break;
    case Change::Replayed: board_->showReplayFrame(controller().replayPlace()); break;
    case Change::Paused: play_.session().paused() ? showPause() : board_->goOn(); break;
    default: break;
    }
    board_->showTotal(playing && play_.speedrun() ? std::optional(play_.speedrun()->ticks()) : std::nullopt);
}

void View::showNewRun() {
    board_->setWatching(controller().watching());
    board_->showNewRun(play_.design().scenery,
                       controller().watching() ? QString() : qtext(play_.design().tip));
    if (controller().watching())
        board_->stop();
    else if (play_.session().paused())
        showPause();
}

void View::showTick() {
    board_->showTick(play_.effect());
    playEvents(page().services().sound, play_.effect(), play_.game());
    if (play_.game().outcome() == Outcome::Won && !controller().watching())
        page().celebrate();
    if (play_.game().outcome() == Outcome::Won && testing())
        pages_.editor().noteWin(inputsOf(play_.session().steps()));
}

void View::showPause() {
    const GameActions& actions = page().actions();
    QAction* leave = testing() ? edit_ : pages_.menuAction();
    page().updateActions(); // The panel measures its buttons' words.
    if (coach_.takeDeadEnd())
        board_->showPause({.emblem = portrait(Pose::Flinch),
                           .headline = qsay("No way on"),
                           .text = qsay("The cheese cannot be reached from here."),
                           .actions = {actions.retry, actions.pause, leave}});
    else
        board_->showPause({.emblem = portrait(Pose::Idle),
                           .headline = qsay("Paused"),
                           .text = medalsLine(play_.design()),
                           .actions = {actions.pause, actions.retry, actions.hint, leave}});
}

std::optional<PanelContent> View::result() {
    const GameActions& actions = page().actions();
    updateActions();
    PanelContent content{.emblem = portrait(Pose::Flinch),
                         .headline = qtext(outcomeHeadline(play_.game().outcome())),
                         .text = qsay("Snakes, spikes and falls each cost a heart."),
                         .actions = {actions.retry, actions.review, actions.watch, pages_.menuAction()}};
    if (play_.game().outcome() == Outcome::Won)
        addReward(content);
    if (play_.speedrun() && !testing())
        addSpeedrun(content);
    if (testing())
        content.actions = {edit_, actions.retry};
    return content;
}

void View::addReward(PanelContent& content) const {
    const int number = play_.levelNumber();
    const GameActions& actions = page().actions();
    content.emblem = portrait(Pose::Cheer);
    content.figures = sumOf(play_.game());
    if (const std::optional<int> lead = coach_.lead())
        content.figures.push_back({qsay("Against the ghost"), qtext(leadText(*lead))});
    content.text = number > 0 ? qsay("This run does not count toward your progress.") : QString();
    if (controller().award().progress.empty())
        return;

    const std::optional<PackPlace>& place = play_.packPlace();
    const bool hasNext = number > 0 ? number < builtInCount() : place && !place->isLast();
    if (number == builtInCount())
        content.actions = {pages_.endingAction(), actions.retry, actions.review, actions.watch};
    else if (number > 0 || place)
        content.actions = {hasNext ? next_ : pages_.levelSelectAction(), actions.retry, actions.review,
                           actions.watch};
    else if (!isKept())
        content.actions.insert(1, keep_);
    const std::optional<MedalTimes> medals = play_.design().medals();
    const Medal medal = controller().ranks() && medals ? medals->medalFor(play_.game().ticks()) : Medal::None;
    if (!controller().ranks() && number > 0)
        content.text = qsay("An assisted run unlocks the next level, and wins no medal.");
    else
        content.text = medal != Medal::Gold && controller().ranks() ? medalsLine(play_.design()) : QString();
    if (place &&
        std::ranges::all_of(place->pack->levels,
                            [this](const Design& each) { return isBeaten(play_.store(), each.tiles); }) &&
        !hasNext)
        content.headline = qsay("The whole pack is beaten!");
    QStringList highlights;
    if (medal != Medal::None) {
        content.emblem = medalDrawing(medal);
        constexpr std::array cheers{toSay("Bronze medal!"), toSay("Silver medal!"), toSay("Gold medal!")};
        highlights += qsay(cheers.at(static_cast<std::size_t>(medal) - 1));
    }
    if (controller().award().entry)
        highlights += qsay("A new high score!");
    content.highlight = highlights.join(' ');
}

void View::addSpeedrun(PanelContent& content) const {
    const Speedrun& run = play_.speedrun().value();
    content.figures.push_back({qsay("Total, {} of {} levels", run.beaten(), run.count()),
                               qtext(clockText(run.ticks())), Weight::Bold});
    if (const std::optional<int> best = run.bestTicks())
        content.figures.push_back({qsay("Best total"), qtext(clockText(*best))});
    if (run.isRecord())
        content.highlight = (content.highlight + ' ' + qsay("Your best total!")).trimmed();
    else if (run.finished() && run.assisted())
        content.text = qsay("A total with help sets no record.");
}

bool View::eventFilter(QObject* /*watched*/, QEvent* event) {
    auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || key->isAutoRepeat() ||
        key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const GameActions& actions = page().actions();
    const std::optional<std::size_t> purpose = keys_.purposeOf(*key);
    QAction* wanted = nullptr;
    if (purpose == static_cast<std::size_t>(Key::Restart))
        wanted = actions.retry;
    else if (latinKeyOf(*key) == Qt::Key_P && !purpose)
        wanted = actions.pause; // As in Minesweeper.
    else if (key->key() == Qt::Key_Escape && testing())
        wanted = edit_;
    else if (key->key() == Qt::Key_Escape)
        wanted = controller().canPause() ? actions.pause : pages_.menuAction();
    if (wanted == nullptr || !wanted->isEnabled())
        return false;
    key->accept();
    wanted->trigger();
    return true;
}

} // namespace parlor::mice
