#include "games/bubbles/words/verdicts.h"

#include "core/say.h"
#include "core/text.h"
#include "games/bubbles/words/clearing.h"
#include "games/bubbles/words/hints.h"
#include "games/bubbles/words/words.h"

namespace parlor::bubbles {
namespace {

// The losses from which a move is doubtful or a mistake, in percent of the score in reach at the start. The
// search itself is unsure by a percent or two.
constexpr int doubtfulLoss = 4;
constexpr int mistakenLoss = 10;
constexpr std::size_t costliestNamed = 3;

Grade gradeOf(int loss, int whole) {
    if (loss == 0)
        return Grade::Best;
    if (100 * loss < doubtfulLoss * std::abs(whole))
        return Grade::Good;
    return 100 * loss < mistakenLoss * std::abs(whole) ? Grade::Doubtful : Grade::Mistake;
}

/// Explains why a move lost points, by comparing the best lines before and after it.
std::string causeText(const Assessment& assessment, std::size_t move, const Advice& better, Medium medium) {
    const PositionValue& before = assessment.positions[move];
    const PositionValue& after = assessment.positions[move + 1];
    if (assessment.scoring == Scoring::SameGame && assessment.spoilsAt(move))
        return (after.best.optimal ? say("After it, the board can no longer be cleared.")
                                   : say("After it, the coach finds no way to clear the board.")) +
               ' ' +
               say("The best play after it strands {}.",
                   strandedText(after.board, strandedBy(after.board, after.best.moves), medium));
    const MoveEffect played =
        effectOf(before.board, assessment.scoring, assessment.moves[move].cell, noBubble);
    const std::string saved = colourName(better.savedArea.colour, medium);
    const int largest =
        std::max(savedAreaOf(after.board, after.best).bubbles, static_cast<int>(played.area.size()));
    if (largest >= better.savedArea.bubbles)
        return say("The largest area is still there to be had, but the others come out worse.");
    if (played.colour == better.savedArea.colour)
        return say("It pops {} too soon: that could have grown to an area of {}.", saved,
                   better.savedArea.bubbles);
    return say("An area of {} in {} was in reach. After it, the coach's largest is {}.",
               better.savedArea.bubbles, saved, largest);
}

Verdict verdictOn(const Assessment& assessment, std::size_t move, Medium medium) {
    const PositionValue& before = assessment.positions[move];
    const PositionValue& after = assessment.positions[move + 1];
    const int loss = assessment.lossAt(move);
    const bool proved = assessment.provedAt(move);
    Verdict verdict{.step = assessment.moves[move].step,
                    .grade = gradeOf(loss, assessment.positions.front().reach()),
                    .key = loss == 0 ? "kept" : "gave_up",
                    .figures = {{"reach_before", before.reach()},
                                {"reach_after", after.reach()},
                                {"loss", loss},
                                {"proved", proved ? 1 : 0}},
                    .table = {{say("In reach before"), estimateText(before.reach(), before.best.optimal)},
                              {say("In reach after"), estimateText(after.reach(), after.best.optimal)}}};
    if (assessment.toClear && !assessment.spoilsAt(move)) {
        verdict.grade = after.best.cleared ? Grade::Best : Grade::Unjudged;
        verdict.title = after.best.cleared ? say("On the way") : say("Too late");
        verdict.text = after.best.cleared ? say("The board can still be cleared after it.")
                                          : say("An earlier move had lost the goal.");
        verdict.table.clear();
        return verdict;
    }
    if (loss == 0) {
        verdict.title = proved ? say("A best move") : say("As good as the coach's");
        verdict.text = proved ? say("No move keeps more in reach.")
                              : say("The coach finds no move that keeps more in reach.");
        return verdict;
    }
    const Advice better = adviceOf(before.board, assessment.scoring, before.best);
    verdict.title = sayCount("Gave up {1} point", "Gave up {1} points", loss, estimateText(loss, proved));
    if (assessment.toClear) {
        verdict.grade = Grade::Mistake;
        verdict.title = say("This lost the goal");
        verdict.table.clear();
    }
    verdict.text = causeText(assessment, move, better, medium) + ' ' +
                   say(medium == Medium::Window ? toSay("The coach would pop the {} with the star.")
                                                : toSay("The coach would pop {}."),
                       areaName(better.effect, medium));
    return verdict;
}

} // namespace

std::string estimateText(int points, bool proved) {
    return proved ? groupedNumber(points) : say("about {}", groupedNumber(points));
}

std::string attemptText(const Assessment& tried, Medium medium) {
    const PositionValue& before = tried.positions.front();
    const PositionValue& after = tried.positions.back();
    if (tried.toClear && after.best.cleared)
        return say("The board can still be cleared after it.");
    if (tried.toClear && !tried.spoilsAt(0))
        return say("An earlier move had lost the goal.");
    if (tried.lossAt(0) == 0)
        return say("It keeps {} in reach, and the coach finds no move that keeps more.",
                   estimateText(after.reach(), after.best.optimal));
    const std::string cause = causeText(tried, 0, adviceOf(before.board, tried.scoring, before.best), medium);
    return tried.toClear ? cause
                         : say("It keeps {} in reach, and the best move keeps {}.",
                               estimateText(after.reach(), after.best.optimal),
                               estimateText(before.reach(), before.best.optimal)) +
                               ' ' + cause;
}

bool improvesOn(const Assessment& tried, const Assessment& game, std::size_t played) {
    if (tried.toClear)
        return tried.positions.back().best.cleared;
    return tried.lossAt(0) == 0 || (tried.lossAt(0) < game.lossAt(played) &&
                                    gradeOf(tried.lossAt(0), game.positions.front().reach()) == Grade::Good);
}

Review reviewOf(const Assessment& assessment, Medium medium) {
    Review review;
    for (std::size_t move = 0; move < assessment.moves.size(); ++move) {
        review.verdicts.push_back(verdictOn(assessment, move, medium));
        review.verdicts.back().notable = review.verdicts.back().isMistake();
    }
    if (assessment.toClear) {
        const auto spoiled = std::ranges::find_if(review.verdicts, &Verdict::isMistake);
        review.summary =
            spoiled == review.verdicts.end()
                ? say("No move lost the goal.")
                : say("Move {} lost the goal. Before it, the board could be cleared.", spoiled->step + 1);
        return review;
    }
    std::vector<std::string> losses;
    for (const std::size_t move : assessment.costliestFirst()) {
        if (losses.size() == costliestNamed || assessment.lossAt(move) == 0)
            break;
        review.verdicts[move].notable = true;
        losses.push_back(say("move {} ({})", assessment.moves[move].step + 1,
                             estimateText(assessment.lossAt(move), assessment.provedAt(move))));
    }

    const PositionValue& first = assessment.positions.front();
    const PositionValue& last = assessment.positions.back();
    const bool over = last.best.moves.empty();
    review.summary = over ? say("You scored {}, with {} in reach at the start.", groupedNumber(last.reach()),
                                estimateText(first.reach(), first.best.optimal))
                          : say("The game is not over, and {} is still in reach.",
                                estimateText(last.reach(), last.best.optimal));
    review.summary += ' ' + (losses.empty() ? say("The coach finds no better move anywhere.")
                                            : say("You gave up most at {}.", listText(losses)));
    if (!assessment.par)
        return review;
    review.figures = {{say("Par"), groupedNumber(*assessment.par)}};
    if (const std::optional<std::string> share = shareOfPar(last.reach(), *assessment.par); share && over)
        review.figures.push_back({say("Share of par"), *share});
    return review;
}

} // namespace parlor::bubbles
