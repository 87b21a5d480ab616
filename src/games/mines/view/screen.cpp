#include "games/mines/view/screen.h"

#include "games/mines/view/custom_dialog.h"
#include "games/mines/view/spoken.h"
#include "games/mines/words/words.h"
#include "store/daily.h"
#include "ui/access/speech.h"

#include <QActionGroup>
#include <QMenu>

namespace parlor::mines {
namespace {

using namespace ui;

const Board usualBoard = boardOf(Level::Beginner);
const store::Setting<bool> noGuessSetting{"mines.no-guess"};
const store::Setting<int> widthSetting{"mines.width", usualBoard.size.width, smallestSide, largestSide};
const store::Setting<int> heightSetting{"mines.height", usualBoard.size.height, smallestSide, largestSide};
const store::Setting<int> minesSetting{"mines.count", usualBoard.mines, 1};

Board storedBoard(const store::Store& store) {
    const Size size{store.get(widthSetting), store.get(heightSetting)};
    const int mines = store.get(minesSetting);
    return {size, mines < size.area() ? mines : std::min(usualBoard.mines, size.area() - 1)};
}

void storeBoard(store::Store& store, const Board& board) {
    if (storedBoard(store) != board)
        store.change({widthSetting.to(board.size.width), heightSetting.to(board.size.height),
                      minesSetting.to(board.mines)});
}

} // namespace

Screen::Screen(Services& services)
    : CoachedScreen(
          services, gameKey, qtext(title()),
          qsay("Open every cell that has no mine. A number counts the mines that touch it.\n"
               "Left click opens, right click flags, and a click on a number opens around its flags. "
               "The light bulb gives a hint.")),
      session_(Game({storedBoard(services.store)})),
      flagMode_(withIcon(makeAction(this, qsay("Clicks &Flag"), {Qt::CTRL | Qt::Key_F}, {}), "flag-fill")),
      board_(new BoardView(
          session_, services.now, flagMode_,
          {.act = [this](Intent intent, Cell cell) { act(intent, cell); },
           .resume = [this] { setPaused(false); },
           .pressed = [this] { board_->refresh(); },
           .leftClickChords = [this] { return leftChords_->isChecked(); },
           .clickFlags = [this] { return flagMode_->isChecked(); },
           .pointed = [this](QPointF inCells, Qt::MouseButtons buttons) { notePointer(inCells, buttons); },
           .keyFor =
               [this](const QKeyEvent& event) {
                   const std::optional<std::size_t> purpose = keys_->purposeOf(event);
                   return purpose && keys_->purposes()[*purpose].action == nullptr
                              ? std::optional(static_cast<Key>(*purpose))
                              : std::nullopt;
               },
           .keysActAtPointer = [this] { return atPointer_->isChecked(); }})),
      stage_(new Stage(board_, services.now)) {
    setUpWithCoach(stage_);
    makeCoachActions();
    makeActions();
    keys_.emplace(makeKeyMap(services.store, {newGame_, pause_, hintAction(), chances_}));
    connect(&board_->smiley(), &QAbstractButton::clicked, newGame_, &QAction::trigger);
}

Screen::~Screen() {
    Screen::settle();
    counter_.drop();
    delete stage_; // Before the session that it shows.
}

void Screen::makeActions() {
    newGame_ = makeNewGameAction([this] { newGame(game().deal().board); });
    pause_ = makeAction(this, qsay("&Pause"), {Qt::Key_P, Qt::Key_Pause},
                        [this] { setPaused(!session_.paused()); });
    addToBothMenus(newGame_);
    addToMenu({pause_});
    offerUndo();
    addToMenu({makeSeparator(this)});
    makeLevelActions();

    makeSettingActions();
    hallOfFame_ = withIcon(
        makeAction(this, qsay("Hall of &Fame"), {Qt::CTRL | Qt::Key_H}, [this] { showHallOfFame(); }),
        "trophy");
    addToMenu({hallOfFame_});
    makeFileActions();

    addToHeader(makeToggle(chances_, Role::Quiet, Face::Icon));
    addToHeader(makeButton(hintAction(), Role::Quiet, Face::Icon));
    addToHeader(makeButton(pause_, Role::Quiet, Face::Icon));
    addToHeader(levelButton_);
    addToHeader(makeToggle(noGuess_));
    addToHeader(makeButton(newGame_, Role::Normal, Face::Icon));
}

void Screen::makeSettingActions() {
    store::Store& store = services().store;
    noGuess_ = makeAction(this, qsay("No &Guess"), {Qt::CTRL | Qt::Key_G}, [this] {
        services().store.set(noGuessSetting, noGuess_->isChecked());
        newGame_->trigger();
    });
    noGuess_->setCheckable(true);
    noGuess_->setToolTip(qsay("Deal only boards that logic alone can win"));
    atPointer_ = makeSwitch(this, qsay("Keys Act at the P&ointer"), store, {"mines.keys-at-pointer"});
    marks_ = makeSwitch(this, qsay("&Marks (?)"), store, {"mines.marks"});
    leftChords_ = makeSwitch(this, qsay("&Left Click Chords"), store, {"mines.left-click-chords", true});
    opening_ = makeSwitch(this, qsay("Opening"), store, {"mines.opening", true});
    QAction* safe = makeAction(this, qtext(sayAs("first click", "Safe")), {}, {});
    safe->setCheckable(true);
    safe->setChecked(!opening_->isChecked());
    auto* firstClick = new QActionGroup(this);
    firstClick->addAction(opening_);
    firstClick->addAction(safe);
    connect(firstClick, &QActionGroup::triggered, this, [this] {
        if (!game().started() && ranked())
            newGame_->trigger();
    });

    auto* rules = new QMenu(qsay("First Click"), this);
    rules->addActions(firstClick->actions());
    auto* controls = new QMenu(qsay("Controls"), this);
    flagMode_->setCheckable(true);
    controls->addActions(
        {flagMode_, marks_, leftChords_, atPointer_,
         makeAction(this, qsay("&Keys…"), {}, [this] { makeKeysDialog(this, *keys_)->open(); })});
    addToMenu({noGuess_, makeSeparator(this), rules->menuAction(), controls->menuAction()});
}

void Screen::makeLevelActions() {
    for (const Level level : allLevels) {
        const QKeySequence shortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(level)));
        levels_.append(makeAction(this, qtext(levelName(level)), {shortcut},
                                  [this, level] { newGame(boardOf(level)); }));
    }
    levels_.append(makeAction(this, qsay("&Custom…"), {Qt::CTRL | Qt::Key_4}, [this] {
        showControls(); // The tick moves only once there is a custom board.
        askForCustomBoard(this, game().deal().board, [this](const Board& board) { newGame(board); });
    }));
    for (QAction* level : levels_)
        level->setCheckable(true);
    addToMenu(levels_);

    levelButton_ = makeMenuButton(levels_);
}

void Screen::start(const std::string& choice) {
    if (const std::optional<Level> level = levelNamed(choice))
        newGame(boardOf(*level));
    else
        newGame(storedBoard(services().store));
}

void Screen::newGame(const Board& board) {
    storeBoard(services().store, board);
    flagMode_->setChecked(false); // The first click has nothing to flag.
    const FirstClick rule = opening_->isChecked() ? FirstClick::Opening : FirstClick::Safe;
    const bool noGuess = services().store.get(noGuessSetting);
    deal({.id = idOf({.board = board, .firstClick = rule, .seed = services().newSeed(), .noGuess = noGuess})
                    .text()},
         Previous::Drop);
    showControls(); // The ticks stay with the game, should a question hold the deal back.
}

void Screen::load(const Record& record, std::span<const Step> steps) {
    session_ = Session<Game>::replay(Game::fromId(GameId::parse(record.id)), steps);
    track_ = Track(record.track);
    if (steps.empty() && record.track.empty())
        track_.note(Note::Start, {});
    watchedTrack_.clear();
    lastCell_.reset();
}

void Screen::settle() {
    if (unnamed_)
        takeName(form_->name());
    place_.reset();
    CoachedScreen::settle();
}

void Screen::showGame() {
    // The chances must not spill into a game that can still set a record.
    if (ranked() && !session_.over())
        chances_->setChecked(false);
    outdateHint();
    board_->showGame();
    if (session_.over() && !watching())
        showResult();
    else
        stage_->hideResult();
    showChances();
    showControls();
}

void Screen::showReplay(std::size_t steps, Milliseconds time, Approach approach) {
    CoachedScreen::showReplay(steps, time, approach);
    if (watchedTrack_.empty())
        watchedTrack_ = parseTrack(record().track).value_or(std::vector<TrackPoint>());
    track_ = {}; // A game played on from here starts its own.
    board_->field().showGhost(reviewer().practising() ? std::nullopt : pointAt(watchedTrack_, time));
    board_->refresh();
}

QString Screen::subtitle() const {
    const bool marked = !watching() && game().deal().first && !game().started();
    if (const std::optional<Analysis>& chances = board_->field().overlay().chances();
        chances && !chances->exact)
        return qsay("Too tangled to count: the chances are estimates");

    if (!marked)
        return ui::Screen::subtitle();
    return store::dayTriedBy(services().store, record())
               ? qsay("Today's deal. Start at the marked cell")
               : qsay("Start at the marked cell. This deal sets no record");
}

void Screen::notePointer(QPointF inCells, Qt::MouseButtons buttons) {
    if (underWay() && !session_.paused())
        track_.add({session_.elapsed(services().now()), qRound(inCells.x() * TrackPoint::perCell),
                    qRound(inCells.y() * TrackPoint::perCell), static_cast<int>(buttons.toInt() & 7U)});
}

void Screen::showControls() {
    const Board& board = game().deal().board;
    const std::optional<Level> level = levelOf(board);
    for (int index = 0; index < levels_.size(); ++index)
        levels_[index]->setChecked(level ? index == static_cast<int>(*level)
                                         : levels_[index] == levels_.last());
    levelButton_->setText(level ? qtext(levelName(*level)) : qsay("Custom"));
    levelButton_->setToolTip(qtext(boardName(board)));
    noGuess_->setChecked(game().deal().noGuess);
    pause_->setText(session_.paused() ? qsay("&Resume") : qsay("&Pause"));
    withIcon(pause_, session_.paused() ? "play-fill" : "pause-fill");
    showStanding();
}

void Screen::showStanding() {
    CoachedScreen::showStanding();
    pause_->setEnabled(underWay());
    for (QAction* action : {chances_, typePosition_, copyPosition_, savePosition_})
        action->setEnabled(!session_.paused() && !reviewer().practising());
    const bool laid = game().deal().first || !game().deal().mines.empty();
    saveBoard_->setEnabled(laid);
    saveReplay_->setEnabled(laid && (watching() || session_.over()));
}

void Screen::note(Note note) {
    if (!watching())
        track_.note(note, session_.elapsed(services().now()));
}

void Screen::setPaused(bool paused) {
    // Noted at its end, so that a game that is resumed after a crash counts as paused too.
    if (!paused && session_.paused())
        note(Note::Pause);
    if (paused && underWay())
        closePanel();
    ui::Screen::setPaused(paused);
    board_->refresh();
    board_->field().showPause();
    showControls();
}

Action Screen::rightClickAt(Cell cell) const {
    const Sight sight = game().sight(cell);
    return marks_->isChecked() && (sight == Sight::Flag || sight == Sight::Question) ? Action::Mark
                                                                                     : Action::Flag;
}

void Screen::act(Intent intent, Cell cell) {
    Action action = intent == Intent::Chord ? Action::Chord : Action::Open;
    if (intent == Intent::Flag)
        action = rightClickAt(cell);
    if (reviewer().asking())
        practise({action, cell});
    else if (!watching() && !play({action, cell}))
        refuse({action, cell});
}

void Screen::refuse(const Game::Move& move) {
    if (underWay())
        note(Note::WastedClick);
    if (const std::optional<Refusal> refusal = game().refusal(move); refusal && screenReaderListens())
        announce(qtext(refusalText(*refusal, game())));
}

void Screen::perform(const std::string& move) {
    play(Game::parseMove(move));
    board_->field().scrollTo(Game::parseMove(move).cell);
}

bool Screen::play(const Game::Move& move) {
    const Cell cell = move.cell;
    if (game().refusal(move) == Refusal::NotDealt) {
        findBoardFor(cell);
        return true;
    }
    const std::optional<Game::Effect> effect = session_.play(move, services().now());
    if (!effect)
        return false;
    lastCell_ = cell;
    save();
    board_->field().showMove(cell);
    if (screenReaderListens())
        announce(spokenMove(game(), cell, *effect));
    board_->refresh();
    // A hint still holds after a flag, unless flags are what it is about.
    if (!effect->exposed.empty() || !hint_ || hint_->kind != Hint::Kind::SafeCell)
        outdateHint();
    else
        hint_->flagged = game().sight(hint_->cell) == Sight::Flag;
    if (!effect->exposed.empty())
        showChances();

    constexpr std::size_t largestPlainOpening = 8;
    if (session_.over())
        finish();
    else if (effect->exposed.empty())
        services().sound.playEffect(game().sight(cell) == Sight::Flag ? "flag" : "unflag");
    else
        services().sound.playEffect(effect->exposed.size() > largestPlainOpening ? "opening" : "expose");
    return true;
}

} // namespace parlor::mines
