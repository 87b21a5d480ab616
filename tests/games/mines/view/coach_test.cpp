#include "games/mines/formats/mbf.h"
#include "games/mines/formats/rawvf.h"
#include "games/mines/view/fixture.h"
#include "store/history.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace parlor::mines {
namespace {

using namespace test;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class MinesCoach : public MinesView {
protected:
    void think() const {
        ASSERT_TRUE(QTest::qWaitFor([&] { return !minesPage.thinking(); }, 60'000));
        processPendingEvents();
    }
    void ask(int key, Qt::KeyboardModifiers modifiers = {}) const {
        press(key, modifiers);
        think();
    }
    void acceptHelp() {
        press(Qt::Key_H);
        clickButton("Show Hint");
        think();
    }
    void awaitChances() const {
        ASSERT_TRUE(QTest::qWaitFor([&] { return field().overlay().chances().has_value(); }, 60'000));
    }
    std::vector<Cell> marked(Sign sign) const {
        std::vector<Cell> cells;
        for (const auto& [cell, each] : field().overlay().markings().signs)
            if (each == sign)
                cells.push_back(cell);
        return cells;
    }
    void loseCarelessly() {
        for (const Cell cell : {Cell{4, 4}, {8, 0}, {4, 1}})
            at(cell);
        // The verdict comes from another thread, and moves the card's buttons.
        ASSERT_TRUE(
            QTest::qWaitFor([&] { return shownText().find("Avoidable") != std::string::npos; }, 60'000));
        pass(1000);
    }
    Record lastGame() const {
        return store::History(*store).load(store::History(*store).list({}).at(0).number);
    }
};

TEST_F(MinesCoach, AHintAsksFirstAndThenTellsOneThingAtATime) {
    at({4, 4});
    press(Qt::Key_H);
    clickButton("Cancel");
    EXPECT_FALSE(store->unfinished("mines")->record.assisted);
    acceptHelp();
    EXPECT_TRUE(store->unfinished("mines")->record.assisted);
    EXPECT_THAT(shownText(), AllOf(HasSubstr("Hint 1 of 3"), HasSubstr("There is a safe cell")));
    EXPECT_TRUE(field().overlay().empty());

    ask(Qt::Key_H);
    EXPECT_EQ(marked(Sign::Lit).size(), 2U);
    EXPECT_TRUE(marked(Sign::Safe).empty());
    clickButton("Tell Me More");
    const std::vector<Cell> safe = marked(Sign::Safe);
    ASSERT_FALSE(safe.empty());
    EXPECT_THAT(shownText(), HasSubstr("at A"));

    at(safe[0]);
    EXPECT_TRUE(field().overlay().empty());
    EXPECT_THAT(shownText(), HasSubstr("Your move"));
    press(Qt::Key_Escape);
    EXPECT_EQ(shown<ui::CoachPanel>(), nullptr);
}

TEST_F(MinesCoach, AButtonThatIsLetGoAfterThePanelClosedDoesNothing) {
    at({4, 4});
    acceptHelp();
    ask(Qt::Key_H);
    ask(Qt::Key_H);
    QAbstractButton* follow = button("Play It");
    mouse(QTest::MousePress, follow, follow->rect().center());
    press(Qt::Key_Escape);
    ASSERT_EQ(shown<ui::CoachPanel>(), nullptr);
    mouse(QTest::MouseRelease, follow, follow->rect().center());
    EXPECT_THAT(movesAfter(1), testing::IsEmpty());
}

TEST_F(MinesCoach, FollowingTheHintsWinsANoGuessBoard) {
    press(Qt::Key_2, Qt::ControlModifier);
    clickButton("No Guess");
    at({3, 3}, QTest::MouseClick, Qt::RightButton);
    at({15, 15});
    think();
    EXPECT_EQ(game().deal().first, (Cell{15, 15}));
    EXPECT_EQ(game().counter(), 39);
    acceptHelp();
    while (game().outcome() == Outcome::Playing) {
        ASSERT_THAT(shownText(), Not(HasSubstr("No cell is safe")));
        ask(Qt::Key_H);
    }
    EXPECT_EQ(game().outcome(), Outcome::Won);
    EXPECT_EQ(lastGame().summary.variant, "intermediate.no-guess");
    EXPECT_EQ(flawOf(lastGame(), std::array{kind()}), std::nullopt);
}

TEST_F(MinesCoach, NoGuessTimesHaveTheirOwnHallOfFame) {
    clickButton("No Guess");
    at({4, 4});
    think();
    now += Milliseconds(7000);
    uncoverAllBut(game().layout());
    type("Ada");
    press(Qt::Key_Return);
    EXPECT_THAT(shownText(), AllOf(HasSubstr("Your best time on Beginner, no guess!"), HasSubstr("3BV/s"),
                                   HasSubstr("Efficiency")));
    EXPECT_TRUE(ranked().empty());
    restart();
    enter();
    EXPECT_TRUE(game().deal().noGuess);
    press(Qt::Key_H, Qt::ControlModifier);
    EXPECT_THAT(shownText(), AllOf(HasSubstr("Ada"), HasSubstr("Flagless")));
    clickButton("Plain boards");
    EXPECT_THAT(shownText(), Not(HasSubstr("Ada")));
}

TEST_F(MinesCoach, TheSearchForATooDenseBoardSaysSoAndCanBeCancelled) {
    clickButton("No Guess");
    chooseCustom("2", "2", "1");
    at({0, 0});
    think();
    EXPECT_THAT(shownText(), HasSubstr("from 0,0 without a guess. Use a larger board."));
    chooseCustom("100", "100", "7000");
    at({0, 0});
    EXPECT_THAT(shownText(), AllOf(HasSubstr("Looking for a fair board"), HasSubstr("too many mines")));
    clickButton("Cancel");
    EXPECT_FALSE(minesPage.thinking());
    EXPECT_FALSE(game().started());
}

TEST_F(MinesCoach, ACellThatIsFlaggedWhileItsBoardIsSoughtStaysCovered) {
    clickButton("No Guess");
    chooseCustom("200", "200", "10000");
    const auto searching = [&] { return shownText().find("Looking for a fair board") != std::string::npos; };
    // With no turn of the event loop, the board cannot come before the flag.
    QTest::mouseClick(field().viewport(), Qt::LeftButton, {}, field().rectOf({0, 0}).center().toPoint());
    ASSERT_TRUE(searching());
    minesPage.controller().move("flag 0 0");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !searching(); }, 90'000));
    EXPECT_THAT(shownText(), testing::Not(HasSubstr("No fair board")));
    EXPECT_FALSE(game().started());
    EXPECT_EQ(game().sight({0, 0}), Sight::Flag);
}

TEST_F(MinesCoach, ChancesFollowTheGameAndStayOutOfTheNextOne) {
    at({4, 4});
    press(Qt::Key_C);
    EXPECT_FALSE(field().overlay().chances());
    clickButton("Show Chances");
    awaitChances();
    EXPECT_EQ((field().overlay().chances()->chances[{2, 5}]), 1);
    EXPECT_GT((field().overlay().chances()->chances[{8, 0}]), 0);
    at({8, 0});
    awaitChances();
    EXPECT_EQ((field().overlay().chances()->chances[{8, 0}]), 0);
    press(Qt::Key_F2);
    EXPECT_FALSE(field().overlay().chances());
    EXPECT_THAT(shownText(), Not(HasSubstr("Assisted")));
}

TEST_F(MinesCoach, CopyingTheRunningGamesPositionCountsAsHelp) {
    at({4, 4});
    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    clickButton("Go On");
    EXPECT_TRUE(store->unfinished("mines")->record.assisted);
    EXPECT_TRUE(QGuiApplication::clipboard()->text().startsWith("9x9x10"));
}

TEST_F(MinesCoach, ALossPutsTheChancesAwaySoThatTheMinesShow) {
    press(Qt::Key_C);
    clickButton("Show Chances");
    loseCarelessly();
    EXPECT_FALSE(field().overlay().chances());
}

TEST_F(MinesCoach, ALossIsJudgedAtOnceAndStillCountsAsUnassisted) {
    loseCarelessly();
    EXPECT_THAT(shownText(), AllOf(HasSubstr("Avoidable"), HasSubstr(" of 21")));
    ASSERT_EQ(marked(Sign::Safe).size(), 1U);
    EXPECT_NE(game().layout()[marked(Sign::Safe)[0]], mine);
    press(Qt::Key_C);
    awaitChances();
    EXPECT_FALSE(lastGame().assisted);
    press(Qt::Key_F2);
    EXPECT_TRUE(field().overlay().empty());
}

TEST_F(MinesCoach, TheReviewGradesEachMoveAlongTheReplay) {
    loseCarelessly();
    clickButton("Review");
    think();
    EXPECT_THAT(shownText(), HasSubstr("Mistakes\n2"));
    press(Qt::Key_PageUp);
    EXPECT_THAT(shownText(), AllOf(HasSubstr("move 3 of 3"), HasSubstr("A certain mine")));
    EXPECT_EQ(field().overlay().markings().ringed, (Cell{4, 1}));
    press(Qt::Key_Home);
    EXPECT_THAT(shownText(), HasSubstr("First click"));
    press(Qt::Key_Right);
    EXPECT_THAT(shownText(), HasSubstr("Needless guess"));
    ask(Qt::Key_H);
    EXPECT_THAT(shownText(), HasSubstr("There is a safe cell"));
    clickButton("Back to the Review");
    EXPECT_THAT(shownText(), HasSubstr("Needless guess"));
    press(Qt::Key_F2);
    EXPECT_FALSE(minesPage.watching());
}

TEST_F(MinesCoach, ThePanelOfASmallWindowLeavesTheFatalCellInView) {
    chooseCustom("40", "40", "300");
    at({4, 4});
    const Layout mines = layMines(game().deal());
    Cell fatal;
    forEachCell(game().size(), [&](Cell cell) { fatal = mines[cell] == mine ? cell : fatal; });
    window->resize(360, 520);
    processPendingEvents();
    field().scrollTo(fatal);
    at(fatal);
    ASSERT_EQ(game().outcome(), Outcome::Lost);
    pass(1000);
    const auto inView = [&] { return QRectF(field().viewport()->rect()).contains(field().rectOf(fatal)); };

    ask(Qt::Key_E, Qt::ControlModifier);
    EXPECT_TRUE(inView()) << "in the summary";
    press(Qt::Key_PageUp);
    EXPECT_THAT(shownText(), HasSubstr("move 2 of 2"));
    EXPECT_TRUE(inView()) << "at the move";
}

TEST_F(MinesCoach, PracticeSetsEachMistakeAgainAndTakesAnyRightAnswer) {
    loseCarelessly();
    window->showHistory();
    clickButton("Review");
    think();
    clickButton("Practise My Mistakes");
    EXPECT_THAT(shownText(), HasSubstr("Practice 1 of 2"));
    EXPECT_TRUE(field().overlay().empty());
    EXPECT_EQ(game().sight({8, 0}), Sight::Covered);

    at({8, 0}); // Safe by luck only.
    think();
    EXPECT_THAT(shownText(), HasSubstr("Try again"));
    clickButton("Show Me");
    think();
    EXPECT_FALSE(marked(Sign::Safe).empty());
    press(Qt::Key_Return);
    at(Solver().analyze(positionOf(game())).safe.back());
    think();
    EXPECT_THAT(shownText(), AllOf(HasSubstr("Practice 2 of 2"), HasSubstr("Right")));
    clickButton("Next");
    EXPECT_THAT(shownText(), HasSubstr("Right at the first try: 1 of 2"));
    EXPECT_EQ(store::History(*store).list({}).size(), 1U);
}

TEST_F(MinesCoach, ARecordKeepsWastedClicksAndPausesAndStatisticsFilterByThem) {
    winAs("Ada", 5000);
    press(Qt::Key_F2);
    at({4, 4});
    EXPECT_THAT(shownText(), Not(HasSubstr("3BV")));
    at({0, 0});
    press(Qt::Key_P);
    press(Qt::Key_P);
    at({2, 5}, QTest::MouseClick, Qt::RightButton);
    at({4, 1});
    EXPECT_EQ(lastGame().summary.figures.text(), "bbbv=21 solved=1 clicks=4 flagless=0 opening=1 paused=1");

    window->showStatistics();
    processPendingEvents();
    EXPECT_THAT(shownText(), AllOf(HasSubstr("Games\n2"), HasSubstr("3BV/s in a win\n4.20")));
    const auto choose = [&](const QString& filter, int side) {
        static_cast<QPushButton*>(button(filter))->menu()->actions().at(side)->trigger();
        processPendingEvents();
    };
    choose("Pauses: any", 2);
    EXPECT_THAT(shownText(), HasSubstr("Games\n1\nWon\n0%"));
    choose("Flags: any", 2);
    EXPECT_THAT(shownText(), HasSubstr("Games\n0"));
}

TEST_F(MinesCoach, KeysCanBeReboundAndActAtThePointer) {
    chooseInMenu("Keys…");
    clickButton("Flag");
    press(Qt::Key_F1);
    EXPECT_THAT(shownText(), HasSubstr("Parlor needs F1"));
    clickButton("Flag");
    press(Qt::Key_P);
    EXPECT_EQ(button("Pause")->text(), "F");
    clickButton("OK");
    chooseInMenu("Keys Act at the Pointer");

    restart();
    enter();
    at({4, 4});
    at({2, 5}, QTest::MouseMove, Qt::NoButton);
    press(Qt::Key_P);
    at({4, 0}, QTest::MouseMove, Qt::NoButton);
    press(Qt::Key_Space);
    EXPECT_THAT(movesAfter(1), testing::ElementsAre("flag 2 5", "open 4 0"));
    press(Qt::Key_F);
    EXPECT_TRUE(minesPage.session().paused());
}

TEST_F(MinesCoach, OpensReplaysAndBoardsWhichNeverRank) {
    loseCarelessly();
    const Record record = lastGame();
    const Layout layout = game().layout();
    EXPECT_EQ(window->open(data.write("game.txt", rawvfText(record))), std::nullopt);
    EXPECT_TRUE(minesPage.watching());
    ask(Qt::Key_E, Qt::ControlModifier);
    EXPECT_THAT(shownText(), HasSubstr("Avoidable"));

    EXPECT_EQ(window->open(data.write("board.mbf", mbfBytes(layout))), std::nullopt);
    uncoverAllBut(layout);
    EXPECT_EQ(game().outcome(), Outcome::Won);
    EXPECT_TRUE(ranked().empty());
    EXPECT_THAT(window->open(data.write("cut.mbf", mbfBytes(layout).substr(0, 9))).value_or(""),
                HasSubstr("cut.mbf"));
}

TEST_F(MinesCoach, APastedPositionIsSetUpWithItsChancesAndCanBePlayedOn) {
    const QString position = "7x3x4\nHHHHHHH\nHHFHHHH\nH11211H\n";
    window->showHome();
    QGuiApplication::clipboard()->setText(position);
    press(Qt::Key_V, Qt::ControlModifier);
    awaitChances();
    QGuiApplication::clipboard()->clear();
    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(QGuiApplication::clipboard()->text(), position);
    at({3, 1});
    restart();
    window->open("mines");
    press(Qt::Key_P);
    EXPECT_TRUE(isNumber(game().sight({3, 1})));
    EXPECT_EQ(game().sight({2, 1}), Sight::Flag);
}

} // namespace
} // namespace parlor::mines
