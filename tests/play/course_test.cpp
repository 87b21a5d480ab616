#include "games/bubbles/coach/clearing.h"
#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/play/bubbles_play.h"
#include "games/bubbles/play/bubbles_tutor.h"
#include "games/code/play/code_play.h"
#include "games/code/play/code_tutor.h"
#include "play/programs.h"
#include "play/trainer.h"

#include <gmock/gmock.h>

namespace parlor::play {
namespace {

using testing::HasSubstr;

TEST(Courses, EachCodeDrillTakesItsOwnSolutionAndRefusesARowThatWasPlayed) {
    code::CodeTutor tutor;
    for (const Topic& topic : tutor.topics()) {
        for (Seed seed = 0; seed < 10; ++seed) {
            tutor.set(topic.key, {tutor.drill(topic.key, seed)});
            EXPECT_EQ(tutor.attempt("A").kind, Answer::Kind::Refused);
            EXPECT_EQ(tutor.attempt(tutor.game().moveText(tutor.game().rows()[0].guess)).kind,
                      Answer::Kind::Wrong);
            EXPECT_FALSE(tutor.solve().empty());
            EXPECT_EQ(tutor.attempt(tutor.game().moveText(tutor.solution())).kind, Answer::Kind::Right)
                << topic.key;
        }
    }
}

TEST(Courses, EachBubblesDrillTakesItsOwnSolutionAndRefusesGreed) {
    using namespace bubbles;
    BubblesTutor tutor(Medium::Text);
    for (const Topic& topic : tutor.topics()) {
        for (Seed seed = 0; seed < 5; ++seed) {
            const Exercise exercise{tutor.drill(topic.key, seed)};
            tutor.set(topic.key, exercise);
            Answer answer{Answer::Kind::Partial};
            while (answer.kind == Answer::Kind::Partial)
                answer = tutor.attempt(Game::moveText(
                    std::ranges::max(areasOn(tutor.game().board()), {}, &std::vector<Cell>::size).front()));
            EXPECT_EQ(answer.kind, Answer::Kind::Wrong) << topic.key;
            tutor.solve();
            for (const BubblesTutor::Stage& stage : tutor.stages())
                answer = tutor.attempt(Game::moveText(stage.move.area.front()));
            EXPECT_EQ(answer.kind, Answer::Kind::Right) << topic.key;
        }
    }
}

TEST(Courses, AGuessThatARowRuledOutComesBackTheNextDay) {
    const test::TempFolder folder;
    Day today = *parseDay("2026-03-01");
    Program<code::CodePlay> program(
        folder, [] { return 1; }, today);
    agree(program.controller.newGame(program.play().newDeal("new")));
    for (const char* guess : {"AAAA", "AAAA", "BECF"})
        program.controller.move(guess);
    Trainer trainer(program.play().environment(), "code", std::make_unique<code::CodeTutor>());
    EXPECT_TRUE(trainer.agenda().empty());
    today += std::chrono::days(1);
    EXPECT_EQ(trainer.adviceText(), "1 mistake from your own games is due.");
    trainer.startAdvised();
    EXPECT_THAT(trainer.tutor<code::CodeTutor>().game().rows(), testing::SizeIs(1));
    trainer.attempt("BBCC");
    EXPECT_EQ(trainer.state(), Trainer::State::Solved);
}

TEST(Courses, AMissedClearingComesBackTheNextDay) {
    using namespace bubbles;
    const test::TempFolder folder;
    Day today = *parseDay("2026-03-01");
    Program<BubblesPlay> program(
        folder, [] { return 1; }, today);
    program.controller.open(program.play().newDeal("puzzle"), Origin::Random);
    const Game& game = program.play().game();
    while (program.controller.takesMoves())
        program.controller.move(
            Game::moveText(std::ranges::max(areasOn(game.board()), {}, &std::vector<Cell>::size).front()));
    today += std::chrono::days(1);
    Trainer trainer(program.play().environment(), "bubbles", std::make_unique<BubblesTutor>(Medium::Text));
    trainer.startAdvised();
    EXPECT_EQ(trainer.words().headline, "From a game of yours");
    EXPECT_THAT(trainer.words().paragraphs, testing::ElementsAre("Clear the board."));
}

bool canBeCleared(const bubbles::Board& board) {
    return bubbles::bubblesOn(board) == 0 ||
           std::ranges::any_of(bubbles::areasOn(board), [&](const std::vector<Cell>& area) {
               bubbles::Board after = board;
               bubbles::removeArea(after, area);
               return canBeCleared(after);
           });
}

TEST(BubblesClearing, ATrapCannotBeClearedAndARescuedBubbleMeetsItsColour) {
    using namespace bubbles;
    int traps = 0;
    for (int number = 1; number < 20; number += 2) {
        const Board board = fillBoard(puzzleDeal(number));
        const auto [trap, rescue, stranded] = clearingOf(board, parLine(board, Scoring::SameGame, {}), {});
        EXPECT_TRUE(stranded.empty());
        EXPECT_TRUE(!rescue || rescue->effect.join || rescue->effect.regrouping) << number;
        traps += trap ? 1 : 0;
        EXPECT_FALSE(trap && canBeCleared(trap->move.after));
        ASSERT_TRUE(rescue);
        EXPECT_EQ(areaAt(board, rescue->bubble).size(), 1U);
        EXPECT_GT(areaAt(rescue->effect.after, rescue->meeting).size(), 1U);
        EXPECT_EQ(rescue->effect.after[rescue->meeting], board[rescue->bubble]);
    }
    EXPECT_GT(traps, 5);
}

TEST(BubblesClearing, AHintSaysSaveOnlyOfAColourThatThePlanLeavesAlone) {
    using namespace bubbles;
    const test::TempFolder folder;
    const Day today = *parseDay("2026-03-01");
    Program<BubblesPlay> program(
        folder, [] { return 1; }, today);
    for (int number = 1; number <= 12; ++number) {
        program.controller.open({idOf(puzzleDeal(number)).text()});
        agree(program.controller.hint());
        const Advice& advice = program.play().advice();
        const std::string plan = lineOf(program.play().hintSteps()[0]);
        if (number % 2 == 1) {
            EXPECT_THAT(plan, testing::AllOf(HasSubstr("partner"), HasSubstr("clears the board")));
        }
        EXPECT_FALSE(plan.starts_with("Save") && advice.effect.colour == advice.savedArea.colour) << plan;
    }
}

} // namespace
} // namespace parlor::play
