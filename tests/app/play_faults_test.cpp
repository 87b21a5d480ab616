#include "games/bubbles/play/progress.h"
#include "games/bubbles/view/fixture.h"
#include "games/code/view/fixture.h"
#include "games/mice/view/fixture.h"
#include "games/mines/view/fixture.h"
#include "store/history.h"
#include "support/process.h"

#include <QApplication>
#include <QMenu>
#include <QTableView>

#include <nlohmann/json.hpp>

namespace parlor {
namespace {

using namespace test;
using bubbles::BubblesView;
using code::CodeView;
using mice::MiceView;
using mines::MinesView;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

QRect placeInWindow(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

/// As the key in the place of that Latin one arrives under a Russian layout.
void pressRussian(char16_t letter, quint32 place) {
    QKeyEvent event(QEvent::KeyPress, letter, {}, place, 0, 0);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
}

TEST_F(MinesView, ATrailingClickCannotTakeARecordAndTheBoardStaysPut) {
    for (const QSize size : {QSize(900, 600), app::smallestUpright, app::smallestSideways}) {
        window->resize(size);
        press(Qt::Key_F2);
        at({4, 4});
        now += Milliseconds(size.height());
        const QRect before = placeInWindow(minesPage.board());
        const mines::Layout layout = game().layout();
        forEachCell(game().size(), [&](Cell cell) {
            if (layout[cell] != mines::mine && game().sight(cell) == mines::Sight::Covered)
                at(cell);
        });
        pass(150);
        clickButton("Cancel");
        pass(1000);
        EXPECT_EQ(placeInWindow(minesPage.board()), before);
        ASSERT_NE(button("Cancel"), nullptr);
        shown<ui::Panel>()->setFocus(Qt::MouseFocusReason);
        press(Qt::Key_Return);
        EXPECT_NE(button("Review"), nullptr);
    }
    EXPECT_EQ(ranked().size(), 3U);
}

TEST_F(MinesView, AResultThatCoversTheBoardCanBePutAsideAndStartsNoGameByAStrayClick) {
    window->resize(app::smallestUpright);
    at({4, 4});
    at({4, 1});
    ASSERT_TRUE(QTest::qWaitFor([this] { return shown<ui::Panel>() != nullptr; }, 40'000));
    auto* newGame = shown<ui::Panel>()->findChild<QPushButton*>({}, Qt::FindChildrenRecursively);
    for (QPushButton* each : shown<ui::Panel>()->findChildren<QPushButton*>())
        newGame = each->text() == "New Game" ? each : newGame;
    mouse(QTest::MouseClick, newGame, newGame->rect().center());
    EXPECT_EQ(game().outcome(), Outcome::Lost);
    pass(500);
    clickButton("Put the Result Aside");
    EXPECT_EQ(shown<ui::Panel>(), nullptr);
    clickButton("Show the Result");
    press(Qt::Key_Return);
    EXPECT_FALSE(game().started());
}

TEST_F(CodeView, TheBoardKeepsItsPlaceAtTheEnd) {
    const QRect before = placeInWindow(codePage.board());
    guess("BECF");
    pass(1000);
    EXPECT_EQ(placeInWindow(codePage.board()), before);
}

TEST_F(MiceView, AMessageShiftsNothingAndStaysOnItsPage) {
    clickButton("New Level");
    const QRect before = placeInWindow(*shown<QAbstractScrollArea>());
    window->open("no such thing");
    processPendingEvents();
    EXPECT_THAT(shownText(), HasSubstr("no such thing"));
    EXPECT_EQ(placeInWindow(*shown<QAbstractScrollArea>()), before);
    press(Qt::Key_L, Qt::ControlModifier);
    EXPECT_THAT(shownText(), Not(HasSubstr("no such thing")));
}

TEST_F(MinesView, AGameThatIsGivenUpIsInHistoryAndCanBeTakenUpAgain) {
    at({4, 4});
    at({4, 1}, QTest::MouseClick, Qt::RightButton);
    press(Qt::Key_3, Qt::ControlModifier);
    chooseInMenu("Statistics");
    EXPECT_THAT(shownText(), HasSubstr("Given up\n1\n"));
    window->showHistory();
    EXPECT_EQ(shown<QTableView>()->model()->index(0, 3).data().toString(), "Given up");
    clickButton("Take Up Again");
    EXPECT_TRUE(minesPage.shown() && minesPage.session().paused() && minesPage.controller().ranks());
    EXPECT_THAT(movesAfter(0), ElementsAre("open 4 4", "flag 4 1"));
}

TEST_F(MinesView, HomeNamesWhatCanBeContinued) {
    at({4, 4});
    restart();
    EXPECT_THAT(shownText(), HasSubstr("Unfinished: Beginner\n"));
    clickButton("Expert");
    at({4, 4});
    window->showHome();
    EXPECT_THAT(shownText(), HasSubstr("Unfinished: Expert and 1 more\n"));
    const QList<QAction*> choices = static_cast<QPushButton*>(button("Continue"))->menu()->actions();
    ASSERT_THAT(choices.last()->text().toStdString(), testing::StartsWith("Beginner\t0:00 · "));
    choices.last()->trigger();
    EXPECT_EQ(game().size(), (Size{9, 9}));
}

TEST_F(MinesView, NewGameDoesNotLookLikeRestart) {
    const ui::GameActions& actions = minesPage.page().actions();
    EXPECT_NE(actions.newGame->property("parlorIcon"), actions.retry->property("parlorIcon"));
}

TEST_F(MinesView, TheClockStopsUnderAQuestionWhichEnterAnswersAndWhichCanBeTurnedOff) {
    at({4, 4});
    press(Qt::Key_H);
    now += Milliseconds(9000);
    press(Qt::Key_Escape);
    now += Milliseconds(1000);
    EXPECT_EQ(minesPage.session().elapsed(now), Milliseconds(1000));
    press(Qt::Key_H);
    press(Qt::Key_Return);
    EXPECT_TRUE(minesPage.controller().record().assisted && !minesPage.session().paused());

    for (const bool asks : {true, false}) {
        press(Qt::Key_F2);
        press(Qt::Key_H);
        ASSERT_EQ(front() != window.get(), asks);
        if (asks)
            clickButton("Always, Without Asking");
        EXPECT_TRUE(minesPage.controller().record().assisted);
    }
    EXPECT_FALSE(menuAction("Ask Before Helping")->isChecked());
}

TEST_F(MinesView, TheClockStopsUnderTheRulesAndTheHallOfFame) {
    at({4, 4});
    for (const char* dialog : {"Contents", "Hall of Fame"}) {
        chooseInMenu(dialog);
        now += Milliseconds(9000);
        press(Qt::Key_Escape);
        now += Milliseconds(1000);
    }
    EXPECT_EQ(minesPage.session().elapsed(now), Milliseconds(2000));
}

TEST_F(MinesView, AFileDialogFitsAPhonesScreen) {
    for (const QSize size : {app::smallestUpright, app::smallestSideways}) {
        window->resize(size);
        chooseInMenu("Back Up…");
        ASSERT_NE(front(), window.get());
        EXPECT_EQ(front()->size(), size);
        const QAbstractButton* save = button("Save");
        ASSERT_NE(save, nullptr);
        EXPECT_TRUE(front()->rect().contains(save->mapTo(front(), save->rect().bottomRight())));
        clickButton("Cancel");
    }
}

TEST_F(MiceView, TheClockWaitsForTheFirstKeyAndAKeyThatIsHeldAtResumeCounts) {
    press(Qt::Key_F2);
    ticks(120);
    EXPECT_EQ(run().ticks(), 0);
    perform("R*5");
    ticks(5);
    EXPECT_EQ(run().ticks(), 10);
    press(Qt::Key_Escape);
    hold(Qt::Key_A);
    press(Qt::Key_W);
    press(Qt::Key_Escape);
    ticks(1);
    EXPECT_EQ(lastKeys(), "L");
}

TEST_F(MinesView, FlagAndChordWorkUnderARussianLayout) {
    at({4, 4});
    at({4, 1}, QTest::MouseClick, Qt::MiddleButton);
    pressRussian(u'А', 41);
    press(Qt::Key_Left);
    pressRussian(u'В', 40);
    EXPECT_THAT(movesAfter(1), ElementsAre("flag 4 1", "chord 3 1"));
}

TEST_F(CodeView, LettersWorkUnderARussianLayout) {
    for (const auto& [letter, place] : {std::pair{u'И', 56}, {u'У', 26}, {u'С', 54}, {u'А', 41}})
        pressRussian(letter, place);
    press(Qt::Key_Return);
    EXPECT_EQ(game().outcome(), Outcome::Won);
}

TEST_F(BubblesView, APuzzleSolvedAsTextIsRecordedAndHistoryTellsItFromAFailedOne) {
    const auto text = [this](const Words& arguments, const std::string& input) {
        Words all{"env", "PARLOR_DATA_DIR=" + data.path().string(), program("parlor-cli")};
        all.insert(all.end(), arguments.begin(), arguments.end());
        return run(all, input);
    };
    const Words puzzle{"play", "bubbles", "--puzzle", "1", "--json"};
    const nlohmann::json dealt = lastObject(text(puzzle, ""));
    std::string board;
    for (const std::string row : dealt["rows"])
        board += row + '\n';
    const nlohmann::json solved =
        lastObject(text({"bubbles", "solve", "-", "--scoring", "samegame", "--json"}, board));
    std::string moves;
    for (const nlohmann::json& move : solved["moves"])
        moves += "pop " + move[0].dump() + ' ' + move[1].dump() + '\n';
    ASSERT_EQ(lastObject(text(puzzle, moves))["solved"], true);
    restart();
    EXPECT_TRUE(bubbles::puzzleProgress.isSolved(*store, 1));
    clickButton("Puzzles");
    pass(1000);
    playOut();
    window->showHistory();
    const QAbstractItemModel& games = *shown<QTableView>()->model();
    const auto cell = [&](int row, int column) { return games.index(row, column).data().toString(); };
    EXPECT_THAT((QStringList{cell(0, 2), cell(0, 3), cell(1, 2), cell(1, 3)}),
                ElementsAre("Puzzle 2", "Not solved", "Puzzle 1", "Solved"));
}

TEST_F(BubblesView, HomeNamesSettingsThatAreNotTheUsualOnes) {
    bubbles::storeSettings(*store, {{8, 8}, 4});
    window->showHome();
    EXPECT_THAT(shownText(), HasSubstr("No high score yet on 8×8, 4 colours"));
}

TEST_F(CodeView, BackFromStatisticsLeadsToTheGame) {
    guess("AAAA");
    window->showStatistics();
    press(Qt::Key_Escape);
    EXPECT_TRUE(codePage.shown());
    window->showHome();
    window->showStatistics();
    clickButton("Back");
    EXPECT_EQ(window->windowTitle(), "Parlor");
}

TEST_F(BubblesView, TheCoachsGameIsShownOnceParIsKnownAndALongReviewShowsItsProgress) {
    store->set(play::askBeforeHelpSetting, false);
    ASSERT_FALSE(par());
    press(Qt::Key_L, Qt::ControlModifier);
    ASSERT_TRUE(QTest::qWaitFor([this] { return bubblesPage.watching(); }, 150'000));
    EXPECT_THAT(shownText(), HasSubstr("The coach's game"));

    clickButton("Play It Myself");
    playOut();
    press(Qt::Key_E, Qt::ControlModifier);
    EXPECT_TRUE(QTest::qWaitFor(
        [this] { return shown<ui::ProgressBar>() == nullptr || shown<ui::ProgressBar>()->share() > 0; },
        150'000));
    EXPECT_NE(shown<ui::ProgressBar>(), nullptr);
}

TEST_F(BubblesView, ASecondPressWhileTheCoachThinksAsksForTheSecondStep) {
    store->set(play::askBeforeHelpSetting, false);
    for (int count = 0; count < 2; ++count)
        bubblesPage.page().actions().hint->trigger();
    ASSERT_TRUE(QTest::qWaitFor([this] { return !bubblesPage.thinking(); }, 150'000));
    EXPECT_THAT(shownText(), HasSubstr("Hint 2 of 2"));
}

TEST_F(CodeView, ASearchThatFailsEndsTheThinkingAndSaysSo) {
    play::BackgroundTask task(codePage.play().environment().runner);
    task.run([](const Budget&) -> int { throw std::bad_alloc(); }, [](int) {});
    ASSERT_TRUE(QTest::qWaitFor([&] { return !task.busy(); }, 40'000));
    processPendingEvents();
    EXPECT_THAT(shownText(), AllOf(HasSubstr("The coach could not finish"), Not(HasSubstr("Thinking"))));
}

TEST_F(MinesView, InASmallWindowTheMenusFoldIntoAButtonAndKeepTheirShortcuts) {
    window->resize(app::smallestUpright);
    processPendingEvents();
    EXPECT_FALSE(window->menuWidget()->isVisible());
    press(Qt::Key_3, Qt::ControlModifier);
    EXPECT_EQ(game().size(), (Size{30, 16}));
    clickButton("Menus");
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    EXPECT_EQ(QApplication::activePopupWidget()->actions().size(), 4);
    QApplication::activePopupWidget()->close();
}

} // namespace
} // namespace parlor
