#include "games/mines/coach/no_guess.h"
#include "games/mines/view/screen.h"
#include "games/mines/words/hints.h"
#include "games/mines/words/percent.h"
#include "games/mines/words/verdicts.h"

// The screen's part in hints, chances, reviews and no-guess boards.
namespace parlor::mines {
namespace {

using namespace ui;

QString practiceText(const Judgement& tried) {
    const std::string risk = percentText(tried.risk, tried.exact);
    switch (tried.play) {
    case Play::Proved: return qsay("The numbers prove that safe.");
    case Play::BestGuess:
    case Play::FairGuess:
        return qsay("A guess cannot be avoided, and at a risk of {} that is a good one.", risk);
    case Play::PoorGuess:
        return qsay("No cell is safe, but there is a better guess than that one, at {}.", risk);
    case Play::NeedlessGuess: return qsay("That has a risk of {}, and there is a cell with none.", risk);
    default: return qsay("The numbers prove that a mine.");
    }
}

} // namespace

void Screen::makeCoachActions() {
    chances_ = withIcon(makeAction(this, qsay("Show &Chances"), {Qt::Key_C}, [this] { toggleChances(); }),
                        "percent");
    chances_->setCheckable(true);
    follow_ = makeAction(this, qsay("Play It"), {}, [this] { followHint(); });
    cancel_ = makeAction(this, qsay("Cancel"), {}, [this] {
        thinker().drop();
        panel().present({.caption = qsay("No guess"),
                         .headline = qsay("Search cancelled"),
                         .paragraphs = {qsay("No board was dealt. Try fewer mines, or turn No Guess off.")}});
    });
    addToCoachMenu(chances_);
    offerNextMark([this] { board_->field().goToNextMark(); });
}

void Screen::hint() {
    if (thinking())
        return;
    if (hint_) {
        if (hintStep_ + 1 < hintSteps(*hint_, Medium::Window).size())
            ++hintStep_;
        else if (follow_->isEnabled())
            return followHint();
        showHint();
        return;
    }
    thinker().ask(
        [position = positionOf(game()), start = startOf(game().deal()), near = lastCell_](const Budget&) {
            Solver solver;
            return hintFor(position, solver.analyze(position), solver, start, near);
        },
        [this](const Hint& found) {
            hint_ = found;
            hintStep_ = 0;
            showHint();
        });
    showThinking(qsay("Hint"));
}

void Screen::showHint() {
    const std::vector<HintStep> steps = hintSteps(*hint_, Medium::Window);
    const bool last = hintStep_ + 1 == steps.size();
    const Markings markings = markingsOf(*hint_, hintStep_);
    follow_->setEnabled(last && !watching() && hint_->kind != Hint::Kind::TooManyFlags);
    CoachContent content{.caption = hintCaption(hintStep_ + 1, steps.size()),
                         .headline = qtext(steps[hintStep_].headline),
                         .paragraphs = qtexts(steps[hintStep_].paragraphs)};
    if (last && watching() && hint_->kind != Hint::Kind::TooManyFlags)
        content.paragraphs.removeLast(); // It says to open the cell.
    if (reviewer().active())
        content.actions.push_back({reviewer().backAction()});
    if (!last || follow_->isEnabled())
        content.actions.push_back({last ? follow_ : moreAction()});
    panel().present(content);
    board_->field().showMarkings(markings);
}

void Screen::followHint() {
    const std::vector<Cell> cells =
        hint_->deduction ? hint_->deduction->steps.back().safe : std::vector{hint_->cell};
    for (const Cell cell : cells) {
        if (game().sight(cell) == Sight::Flag)
            play({Action::Flag, cell});
        if (!isNumber(game().sight(cell)))
            play({Action::Open, cell});
    }
}

void Screen::forgetHint() {
    hint_.reset();
    board_->field().showMarkings({});
}

/// The panel stays open after a hint is followed, so that the board does not move under the pointer.
void Screen::outdateHint() {
    if (reviewer().active() || (watching() && !hint_))
        return;
    if (session_.over() || watching()) {
        closePanel();
        return;
    }
    thinker().drop();
    forgetHint();
    if (panel().isVisible())
        panel().present({.caption = qsay("Hint"),
                         .headline = qsay("Your move"),
                         .paragraphs = {qsay("Ask again whenever you are stuck.")},
                         .actions = {{hintAction()}}});
}

void Screen::toggleChances() {
    const bool wanted = chances_->isChecked();
    chances_->setChecked(false);
    if (!wanted) {
        showChances();
        return;
    }
    withHelp(qsay("Show Chances"), [this] {
        chances_->setChecked(true);
        showChances();
    });
}

void Screen::showChances() {
    if (!chances_->isChecked() || reviewer().asking()) {
        counter_.drop();
        board_->field().showChances(std::nullopt);
        return;
    }
    counter_.ask(
        [position = positionOf(game())](const Budget&) { return Analysis(Solver().analyze(position)); },
        [this](const Analysis& analysis) {
            board_->field().showChances(analysis);
            showStanding();
        });
    // Chances from before the move would be wrong.
    if (counter_.busy())
        board_->field().showChances(std::nullopt);
}

void Screen::judgeLoss() {
    loss_.clear();
    if (game().outcome() != Outcome::Lost || watching())
        return;
    Session<Game> before = session_;
    before.undo({});
    const Game::Move move = session_.lastMove();
    thinker().ask(
        [position = positionOf(before.game()), move](const Budget&) {
            Solver solver;
            return judgeMove(position, move, solver);
        },
        [this](const Judgement& judgement) {
            loss_ = qtext(lossText(judgement, Medium::Window));
            Markings markings = markingsOf(judgement);
            markings.ringed.reset();
            board_->field().showMarkings(markings, Field::Scroll::Stay);
            stage_->showResult(result());
        });
}

void Screen::startReview(const Record& record) {
    thinker().ask(
        [record](const Budget& budget) {
            std::vector<Judgement> judgements = judgeGame(record, budget);
            Review review = reviewOf(record, judgements, Medium::Window);
            return std::pair(std::move(judgements), std::move(review));
        },
        [this](const std::pair<std::vector<Judgement>, Review>& found) {
            judgements_ = found.first;
            showReview(found.second,
                       qsay("Open a cell that is certainly safe. If there is none, make a good guess."));
        });
}

void Screen::markVerdict(std::optional<std::size_t> verdict, Reviewer::Showing showing) {
    thinker().drop();
    hint_.reset();
    Field& field = board_->field();
    if (showing == Reviewer::Showing::Answer) {
        showAnswer();
    } else if (showing == Reviewer::Showing::Question) {
        field.showMarkings({});
        field.showGhost(std::nullopt);
    } else if (verdict) {
        field.showMarkings(markingsOf(judgements_[*verdict]));
    } else {
        const bool lost = reviewer().active() && game().outcome() == Outcome::Lost && !judgements_.empty();
        field.showMarkings(lost ? markingsOf(judgements_.back()) : Markings());
    }
    showChances();
}

void Screen::showAnswer() {
    Position position = positionOf(game());
    forEachCell(position.size(),
                [&](Cell cell) { position.sights[cell] = std::min(position.sights[cell], Sight::Covered); });
    thinker().ask(
        [position, near = lastCell_](const Budget&) {
            Solver solver;
            return hintFor(position, solver.analyze(position), solver, {}, near);
        },
        [this](const Hint& found) {
            const std::vector<HintStep> steps = hintSteps(found, Medium::Window);
            QStringList paragraphs = qtexts(steps.back().paragraphs);
            paragraphs.removeLast(); // It says to open the cell.
            reviewer().explain(qtext(steps.back().headline), paragraphs);
            board_->field().showMarkings(markingsOf(found, steps.size() - 1));
        });
}

void Screen::practise(const Game::Move& move) {
    // The player's own flags stand in the position, and may be the mistake.
    const bool opens = move.action == Action::Open ? !isNumber(game().sight(move.cell))
                                                   : move.action == Action::Chord && !game().refusal(move);
    if (!opens)
        return;
    thinker().ask(
        [position = positionOf(game()), move](const Budget&) {
            Solver solver;
            return judgeMove(position, move, solver);
        },
        [this](const Judgement& tried) {
            const bool right = !isMistake(tried.play);
            reviewer().answer(right, practiceText(tried));
            Markings markings{.ringed = tried.cell, .ringTone = right ? Tone::Plain : Tone::Danger};
            if (right)
                markings.signs[tried.cell] = tried.risk == 0 ? Sign::Safe : Sign::Star;
            board_->field().showMarkings(markings);
            services().sound.playEffect(right ? "expose" : "refuse");
            showChances();
        });
}

void Screen::findBoardFor(Cell first) {
    constexpr double secondsUntilGivingUp = 60;
    Deal wish = game().deal();
    wish.first = first;
    thinker().ask(
        [wish](Budget budget) {
            budget.deadline = deadlineIn(secondsUntilGivingUp);
            return findNoGuessDeal(wish, budget);
        },
        [this, wish](const std::optional<Deal>& found) {
            if (!found) {
                panel().present({.caption = qsay("No guess"),
                                 .headline = qsay("No fair board found"),
                                 .paragraphs = {qtext(tooDenseText(wish.board))}});
                return;
            }
            if (std::exchange(searchShown_, false))
                closePanel();
            session_ = Session<Game>::replay(Game(*found), session_.steps());
            play({Action::Open, *wish.first});
        });
    searchShown_ = thinking();
    if (searchShown_)
        panel().present(
            {.caption = qsay("No guess"),
             .headline = qsay("Looking for a fair board…"),
             .paragraphs = {qsay("Each board is solved before it is dealt. On a large or dense one that "
                                 "takes a while, and with too many mines there may be none.")},
             .actions = {{cancel_}}});
}

} // namespace parlor::mines
