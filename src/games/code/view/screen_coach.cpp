#include "games/code/view/coach_art.h"
#include "games/code/view/screen.h"
#include "games/code/words/verdicts.h"

// The screen's part in hints, warnings, the review and Parlor's own guesses.
namespace parlor::code {
namespace {

using namespace ui;

Advice adviceOn(const Situation& situation, Budget budget) {
    budget.threads = coreCount();
    return Adviser(situation.settings).adviseOn(situation, budget);
}

} // namespace

void Screen::makeCoachActions() {
    hintAction()->setShortcuts({Qt::Key_Question, Qt::Key_H});
    reviewer().offerNoPractice();
    places_ = withIcon(makeAction(this, qsay("What Is &Still Possible"), {Qt::Key_P},
                                  [this] {
                                      if (telling_ == Telling::Places)
                                          closePanel();
                                      else
                                          withHelp(qsay("Show It"), [this] { tell(Telling::Places); });
                                  }),
                       "grid-3x3-gap");
    warn_ = makeSwitch(this, qsay("&Warn of a Guess That Cannot Be Right"), services().store, {"code.warn"});
    addToCoachMenu(places_);
    addToCoachMenu(warn_);
    playAnyway_ = makeAction(this, qsay("Play It Anyway"), {}, [this] { submit(); });
    useAdvice_ = makeAction(this, qsay("Put It in the Row"), {}, [this] {
        draft_.held = 0;
        draft_.copy(advised_);
        board_->rows().update();
        board_->announceDraft();
        edited("peg", 0);
    });
    for (int row = 0; row < mostGuesses; ++row)
        corrections_.append(
            makeAction(this, qsay("Row {}", row + 1), {}, [this, row] { board_->takeRow(row); }));
}

void Screen::showStanding() {
    CoachedScreen::showStanding();
    // The clock goes on with the first symbol, so a paused game still takes questions.
    for (QAction* action : {hintAction(), places_})
        action->setEnabled(!session_.over() && !parlorGuesses() && !reviewer().active());
    // In Deduce it would be the solution.
    places_->setEnabled(places_->isEnabled() && game().settings().mode == Mode::Break);
    reviewAction()->setEnabled(reviewAction()->isEnabled() && !parlorGuesses());
    useAdvice_->setEnabled(takesInput());
}

void Screen::lightRows(RowSet rows, bool asWrong) {
    draft_.litRows = rows;
    draft_.litAsWrong = asWrong;
    board_->rows().update();
}

void Screen::forgetHint() {
    telling_ = Telling::Nothing;
    lightRows(conflict_ ? conflict_->rows : 0, true);
}

void Screen::hint() {
    if (telling_ == Telling::Guess && !thinking())
        useAdvice_->trigger();
    else
        tell(telling_ >= Telling::Fact || game().rows().empty() ? Telling::Guess : Telling::Fact);
}

void Screen::tell(Telling telling) {
    telling_ = telling;
    lightRows(0);
    const Situation situation = situationOf(game());
    if (telling == Telling::Guess)
        thinker().ask([situation](const Budget& budget) { return adviceOn(situation, budget); },
                      [this](const Advice& advice) { showAdvice(advice); });
    else
        thinker().ask([situation](const Budget&) { return Adviser(situation.settings).outlookOn(situation); },
                      [this](const Outlook& outlook) { showOutlook(outlook); });
    showThinking(telling == Telling::Places ? qsay("Coach") : qsay("Hint"));
}

void Screen::showOutlook(const Outlook& outlook) {
    CoachContent content{
        .caption = qsay("Coach"),
        .headline = qtext(remainingText(outlook.remaining)),
        .paragraphs = {qsay("Each line has the symbols that can still stand in that place.")},
        .actions = {{hintAction()}},
        .illustration = placesPicture(outlook, game().settings().range, draft_.notation)};
    if (telling_ == Telling::Fact) {
        content.caption = hintCaption(1, 2);
        content.paragraphs = qtexts(wording().factText(outlook, game().rows()));
        content.actions = {{moreAction()}};
        if (outlook.remaining == 1)
            content.illustration = {}; // It would give the code away.
        lightRows(outlook.fact ? outlook.fact->rows : 1U << (game().rows().size() - 1));
    }
    panel().present(content);
}

void Screen::showAdvice(const Advice& advice) {
    advised_ = advice.best.guess;
    panel().present(
        {.caption = game().rows().empty() ? hintCaption(1, 1) : hintCaption(2, 2),
         .headline = qsay("Guess {}", wording().textOf(advised_)),
         .paragraphs = qtexts(wording().adviceText(advice, game().guessesLeft())),
         .actions = {{useAdvice_}},
         .illustration = splitPicture(advice.best, std::nullopt, game().settings().range, draft_.notation)});
}

bool Screen::checksGuess(const Code& guess) const {
    return warn_->isChecked() && game().settings().mode == Mode::Break && !game().rows().empty() &&
           telling_ != Telling::Warning && (telling_ != Telling::Guess || guess != advised_);
}

void Screen::warn(const Code& guess, int row) {
    thinker().drop();
    placesAfterWarning_ = std::exchange(telling_, Telling::Warning) >= Telling::Places;
    warnedOf_ = guess;
    lightRows(1U << row, true);
    services().sound.playEffect("refuse");
    QString outlook = qsay("It may still be worth playing, for what its answer tells.");
    if (game().guessesLeft() == 1)
        outlook = qsay("This is your last guess.");
    else if (std::ranges::count(game().rows(), guess, &Row::guess) > 0)
        outlook = qsay("You have played it before, so it can tell nothing new.");
    panel().present(
        {.caption = qsay("Warning"),
         .headline = qsay("Row {} rules that out", row + 1),
         .paragraphs = {qtext(wording().contradictionText(guess, row + 1, game().rows()[row])), outlook},
         .actions = {{playAnyway_}}});
}

void Screen::endWarning() {
    if (placesAfterWarning_ && !session_.over())
        tell(Telling::Places);
    else
        closePanel();
}

/// What the panel said was about the last position.
void Screen::followMove() {
    if (reviewer().active())
        return;
    if (telling_ >= Telling::Places && !session_.over())
        tell(Telling::Places);
    else if (telling_ == Telling::Warning)
        endWarning();
    else if (telling_ != Telling::Nothing)
        closePanel();
    letParlorGuess();
}

void Screen::letParlorGuess() {
    guesser_.drop();
    conflict_.reset();
    lightRows(0);
    if (!parlorGuesses() || !takesInput())
        return;
    guesser_.ask(
        [situation = situationOf(game())](const Budget& budget) {
            const std::optional<Conflict> conflict =
                Adviser(situation.settings).outlookOn(situation).conflict;
            return std::pair(conflict, conflict ? Code() : adviceOn(situation, budget).best.guess);
        },
        [this](const std::pair<std::optional<Conflict>, Code>& found) {
            if (found.first)
                showConflict(*found.first);
            else
                draft_.copy(found.second);
            board_->rows().update();
            if (!found.first)
                board_->announceDraft();
            showStatus();
        });
}

void Screen::showConflict(const Conflict& conflict) {
    constexpr int inARow = 3;
    conflict_ = conflict;
    telling_ = Telling::Conflict;
    lightRows(conflict.rows, true);
    services().sound.playEffect("refuse");
    std::vector<QList<QAction*>> actions;
    for (const int row : rowsIn(conflict.suspects != 0 ? conflict.suspects : conflict.rows)) {
        if (actions.empty() || actions.back().size() == inARow)
            actions.emplace_back();
        actions.back().append(corrections_[row]);
    }
    panel().present(
        {.caption = qsay("Parlor guesses"),
         .headline = qsay("The answers conflict"),
         .paragraphs =
             {qtext(conflictText(conflict)),
              qsay(
                  "Check them against your secret. Then choose the row that is wrong, and answer it again.")},
         .actions = actions});
}

void Screen::startReview(const Record& record) {
    thinker().ask(
        [steps = record.steps, dealt = game().asDealt()](Budget budget) {
            budget.threads = coreCount();
            return judgeGuesses(dealt, steps, budget);
        },
        [this](const std::vector<Judgement>& judgements) {
            judgements_ = judgements;
            showReview(reviewOf(judgements_, wording(), game().settings().mode), {});
        });
}

void Screen::markVerdict(std::optional<std::size_t> verdict, Reviewer::Showing /*showing*/) {
    draft_.clear();
    if (verdict)
        draft_.copy(judgements_[*verdict].played.guess);
    const bool blamed =
        verdict && judgements_[*verdict].contradictedRow && judgements_[*verdict].skill() < goodSkill;
    lightRows(blamed ? 1U << *judgements_[*verdict].contradictedRow : 0, true);
}

Illustration Screen::illustrate(std::optional<std::size_t> verdict) const {
    return verdict ? splitPicture(judgements_[*verdict].played, judgements_[*verdict].answer,
                                  game().settings().range, draft_.notation)
                   : Illustration();
}

} // namespace parlor::code
