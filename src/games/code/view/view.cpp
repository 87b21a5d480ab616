#include "games/code/view/view.h"

#include "games/code/coach/dealer.h"
#include "games/code/play/secrets.h"
#include "games/code/view/dialogs.h"
#include "ui/course/puzzles_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace parlor::code {

using namespace ui;
using play::Change;

View::View(GamePage& page)
    : GameView(page), play_(controller().play<CodePlay>()), keys_(makeKeys()),
      board_(new BoardView(play_.game(), draft_, page.services().now, keys_,
                           {[this](const char* effect, int pitch) { edited(effect, pitch); }})),
      coach_(page, *board_, draft_, {.submit = [this] { submit(); }, .edited = [this] { edited("peg", 0); }}),
      bestResults_(withIcon(makeAction(this, qsay("&Best Results"), {Qt::CTRL | Qt::Key_H},
                                       [this, &page] { showDialog(makeBestResults(&page, play_.store())); }),
                            "trophy")),
      puzzles_(withIcon(
          makeAction(this, qsay("Pu&zzles…"), {Qt::CTRL | Qt::Key_4}, [this] { choosePuzzle(); }), "puzzle")),
      nextPuzzle_(makeAction(this, qsay("Next Puzzle"), {}, [this] { newGame(); })),
      setCode_(makeAction(this, qsay("Set a Code for a &Friend…"), {}, [this] { setCode(); })),
      holdSecret_(makeAction(this, qsay("Let Parlor Hold the Secret…"), {}, [this] { holdSecret(); })),
      rowActions_{
          makeAction(this, qsay("Copy an Earlier Row\tUp"), {},
                     [this] { board_->editor().stepThroughRows(-1); }),
          makeAction(this, qsay("Hold the Peg\tSpace"), {}, [this] { board_->editor().hold(); }),
          makeAction(this, qsay("Strike Out a Symbol\t-"), {}, [this] { board_->editor().beginStrike(); }),
          makeAction(this, qsay("Pencil Marks for a Place\t."), {},
                     [this] { board_->editor().pencilNextPlace(); })} {
    puzzles_->setIconText(qsay("Puzzles"));
    makeModes();
}

KeypadActions View::makeKeys() {
    KeypadActions keys = makeRowKeys(
        this, [this]() -> DraftEditor& { return board_->editor(); }, [this] { submit(); });
    QAction* exit =
        withIcon(makeAction(this, qsay("Exit to Home") + '\t' + shortcutText(Qt::CTRL | Qt::Key_W), {},
                            [this] { page().services().home->trigger(); }),
                 "box-arrow-left");
    exit->setToolTip(exit->text());
    exit->setIconText(qsay("Exit"));
    keys.further = {page().actions().newGame, exit};
    return keys;
}

void View::makeModes() {
    for (const Mode mode : {Mode::Break, Mode::Deduce, Mode::Answer}) {
        modes_.append(makeAction(this, qtext(modeName(mode)),
                                 {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(mode))},
                                 [this, mode] {
                                     Preferences wanted = storedPreferences(play_.store());
                                     wanted.settings.mode = mode;
                                     updateActions(); // The tick moves only with the game.
                                     change(wanted);
                                 }));
        modes_.last()->setCheckable(true);
    }
    modeButton_ = makeMenuButton(modes_ + QList{makeSeparator(this), puzzles_, setCode_, holdSecret_});
}

void View::choosePuzzle() {
    askForPuzzle(
        &page(), play_.store(),
        {.progress = puzzleProgress,
         .about = qsay("In each, only one code fits the rows. Up to 20, one row at a time is enough. "
                       "From 21 you must compare rows, and from 41 suppose."),
         .current = play_.puzzle().value_or(puzzleProgress.after(play_.store(), 0)),
         .goalOf = puzzleText,
         .chosen = [this](int number) {
             openPuzzle({puzzleGame(number).id().text()}, play_.puzzle().has_value());
         }});
}

void View::setCode() {
    const Settings settings = storedPreferences(play_.store()).settings;
    askForSecret(
        &page(),
        {.title = qsay("Set a code for a friend"),
         .text = qsay("Type a code. You get a game ID that hides it, for your friend to paste into Parlor."),
         .rules = qtext(settingsText(settings, draft_.notation)),
         .verb = qsay("Copy ID")},
        [this, settings](const std::string& text) {
            Services& services = page().services();
            const GameId id = dealHiding(parseSecret(text, settings), settings, services.newSeed());
            QGuiApplication::clipboard()->setText(qtext(id.text()));
            services.notify(qsay("Copied {}. Send it to your friend.", id.text()), Tone::Plain);
        });
}

void View::holdSecret() {
    askForSecret(
        &page(),
        {.title = qsay("Let Parlor hold the secret"),
         .text = qsay(
             "Type your code, and it fills in each answer for you. Its guesses still see only the answers."),
         .rules = qtext(settingsText(game().settings(), draft_.notation)),
         .verb = qsay("OK")},
        [this](const std::string& text) {
            draft_.notes.secret = parseSecret(text, game(), draft_.notation);
            board_->editor().answerBySecret();
            board_->update();
            edited("peg", 0);
        });
}

GameControls View::controls() {
    const GameActions& actions = page().actions();
    QAction* settings = makeSettingsAction(this, [this] {
        askForPreferences(&page(), storedPreferences(play_.store()),
                          [this](const Preferences& wanted) { change(wanted); });
    });
    auto* row = new QMenu(qsay("This Row"), &page());
    row->addActions(QList{keys_.ok, keys_.backspace, keys_.clear} + rowActions_);
    return {.header = {{makeIconButton(actions.undo)},
                       {makeIconButton(coach_.possibleAction()), Fold::Never},
                       {makeIconButton(actions.hint), Fold::Never},
                       {makeIconButton(coach_.learnAction()), Fold::WhenCompact},
                       {makeIconButton(bestResults_), Fold::WhenCompact},
                       {makeIconButton(settings)},
                       {modeButton_, Fold::WhenCompact},
                       {makeIconButton(actions.newGame, Role::Normal), Fold::Never}},
            .gameMenu = QList{actions.newGame, actions.undo, actions.redo, actions.retry, row->menuAction(),
                              makeSeparator(this)} +
                        modes_ +
                        QList{puzzles_, setCode_, holdSecret_, makeSeparator(this), settings, bestResults_},
            .replayMenu = {bestResults_}};
}

QString View::subtitle(const QString& status) const {
    QStringList parts{play_.puzzle() ? qtext(puzzleText(*play_.puzzle())) : QString(), status};
    parts.removeAll({});
    return parts.join("  ·  ");
}

QString View::tip() const {
    if (game().settings().mode != Mode::Break)
        return {};
    const QString rules =
        (game().settings().repeats ? qsay("Find the code, whose symbols may repeat.")
                                   : qsay("Find the code, in which no symbol repeats.")) +
        ' ' +
        qsay(
            "O is a symbol in the right place, and X one that belongs elsewhere. The signs are in no order.");
    return isCompact() ? rules
                       : rules + ' ' +
                             qsay("Type a guess or click its pegs, then press Enter or OK. The light bulb "
                                  "gives a hint.");
}

void View::show(Change change) {
    if (change == Change::Began || (change == Change::Jumped && controller().watching())) {
        draft_ = {.notation = storedPreferences(play_.store()).notation,
                  .pegs = std::vector<std::optional<Symbol>>(game().settings().length)};
        play_.setNotation(draft_.notation);
    }
    if (change == Change::Began || change == Change::Jumped)
        showGame();
    else if (change == Change::Moved)
        showAnswer();
}

void View::showGame() {
    draft_.notes = controller().watching() ? Notes() : storedNotes(play_.store(), game());
    if (play_.parlorGuesses())
        clearDraft();
    play_.followNotes(draft_.notes,
                      controller().watching() ? decltype(draft_.pegs)(draft_.pegs.size()) : draft_.pegs);
    if (game().settings().mode != Mode::Break)
        page().dismissTip();
    board_->rebuild(controller().watching() ? BoardView::Input::None : BoardView::Input::Keypad);
    // In Deduce the rows are there to be thought about, so its clock does not wait for a symbol.
    if (game().givenCount() > 0 && controller().takesMoves())
        controller().setPaused(false);
}

void View::showAnswer() {
    clearDraft();
    board_->showAnswer();
    Sound& sound = page().services().sound;
    if (!play_.session().over() || controller().watching()) {
        sound.playEffect("answer", 2 * play_.effect().exact + play_.effect().misplaced);
        return;
    }
    board_->rebuild(BoardView::Input::Keypad);
    sound.playEffect(game().outcome() == Outcome::Lost ? "lose" : "win");
    if (game().outcome() == Outcome::Won)
        page().celebrate();
}

void View::clearDraft() {
    draft_.clear();
    draft_.answer = {};
    draft_.correcting.reset();
}

void View::edited(const char* effect, int pitch) {
    controller().setPaused(false);
    if (effect != nullptr)
        page().services().sound.playEffect(effect, pitch);
    if (draft_.notes != storedNotes(play_.store(), game()))
        storeNotes(play_.store(), game(), draft_.notes);
    play_.followNotes(draft_.notes, draft_.pegs);
    coach_.followDraft();
    updateActions();
}

bool View::paste(const std::string& text) {
    if (!play_.parlorGuesses() || !controller().takesMoves() || !resemblesAnswer(text))
        return false;
    board_->editor().pasteAnswer(text);
    return true;
}

void View::submit() {
    if (page().services().reportErrors([this] { board_->editor().checkTypedAnswer(); })) {
        board_->editor().clear();
        board_->rows().showRefusal();
        return;
    }
    Game::Move move(draft_.typed());
    if (play_.parlorGuesses())
        move = draft_.correcting ? Game::Move::correction(*draft_.correcting, draft_.answer)
                                 : Game::Move(move.guess, draft_.answer);
    if (const std::optional<Refusal> refusal = game().refusal(move)) {
        if (!play_.parlorGuesses() || refusal != Refusal::WrongLength)
            board_->keypad().showDetail(qtext(refusalText(*refusal, game())), Tone::Danger);
        board_->rows().showRefusal();
        page().services().sound.playEffect("refuse");
        return;
    }
    coach_.checkGuess(move.guess, [this, move] { controller().move(game().moveText(move)); });
}

std::optional<PanelContent> View::result() {
    const GameActions& actions = page().actions();
    QList<QAction*> next{actions.newGame, actions.review,
                         game().outcome() == Outcome::Won ? bestResults_ : actions.undo, actions.watch};
    if (play_.puzzle() && game().outcome() == Outcome::Won)
        next = {nextPuzzle_, puzzles_};
    else if (play_.puzzle())
        next = {actions.retry, actions.review, puzzles_};
    if (play_.parlorGuesses() || game().guessesMade() == 0)
        next.removeOne(actions.review);
    refreshDialogs(&page());
    return PanelContent{
        .emblem = svgDrawing(game().outcome() == Outcome::Lost ? "art/padlock" : "art/trophy"),
        .headline = qtext(resultHeadline(game())),
        .text = qtext(resultText(game(), draft_.notation)),
        .figures = {{qsay("Time"), qtext(secondsText(play_.session().elapsed(page().services().now()), 1))}},
        .highlight = controller().award().entry ? qsay("Your best with these settings!") : QString(),
        .actions = next};
}

std::pair<QString, QString> View::prompt() const {
    const Settings& settings = game().settings();
    const std::string rules = settingsText(settings, draft_.notation);
    if (!play_.parlorGuesses()) {
        const bool deduces = settings.mode == Mode::Deduce;
        QStringList details{qtext(rules)};
        if (deduces)
            details += qsay("You have one guess.");
        if (const std::optional<store::Entry> best = bestResult(play_.store(), settings);
            best && !isCompact() && !play_.puzzle())
            details += qtext(bestText(static_cast<int>(best->value), Milliseconds(best->tieBreak)));
        return {deduces ? qsay("One code fits") : qtext(guessesLeftText(game())),
                !board_->editor().prompt().isEmpty() ? board_->editor().prompt()
                                                     : details.join(isNarrow() ? ". " : "\n")};
    }
    if (draft_.correcting)
        return {qsay("Row {} again", *draft_.correcting + 1), qsay("Give its right answer, then press OK.")};
    if (coach_.hasConflict())
        return {qsay("A conflict"), qsay("Click the row whose answer is wrong.")};
    if (coach_.guessing())
        return {qsay("Thinking…"), {}};
    if (!draft_.notes.secret.empty())
        return {qsay("Scored for you"), qsay("Press OK for the next guess.")};
    return {qsay("Your answer?"), game().started()
                                      ? qsay("Add its signs, then press OK. Click a row to correct it.")
                                      : qsay("Think of a code: {}. Add the signs for this guess.", rules)};
}

void View::updateActions() {
    const auto [headline, detail] = prompt();
    board_->keypad().showHeadline(headline);
    board_->keypad().showDetail(detail, Tone::Muted);
    for (QAction* key : {keys_.ok, keys_.backspace, keys_.clear})
        key->setEnabled(controller().takesMoves());
    for (QAction* action : rowActions_)
        action->setEnabled(controller().takesMoves() && !play_.parlorGuesses());
    holdSecret_->setVisible(play_.parlorGuesses());
    holdSecret_->setEnabled(controller().takesMoves());
    for (int mode = 0; mode < modes_.size(); ++mode)
        modes_[mode]->setChecked(mode == static_cast<int>(game().settings().mode));
    modeButton_->setText(qtext(modeName(game().settings().mode)));
}

void View::change(const Preferences& wanted) {
    const bool needsNewGame = wanted.settings != storedPreferences(play_.store()).settings ||
                              wanted.settings.mode != game().settings().mode ||
                              (play_.puzzle() && wanted.notation == draft_.notation);
    const auto apply = [this, wanted, needsNewGame] {
        storePreferences(play_.store(), wanted);
        if (needsNewGame) {
            page().confirm(
                controller().newGame({dealGame(wanted.settings, page().services().newSeed()).id().text()}));
            return;
        }
        play_.setNotation(draft_.notation = wanted.notation);
        board_->rebuild(controller().watching() ? BoardView::Input::None : BoardView::Input::Keypad);
        coach_.reword();
        page().showResult();
        updateActions();
    };
    constexpr Milliseconds aGlance(5000);
    if (needsNewGame && controller().takesMoves() && play_.session().underWay() &&
        (game().guessesMade() > 0 || play_.session().elapsed(page().services().now()) > aGlance))
        ask(&page(),
            {.title = qsay("Start a new game?"),
             .text = qsay("These settings need a new code, so the game under way will end."),
             .verb = qsay("New Game")},
            apply);
    else
        apply();
}

} // namespace parlor::code
