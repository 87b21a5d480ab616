#include "games/code/view/coach.h"

#include "games/code/view/coach_art.h"
#include "games/code/view/exercise_view.h"
#include "games/code/words/claims.h"
#include "ui/course/course_page.h"
#include "ui/game_entry.h"
#include "ui/game_page.h"
#include "ui/widgets/dialog.h"

namespace parlor::code {

using namespace ui;
using play::Change;

Coach::Coach(GamePage& page, BoardView& board, Draft& draft, Listener listener)
    : CoachView(page), play_(controller().play<CodePlay>()), board_(board), draft_(draft),
      listener_(std::move(listener)),
      possible_(withIcon(makeAction(this, qsay("What Is &Still Possible"), {Qt::Key_P},
                                    [this, &page] {
                                        topic_ == Topic::Possible
                                            ? page.closeCoach()
                                            : page.withHelp(qsay("Show It"), [this] { showPossible(); });
                                    }),
                         "grid-3x3-gap")),
      warn_(makeSwitch(this, qsay("&Warn of a Guess That Cannot Be Right"), play_.store(), {"code.warn"})),
      useAdvice_(makeAction(this, qsay("Put It in the Row"), {}, [this] { followHint(); })),
      noteSteps_(makeAction(this, qsay("Mark It"), {}, [this] { noteSteps(); })),
      skipSteps_(
          makeAction(this, qsay("Solution"), {}, [this, &page] { page.confirm(controller().fullHint()); })),
      showCode_(makeAction(this, qsay("Show the &Code…"), {}, [this] { askToShowCode(); })),
      learn_(makeCourseAction(
          page, [this] { return std::make_unique<CodeTutor>(draft_.notation); }, make<code::ExerciseView>)),
      playAnyway_(makeAction(this, qsay("Play It Anyway"), {}, listener_.submit)),
      guessTask_(play_.environment().runner) {
    page.actions().hint->setShortcuts({Qt::Key_Question, Qt::Key_H});
    for (int row = 0; row < mostGuesses; ++row)
        corrections_.append(
            makeAction(this, qsay("Row {}", row + 1), {}, [this, row] { board_.editor().takeRow(row); }));
}

bool Coach::takesHintRequests() const {
    return !page().reviewer().active();
}

void Coach::updateActions() {
    // In Deduce it would be the solution.
    possible_->setEnabled(page().actions().hint->isEnabled() && game().settings().mode == Mode::Break);
    useAdvice_->setEnabled(controller().takesMoves());
    noteSteps_->setEnabled(controller().takesMoves());
    showCode_->setEnabled(controller().takesMoves() && !play_.parlorGuesses());
}

/// What the panel said was about the last position.
void Coach::show(Change change) {
    if ((change != Change::Began && change != Change::Jumped && change != Change::Moved) ||
        page().reviewing())
        return;
    if (topic_ >= Topic::Possible && !play_.session().over())
        showPossible();
    else if (topic_ == Topic::Warning)
        endWarning();
    else if (topic_ != Topic::Nothing)
        page().closeCoach();
    letParlorGuess();
}

void Coach::lightRows(RowSet rows, bool asWrong) {
    draft_.litRows = rows;
    draft_.litAsWrong = asWrong;
    board_.rows().update();
}

void Coach::clear() {
    CoachView::clear();
    topic_ = Topic::Nothing;
    lightRows(conflict_ ? conflict_->rows : 0, true);
}

void Coach::showHint() {
    task().cancel();
    topic_ = Topic::Hint;
    lightRows(0);
    if (controller().seekingHint()) {
        CoachView::showHint();
        return;
    }
    CoachContent content = hintContent();
    const std::span<const ReasoningStep> steps = play_.reasoningAt(controller().hintStep().value());
    if (controller().atLastHintStep()) {
        content.actions = {{useAdvice_}};
        content.illustration =
            splitPicture(play_.hint().advice->best, std::nullopt, game().settings().range, draft_.notation);
    } else if (steps.empty()) {
        lightRows(1U << (game().rows().size() - 1));
    } else {
        RowSet rows = 0;
        for (const ReasoningStep& step : steps)
            rows |= step.rows();
        lightRows(rows);
        const Knowledge known = steps.back().after();
        content.illustration =
            placesPicture(steps.front().before, known, game().settings().range, draft_.notation);
        content.figures = labelled(countsText(known, game().settings(), play_.wording()));
        content.actions.insert(content.actions.begin(),
                               play_.deduces() ? QList{noteSteps_, skipSteps_} : QList{noteSteps_});
    }
    panel().present(content);
}

void Coach::noteSteps() {
    if (play_.hint().notesAreWrong) {
        draft_.notes = {};
        draft_.held = 0;
        draft_.clear();
    }
    const Knowledge known = play_.reasoningAt(controller().hintStep().value()).back().after();
    draft_.note(known);
    for (int place = 0; play_.deduces() && place < known.length; ++place)
        if (const Code left = symbolsIn(known.places[place]); left.size() == 1)
            draft_.put(place, left[0]);
    board_.update();
    listener_.edited();
}

void Coach::askToShowCode() {
    ask(&page(),
        {.title = qsay("Show the code?"),
         .text = qsay("The game then counts as lost."),
         .verb = qsay("Show It")},
        [this] { controller().move(game().moveText(Game::Move::surrender())); });
}

void Coach::followHint() {
    if (!controller().takesMoves())
        return;
    draft_.held = 0;
    draft_.copy(play_.hint().advice->best.guess);
    board_.rows().update();
    board_.announceDraft();
    listener_.edited();
}

void Coach::showPossible() {
    controller().dropHint();
    topic_ = Topic::Possible;
    lightRows(0);
    task().run([situation = situationOf(game())](
                   const Budget&) { return Adviser(situation.settings).possibilitiesIn(situation); },
               [this](const Possibilities& possible) {
                   panel().present(
                       {.caption = qsay("Coach"),
                        .headline = qtext(remainingText(possible.remaining)),
                        .paragraphs = {qsay("Each line has the symbols that can still stand in that place.")},
                        .actions = {{page().actions().hint}},
                        .illustration = placesPicture(possible.known, possible.known, game().settings().range,
                                                      draft_.notation)});
               });
    if (task().busy())
        showThinking(qsay("Coach"));
}

void Coach::reword() {
    if (topic_ == Topic::Hint)
        showHint();
    else if (topic_ == Topic::Possible)
        showPossible();
    else if (topic_ == Topic::Warning)
        endWarning();
}

void Coach::checkGuess(const Code& guess, const Handler& play) {
    const bool advised = controller().atLastHintStep() && guess == play_.hint().advice->best.guess;
    if (!warn_->isChecked() || game().settings().mode != Mode::Break || game().rows().empty() ||
        topic_ == Topic::Warning || advised) {
        play();
        return;
    }
    // The player is asked whatever the guess, or the question itself would give a contradiction away.
    page().withHelp(qsay("Check My Guesses"), [this, guess, play] {
        if (const std::optional<int> row = rowAgainst(guess, game().rows()))
            warn(guess, *row);
        else
            play();
    });
}

void Coach::warn(const Code& guess, int row) {
    task().cancel();
    controller().dropHint();
    possibleAfterWarning_ = std::exchange(topic_, Topic::Warning) >= Topic::Possible;
    warnedOf_ = guess;
    lightRows(1U << row, true);
    page().services().sound.playEffect("refuse");
    QString worth = qsay("It may still be worth playing, for what its answer tells.");
    if (game().guessesLeft() == 1)
        worth = qsay("This is your last guess.");
    else if (std::ranges::count(game().rows(), guess, &Row::guess) > 0)
        worth = qsay("You have played it before, so it can tell nothing new.");
    panel().present(
        {.caption = qsay("Warning"),
         .headline = qsay("Row {} rules that out", row + 1),
         .paragraphs = {qtext(play_.wording().contradictionText(guess, row + 1, game().rows()[row])), worth},
         .actions = {{playAnyway_}}});
}

void Coach::followDraft() {
    if (topic_ == Topic::Warning && draft_.typed() != warnedOf_)
        endWarning();
}

void Coach::endWarning() {
    possibleAfterWarning_ && !play_.session().over() ? showPossible() : page().closeCoach();
}

void Coach::letParlorGuess() {
    guessTask_.cancel();
    conflict_.reset();
    lightRows(0);
    if (!play_.parlorGuesses() || !controller().takesMoves())
        return;
    guessTask_.run(
        [situation = situationOf(game())](const Budget& budget) { return analyse(situation, budget); },
        [this](const Analysis& found) {
            if (found.advice) {
                draft_.copy(found.advice->best.guess);
                board_.editor().answerBySecret();
                board_.rows().update();
                board_.announceDraft();
            } else {
                showConflict(found.possible.conflict.value());
            }
            page().updateActions();
        });
}

void Coach::showConflict(const Conflict& conflict) {
    constexpr int inARow = 3;
    conflict_ = conflict;
    topic_ = Topic::Conflict;
    lightRows(conflict.rows, true);
    page().services().sound.playEffect("refuse");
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

void Coach::markVerdict(std::optional<std::size_t> verdict, Reviewer::Showing /*showing*/) {
    const Judgement* judged = verdict ? &play_.judgements()[*verdict] : nullptr;
    draft_.clear();
    if (judged != nullptr)
        draft_.copy(judged->played.guess);
    const bool blamed = judged != nullptr && judged->contradictedRow && judged->skill() < goodSkill;
    lightRows(blamed ? 1U << *judged->contradictedRow : 0, true);
}

Illustration Coach::illustrate(std::optional<std::size_t> verdict) const {
    if (!verdict)
        return {};
    const Judgement& judged = play_.judgements()[*verdict];
    return splitPicture(judged.played, judged.answer, game().settings().range, draft_.notation);
}

} // namespace parlor::code
