#include "core/replay_file.h"
#include "games/mice/play/progress.h"
#include "support/process.h"
#include "support/window.h"

#include <QClipboard>
#include <QMenu>
#include <QSlider>
#include <QTableView>

namespace parlor::app {
namespace {

using namespace test;
using testing::HasSubstr;

class AppRecords : public WindowTest {
protected:
    const mines::Game& minefield() const { return minesPage.game(); }
    const code::Game& codeGame() const { return codePage.game(); }
    void sweep(Cell cell) {
        mines::Field& field = minesPage.board().field();
        mouse(QTest::MouseMove, field.viewport(), field.rectOf(cell).center());
        mouse(QTest::MouseClick, field.viewport(), field.rectOf(cell).center());
    }
    /// Three moves, two seconds apart, the last on a mine.
    void loseMinesweeper() {
        window->open("mines");
        processPendingEvents();
        for (const Cell cell : {Cell{4, 4}, {4, 0}, {2, 5}}) {
            pass(2000);
            sweep(cell);
        }
        pass(500);
    }
    void playCode(const std::vector<std::string>& guesses) {
        window->open("code");
        for (const std::string& guess : guesses) {
            pass(1000);
            type(guess);
            press(Qt::Key_Return);
        }
    }
    void runRight(int ticks) {
        hold(Qt::Key_D);
        for (int tick = 0; tick < ticks; ++tick) {
            now += Instant(16'667);
            micePage.board().advance();
        }
        letGo(Qt::Key_D);
    }
    void saveAs(const std::string& path) {
        press(Qt::Key_A, Qt::ControlModifier);
        type(path);
        press(Qt::Key_Return);
    }
    std::vector<store::Listing> history() const { return store::History(*store).list({}); }
};

TEST_F(AppRecords, EachGameContinuesPausedAfterClosingTheWindow) {
    window->open("mines");
    press(Qt::Key_Space);
    now += Milliseconds(7000);
    const mines::Game field = minefield();
    window->open("bubbles");
    for (const int key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Space, Qt::Key_Space})
        press(key);
    playCode({"aabb"});
    window->open("mice");
    press(Qt::Key_Return);
    runRight(40);
    const mice::Run run = micePage.game();

    restart();
    clickButton("Continue");
    pass(9000);
    EXPECT_TRUE(minefield() == field && minesPage.session().paused());
    EXPECT_EQ(minesPage.board().timer().value(), 7);
    window->open("bubbles");
    EXPECT_EQ(bubblesPage.game().score(), 12);
    playCode({"becf"});
    EXPECT_THAT(shownText(), testing::AllOf(HasSubstr("in 2 guesses"), HasSubstr("Your best")));
    window->open("mice");
    processPendingEvents();
    EXPECT_TRUE(micePage.game() == run);
    press(Qt::Key_Return);
    runRight(1);
    EXPECT_EQ(micePage.game().ticks(), 41);
}

TEST_F(AppRecords, TheClockOfARunningGameIsSavedWithoutAMove) {
    window->open("mines");
    press(Qt::Key_Space);
    now += Milliseconds(7000);
    EXPECT_TRUE(QTest::qWaitFor(
        [&] {
            const auto stored = store::Store(data.path()).unfinished("mines");
            return stored && stored->record.time == Milliseconds(7000);
        },
        30'000));
}

TEST_F(AppRecords, ANewGameDropsTheOneInHandButOpeningAnIdKeepsIt) {
    playCode({"aabb"});
    window->open("code1196112");
    EXPECT_TRUE(store->unfinished("code"));
    playCode({});
    press(Qt::Key_F2);
    store->flush();
    EXPECT_FALSE(store->unfinished("code"));
}

TEST_F(AppRecords, TheWindowAndTheTextPlayerShareAGameWhichThenDoesNotRank) {
    playCode({"aabb"});
    window->showHome();
    store->flush();
    run({"env", "PARLOR_DATA_DIR=" + data.path().string(), program("parlor-cli"), "play", "code", "--resume"},
        "CCDD\n");
    store->refresh();
    store->flush();
    playCode({"becf"});
    EXPECT_THAT(shownText(), testing::AllOf(HasSubstr("in 3 guesses"), HasSubstr("Played as text")));
    EXPECT_EQ(history().size(), 1U);
    EXPECT_FALSE(code::bestResult(*store, {}));
}

TEST_F(AppRecords, TheFirstUndoAsksAndThenTheGameIsAssistedAndDoesNotRank) {
    playCode({"aabb", "ccdd"});
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(shownText(), HasSubstr("counts as assisted"));
    clickButton("Cancel");
    EXPECT_EQ(codeGame().rows().size(), 2U);
    press(Qt::Key_Z, Qt::ControlModifier);
    clickButton("Undo");
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(codeGame().rows().size(), 1U);
    type("becf");
    press(Qt::Key_Return);
    EXPECT_TRUE(history().at(0).record.assisted);
    EXPECT_FALSE(code::bestResult(*store, {}));
}

TEST_F(AppRecords, OpeningTheIdOfAnUnfinishedGameMakesThatGameAssistedToo) {
    playCode({"aabb"});
    press(Qt::Key_C, Qt::ControlModifier);
    press(Qt::Key_V, Qt::ControlModifier);
    playCode({"becf"});
    EXPECT_THAT(shownText(), HasSubstr("in 2 guesses"));
    EXPECT_FALSE(code::bestResult(*store, {}));
}

TEST_F(AppRecords, AGameDeletedWhileItsNameWasAskedForStaysDeleted) {
    window->open("mines");
    processPendingEvents();
    sweep({4, 4});
    const mines::Layout layout = mines::layMines(minefield().deal());
    forEachCell(layout.size(), [&](Cell cell) {
        if (layout[cell] != mines::mine && minefield().sight(cell) == mines::Sight::Covered)
            sweep(cell);
    });
    window->showHistory();
    clickButton("Delete");
    clickButton("Delete");
    restart();
    EXPECT_TRUE(history().empty());
}

TEST_F(AppRecords, ALossTakenBackStaysInTheHistoryAndARetryIsTheSameDeal) {
    loseMinesweeper();
    chooseInMenu("Undo");
    clickButton("Undo");
    EXPECT_EQ(minefield().outcome(), Outcome::Playing);
    EXPECT_EQ(shown<ui::Panel>(), nullptr);
    press(Qt::Key_R, Qt::ControlModifier);
    EXPECT_FALSE(minefield().started());
    EXPECT_EQ(minefield().id().text(), "mines11s212");
    ASSERT_EQ(history().size(), 1U);
    EXPECT_TRUE(history()[0].record.summary.outcome == Outcome::Lost && !history()[0].record.assisted);
}

TEST_F(AppRecords, AReplayPlaysPausesStepsScrubsChangesSpeedAndShowsThePointer) {
    loseMinesweeper();
    clickButton("Watch Replay");
    const auto steps = [&] { return minesPage.session().steps().size(); };
    EXPECT_EQ(steps(), 0U);
    pass(600);
    EXPECT_EQ(steps(), 1U);
    press(Qt::Key_Plus);
    pass(1000);
    EXPECT_EQ(steps(), 2U);
    EXPECT_EQ(minesPage.board().timer().value(), 2);
    EXPECT_EQ(minesPage.board().field().ghost().value().x / TrackPoint::perCell, 4);
    press(Qt::Key_Space);
    pass(9000);
    sweep({8, 8});
    EXPECT_EQ(steps(), 2U);
    press(Qt::Key_Right);
    EXPECT_EQ(minefield().outcome(), Outcome::Lost);
    press(Qt::Key_Left);
    EXPECT_EQ(steps(), 2U);
    mouse(QTest::MouseClick, shown<QSlider>(), QPointF(shown<QSlider>()->width() * 0.3, 10));
    EXPECT_EQ(steps(), 1U);
    EXPECT_EQ(history().size(), 1U);
}

TEST_F(AppRecords, PlayingOnFromAReplayMakesAnAssistedGameOfItsOwn) {
    playCode({"aabb", "ccdd", "becf"});
    pass(500);
    clickButton("Watch Replay");
    press(Qt::Key_Right);
    clickButton("Play On from Here");
    type("becf");
    press(Qt::Key_Return);
    ASSERT_EQ(history().size(), 2U);
    const Record record = store::History(*store).load(history()[0].number);
    EXPECT_TRUE(record.assisted);
    EXPECT_EQ(record.summary.score, 2);
    EXPECT_EQ(flawOf(record, std::vector{code::kind()}), std::nullopt);
}

TEST_F(AppRecords, APlatformerReplayHoldsItsLevelAndSeeksToTheTick) {
    window->open(data.write("cave.csv", ",,,,,,,,,,,\nST,,LA,,,,,,,,,EN\nW,W,W,W,W,W,W,W,W,W,W,W"));
    runRight(100);
    const mice::Run won = micePage.game();
    const std::string file = data.write("run.parlor", replayText(store::History(*store).load(1)));
    std::filesystem::remove(data / "cave.csv");
    window->open(file);
    const auto& session = micePage.session();
    pass(1000);
    EXPECT_EQ(session.game().ticks(), 30);
    press(Qt::Key_End);
    EXPECT_TRUE(session.game() == won);
    press(Qt::Key_Home);
    EXPECT_EQ(session.game().ticks(), 0);
    window->open(won.id().text());
    EXPECT_EQ(session.game().level(), won.level());
    EXPECT_FALSE(micePage.watching());
}

TEST_F(AppRecords, APlatformerReplayCanBePlayedOnFromFarIntoIt) {
    window->open(data.write("walk.csv", ",,,,,\nEN,,ST,,,\nW,W,W,W,W,W"));
    runRight(1500);
    hold(Qt::Key_A);
    for (int frame = 0; frame < 8; ++frame)
        pass(250);
    clickButton("Watch Replay");
    micePage.page().replayBar().seek(Milliseconds(21'500));
    clickButton("Play On from Here");
    const Record record = store->unfinished("mice").value().record;
    EXPECT_THAT(record.steps, testing::ElementsAre(Step{{}, "R*1260"}));
    EXPECT_TRUE(record.assisted && micePage.session().paused());
    EXPECT_EQ(flawOf(record, std::vector{mice::kind()}), std::nullopt);
}

TEST_F(AppRecords, AReplayThatWasOnlyWatchedIsNeverSavedAsAGame) {
    window->open(fixture("mice-v1.parlor"));
    pass(700);
    clickButton("Menu");
    clickButton("Play");
    store->flush();
    EXPECT_FALSE(store->unfinished("mice"));
}

TEST_F(AppRecords, ABadReplayIsExplainedAndLeavesTheRunningGameAlone) {
    playCode({"aabb"});
    const std::string start = "parlor 1\nid code106411w\noutcome won\nscore 1\ntime 0\nmove 0 AAAA\n";
    for (const auto& [text, cause] : {std::pair{start, "cut off"}, {start + "end", "does not verify"}}) {
        window->open(data.write("bad.parlor", text));
        processPendingEvents();
        EXPECT_THAT(shownText(), HasSubstr(cause));
        EXPECT_EQ(codeGame().rows().size(), 1U);
    }
}

TEST_F(AppRecords, HistoryFiltersWatchesCopiesExportsDealsAgainAndDeletes) {
    playCode({"becf"});
    loseMinesweeper();
    window->showHome();
    clickButton("History");
    const auto rows = [&] {
        return shown<QTableView>() == nullptr ? 0 : shown<QTableView>()->model()->rowCount();
    };
    EXPECT_EQ(rows(), 2);
    const QList<QAction*> outcomes = qobject_cast<QPushButton*>(button("Outcome: any"))->menu()->actions();
    outcomes.at(1)->trigger();
    clickButton("Minesweeper");
    EXPECT_EQ(rows(), 0);
    outcomes.at(2)->trigger();
    clickButton("Copy ID");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "mines11s212");
    clickButton("Export");
    saveAs(data / "out.parlor");
    EXPECT_EQ(readReplay(readTextFile(data / "out.parlor")).steps.size(), 3U);
    clickButton("Watch");
    EXPECT_TRUE(minesPage.watching());
    clickButton("History");
    clickButton("Play This Deal");
    EXPECT_FALSE(minesPage.watching() || minefield().started());
    press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
    clickButton("Delete");
    clickButton("Delete");
    EXPECT_EQ(history().size(), 1U);
    EXPECT_EQ(rows(), 0);
}

TEST_F(AppRecords, StatisticsShowTotalsAndValuesOnHoverAndExport) {
    playCode({"aaaa", "aaaa", "becf"});
    playCode({"becf"});
    playCode(std::vector<std::string>(10, "aaaa"));
    window->showHome();
    clickButton("Statistics");
    EXPECT_THAT(shownText(), HasSubstr("Games\n3\nWon\n67%\nStreak\n0\nBest streak\n2\nBest\n1 guess\n"));
    auto* chart = shown<ui::Chart>();
    mouse(QTest::MouseMove, chart, QPointF(chart->width() * 0.3, 100));
    EXPECT_EQ(chart->details(), "Game 1: 3 guesses");
    clickButton("Export CSV");
    saveAs(data / "games.csv");
    EXPECT_EQ(std::ranges::count(bytesOf(data / "games.csv"), '\n'), 4);
}

TEST_F(AppRecords, ResetScoresLeavesTheHistory) {
    loseMinesweeper();
    chooseInMenu("Hall of Fame");
    clickButton("Reset scores");
    clickButton("Reset");
    EXPECT_EQ(history().size(), 1U);
}

TEST_F(AppRecords, BacksUpAndRestoresFromTheMenu) {
    playCode({"becf"});
    chooseInMenu("Back Up…");
    saveAs(data / "backup.db");
    ASSERT_TRUE(QTest::qWaitFor([&] { return front() == window.get(); }, 30'000));
    store->change({store::DeleteGame{1}});
    chooseInMenu("Restore…");
    saveAs(data / "backup.db");
    ASSERT_TRUE(QTest::qWaitFor([&] { return front() == window.get(); }, 30'000));
    EXPECT_THAT(shownText(), HasSubstr("added 1 game"));
    EXPECT_EQ(history().size(), 1U);
}

} // namespace
} // namespace parlor::app
