#include "games/mines/view/coach.h"

#include "games/mines/view/review_art.h"
#include "games/mines/words/hints.h"
#include "games/mines/words/review_parts.h"
#include "games/mines/words/verdicts.h"
#include "ui/game_page.h"

namespace parlor::mines {

using namespace ui;
using play::Change;

Coach::Coach(GamePage& page, Field& field, std::function<void(const Game::Move&)> makeMove)
    : CoachView(page), play_(controller().play<MinesPlay>()), field_(field), makeMove_(std::move(makeMove)),
      chances_(withIcon(makeAction(this, qsay("Show &Chances"), {Qt::Key_C}, [this] { toggleChances(); }),
                        "percent")),
      follow_(makeAction(this, qsay("Play It"), {}, [this] { followHint(); })),
      playFewest_(makeAction(this, qsay("Play the Fewest Clicks"), {}, [this] { playFewestClicks(); })),
      backToReview_(makeAction(this, qsay("Back to the Review"), {},
                               [this] { this->page().actions().review->trigger(); })),
      menu_{chances_, makeNextMarkAction(this, [this] { field_.goToNextMark(); })},
      chancesTask_(play_.environment().runner), lossTask_(play_.environment().runner) {
    chances_->setCheckable(true);
    page.reviewer().offerPractice();
}

void Coach::updateActions() {
    chances_->setEnabled(!play_.session().paused() && controller().mode() != play::Mode::Practising);
}

void Coach::show(Change change) {
    if (change == Change::Paused && play_.session().paused())
        page().closeCoach();
    if (change == Change::Began)
        studied_.reset();
    if (change != Change::Began && change != Change::Jumped && change != Change::Moved)
        return;
    // The chances must not spill into a result, nor into a game that can still set a record.
    if (controller().ranks() || (play_.session().over() && !controller().watching()))
        chances_->setChecked(false);
    if (change != Change::Moved || !play_.effect().exposed.empty())
        showChances();
    followPosition();
    judgeLoss();
}

/// The panel stays open after a hint is followed, so that the board does not move under the pointer.
void Coach::followPosition() {
    if (!hinting_ || controller().hintStep() || page().reviewing())
        return;
    if (!controller().takesMoves()) {
        page().closeCoach();
        return;
    }
    field_.showMarkings({});
    panel().present({.caption = qsay("Hint"),
                     .headline = qsay("Your move"),
                     .paragraphs = {qsay("Ask again whenever you are stuck.")},
                     .actions = {{page().actions().hint}}});
}

bool Coach::canFollowHint() const {
    return controller().atLastHintStep() && controller().takesMoves() &&
           play_.hint().kind != Hint::Kind::TooManyFlags;
}

void Coach::showHint() {
    hinting_ = true;
    if (controller().seekingHint()) {
        CoachView::showHint();
        return;
    }
    CoachContent content = hintContent();
    if (controller().atLastHintStep() && controller().watching() &&
        play_.hint().kind != Hint::Kind::TooManyFlags)
        content.paragraphs.removeLast(); // It says to open the cell.
    if (page().reviewer().active())
        content.actions.insert(content.actions.begin(), {page().reviewer().backAction()});
    if (canFollowHint())
        content.actions.push_back({follow_});
    panel().present(content);
    field_.showMarkings(markingsOf(play_.hint(), controller().hintStep().value()));
}

void Coach::followHint() {
    if (!canFollowHint())
        return;
    for (const Cell cell : play_.hintedCells()) {
        if (play_.game().sight(cell) == Sight::Flag)
            makeMove_({Action::Flag, cell});
        if (!isNumber(play_.game().sight(cell)))
            makeMove_({Action::Open, cell});
    }
}

void Coach::clear() {
    CoachView::clear();
    hinting_ = false;
    field_.showMarkings({});
}

void Coach::toggleChances() {
    const bool wanted = chances_->isChecked();
    chances_->setChecked(false);
    if (!wanted) {
        showChances();
        return;
    }
    page().withHelp(qsay("Show Chances"), [this] {
        chances_->setChecked(true);
        showChances();
    });
}

void Coach::showChances() {
    if (!chances_->isChecked() || page().reviewer().asking()) {
        chancesTask_.cancel();
        field_.showChances(std::nullopt);
        return;
    }
    chancesTask_.run(
        [position = positionOf(play_.game())](const Budget&) { return Analysis(Solver().analyze(position)); },
        [this](const Analysis& analysis) {
            field_.showChances(analysis);
            page().updateActions();
        });
    // Chances from before the move would be wrong.
    if (chancesTask_.busy())
        field_.showChances(std::nullopt);
}

void Coach::judgeLoss() {
    lossVerdict_.clear();
    lossTask_.cancel();
    if (play_.game().outcome() != Outcome::Lost || controller().watching())
        return;
    lossTask_.run(play_.lossJudge(), [this](const Judgement& judgement) {
        lossVerdict_ = qtext(lossText(judgement, Medium::Window));
        field_.showMarkings(markingsOfLoss(judgement), Field::Scroll::Stay);
        page().showResult();
    });
}

QString Coach::practiceQuestion() const {
    return qsay("Open a cell that is certainly safe. If there is none, make a good guess.");
}

void Coach::markVerdict(std::optional<std::size_t> verdict, Reviewer::Showing showing) {
    task().cancel();
    hinting_ = false;
    const std::vector<Judgement>& judgements = play_.study().judgements;
    if (showing == Reviewer::Showing::Answer) {
        showAnswer();
    } else if (showing == Reviewer::Showing::Question) {
        field_.showMarkings({});
        field_.showGhost(std::nullopt);
    } else if (verdict) {
        field_.showMarkings(markingsOf(play_.study(), *verdict));
    } else {
        const bool lost =
            page().reviewer().active() && play_.game().outcome() == Outcome::Lost && !judgements.empty();
        field_.showMarkings(lost ? markingsOfLoss(judgements.back()) : Markings());
    }
    showChances();
}

void Coach::showPart(const ReviewPart& part, CoachContent& content) {
    const Study& study = play_.study();
    if (part.key == timePartKey) {
        content.illustration = paceCurve(study.pace.value(), controller().record());
        return;
    }
    content.illustration = clickLegend(study.clicks.value());
    content.actions.push_back({playFewest_});
    field_.showGhost(std::nullopt);
    field_.showMarkings(markingsOf(study.clicks.value()), Field::Scroll::Stay);
}

void Coach::playFewestClicks() {
    Record studied = controller().record();
    const std::string count = fewestText(play_.study().clicks.value().fewest);
    controller().watch(play_.fewestClicksReplay(studied));
    studied_ = std::move(studied);
    panel().present(
        {.caption = qsay("Review"),
         .headline = qsay("The fewest clicks: {}", count),
         .paragraphs = {qsay("This line knows where the mines lie, so no player could follow it in a game. "
                             "See which numbers it chords, and how few flags they need.")},
         .actions = {{backToReview_}}});
    page().updateActions();
}

void Coach::showAnswer() {
    task().run(
        [position = positionOf(play_.game()), near = play_.lastCell()](const Budget&) {
            Solver solver;
            const Analysis& analysis = solver.analyze(position);
            return hintFor(withProvedFlags(position, analysis), analysis, solver, {}, near);
        },
        [this](const Hint& found) {
            const std::vector<HintStep> steps = reasonSteps(found, Medium::Window);
            QStringList paragraphs;
            for (const HintStep& step : steps)
                paragraphs += qtexts(step.paragraphs);
            page().reviewer().explain(qtext(steps.back().headline), paragraphs);
            field_.showMarkings(found.deduction ? markingsOfAllSteps(*found.deduction)
                                                : markingsOf(found, 1));
        });
}

void Coach::practise(const Game::Move& move) {
    // The player's own flags stand in the position, and may be the mistake.
    const Game& game = play_.game();
    const bool opens = move.action == Action::Open ? !isNumber(game.sight(move.cell))
                                                   : move.action == Action::Chord && !game.refusal(move);
    if (!opens)
        return;
    task().run(
        [position = positionOf(game), move](const Budget&) {
            Solver solver;
            return judgeMove(position, move, solver);
        },
        [this](const Judgement& tried) {
            const bool right = !isMistake(tried.play);
            page().reviewer().answer(right, qtext(attemptText(tried, Medium::Window)));
            field_.showMarkings(markingsOfAttempt(tried));
            page().services().sound.playEffect(right ? "expose" : "refuse");
            showChances();
        });
}

} // namespace parlor::mines
