#include "games/mines/view/screen.h"

#include "games/mines/view/custom_dialog.h"
#include "games/mines/view/hall_of_fame.h"
#include "games/mines/words/words.h"

#include <QActionGroup>
#include <QMenu>

namespace parlor::mines {
namespace {

using namespace ui;

constexpr const char* nameSetting = "player.name";

Board storedBoard(const store::Store& store) {
    const Board usual = boardOf(Level::Beginner);
    const Size size{store.number("mines.width", usual.size.width, smallestSide, largestSide),
                    store.number("mines.height", usual.size.height, smallestSide, largestSide)};
    return {size, store.number("mines.count", std::min(usual.mines, size.area() - 1), 1, size.area() - 1)};
}

void storeBoard(store::Store& store, const Board& board) {
    if (storedBoard(store) != board)
        store.change({store::SetSetting{"mines.width", std::to_string(board.size.width)},
                      store::SetSetting{"mines.height", std::to_string(board.size.height)},
                      store::SetSetting{"mines.count", std::to_string(board.mines)}});
}

QString placeText(int place, Level level) {
    constexpr std::array texts{toSay("Your best time on {}!"), toSay("Second place on {}!"),
                               toSay("Third place on {}!")};
    return qsay(texts.at(place - 1), levelName(level));
}

} // namespace

Screen::Screen(Services& services)
    : ui::Screen(
          services, gameKey, qtext(title()),
          qsay("Open every cell that has no mine. A number counts the mines that touch it.\n"
               "Left click opens, right click flags, and a click on a number opens around its flags.")),
      session_(Game({storedBoard(services.store)})),
      board_(new BoardView(
          session_, services.now,
          {.act = [this](Intent intent, Cell cell) { act(intent, cell); },
           .resume = [this] { setPaused(false); },
           .pressed = [this] { board_->refresh(); },
           .leftClickChords = [this] { return leftChords_->isChecked(); },
           .pointed = [this](QPointF inCells, Qt::MouseButtons buttons) { notePointer(inCells, buttons); }})),
      stage_(new Stage(board_, services.now)) {
    setUp(stage_);
    makeActions();
    connect(&board_->smiley(), &QAbstractButton::clicked, newGame_, &QAction::trigger);
}

Screen::~Screen() {
    Screen::settle();
    delete stage_; // Before the session that it shows.
}

void Screen::makeActions() {
    store::Store& store = services().store;
    newGame_ = makeNewGameAction([this] { newGame(session_.game().deal().board); });
    pause_ = makeAction(this, qsay("&Pause"), {Qt::Key_P, Qt::Key_Pause},
                        [this] { setPaused(!session_.paused()); });
    addToMenu({newGame_, pause_});
    offerUndo();
    addToMenu({makeSeparator(this)});
    makeLevelActions();

    marks_ = makeSwitch(this, qsay("&Marks (?)"), store, "mines.marks", false);
    leftChords_ = makeSwitch(this, qsay("&Left Click Chords"), store, "mines.left-click-chords", true);
    opening_ = makeSwitch(this, qsay("Opening"), store, "mines.opening", true);
    QAction* safe = makeAction(this, qsay("Safe"), {}, {});
    safe->setCheckable(true);
    safe->setChecked(!opening_->isChecked());
    auto* firstClick = new QActionGroup(this);
    firstClick->addAction(opening_);
    firstClick->addAction(safe);
    connect(firstClick, &QActionGroup::triggered, this, [this] {
        if (!session_.game().started() && ranked())
            newGame_->trigger();
    });
    hallOfFame_ = withIcon(
        makeAction(this, qsay("Hall of &Fame"), {Qt::CTRL | Qt::Key_H}, [this] { showHallOfFame(); }),
        "trophy");
    auto* rules = new QMenu(qsay("First Click"), this);
    rules->addActions(firstClick->actions());
    addToMenu({makeSeparator(this), marks_, leftChords_, rules->menuAction(), hallOfFame_});

    addToHeader(makeButton(hallOfFame_, Role::Quiet, Face::Icon));
    addToHeader(levelButton_);
    addToHeader(makeButton(pause_));
    addToHeader(makeButton(newGame_));
}

void Screen::makeLevelActions() {
    for (const Level level : allLevels) {
        const QKeySequence shortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(level)));
        levels_.append(makeAction(this, qtext(levelName(level)), {shortcut},
                                  [this, level] { newGame(boardOf(level)); }));
    }
    levels_.append(makeAction(this, qsay("&Custom…"), {Qt::CTRL | Qt::Key_4}, [this] {
        showControls(); // The tick moves only once there is a custom board.
        askForCustomBoard(this, session_.game().deal().board, [this](const Board& board) { newGame(board); });
    }));
    for (QAction* level : levels_)
        level->setCheckable(true);
    addToMenu(levels_);

    levelButton_ = makeButton(QString(), Role::Normal, {});
    levelButton_->setFocusPolicy(Qt::TabFocus);
    levelButton_->setMenu(new QMenu(levelButton_));
    levelButton_->menu()->addActions(levels_);
}

void Screen::start(const std::string& choice) {
    if (const std::optional<Level> level = levelNamed(choice))
        newGame(boardOf(*level));
    else
        newGame(storedBoard(services().store));
}

void Screen::newGame(const Board& board) {
    storeBoard(services().store, board);
    const FirstClick rule = opening_->isChecked() ? FirstClick::Opening : FirstClick::Safe;
    deal({.id = idOf({board, rule, services().newSeed()}).text()}, Previous::Drop);
}

void Screen::load(const Record& record, std::span<const Step> steps) {
    session_ = Session<Game>::replay(Game::fromId(GameId::parse(record.id)), steps);
    track_ = Track(record.track);
    watchedTrack_.clear();
}

void Screen::settle() {
    if (unnamed_)
        takeName(form_->name());
    place_.reset();
}

void Screen::showGame() {
    if (session_.over() && !watching())
        stage_->showResult(result());
    else
        stage_->hideResult();
    board_->showGame();
    showControls();
}

void Screen::showReplay(std::size_t steps, Milliseconds time, Approach approach) {
    ui::Screen::showReplay(steps, time, approach);
    if (watchedTrack_.empty())
        watchedTrack_ = parseTrack(record().track).value_or(std::vector<TrackPoint>());
    track_ = {}; // A game played on from here starts its own.
    board_->field().showGhost(pointAt(watchedTrack_, time));
    board_->refresh();
}

QString Screen::subtitle() const {
    const bool marked = !watching() && session_.game().deal().first && !session_.game().started();
    return marked ? qsay("Start at the marked cell. This deal sets no record") : ui::Screen::subtitle();
}

void Screen::notePointer(QPointF inCells, Qt::MouseButtons buttons) {
    if (underWay() && !session_.paused())
        track_.add({session_.elapsed(services().now()), qRound(inCells.x() * TrackPoint::perCell),
                    qRound(inCells.y() * TrackPoint::perCell), static_cast<int>(buttons.toInt() & 7U)});
}

void Screen::showControls() {
    const Board& board = session_.game().deal().board;
    const std::optional<Level> level = levelOf(board);
    for (int index = 0; index < levels_.size(); ++index)
        levels_[index]->setChecked(level ? index == static_cast<int>(*level)
                                         : levels_[index] == levels_.last());
    levelButton_->setText(qtext(boardName(board)));
    pause_->setEnabled(underWay());
    pause_->setText(session_.paused() ? qsay("&Resume") : qsay("&Pause"));
}

void Screen::setPaused(bool paused) {
    ui::Screen::setPaused(paused);
    board_->refresh();
    board_->field().viewport()->update();
    showControls();
}

Action Screen::rightClickAt(Cell cell) const {
    const Sight sight = session_.game().sight(cell);
    return marks_->isChecked() && (sight == Sight::Flag || sight == Sight::Question) ? Action::Mark
                                                                                     : Action::Flag;
}

void Screen::act(Intent intent, Cell cell) {
    Action action = intent == Intent::Chord ? Action::Chord : Action::Open;
    if (intent == Intent::Flag)
        action = rightClickAt(cell);
    if (!watching())
        play({action, cell});
}

void Screen::perform(const std::string& move) {
    play(Game::parseMove(move));
    board_->field().scrollTo(Game::parseMove(move).cell);
}

void Screen::play(const Game::Move& move) {
    const Cell cell = move.cell;
    const std::optional<Game::Effect> effect = session_.play(move, services().now());
    if (!effect)
        return;
    save();
    board_->field().showMove(cell);
    board_->refresh();
    pause_->setEnabled(underWay());

    constexpr std::size_t largestPlainOpening = 8;
    if (session_.over())
        finish();
    else if (effect->exposed.empty())
        services().sound.playEffect(session_.game().sight(cell) == Sight::Flag ? "flag" : "unflag");
    else
        services().sound.playEffect(effect->exposed.size() > largestPlainOpening ? "opening" : "expose");
}

void Screen::finish() {
    retireTip();
    const bool won = session_.game().outcome() == Outcome::Won;
    const std::optional<Level> level = levelOf(session_.game().deal().board);
    const std::int64_t time = session_.elapsed(services().now()).count();
    store::Store& store = services().store;
    if (won && level && ranked())
        place_ = placeOf(store, *level, time);
    if (place_) {
        // The time is stored now, so that a crash while the player types cannot take it. Cancel removes it.
        form_ = new NameForm(qtext(store.setting(nameSetting).value_or("")),
                             [this](const std::optional<QString>& name) { takeName(name); });
        hallOfFame_->setEnabled(false);
        unnamed_ = store.add({.ranking = rankingOf(*level),
                              .value = time,
                              .name = form_->name().toStdString(),
                              .gameId = session_.game().id().text()});
    }
    services().sound.playEffect(won ? "win" : "mine");
    if (watching())
        return;
    stage_->showResult(result());
    if (won)
        stage_->celebrate();
}

PanelContent Screen::result() const {
    const Game& game = session_.game();
    const std::optional<Level> level = levelOf(game.deal().board);
    const bool won = game.outcome() == Outcome::Won;
    PanelContent content{
        .emblem = svgDrawing(won ? "art/trophy" : faceOf(Mood::Lost)),
        .headline = qtext(resultHeadline(game)),
        .text = qtext(resultText(game)),
        .figures = {{qsay("Time"), qtext(secondsText(session_.elapsed(services().now()), won ? 3 : 1)),
                     won ? Weight::Bold : Weight::Regular}},
        .actions = {newGame_},
        .form = form_};
    if (place_)
        content.highlight = placeText(*place_, *level);
    if (!won || level)
        content.actions.append(won ? hallOfFame_ : undoAction());
    content.actions.append(watchAction());
    return content;
}

void Screen::takeName(const std::optional<QString>& name) {
    if (!unnamed_)
        return;
    if (name) {
        unnamed_->name = name->toStdString();
        services().store.change({store::PutEntry{*unnamed_}, store::SetSetting{nameSetting, unnamed_->name}});
        keeper().name(unnamed_->name);
    } else {
        services().store.change({store::RemoveEntry{unnamed_->key}});
        place_.reset();
    }
    unnamed_.reset();
    form_ = nullptr;
    hallOfFame_->setEnabled(true);
    refreshDialogs(this);
    stage_->showResult(result());
}

void Screen::showHallOfFame() {
    showDialog(makeHallOfFame(this, services().store,
                              levelOf(session_.game().deal().board).value_or(Level::Beginner)));
}

} // namespace parlor::mines
