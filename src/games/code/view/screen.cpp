#include "games/code/view/screen.h"

#include "games/code/view/dialogs.h"
#include "games/code/words/words.h"

namespace parlor::code {

using namespace ui;

Screen::Screen(Services& services)
    : ui::Screen(
          services, gameKey, qtext(title()),
          qsay("Find the secret code. O is a symbol in the right place, and X one that belongs elsewhere.\n"
               "Type a guess or click its pegs, then press Enter or OK.")),
      session_(Game({}, 0)), keys_(makeKeys()),
      bestResults_(
          withIcon(makeAction(this, qsay("&Best Results"), {Qt::CTRL | Qt::Key_H},
                              [this, &services] { showDialog(makeBestResults(this, services.store)); }),
                   "trophy")),
      board_(new BoardView(session_.game(), draft_, services.now, keys_,
                           [this](Symbol symbol) { type(symbol); })),
      stage_(new Stage(board_, services.now)) {
    setUp(stage_);
    QAction* settings = makeAction(this, qsay("&Settings…"), {Qt::CTRL | Qt::Key_Comma}, [this, &services] {
        askForPreferences(this, storedPreferences(services.store),
                          [this](const Preferences& wanted) { change(wanted); });
    });
    settings->setIconText(qsay("Settings"));
    addToMenu({keys_.newGame});
    offerUndo();
    addToMenu({makeSeparator(this), keys_.ok, keys_.backspace, keys_.clear, makeSeparator(this), settings,
               bestResults_});
    addToHeader(makeButton(bestResults_, Role::Quiet, Face::Icon));
    addToHeader(makeButton(withIcon(settings, "sliders"), Role::Normal, Face::IconAndText));
}

Screen::~Screen() {
    delete stage_; // Before the game that it shows.
}

/// The board reads these keys itself, since as shortcuts they would take Enter from every button.
KeypadActions Screen::makeKeys() {
    const KeypadActions keys{
        .ok = makeAction(this, qsay("Submit Guess\tEnter"), {}, [this] { submit(); }),
        .backspace =
            withIcon(makeAction(this, qsay("Take Back a Symbol\tBackspace"), {},
                                [this] { shortenTo(std::max<std::size_t>(draft_.typed.size(), 1) - 1); }),
                     "backspace"),
        .clear =
            withIcon(makeAction(this, qsay("Clear the Row\tDelete"), {}, [this] { shortenTo(0); }), "eraser"),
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
    deal({.id = Game(storedPreferences(services().store).settings, services().newSeed()).id().text()},
         Previous::Drop);
}

void Screen::load(const Record& record, std::span<const Step> steps) {
    session_ = Session<Game>::replay(Game::fromId(GameId::parse(record.id)), steps);
    draft_ = {.notation = storedPreferences(services().store).notation};
}

void Screen::showGame() {
    newBest_ = false;
    if (session_.over() && !watching()) {
        showResult();
    } else {
        board_->rebuild(!session_.over() && !watching());
        stage_->hideResult();
    }
    showStatus();
}

void Screen::perform(const std::string& move) {
    play(game().parseMove(move));
}

void Screen::type(Symbol symbol) {
    if (watching() || session_.over() || std::ssize(draft_.typed) == game().settings().length)
        return;
    constexpr std::array<int, mostSymbols> scale{0, 2, 4, 7, 9, 12, 14, 16, 19, 21};
    session_.resume(services().now());
    draft_.typed.push_back(symbol);
    services().sound.playEffect("peg", scale.at(symbol));
    board_->rows().showTyped();
    showStatus();
}

void Screen::shortenTo(std::size_t length) {
    if (length < draft_.typed.size())
        services().sound.playEffect("unflag");
    draft_.typed.resize(length);
    board_->rows().update();
    showStatus();
}

void Screen::submit() {
    if (const std::optional<Refusal> refusal = game().refusal(draft_.typed)) {
        board_->keypad().showStatus(qtext(guessesLeftText(game())), qtext(refusalText(*refusal, game())),
                                    Tone::Danger);
        board_->rows().showRefusal();
        services().sound.playEffect("refuse");
        return;
    }
    play(draft_.typed);
}

void Screen::play(const Code& guess) {
    session_.resume(services().now());
    const std::optional<Answer> answer = session_.play(guess, services().now());
    if (!answer)
        return;
    save();
    draft_.typed.clear();
    board_->rows().showAnswer();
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
                                  .value = std::ssize(game().rows()),
                                  .tieBreak = session_.elapsed(services().now()).count(),
                                  .gameId = game().id().text()};
        const std::optional<store::Entry> best = bestResult(services().store, game().settings());
        newBest_ = !best || std::pair(earned.value, earned.tieBreak) < std::pair(best->value, best->tieBreak);
        if (newBest_)
            services().store.add(earned);
        refreshDialogs(this);
    }
    services().sound.playEffect(won ? "win" : "lose");
    showResult();
    if (won)
        stage_->celebrate();
}

void Screen::showResult() {
    const bool won = game().outcome() == Outcome::Won;
    board_->rebuild(!session_.over() && !watching());
    stage_->showResult(
        {.emblem = svgDrawing(won ? "art/trophy" : "art/padlock"),
         .headline = qtext(resultHeadline(game())),
         .text = qtext(resultText(game(), draft_.notation)),
         .figures = {{qsay("Time"), qtext(secondsText(session_.elapsed(services().now()), 1))}},
         .highlight = newBest_ ? qsay("Your best with these settings!") : QString(),
         .actions = {keys_.newGame, won ? bestResults_ : undoAction(), watchAction()}});
}

void Screen::showStatus() {
    const Settings& settings = game().settings();
    std::string detail = say("{} places, {}", settings.length, rangeText(settings.range, draft_.notation));
    if (const std::optional<store::Entry> best = bestResult(services().store, settings))
        detail += '\n' + bestText(static_cast<int>(best->value), Milliseconds(best->tieBreak));
    board_->keypad().showStatus(qtext(guessesLeftText(game())), qtext(detail), Tone::Muted);
    for (QAction* key : {keys_.ok, keys_.backspace, keys_.clear})
        key->setEnabled(!session_.over() && !watching());
}

void Screen::change(const Preferences& wanted) {
    const bool needsNewGame = wanted.settings != storedPreferences(services().store).settings;
    const auto apply = [this, wanted, needsNewGame] {
        storePreferences(services().store, wanted);
        draft_.notation = wanted.notation;
        if (needsNewGame)
            start("new");
        else if (session_.over() && !watching())
            showResult();
        board_->rebuild(!session_.over() && !watching());
        showStatus();
    };
    if (needsNewGame && underWay())
        ask(this, qsay("Start a new game?"),
            qsay("These settings need a new code, so the game under way will end."), qsay("New Game"), apply);
    else
        apply();
}

} // namespace parlor::code
