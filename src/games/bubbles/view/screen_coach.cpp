#include "core/system/process.h"
#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/rules/clearable.h"
#include "games/bubbles/view/coach_art.h"
#include "games/bubbles/view/screen.h"
#include "games/bubbles/words/hints.h"
#include "games/bubbles/words/verdicts.h"

// The screen's part in par, hints and the review.
namespace parlor::bubbles {
namespace {

using namespace ui;

constexpr Milliseconds betweenShownMoves(700);

} // namespace

void Screen::makeCoachActions() {
    popAdvised_ = makeAction(this, qsay("Pop It"), {}, [this] { hint(); });
    showLine_ = makeAction(this, qsay("&Watch the Coach"), {Qt::CTRL | Qt::Key_L}, [this] {
        withHelp(qsay("Watch the Coach"), [this] {
            if (par_)
                showLine(Line(*par_), qsay("The coach's game"));
        });
    });
    showClearing_ = makeAction(this, qsay("Show How It &Clears"), {}, [this] {
        withHelp(qsay("Show It"), [this] {
            const Settings& settings = game().settings();
            const Clearable dealt = clearableBoard(settings.size, settings.colours, game().deal().seed);
            showLine(lineOf(dealt.board, settings.scoring, dealt.moves), qsay("One way to clear it"));
        });
    });
    leaveLine_ = makeAction(this, {}, {}, [this] { canGoBack() ? resume() : playDeal(Record(line_)); });
    tryAgain_ = makeAction(this, qsay("&Try It Again"), {Qt::CTRL | Qt::Key_P}, [this] { tryAgain(); });
    addToCoachMenu(showLine_);
    addToCoachMenu(showClearing_);
    addToCoachMenu(leaveLine_);
    offerNextMark([this] { board_->goToNextMark(); });
    reviewer().offerInPlaceOfPractice(tryAgain_);
}

void Screen::showStanding() {
    CoachedScreen::showStanding();
    // Nothing is hidden in a pause, so a paused game still takes questions.
    hintAction()->setEnabled(!session_.over() && !reviewer().active());
    showLine_->setEnabled(par_.has_value());
    leaveLine_->setVisible(showingLine());
    if (showingLine()) {
        leaveLine_->setText(canGoBack() ? qsay("Back to My Game") : qsay("Play It Myself"));
        reviewAction()->setEnabled(beforeLine_.summary.outcome != Outcome::Playing);
    }
    showClearing_->setVisible(game().settings().clearable);
    tryAgain_->setEnabled(reviewer().active() && !assessment_.moves.empty());
    popAdvised_->setEnabled(advice_ && !watching());
}

void Screen::findPar() {
    if (std::exchange(coached_, game().deal()) == game().deal())
        return;
    par_.reset();
    guide_ = Guide(game().settings().scoring);
    const Board dealt = game().asDealt().board();
    parFinder_.ask(
        [dealt, scoring = game().settings().scoring](const Budget& budget) {
            giveWayToOtherThreads();
            return parLine(dealt, scoring, budget);
        },
        [this, dealt](const Line& line) {
            par_ = line;
            guide_.rememberPar(dealt, line);
            showStanding();
            if (stage_->showingResult())
                showResult();
        });
}

void Screen::forgetHint() {
    telling_ = Telling::Nothing;
    advice_.reset();
    board_->showMarks({});
}

void Screen::hint() {
    if (telling_ == Telling::Nothing) {
        advise(Telling::Plan);
    } else if (std::exchange(telling_, Telling::Area) == Telling::Plan) {
        showAdvice();
    } else if (advice_ && !watching()) {
        pop(advice_->line.moves.front());
    }
}

void Screen::advise(Telling telling) {
    forgetHint();
    telling_ = telling;
    thinker().ask([guide = guide_,
                   board = game().board()](const Budget& budget) { return guide.adviseOn(board, budget); },
                  [this](const Advice& advice) {
                      guide_.remember(game().board(), advice.line);
                      advice_ = advice;
                      showAdvice();
                  });
    // Between two hints the old words stay, since the wait is shorter than a pop.
    if (telling == Telling::Plan)
        showThinking(qsay("Hint"));
    showStanding();
}

void Screen::showAdvice() {
    if (!advice_)
        return;
    const bool plan = telling_ == Telling::Plan;
    const HintStep step = (plan ? planStep : areaStep)(*advice_, game(), Medium::Window);
    CoachContent content{.caption = hintCaption(plan ? 1 : 2, 2),
                         .headline = qtext(step.headline),
                         .paragraphs = qtexts(step.paragraphs),
                         .actions = {{plan ? moreAction() : popAdvised_}},
                         .illustration = plan ? harvestPicture(game().board(), advice_->line)
                                              : deedPicture(advice_->deed)};
    board_->showMarks(plan ? Marks{.saved = advice_->harvest.colour} : Marks{.advised = advice_->deed});
    showStanding();
    panel().present(content);
}

void Screen::showLine(const Line& line, const QString& headline) {
    save();
    if (!showingLine())
        beforeLine_ = record();
    Record shown{
        .game = std::string(gameKey), .id = game().id().text(), .player = say("the coach"), .assisted = true};
    for (const Cell move : line.moves) {
        shown.steps.push_back({shown.time, Game::moveText(move)});
        shown.time += betweenShownMoves;
    }
    shown.summary = kind().judge(shown);
    line_ = shown;
    watch(shown);
    const Harvest harvest = harvestOf(game().board(), line);
    CoachContent content{
        .caption = qsay("Coach"),
        .headline = headline,
        .paragraphs = {qsay("Its largest area is {} {} bubbles, at move {} of {}.", harvest.bubbles,
                            colourName(harvest.colour, Medium::Window), harvest.move + 1, line.moves.size())},
        .figures = {{qsay("Score"), qtext(groupedNumber(line.score)), Weight::Bold}},
        .actions = {{leaveLine_}},
        .illustration = harvestPicture(game().board(), line)};
    if (line.optimal)
        content.paragraphs.append(qsay("No line scores more."));
    if (reviewAction()->isEnabled())
        content.actions.push_back({reviewAction()});
    panel().present(content);
}

bool Screen::canGoBack() const {
    const std::optional<store::StoredGame> stored = services().store.unfinished(std::string(gameKey));
    return stored && stored->record.id == line_.id;
}

void Screen::review(const Record& record) {
    CoachedScreen::review(record == line_ ? Record(beforeLine_) : record);
}

void Screen::startReview(const Record& record) {
    thinker().ask([dealt = game().asDealt(), steps = record.steps,
                   par = par_](const Budget& budget) { return assess(dealt, steps, par, budget); },
                  [this](const Assessment& assessment) {
                      assessment_ = assessment;
                      showReview(reviewOf(assessment_, Medium::Window), {});
                  });
}

void Screen::markVerdict(std::optional<std::size_t> verdict, Reviewer::Showing /*showing*/) {
    verdict_ = verdict;
    Marks marks;
    if (verdict) {
        const Prospect& before = assessment_.prospects[*verdict];
        marks.played = areaAt(before.board, assessment_.moves[*verdict].cell);
        if (assessment_.lossAt(*verdict) > 0)
            marks.advised = adviceOf(before.board, assessment_.scoring, before.best).deed;
    }
    board_->showMarks(marks);
    showStanding();
}

Illustration Screen::illustrate(std::optional<std::size_t> verdict) const {
    return reachPicture(assessment_, verdict);
}

/// From the summary, it takes the move that gave up most.
void Screen::tryAgain() {
    const std::size_t move = verdict_.value_or(assessment_.costliestFirst().front());
    replayBar().seekBefore(assessment_.moves[move].step);
    // A hint from here then promises what the review did.
    const Prospect& before = assessment_.prospects[move];
    guide_.remember(before.board, before.best);
    playOn();
}

} // namespace parlor::bubbles
