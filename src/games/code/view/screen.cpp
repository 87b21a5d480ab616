#include "games/code/view/screen.h"

#include "games/code/coach/dealer.h"
#include "games/code/view/dialogs.h"
#include "games/code/words/words.h"

#include <QMenu>

namespace parlor::code {

using namespace ui;

Screen::Screen(Services& services)
    : CoachedScreen(
          services, gameKey, qtext(title()),
          qsay("Find the secret code. O is a symbol in the right place, and X one that belongs elsewhere.\n"
               "Type a guess or click its pegs, then press Enter or OK. The light bulb gives a hint.")),
      session_(Game({}, 0)), keys_(makeKeys()),
      board_(new BoardView(session_.game(), draft_, services.now, keys_,
                           {[this](const char* effect, int pitch) { edited(effect, pitch); }})),
      stage_(new Stage(board_, services.now)) {
    setUpWithCoach(stage_);
    makeCoachActions();
    makeActions();
}

Screen::~Screen() {
    thinker().drop();
    guesser_.drop();
    delete stage_; // Before the game that it shows.
}

void Screen::makeActions() {
    store::Store& store = services().store;
    bestResults_ = withIcon(makeAction(this, qsay("&Best Results"), {Qt::CTRL | Qt::Key_H},
                                       [this, &store] { showDialog(makeBestResults(this, store)); }),
                            "trophy");
    QAction* settings = makeSettingsAction([this, &store] {
        askForPreferences(this, storedPreferences(store),
                          [this](const Preferences& wanted) { change(wanted); });
    });
    for (const Mode mode : {Mode::Break, Mode::Deduce, Mode::Answer}) {
        modes_.append(makeAction(this, qtext(modeName(mode)),
                                 {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(mode))},
                                 [this, mode, &store] {
                                     Preferences wanted = storedPreferences(store);
                                     wanted.settings.mode = mode;
                                     showStatus(); // The tick moves only with the game.
                                     change(wanted);
                                 }));
        modes_.last()->setCheckable(true);
    }
    modeButton_ = makeMenuButton(modes_);

    handling_ = {
        makeAction(this, qsay("Copy an Earlier Row\tUp"), {}, [this] { board_->stepThroughRows(-1); }),
        makeAction(this, qsay("Hold the Peg\tSpace"), {}, [this] { board_->hold(); }),
        makeAction(this, qsay("Strike Out a Symbol\t-"), {}, [this] { board_->beginStrike(); })};
    auto* row = new QMenu(qsay("This Row"), this);
    row->addActions(QList{keys_.ok, keys_.backspace, keys_.clear} + handling_);

    addToMenu({keys_.newGame});
    offerUndo();
    addToMenu(QList{row->menuAction(), makeSeparator(this)} + modes_ + QList{makeSeparator(this), settings});
    addToBothMenus(bestResults_);
    for (QAction* action : {places_, hintAction(), bestResults_, settings})
        addToHeader(makeButton(action, Role::Quiet, Face::Icon));
    addToHeader(modeButton_);
    addToHeader(makeButton(keys_.newGame, Role::Normal, Face::Icon));
}

/// The board reads these keys itself, since as shortcuts they would take Enter from every button.
KeypadActions Screen::makeKeys() {
    const KeypadActions keys{
        .ok = makeAction(this, qsay("Submit Guess\tEnter"), {}, [this] { submit(); }),
        .backspace = withIcon(
            makeAction(this, qsay("Take Back a Symbol\tBackspace"), {}, [this] { board_->takeBack(); }),
            "backspace"),
        .clear = withIcon(makeAction(this, qsay("Clear the Row\tDelete"), {}, [this] { board_->clear(); }),
                          "eraser"),
        .newGame = makeNewGameAction([this] { start("new"); }),
        .exit = withIcon(
            makeAction(this, qsay("Exit to Home\tCtrl+W"), {}, [this] { services().home->trigger(); }),
            "box-arrow-left")};
    for (const auto& [action, word] : {std::pair{keys.ok, qsay("OK")},
                                       {keys.backspace, qsay("Backspace")},
                                       {keys.clear, qsay("Clear")},
                                       {keys.exit, qsay("Exit")}}) {
        action->setToolTip(action->text());
        action->setIconText(word);
    }
    return keys;
}

void Screen::start(const std::string& /*choice*/) {
    deal({.id = dealGame(storedPreferences(services().store).settings, services().newSeed()).id().text()},
         Previous::Drop);
}

void Screen::load(const Record& record, std::span<const Step> steps) {
    session_ = Session<Game>::replay(Game::fromId(GameId::parse(record.id)), steps);
    guesser_.drop();
    draft_ = {.notation = storedPreferences(services().store).notation,
              .pegs = std::vector<std::optional<Symbol>>(game().settings().length)};
}

void Screen::showGame() {
    newBest_ = false;
    draft_.struck = watching() ? 0 : storedNotes(services().store, game().id());
    if (parlorGuesses())
        clearDraft();
    if (game().settings().mode != Mode::Break)
        retireTip(); // It tells of breaking a code.
    if (game().givenCount() > 0 && takesInput())
        session_.resume(services().now());
    if (session_.over() && !watching()) {
        showResult();
    } else {
        board_->rebuild(takesInput());
        stage_->hideResult();
    }
    followMove();
    showStatus();
}

void Screen::perform(const std::string& move) {
    play(game().parseMove(move));
}

void Screen::clearDraft() {
    draft_.clear();
    draft_.answer = {};
    draft_.correcting.reset();
}

void Screen::edited(const char* effect, int pitch) {
    session_.resume(services().now());
    if (effect != nullptr)
        services().sound.playEffect(effect, pitch);
    if (draft_.struck != storedNotes(services().store, game().id()))
        storeNotes(services().store, game().id(), draft_.struck);
    if (telling_ == Telling::Warning && draft_.typed() != warnedOf_)
        endWarning();
    showStatus();
}

void Screen::submit() {
    Game::Move move(draft_.typed());
    if (parlorGuesses())
        move = draft_.correcting ? Game::Move::correction(*draft_.correcting, draft_.answer)
                                 : Game::Move(move.guess, draft_.answer);
    const std::optional<Refusal> refusal = game().refusal(move);
    if (refusal) {
        if (!parlorGuesses() || refusal != Refusal::WrongLength)
            board_->keypad().showDetail(qtext(refusalText(*refusal, game())), Tone::Danger);
        board_->rows().showRefusal();
        services().sound.playEffect("refuse");
    } else if (checksGuess(move.guess)) {
        // The player is asked whatever the guess, or the question itself would give a contradiction away.
        withHelp(qsay("Check My Guesses"), [this, move] {
            if (const std::optional<int> row = rowAgainst(move.guess, game().rows()))
                warn(move.guess, *row);
            else
                play(move);
        });
    } else {
        play(move);
    }
}

void Screen::play(const Game::Move& move) {
    session_.resume(services().now());
    const std::optional<Answer> answer = session_.play(move, services().now());
    if (!answer)
        return;
    save();
    clearDraft();
    board_->showAnswer();
    followMove();
    showStatus();
    if (session_.over() && !watching())
        finish();
    else
        services().sound.playEffect("answer", 2 * answer->exact + answer->misplaced);
}

void Screen::finish() {
    retireTip();
    const bool won = game().outcome() == Outcome::Won;
    if (won && ranked()) {
        const store::Entry earned{.ranking = rankingOf(game().settings()),
                                  .value = game().guessesMade(),
                                  .tieBreak = session_.elapsed(services().now()).count(),
                                  .gameId = game().id().text()};
        const std::optional<store::Entry> best = bestResult(services().store, game().settings());
        newBest_ = !best || std::pair(earned.value, earned.tieBreak) < std::pair(best->value, best->tieBreak);
        if (newBest_)
            services().store.add(earned);
        refreshDialogs(this);
    }
    services().sound.playEffect(game().outcome() == Outcome::Lost ? "lose" : "win");
    showResult();
    if (won)
        stage_->celebrate();
}

void Screen::showResult() {
    const bool won = game().outcome() == Outcome::Won;
    board_->rebuild(takesInput());
    QList<QAction*> actions{keys_.newGame, reviewAction(), won ? bestResults_ : undoAction(), watchAction()};
    if (parlorGuesses())
        actions.removeOne(reviewAction());
    stage_->showResult(
        {.emblem = svgDrawing(game().outcome() == Outcome::Lost ? "art/padlock" : "art/trophy"),
         .headline = qtext(resultHeadline(game())),
         .text = qtext(resultText(game(), draft_.notation)),
         .figures = {{qsay("Time"), qtext(secondsText(session_.elapsed(services().now()), 1))}},
         .highlight = newBest_ ? qsay("Your best with these settings!") : QString(),
         .actions = actions});
}

std::pair<QString, QString> Screen::answerPrompt() const {
    if (draft_.correcting)
        return {qsay("Row {} again", *draft_.correcting + 1), qsay("Give its right answer, then press OK.")};
    if (conflict_)
        return {qsay("A conflict"), qsay("Click the row whose answer is wrong.")};
    if (guesser_.busy())
        return {qsay("Thinking…"), {}};
    return {qsay("Your answer?"), game().started()
                                      ? qsay("Add its signs, then press OK. Click a row to correct it.")
                                      : qsay("Think of a code: {}. Add the signs for this guess.",
                                             settingsText(game().settings(), draft_.notation))};
}

void Screen::showStatus() {
    const Settings& settings = game().settings();
    QString headline = qtext(guessesLeftText(game()));
    QString detail = qtext(settingsText(settings, draft_.notation));
    if (settings.mode == Mode::Deduce) {
        headline = qsay("One code fits");
        detail += '\n' + qsay("You have one guess.");
    }
    if (const std::optional<store::Entry> best = bestResult(services().store, settings))
        detail += '\n' + qtext(bestText(static_cast<int>(best->value), Milliseconds(best->tieBreak)));
    if (board_->striking())
        detail = qsay("Choose a symbol to strike out, or to bring back.");
    if (parlorGuesses())
        std::tie(headline, detail) = answerPrompt();
    board_->keypad().showHeadline(headline);
    board_->keypad().showDetail(detail, Tone::Muted);
    for (QAction* key : {keys_.ok, keys_.backspace, keys_.clear})
        key->setEnabled(takesInput());
    for (QAction* action : handling_)
        action->setEnabled(takesInput() && !parlorGuesses());
    for (int mode = 0; mode < modes_.size(); ++mode)
        modes_[mode]->setChecked(mode == static_cast<int>(settings.mode));
    modeButton_->setText(qtext(modeName(settings.mode)));
}

void Screen::change(const Preferences& wanted) {
    const bool needsNewGame = wanted.settings != storedPreferences(services().store).settings ||
                              wanted.settings.mode != game().settings().mode;
    const auto apply = [this, wanted, needsNewGame] {
        storePreferences(services().store, wanted);
        draft_.notation = wanted.notation;
        if (needsNewGame)
            start("new");
        else if (session_.over() && !watching())
            showResult();
        else if (telling_ >= Telling::Places)
            tell(telling_);
        else if (telling_ == Telling::Warning)
            endWarning();
        board_->rebuild(takesInput());
        showStatus();
    };
    constexpr Milliseconds aGlance(5000);
    if (needsNewGame && underWay() &&
        (game().guessesMade() > 0 || session_.elapsed(services().now()) > aGlance))
        ask(this, qsay("Start a new game?"),
            qsay("These settings need a new code, so the game under way will end."), qsay("New Game"), apply);
    else
        apply();
}

} // namespace parlor::code
