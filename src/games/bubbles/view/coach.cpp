#include "games/bubbles/view/coach.h"

#include "games/bubbles/rules/clearable.h"
#include "games/bubbles/view/coach_art.h"
#include "games/bubbles/words/hints.h"
#include "ui/game_page.h"

namespace parlor::bubbles {

using namespace ui;
using play::Change;

Coach::Coach(GamePage& page, BoardView& board)
    : CoachView(page), play_(controller().play<BubblesPlay>()), board_(board),
      pop_(makeAction(this, qsay("Pop It"), {}, [this] { followHint(); })),
      parLine_(
          makeAction(this, qsay("&Watch the Coach"), {Qt::CTRL | Qt::Key_L},
                     [this, &page] { page.withHelp(qsay("Watch the Coach"), [this] { showParLine(); }); })),
      clearingLine_(
          makeAction(this, qsay("Show How It &Clears"), {},
                     [this, &page] { page.withHelp(qsay("Show It"), [this] { showClearingLine(); }); })),
      leaveLine_(makeAction(this, {}, {}, [this] { leaveLine(); })),
      tryAgain_(makeAction(this, qsay("&Try It Again"), {Qt::CTRL | Qt::Key_P}, [this] { tryAgain(); })),
      nextMark_(makeNextMarkAction(this, [this] { board_.goToNextMark(); })) {
    page.reviewer().offerInPlaceOfPractice(tryAgain_);
}

bool Coach::takesHintRequests() const {
    return !page().reviewer().active();
}

bool Coach::takesReviewRequests() const {
    return !showingLine() || beforeLine_.summary.outcome != Outcome::Playing;
}

void Coach::updateActions() {
    leaveLine_->setVisible(showingLine());
    if (showingLine())
        leaveLine_->setText(gameBeforeLine() ? qsay("Back to My Game") : qsay("Play It Myself"));
    clearingLine_->setVisible(play_.game().settings().clearable);
    tryAgain_->setEnabled(page().reviewer().active() && !play_.assessment().moves.empty());
    pop_->setEnabled(controller().takesMoves());
}

void Coach::show(Change change) {
    if (change == Change::Began) {
        play_.findPar([this] {
            page().updateActions();
            page().showResult();
            if (wantsParLine_)
                showParLine();
        });
    } else if (hinting_ && change == Change::Moved && controller().takesMoves()) {
        board_.showMarks({});
        page().confirm(controller().fullHint());
    } else if (hinting_ && (change == Change::Moved || change == Change::Jumped)) {
        page().closeCoach();
    }
}

void Coach::showHint() {
    // Between two hints the old words stay, since the wait is shorter than a pop.
    if (const bool goesOn = std::exchange(hinting_, true); controller().seekingHint()) {
        if (!goesOn)
            CoachView::showHint();
        return;
    }
    const Advice& advice = play_.advice();
    const bool plan = !controller().atLastHintStep();
    CoachContent content = hintContent();
    if (!plan)
        content.actions = {{pop_}};
    content.illustration =
        plan ? savedAreaPicture(play_.game().board(), advice.line) : movePicture(advice.effect);
    board_.showMarks(plan ? Marks{.saved = advice.savedArea.colour} : Marks{.advised = advice.effect});
    panel().present(content);
}

void Coach::followHint() {
    if (controller().atLastHintStep())
        controller().move(Game::moveText(play_.advice().line.moves.front()));
}

void Coach::clear() {
    hinting_ = false;
    wantsParLine_ = false;
    board_.showMarks({});
}

void Coach::showParLine() {
    if (play_.par()) {
        showLine(Line(*play_.par()), qsay("The coach's game"));
        return;
    }
    page().closeCoach();
    wantsParLine_ = true;
    showThinking(qsay("Coach"));
}

void Coach::showClearingLine() {
    const Settings& settings = play_.game().settings();
    const Clearable dealt = clearableBoard(settings.size, settings.colours, play_.game().deal().seed);
    showLine(lineOf(dealt.board, settings.scoring, dealt.moves), qsay("One way to clear it"));
}

void Coach::showLine(const Line& line, const QString& headline) {
    if (!showingLine())
        beforeLine_ = controller().record();
    controller().watch(line_ = play_.replayOf(line));
    const Board& dealt = play_.game().board();
    const SavedArea savedArea = savedAreaOf(dealt, line);
    CoachContent content{.caption = qsay("Coach"),
                         .headline = headline,
                         .paragraphs = {qsay("Its largest area is {} {} bubbles, at move {} of {}.",
                                             savedArea.bubbles, colourName(savedArea.colour, Medium::Window),
                                             savedArea.move + 1, line.moves.size())},
                         .figures = {{qsay("Score"), qtext(groupedNumber(line.score)), Weight::Bold}},
                         .actions = {{leaveLine_}},
                         .illustration = savedAreaPicture(dealt, line)};
    if (line.optimal)
        content.paragraphs.append(qsay("No line scores more."));
    if (takesReviewRequests())
        content.actions.push_back({page().actions().review});
    panel().present(content);
}

bool Coach::showingLine() const {
    return controller().watching() && controller().record() == line_;
}

std::optional<store::PackedGame> Coach::gameBeforeLine() const {
    for (const store::PackedGame& game : play_.store().unfinishedGames(std::string(gameKey)))
        if (game.header.id == line_.id)
            return game;
    return std::nullopt;
}

void Coach::leaveLine() {
    if (const std::optional<store::PackedGame> own = gameBeforeLine())
        page().resume(store::unpacked(*own));
    else
        controller().open({line_.id});
}

void Coach::markVerdict(std::optional<std::size_t> verdict, Reviewer::Showing /*showing*/) {
    const Assessment& assessment = play_.assessment();
    verdict_ = verdict;
    Marks marks;
    if (verdict) {
        const PositionValue& before = assessment.positions[*verdict];
        marks.played = areaAt(before.board, assessment.moves[*verdict].cell);
        if (assessment.lossAt(*verdict) > 0)
            marks.advised = adviceOf(before.board, assessment.scoring, before.best).effect;
    }
    board_.showMarks(marks);
}

Illustration Coach::illustrate(std::optional<std::size_t> verdict) const {
    return reachPicture(play_.assessment(), verdict);
}

/// From the summary, it takes the move that gave up most.
void Coach::tryAgain() {
    const std::size_t move = verdict_.value_or(play_.assessment().costliestFirst().front());
    page().replayBar().seekBefore(play_.assessment().moves[move].step);
    play_.rememberReviewedLine(move);
    controller().playOn();
}

} // namespace parlor::bubbles
