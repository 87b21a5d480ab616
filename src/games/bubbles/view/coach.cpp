#include "games/bubbles/view/coach.h"

#include "games/bubbles/rules/clearable.h"
#include "games/bubbles/view/coach_art.h"
#include "games/bubbles/view/exercise_view.h"
#include "games/bubbles/words/hints.h"
#include "games/bubbles/words/verdicts.h"
#include "ui/course/course_page.h"
#include "ui/game_page.h"

namespace parlor::bubbles {

using namespace ui;
using play::Change;

Coach::Coach(GamePage& page, BoardView& board, const std::function<bool()>& hoverSelects)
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
      nextMark_(makeNextMarkAction(this, [this] { board_.goToNextMark(); })),
      learn_(makeCourseAction(
          page, [] { return std::make_unique<BubblesTutor>(Medium::Window); },
          [hoverSelects](ExercisePage& exercises) {
              return std::make_unique<bubbles::ExerciseView>(exercises, hoverSelects);
          })) {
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
    tryAgain_->setEnabled(page().reviewer().active() && !page().reviewer().practising() &&
                          !play_.assessment().moves.empty());
    pop_->setEnabled(controller().takesMoves());
}

void Coach::show(Change change) {
    if (change == Change::Began) {
        play_.findPar([this] {
            controller().addFigures(play_.summary().figures);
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
    CoachContent content = hintContent();
    if (controller().atLastHintStep()) {
        content.actions = {{pop_}};
        content.illustration = movePicture(play_.advice().effect);
        board_.showMarks({.advised = play_.advice().effect});
    } else {
        showPlan(content);
    }
    panel().present(content);
}

void Coach::showPlan(CoachContent& content) {
    if (!play_.game().deal().isToClear()) {
        content.illustration = savedAreaPicture(play_.game().board(), play_.advice().line);
        board_.showMarks({.saved = play_.advice().savedArea.colour});
        return;
    }
    if (const std::optional<Rescue>& rescue = play_.clearing().rescue)
        content.illustration = rescuePicture(*rescue);
    board_.showMarks(marksOf(play_.clearing()));
}

void Coach::followHint() {
    if (controller().atLastHintStep())
        controller().move(Game::moveText(play_.advice().line.moves.front()));
}

void Coach::clear() {
    CoachView::clear();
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

QString Coach::practiceQuestion() const {
    return play_.assessment().toClear ? qsay("Pop an area after which the board can still be cleared.")
                                      : qsay("Pop the area that keeps the most points in reach.");
}

void Coach::markVerdict(std::optional<std::size_t> verdict, Reviewer::Showing showing) {
    task().cancel();
    const Assessment& assessment = play_.assessment();
    verdict_ = verdict;
    if (!verdict || showing == Reviewer::Showing::Question) {
        board_.showMarks({});
        return;
    }
    const PositionValue& before = assessment.positions[*verdict];
    const Advice best = adviceOf(before.board, assessment.scoring, before.best);
    if (showing == Reviewer::Showing::Answer) {
        board_.showMarks({.advised = best.effect});
        page().reviewer().explain(qsay("Pop {}", areaName(best.effect, Medium::Window)),
                                  {qtext(effectText(best.effect, best.line, Medium::Window))});
        return;
    }
    Marks marks{.played = areaAt(before.board, assessment.moves[*verdict].cell)};
    if (assessment.fallsShortAt(*verdict))
        marks.advised = best.effect;
    board_.showMarks(marks);
}

Illustration Coach::illustrate(std::optional<std::size_t> verdict) const {
    const Assessment& assessment = play_.assessment();
    if (assessment.toClear)
        return {};
    if (verdict && assessment.fallsShortAt(*verdict))
        return withCaption(
            savedAreaPicture(assessment.positions[*verdict].board, assessment.positions[*verdict].best),
            qsay("What was in reach"));
    return reachPicture(assessment, verdict);
}

/// From the summary, it takes the move that gave up most.
void Coach::tryAgain() {
    page().reviewer().practiseOne(verdict_.value_or(play_.assessment().costliestFirst().front()));
}

void Coach::practise(Cell move) {
    if (!page().reviewer().asking() || play_.game().refusal(move))
        return;
    const Assessment& game = play_.assessment();
    task().run([before = game.positions[verdict_.value()], scoring = game.scoring, toClear = game.toClear,
                move](const Budget& budget) { return assessMove(before, scoring, toClear, move, budget); },
               [this](const Assessment& tried) {
                   const bool right = improvesOn(tried, play_.assessment(), verdict_.value());
                   const std::vector<Cell> area = areaAt(play_.game().board(), tried.moves.front().cell);
                   page().reviewer().answer(right, qtext(attemptText(tried, Medium::Window)));
                   board_.showGame(false);
                   board_.showMarks(right ? Marks{.played = area} : Marks{.spoiling = area});
                   page().services().sound.playEffect(right ? "select" : "refuse");
               });
}

} // namespace parlor::bubbles
