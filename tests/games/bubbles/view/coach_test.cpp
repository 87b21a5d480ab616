#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/view/fixture.h"

#include <QClipboard>
#include <QSpinBox>

namespace parlor::bubbles {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;

class BubblesCoach : public BubblesView {
protected:
    void think() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return !bubblesPage.thinking() && par(); }, 60'000));
        pass(1000);
    }
    void playSmall(const QStringList& choices = {}) {
        clickButton("Settings");
        for (QSpinBox* side : front()->findChildren<QSpinBox*>())
            side->setValue(7);
        for (const QString& name : choices + QStringList{"4", "Play"})
            clickButton(name);
        think();
    }
};

TEST_F(BubblesCoach, HintsGiveThePlanThenTheAreaAndReachPar) {
    playSmall();
    press(Qt::Key_H);
    clickButton("Show Hint");
    think();
    EXPECT_THAT(shownText(), testing::AllOf(HasSubstr("Hint 1 of 2\n"), HasSubstr(" can pop as one area")));
    EXPECT_NE(board().marks().saved, noBubble);
    EXPECT_FALSE(board().marks().advised);
    clickButton("Tell Me More");
    while (bubblesPage.game().outcome() == Outcome::Playing) {
        ASSERT_TRUE(board().marks().advised);
        press(Qt::Key_H);
        think();
    }
    EXPECT_GE(bubblesPage.game().score(), par());
    EXPECT_THAT(shownText(), testing::AllOf(HasSubstr("Share of par\n100%"), Not(HasSubstr("Hint")),
                                            Not(HasSubstr("new high score"))));
}

TEST_F(BubblesCoach, PointingAtTheAdvisedAreaPreviewsItAndUndoEndsTheHint) {
    playSmall();
    press(Qt::Key_H);
    clickButton("Show Hint");
    press(Qt::Key_H);
    think();
    const Cell advised = board().marks().advised->area.back();
    const QImage before = pictureOf(&board());
    at(advised, QTest::MouseMove);
    EXPECT_TRUE(board().previewing());
    EXPECT_NE(pictureOf(&board()), before);
    at(advised);
    EXPECT_FALSE(board().previewing());
    at(advised);
    EXPECT_GT(bubblesPage.game().score(), 0);
    press(Qt::Key_Z, Qt::ControlModifier);
    think();
    EXPECT_FALSE(board().marks().advised);
}

TEST_F(BubblesCoach, TheLineEndsAtParAndLeadsBackToTheReviewWhichCanBeTriedAgain) {
    playSmall();
    const int score = playOut();
    pass(1000);
    clickButton("Watch the Coach");
    bubblesPage.page().replayBar().seek(bubblesPage.page().replayBar().length());
    EXPECT_EQ(bubblesPage.game().score(), par());

    clickButton("Review");
    think();
    EXPECT_THAT(shownText(), HasSubstr(fmt::format("You scored {}, with", score)));

    press(Qt::Key_PageDown);
    EXPECT_THAT(shownText(), HasSubstr("Gave up"));
    const Marks marks = board().marks();
    EXPECT_FALSE(marks.played.empty());
    clickButton("Try It Again");
    pass(1000);
    EXPECT_FALSE(board().marks().advised);
    at(marks.played.front(), QTest::MouseDClick);
    think();
    EXPECT_THAT(shownText(), HasSubstr("Try again\nIt keeps"));
    at(marks.advised->area.front(), QTest::MouseDClick);
    think();
    EXPECT_THAT(shownText(), HasSubstr("Right\nIt keeps"));
    clickButton("Back to the Review");
    EXPECT_THAT(shownText(), HasSubstr("Gave up"));
    EXPECT_EQ(board().marks().played, marks.played);
}

TEST_F(BubblesCoach, FromTheSummaryTryingAgainTakesTheCostliestMove) {
    QGuiApplication::clipboard()->setText("32122\n32122\n");
    press(Qt::Key_V, Qt::ControlModifier);
    think();
    for (const Cell move : {Cell{0, 0}, {3, 0}, {0, 0}, {0, 0}})
        at(move, QTest::MouseDClick);
    pass(1000);
    clickButton("Review");
    think();
    clickButton("Try It Again");
    EXPECT_THAT(shownText(), HasSubstr("Your move"));
    EXPECT_EQ(bubblesOn(bubblesPage.game().board()), 8);
}

TEST_F(BubblesCoach, EachSettingHasItsOwnHighScoreAndIsRemembered) {
    playSmall();
    const int best = playOut();
    playSmall({"Always clearable"});
    EXPECT_THAT(figures(), HasSubstr("High Score 0;"));
    chooseInMenu("Show How It Clears");
    clickButton("Show It");
    bubblesPage.page().replayBar().seek(bubblesPage.page().replayBar().length());
    EXPECT_EQ(bubblesOn(bubblesPage.game().board()), 0);
    playSmall({"Random"});
    restart();
    enter();
    EXPECT_EQ(bubblesPage.game().settings(), (Settings{{7, 7}, 4}));
    EXPECT_THAT(figures(), HasSubstr(fmt::format("High Score {};", best)));
}

TEST_F(BubblesCoach, OnlyAMetGoalSolvesAPuzzleAndThatOutlastsTheRun) {
    clickButton("Puzzles");
    clickButton("1");
    pass(1000);
    playOut();
    pass(1000);

    EXPECT_THAT(shownText(), HasSubstr("Not this time"));
    press(Qt::Key_R, Qt::ControlModifier);
    for (const Cell move : solve(bubblesPage.game().board(), Scoring::SameGame, {}).moves)
        at(move, QTest::MouseDClick);
    pass(1000);
    EXPECT_THAT(shownText(), HasSubstr("Puzzle 1 is solved!"));
    restart();
    EXPECT_THAT(shownText(), HasSubstr("No high score yet. Puzzles: 1 of 60"));
    clickButton("Puzzles");
    EXPECT_EQ(bubblesPage.game().deal(), puzzleDeal(2));
}

TEST_F(BubblesCoach, AGameUnderWayOutlastsTheLineAndAPuzzle) {
    think();
    at({5, 3}, QTest::MouseDClick);
    press(Qt::Key_L, Qt::ControlModifier);
    clickButton("Watch the Coach");
    EXPECT_FALSE(menuAction("Review")->isEnabled());
    clickButton("Back to My Game");
    EXPECT_FALSE(bubblesPage.watching());
    clickButton("Puzzles");
    clickButton("30");

    pass(1000);
    at(areasOn(bubblesPage.game().board()).front().front(), QTest::MouseDClick);
    const Game begun = bubblesPage.game();
    window->showHome();
    clickButton("Puzzles");
    EXPECT_TRUE(begun.started());
    EXPECT_EQ(bubblesPage.game(), begun);
    playOut();
    restart();
    enter();
    EXPECT_EQ(bubblesPage.game().score(), 12);
}

TEST_F(BubblesCoach, ABoardIsPastedOrOpenedAndABadOneLeavesTheGameAlone) {
    QGuiApplication::clipboard()->setText("2122\r\n2122\r\n");
    press(Qt::Key_V, Qt::ControlModifier);
    think();
    EXPECT_EQ(par(), 32);
    window->open(data.write("floating.txt", "11\n2.\n"));
    EXPECT_THAT(shownText(), HasSubstr("This bubble floats"));
    window->open(data.write("stuck.txt", "12\n21\n"));
    EXPECT_THAT(shownText(), HasSubstr("nothing to play"));
    EXPECT_EQ(bubblesPage.game().board().size(), (Size{4, 2}));
    window->open(data.write("letters.txt", "RRH\nHGF\nRGG\n"));
    EXPECT_EQ(bubblesPage.game().board().size(), (Size{3, 3}));
}

} // namespace
} // namespace parlor::bubbles
