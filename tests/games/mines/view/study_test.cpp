#include "games/mines/formats/rawvf.h"
#include "games/mines/view/analysis_page.h"
#include "games/mines/view/fixture.h"
#include "store/history.h"
#include "ui/widgets/figure_strip.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>
#include <QWheelEvent>

namespace parlor::mines {
namespace {

using namespace test;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class MinesStudy : public MinesView {
protected:
    void think() const {
        ASSERT_TRUE(QTest::qWaitFor(
            [&] {
                const auto* analysis = shown<AnalysisPage>();
                return !minesPage.thinking() && !minesPage.controller().measuringSkills() &&
                       (analysis == nullptr || !analysis->thinking());
            },
            60'000));
        processPendingEvents();
    }
    /// Of the page that is showing.
    std::vector<Cell> marked(Sign sign) const {
        std::vector<Cell> cells;
        for (const auto& [cell, each] : shown<Field>()->overlay().markings().signs)
            if (each == sign)
                cells.push_back(cell);
        return cells;
    }
    void tap(Cell cell, Qt::MouseButton which = Qt::LeftButton,
             QTest::MouseAction action = QTest::MouseClick) const {
        mouse(action, shown<Field>()->viewport(), shown<Field>()->rectOf(cell).center(), which);
        think();
    }
    void paste(const QString& text) const {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
        think();
    }
    void winWithAStall() {
        at({4, 4});
        at({0, 0});
        at({2, 5}, QTest::MouseClick, Qt::RightButton);
        for (now += Milliseconds(4000); game().outcome() == Outcome::Playing; now += Milliseconds(300)) {
            Solver solver;
            const Hint hint = hintFor(positionOf(game()), solver.analyze(positionOf(game())), solver, {});
            at(hint.cell);
        }
        pass(3000);
        press(Qt::Key_Return);
    }
    QStringList column(int index) const {
        const QAbstractItemModel& model = *shown<QTableView>()->model();
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row)
            texts += model.index(row, index).data().toString();
        return texts;
    }
};

TEST_F(MinesStudy, AChordOnAWrongFlagShowsTheFlagCrossedOutAndLightsTheProof) {
    at({4, 4});
    at({4, 0}, QTest::MouseClick, Qt::RightButton);
    at({3, 0});
    think();
    EXPECT_THAT(shownText(),
                AllOf(HasSubstr("The crossed-out flag was wrong"), HasSubstr("the lit numbers proved")));
    EXPECT_THAT(marked(Sign::WrongFlag), ElementsAre(Cell{4, 0}));
    EXPECT_THAT(marked(Sign::Lit), ElementsAre(Cell{3, 2}));
    EXPECT_THAT(marked(Sign::Safe), testing::SizeIs(1));
}

TEST_F(MinesStudy, TheReviewShowsWhereTheTimeAndTheClicksWentAndPlaysTheFewest) {
    winWithAStall();
    press(Qt::Key_E, Qt::ControlModifier);
    think();
    EXPECT_THAT(shownText(),
                AllOf(HasSubstr("Your longest wait took 4.0 s"), HasSubstr("With hindsight, the fewest is")));
    clickButton("Time");
    clickButton("Move 3, 4.0 s: Counting");
    EXPECT_THAT(shownText(), HasSubstr("A wait of 4.0 s"));
    EXPECT_FALSE(marked(Sign::Safe).empty());
    EXPECT_THAT(shown<ui::FigureStrip>()->accessibleName().toStdString(),
                AllOf(HasSubstr("3BV: 1/21"), HasSubstr("Clicks: 3")));

    press(Qt::Key_End);
    clickButton("Clicks");
    EXPECT_THAT(marked(Sign::WastedClick), testing::Contains(Cell{0, 0}));
    EXPECT_THAT(marked(Sign::UnusedFlag), ElementsAre(Cell{2, 5}));
    const int fewest = minesPage.play().study().clicks.value().fewest.clicks();
    clickButton("Play the Fewest Clicks");
    press(Qt::Key_End);
    EXPECT_EQ(game().outcome(), Outcome::Won);
    EXPECT_EQ(minesPage.session().steps().size(), fewest);
    clickButton("Back to the Review");
    think();
    EXPECT_THAT(shownText(), HasSubstr("Your longest wait took 4.0 s"));
    EXPECT_EQ(store::History(*store).list({}).size(), 1U);
}

TEST_F(MinesStudy, ALessonIsPlayedOnTheBoardAndTheGameWaits) {
    at({4, 4});
    clickButton("Learn");
    press(Qt::Key_Return);
    EXPECT_THAT(shownText(), HasSubstr("Lesson 1: 1 of 4"));
    tap({0, 0});
    EXPECT_THAT(shownText(), HasSubstr("Try again"));
    for (const Cell cell : {Cell{1, 1}, {2, 1}, {3, 1}})
        tap(cell);
    EXPECT_THAT(shownText(), HasSubstr("Right"));
    for (int exercise = 2; exercise <= 4; ++exercise) {
        press(Qt::Key_Return);
        press(Qt::Key_H);
        EXPECT_FALSE(marked(Sign::Safe).empty());
    }
    press(Qt::Key_Return);
    EXPECT_THAT(shownText(), AllOf(HasSubstr("Lesson done"), HasSubstr("0 of 4")));
    press(Qt::Key_Return);
    EXPECT_THAT(shownText(), HasSubstr("Lesson 2: 1 of 4"));
    press(Qt::Key_Escape);
    clickButton("Drill");
    pass(61'000);
    ASSERT_TRUE(QTest::qWaitFor([&] { return shownText().find("Time is up") != std::string::npos; }, 60'000));
    press(Qt::Key_Escape);
    press(Qt::Key_Escape);
    EXPECT_TRUE(minesPage.shown() && minesPage.session().paused() && minesPage.controller().ranks());
}

TEST_F(MinesStudy, YesterdaysMistakeIsTodaysPractice) {
    for (const Cell cell : {Cell{4, 4}, {4, 0}, {4, 1}})
        at(cell);
    think();
    ++today;
    press(Qt::Key_K, Qt::ControlModifier);
    EXPECT_THAT(shownText(), AllOf(HasSubstr("1 mistake from your own games"), HasSubstr("In games")));
    clickButton("Practise");
    EXPECT_THAT(shownText(), HasSubstr("From a game of yours"));
    EXPECT_EQ(shown<Field>()->drawnSight({4, 1}), Sight::Covered);
}

TEST_F(MinesStudy, TheAnalysisBoardFollowsEachChangeAndShowsAContradictionWhereItLies) {
    press(Qt::Key_B, Qt::ControlModifier);
    think();
    tap({0, 0});
    tap({0, 0});
    EXPECT_DOUBLE_EQ((shown<Field>()->overlay().chances().value().chances[{1, 1}]), 1.0 / 3);
    tap({1, 0}, Qt::NoButton, QTest::MouseMove);
    press(Qt::Key_4);
    think();
    EXPECT_THAT(shownText(), HasSubstr("A contradiction"));
    EXPECT_THAT(marked(Sign::Conflict), ElementsAre(Cell{0, 0}, Cell{1, 0}));
    press(Qt::Key_Z, Qt::ControlModifier);
    tap({1, 1}, Qt::RightButton);
    EXPECT_THAT(shownText(), HasSubstr("2 cells can be proved safe"));
    chooseInMenu("Flags Count as Mines");
    think();
    EXPECT_THAT(shownText(), HasSubstr("The best guess"));
    shown<QSpinBox>()->setValue(0);
    think();
    EXPECT_THAT(shownText(), HasSubstr("The nearest count that fits is 1"));

    paste("5x5x6\nHHHHH\nHHHHH\n122HH\n002HH\n001HH\n");
    clickButton("Show Why");
    EXPECT_EQ(shown<Field>()->overlay().markings().groups.size(), 1U);
    clickButton("Play from Here");
    EXPECT_EQ(game().size(), (Size{5, 5}));
    EXPECT_FALSE(minesPage.controller().ranks());
}

TEST_F(MinesStudy, TakingARunningGameToTheAnalysisBoardCountsAsHelp) {
    at({4, 4});
    press(Qt::Key_B, Qt::ControlModifier);
    clickButton("Go On");
    EXPECT_TRUE(store->unfinished("mines").value().record.assisted);
    EXPECT_EQ(shown<AnalysisPage>()->position(), positionOf(game()));
}

TEST_F(MinesStudy, EachGradeHasItsOwnHallOfFameAndOneResetClearsThemAll) {
    winAs("Plain", 9000);
    chooseInMenu("Pairs");
    at({4, 4});
    think();
    now += Milliseconds(7000);
    uncoverAllBut(game().layout());
    type("Ada");
    press(Qt::Key_Return);
    EXPECT_THAT(shownText(), HasSubstr("Your best time on Beginner, no guess: Pairs!"));
    press(Qt::Key_H, Qt::ControlModifier);
    EXPECT_THAT(shownText(), HasSubstr("Ada"));
    clickButton("No-guess boards");
    EXPECT_THAT(shownText(), Not(HasSubstr("Ada")));
    clickButton("Reset scores");
    clickButton("Reset");
    EXPECT_TRUE(ranked().empty() && store->best(rankingOf("beginner.no-guess.pair"), 1).empty());
}

TEST_F(MinesStudy, CtrlWheelFixesTheCellSizeForEveryBoardAndWindow) {
    const int fitted = field().cellSide();
    QWheelEvent wheel({20, 20}, field().viewport()->mapToGlobal(QPointF(20, 20)), {}, {0, -120}, {},
                      Qt::ControlModifier, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(field().viewport(), &wheel);
    EXPECT_LT(field().cellSide(), fitted);
    chooseInMenu("Cell Size…");
    type("20");
    press(Qt::Key_Return);
    restart();
    clickButton("Expert");
    window->resize(1000, 700);
    EXPECT_EQ(field().cellSide(), 20);
    press(Qt::Key_0, Qt::ControlModifier);
    EXPECT_GT(field().cellSide(), 20);
}

TEST_F(MinesStudy, AFolderOfReplaysIsImportedWithAListOfWhatWasSkippedAndHistorySortsAndFiltersIt) {
    const TempFolder replays;
    for (const int seconds : {7, 3, 5}) {
        winAs("Ada", seconds * 1000);
        replays.write(fmt::format("{}.rawvf", seconds), rawvfText(minesPage.controller().record()));
    }
    replays.write("notes.txt", "Not a replay");
    window->open(replays.path().string());
    ASSERT_TRUE(QTest::qWaitFor([&] { return shown<QPlainTextEdit>() != nullptr; }, 60'000));
    EXPECT_THAT(shownText(), HasSubstr("3 games were imported. 1 file could not be used."));
    EXPECT_THAT(shown<QPlainTextEdit>()->toPlainText().toStdString(), testing::StartsWith("notes.txt: "));
    clickButton("OK");
    EXPECT_NE(button("Imported"), nullptr);

    constexpr int result = 4;
    QHeaderView* header = shown<QTableView>()->horizontalHeader();
    const auto clickResult = [&] {
        mouse(QTest::MouseClick, header->viewport(),
              QPointF(header->sectionViewportPosition(result) + 20, 10));
    };
    clickResult();
    EXPECT_THAT(column(result), ElementsAre("3.000 s", "5.000 s", "7.000 s"));
    clickResult();
    EXPECT_THAT(column(result), ElementsAre("7.000 s", "5.000 s", "3.000 s"));
    press(Qt::Key_F, Qt::ControlModifier);
    shown<QLineEdit>()->setText("soon");
    clickButton("OK");
    EXPECT_THAT(shownText(), HasSubstr("\"soon\" is not a number"));
    shown<QLineEdit>()->setText("4,5 s");
    clickButton("OK");
    EXPECT_THAT(column(result), ElementsAre("7.000 s", "5.000 s"));
    EXPECT_EQ(store::History(*store).list({}).size(), 3U);
}

} // namespace
} // namespace parlor::mines
