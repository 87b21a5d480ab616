#include "games/mines/view/view.h"

#include "games/mines/coach/no_guess.h"
#include "games/mines/view/analysis_page.h"
#include "games/mines/view/exercise_view.h"
#include "games/mines/view/hall_of_fame.h"
#include "games/mines/view/mine_count_dialog.h"
#include "games/mines/view/size_dialogs.h"
#include "games/mines/view/spoken.h"
#include "games/mines/words/hints.h"
#include "ui/access/speech.h"

namespace parlor::mines {
namespace {

using namespace ui;
using play::Change;

QString placeText(int place, const std::string& variant) {
    constexpr std::array texts{toSay("Your best time on {}!"), toSay("Second place on {}!"),
                               toSay("Third place on {}!")};
    return qsay(texts.at(place - 1), kind().variantName(variant));
}

} // namespace

View::View(GamePage& page)
    : GameView(page), play_(controller().play<MinesPlay>()),
      settings_(page, {.deal = [this](const Board& board) { deal(board); },
                       .editKeys = [this] { makeKeysDialog(&this->page(), keys_)->open(); }}),
      board_(new BoardView(play_.session(), page.services().now, play_.store(), settings_.flagMode(),
                           makeFieldListener())),
      coach_(page, board_->field(), [this](const Game::Move& move) { makeMove(move); }),
      files_(page, [this] { showAnalysis(); }),
      keys_(makeKeyMap(play_.store(), {page.actions().newGame, page.actions().pause, page.actions().hint,
                                       coach_.chancesAction()})),
      hallOfFame_(withIcon(
          makeAction(this, qsay("Hall of &Fame"), {Qt::CTRL | Qt::Key_H},
                     [this] { showDialog(makeHallOfFame(&this->page(), play_.store(), game().deal())); }),
          "trophy")),
      cancelSearch_(makeAction(
          this, qsay("Cancel"), {},
          [this] {
              boardSearch_.cancel();
              this->page().panel().present(
                  {.caption = qsay("No guess"),
                   .headline = qsay("Search cancelled"),
                   .paragraphs = {qsay("No board was dealt. Try fewer mines, or turn No Guess off.")}});
          })),
      learn_(makeCourseAction(
          page, [] { return std::make_unique<MinesTutor>(Medium::Window); },
          [this](ExercisePage& exercises) {
              return std::make_unique<mines::ExerciseView>(exercises, makeControls());
          })),
      boardSearch_(play_.environment().runner) {
    coach_.addToMenu({learn_, files_.analyseAction()});
    connect(&board_->smiley(), &QAbstractButton::clicked, page.actions().newGame, &QAction::trigger);
}

Field::Listener View::makeControls() {
    return {.leftClickChords = [this] { return settings_.leftClickChords(); },
            .keyFor =
                [this](const QKeyEvent& event) {
                    const std::optional<std::size_t> purpose = keys_.purposeOf(event);
                    return purpose && keys_.purposes()[*purpose].action == nullptr
                               ? std::optional(static_cast<Key>(*purpose))
                               : std::nullopt;
                },
            .keysActAtPointer = [this] { return settings_.keysActAtPointer(); }};
}

Field::Listener View::makeFieldListener() {
    Field::Listener listener = makeControls();
    listener.act = [this](Intent intent, Cell cell) { act(intent, cell); };
    listener.resume = [this] { controller().setPaused(false); };
    listener.pressed = [this] { board_->refresh(); };
    listener.clickFlags = [this] { return settings_.flagMode()->isChecked(); };
    listener.pointed = [this](QPointF inCells, Qt::MouseButtons buttons) { notePointer(inCells, buttons); };
    return listener;
}

/// An untouched board has nothing to analyse, so the position that was set up before stays.
void View::showAnalysis() {
    const bool isNew = analysis_ == nullptr;
    const auto playFrom = [this](const Position& position) {
        open(dealFor(position, say("The position"), page().services().newSeed()));
    };
    if (isNew)
        analysis_ = new AnalysisPage(page().services(), makeControls(),
                                     {[this] { page().services().showPage(page()); }, playFrom});
    Game shown = game();
    if (shown.outcome() == Outcome::Lost && play_.session().canUndo()) {
        Session<Game> before = play_.session();
        before.undo({});
        shown = before.game();
    }
    analysis_->load(isNew || shown.started() ? positionOf(shown) : analysis_->position());
}

GameControls View::controls() {
    const GameActions& actions = page().actions();
    return {.header = {{makeIconButton(actions.undo)},
                       {makeToggle(coach_.chancesAction(), Role::Quiet, Face::Icon)},
                       {makeIconButton(actions.hint), Fold::Never},
                       {makeIconButton(actions.pause), Fold::Never},
                       {makeIconButton(learn_), Fold::WhenCompact},
                       {settings_.makeLevelButton(), Fold::WhenCompact},
                       {makeToggle(settings_.noGuess()), Fold::WhenCompact},
                       {makeIconButton(actions.newGame, Role::Normal), Fold::Never}},
            .gameMenu = QList{actions.newGame, actions.pause, actions.undo, actions.redo, actions.retry,
                              makeSeparator(this)} +
                        settings_.menuActions() + QList{hallOfFame_, files_.menuAction()},
            .replayMenu = {actions.newGame, files_.menuAction()},
            .zoomMenu = {makeAction(this, qsay("&Cell Size…"), {}, [this] {
                askForCellSize(&page(), board_->cellSize(), [this](int side) { board_->setCellSize(side); });
            })}};
}

void View::updateActions() {
    settings_.showDeal(game().deal());
    settings_.noGuess()->setVisible(!controller().watching()); // A replay's title needs its room.
    files_.updateActions();
    hallOfFame_->setEnabled(form_ == nullptr);
}

QString View::tip() const {
    if (isCompact())
        return qsay("Open every cell that has no mine. A number counts the mines that touch it. A right "
                    "click or a long touch flags.");
    return qsay("Open every cell that has no mine. A number counts the mines that touch it.\n"
                "Left click opens, right click flags, and a click on a number opens around its flags. "
                "The light bulb gives a hint, and the mortarboard has lessons.");
}

QString View::subtitle(const QString& status) const {
    if (const std::optional<Analysis>& chances = board_->field().overlay().chances();
        chances && !chances->exact)
        return qsay("Too tangled to count: the chances are estimates");
    if (coach_.playingFewestClicks())
        return qsay("The fewest clicks");
    if (const std::optional<Method> logic = game().deal().logic;
        logic && status.isEmpty() && (game().started() || !game().deal().first))
        return qsay("{}: {}", say("No guess"), gradeName(*logic));
    if (controller().watching() || !game().deal().first || game().started())
        return status;
    return controller().day() && controller().ranks()
               ? qsay("Today's deal. Start at the marked cell")
               : qsay("Start at the marked cell. This deal sets no record");
}

std::optional<GameId> View::dealId() const {
    return game().awaitsBoard() ? std::nullopt : std::optional(game().id());
}

void View::deal(const Board& board) {
    page().confirm(controller().newGame(play_.newDealOn(board)));
    page().updateActions(); // The ticks stay with the game, should a question hold the deal back.
}

void View::openFile(const RawFile& file) {
    if (std::optional<Position> position = analysis_ != nullptr && analysis_->isVisible()
                                               ? positionIn(file, analysis_->position().mines)
                                               : std::nullopt) {
        analysis_->load(std::move(*position));
        return;
    }
    const FileContent content = contentOf(file, page().services().newSeed());
    if (const auto* position = std::get_if<UncountedPosition>(&content))
        askForMineCount(page().window(), *position, [this, file](int mines) {
            open(contentOf(file, page().services().newSeed(), mines));
        });
    else
        open(content);
}

void View::open(const FileContent& content) {
    if (const Record* replay = std::get_if<Record>(&content)) {
        controller().watch(*replay);
        return;
    }
    controller().openId(idOf(std::get<Deal>(content)));
    if (!std::get<Deal>(content).exposed.empty()) {
        page().services().notify(
            qsay("A position does not say where the mines lie, so they are laid at random to fit it."),
            Tone::Accent);
        coach_.chancesAction()->setChecked(false);
        coach_.chancesAction()->trigger();
    }
}

void View::notePointer(QPointF inCells, Qt::MouseButtons buttons) {
    if (controller().takesMoves() && play_.session().underWay() && !play_.session().paused())
        play_.notePointer(
            {play_.session().elapsed(page().services().now()), qRound(inCells.x() * TrackPoint::perCell),
             qRound(inCells.y() * TrackPoint::perCell), static_cast<int>(buttons.toInt() & 7U)});
}

void View::act(Intent intent, Cell cell) {
    Game::Move move{intent == Intent::Chord ? Action::Chord : Action::Open, cell};
    if (const Sight sight = game().sight(cell); intent == Intent::Flag)
        move.action = settings_.usesMarks() && (sight == Sight::Flag || sight == Sight::Question)
                          ? Action::Mark
                          : Action::Flag;
    page().reviewer().asking() ? coach_.practise(move) : makeMove(move);
}

void View::makeMove(const Game::Move& move) {
    if (!controller().takesMoves())
        return;
    if (const std::optional<Deal> wanted = play_.noGuessWantedBy(move)) {
        findBoard(*wanted);
    } else if (const std::optional<Refusal> refusal = game().refusal(move)) {
        if (play_.session().underWay())
            play_.note(Note::WastedClick, move.cell);
        if (screenReaderListens())
            announce(qtext(refusalText(*refusal, game())));
    } else {
        controller().move(Game::moveText(move));
    }
}

void View::findBoard(const Deal& wanted) {
    constexpr double secondsUntilGivingUp = 60;
    boardSearch_.run(
        [wanted](Budget budget) {
            budget.deadline = deadlineIn(secondsUntilGivingUp);
            return findNoGuessDeal(wanted, budget);
        },
        [this, wanted](const std::optional<Deal>& found) {
            if (!found) {
                page().panel().present({.caption = qsay("No guess"),
                                        .headline = qsay("No fair board found"),
                                        .paragraphs = {qtext(noFairBoardText(wanted))}});
                return;
            }
            if (!controller().hintStep())
                page().closeCoach();
            // The player may have flagged the cell meanwhile.
            if (const Game::Move open{Action::Open, *wanted.first}; play_.noGuessWantedBy(open)) {
                play_.adoptBoard(*found);
                controller().move(Game::moveText(open));
            }
        });
    if (boardSearch_.busy())
        page().panel().present(
            {.caption = qsay("No guess"),
             .headline = qsay("Looking for a fair board…"),
             .paragraphs = {qsay("Each board is solved before it is dealt. On a large or dense one that "
                                 "takes a while, and with too many mines there may be none.")},
             .actions = {{cancelSearch_}}});
}

void View::show(Change change) {
    switch (change) {
    case Change::Leaving:
        boardSearch_.cancel();
        if (form_ != nullptr)
            takeName(form_->name());
        break;
    case Change::Began:
        replayedTrack_ = controller().watching()
                             ? parseTrack(controller().record().track).value_or(std::vector<TrackPoint>())
                             : std::vector<TrackPoint>();
        if (!game().started())
            settings_.flagMode()->setChecked(false); // The first click has nothing to flag.
        [[fallthrough]];
    case Change::Jumped: board_->showGame(); break;
    case Change::Moved: showMove(); break;
    case Change::Replayed: showReplayedPointer(); break;
    case Change::Paused:
        board_->refresh();
        board_->field().showPause();
        break;
    default: break;
    }
}

void View::showMove() {
    const Cell cell = play_.lastCell().value();
    const std::vector<Cell>& exposed = play_.effect().exposed;
    board_->showMove(cell);
    if (controller().watching())
        board_->field().scrollTo(cell);
    if (screenReaderListens())
        announce(spokenMove(game(), cell, play_.effect()));

    constexpr std::size_t largestPlainOpening = 8;
    Sound& sound = page().services().sound;
    if (play_.session().over())
        sound.playEffect(game().outcome() == Outcome::Won ? "win" : "mine");
    else if (exposed.empty())
        sound.playEffect(game().sight(cell) == Sight::Flag ? "flag" : "unflag");
    else
        sound.playEffect(exposed.size() > largestPlainOpening ? "opening" : "expose");

    if (game().outcome() != Outcome::Won || controller().watching())
        return;
    page().celebrate();
    if (controller().award().place)
        form_ = new NameForm(qtext(play_.store().get(play::playerNameSetting)),
                             [this](const std::optional<QString>& name) { takeName(name); });
}

void View::showReplayedPointer() {
    board_->field().showGhost(page().reviewer().practising()
                                  ? std::nullopt
                                  : pointAt(replayedTrack_, controller().replayPlace().time));
    board_->refresh();
}

std::optional<PanelContent> View::result() {
    const bool won = game().outcome() == Outcome::Won;
    if (!won && coach_.lossVerdict().isEmpty())
        return std::nullopt;
    const Summary& summary = controller().record().summary;
    const GameActions& actions = page().actions();
    PanelContent content{
        .emblem = svgDrawing(won ? "art/trophy" : faceOf(Mood::Lost)),
        .headline = qtext(resultHeadline(game())),
        .text = won ? qtext(resultText(game())) : coach_.lossVerdict(),
        .figures = {{qsay("Time"), qtext(secondsText(Milliseconds(summary.score), won ? 3 : 1)),
                     won ? Weight::Bold : Weight::Regular}},
        .actions = {actions.newGame, actions.review},
        .form = form_};
    for (const auto& [name, value] : measureTexts(play_.kind(), summary))
        content.figures.push_back({qtext(name), qtext(value)});
    if (!won)
        content.figures[1].value = qsay("{} of {}", *summary.figures["solved"], *summary.figures["bbbv"]);
    if (const std::optional<Milliseconds> headed =
            won ? std::nullopt
                : timeHeadedFor(Milliseconds(summary.score), static_cast<int>(*summary.figures["solved"]),
                                static_cast<int>(*summary.figures["bbbv"])))
        content.figures.insert(content.figures.begin() + 1,
                               {qsay("Heading for"), qtext(secondsText(*headed, 1))});
    if (const std::optional<int> place = controller().award().place)
        content.highlight = placeText(*place, summary.variant);
    if (!won || levelOf(game().deal().board))
        content.actions.append(won ? hallOfFame_ : actions.undo);
    content.actions.append(actions.watch);
    return content;
}

void View::takeName(const std::optional<QString>& name) {
    if (std::exchange(form_, nullptr) == nullptr)
        return;
    controller().signAward(name ? std::optional(name->toStdString()) : std::nullopt);
    refreshDialogs(&page());
    page().updateActions();
    page().showResult();
}

} // namespace parlor::mines
