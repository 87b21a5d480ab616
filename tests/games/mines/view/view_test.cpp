#include "games/mines/formats/rows.h"
#include "games/mines/view/fixture.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabBar>

namespace parlor::mines {
namespace {

using namespace test;
using QTest::MouseClick;
using QTest::MouseMove;
using QTest::MousePress;
using QTest::MouseRelease;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST_F(MinesView, HomeAndTheMenuOfferTheLevelsAndTickTheCurrentOne) {
    press(Qt::Key_W, Qt::ControlModifier);
    clickButton("Expert");
    EXPECT_EQ(game().deal().board, boardOf(Level::Expert));
    chooseInMenu("Intermediate");
    EXPECT_EQ(game().deal().board, boardOf(Level::Intermediate));
    EXPECT_TRUE(menuAction("Intermediate")->isChecked());
    EXPECT_FALSE(menuAction("Expert")->isChecked());
    for (const char* text :
         {"New Game", "Custom…", "Marks (?)", "Hall of Fame", "Back to Home", "Exit", "Contents", "About"})
        EXPECT_NE(menuAction(text), nullptr) << text;
}

TEST_F(MinesView, ACustomBoardIsTypedKeptInRangeAndRemembered) {
    chooseCustom("20", "3", "59");
    EXPECT_EQ(game().deal().board, (Board{{20, 3}, 59}));
    chooseCustom("2", "2", "");
    EXPECT_EQ(game().deal().board, (Board{{2, 2}, 3}));
    EXPECT_TRUE(menuAction("Custom…")->isChecked());
    restart();
    window->open("mines");
    EXPECT_EQ(minesPage.game().deal().board, (Board{{2, 2}, 3}));
}

TEST_F(MinesView, TheFirstClickRuleIsASettingThatDefaultsToOpening) {
    EXPECT_EQ(game().deal().firstClick, FirstClick::Opening);
    chooseInMenu("Safe");
    EXPECT_EQ(game().deal().firstClick, FirstClick::Safe);
    restart();
    enter();
    EXPECT_EQ(game().deal().firstClick, FirstClick::Safe);
}

TEST_F(MinesView, ExposesOnReleaseAtThePointerAndLooksPressedMeanwhile) {
    at({0, 0}, MousePress);
    EXPECT_EQ(field().drawnSight({0, 0}), pressedSight);
    EXPECT_EQ(minesPage.board().smiley().mood(), Mood::Pressing);
    at({4, 4}, MouseMove);
    EXPECT_EQ(field().drawnSight({0, 0}), Sight::Covered);
    EXPECT_FALSE(game().started());
    at({4, 4}, MouseRelease);
    EXPECT_THAT(movesAfter(0), ElementsAre("open 4 4"));
    EXPECT_EQ(minesPage.board().smiley().mood(), Mood::Playing);
}

TEST_F(MinesView, ReleasingOutsideTheBoardDoesNothing) {
    at({0, 0}, MousePress);
    at({-1, 0}, MouseRelease);
    EXPECT_FALSE(game().started());
}

TEST_F(MinesView, FlagsOnPressAndCountsEachHalfOfADoubleClick) {
    at({8, 8}, MousePress, Qt::RightButton);
    EXPECT_EQ(minesPage.board().counter().text(), "009");
    at({8, 8}, MouseRelease, Qt::RightButton);
    at({8, 8});
    EXPECT_FALSE(game().started());
    at({7, 8}, QTest::MouseDClick, Qt::RightButton);
    EXPECT_THAT(movesAfter(1), ElementsAre("flag 7 8", "flag 7 8"));
}

TEST_F(MinesView, WithMarksARightClickGoesFlagQuestionPlain) {
    chooseInMenu("Marks (?)");
    for (const Sight expected : {Sight::Flag, Sight::Question, Sight::Covered}) {
        at({8, 8}, MouseClick, Qt::RightButton);
        EXPECT_EQ(game().sight({8, 8}), expected);
    }
}

TEST_F(MinesView, AnyTwoButtonsChordOnceWhicheverIsLetGoFirst) {
    chooseInMenu("Left Click Chords");
    const std::vector<Qt::MouseButton> buttons{Qt::LeftButton, Qt::RightButton, Qt::MiddleButton,
                                               Qt::BackButton};
    for (int pair = 0; pair < 32; ++pair) {
        const Qt::MouseButton first = buttons[pair % 4];
        const Qt::MouseButton second = buttons[pair / 4 % 4];
        if (first == second)
            continue;
        press(Qt::Key_F2);
        at({4, 4});
        at({4, 1}, MouseClick, Qt::RightButton);
        at({3, 0}, MousePress, first);
        at({3, 0}, MousePress, second);
        EXPECT_EQ(field().drawnSight({4, 0}), pressedSight);
        EXPECT_EQ(field().drawnSight({4, 1}), Sight::Flag);
        at({3, 0}, MouseRelease, pair < 16 ? first : second);
        at({8, 8}, MouseRelease, pair < 16 ? second : first);
        EXPECT_THAT(movesAfter(2), ElementsAre("chord 3 0")) << pair;
    }
}

TEST_F(MinesView, TheMiddleButtonChordsAndSoDoesTheLeftAsASetting) {
    at({4, 4});
    at({4, 1}, MouseClick, Qt::RightButton);
    at({3, 0});
    chooseInMenu("Left Click Chords");
    at({5, 2}, MouseClick, Qt::RightButton);
    at({4, 2});
    EXPECT_THAT(movesAfter(2), ElementsAre("chord 3 0", "flag 5 2"));
    at({4, 2}, MouseClick, Qt::MiddleButton);
    EXPECT_THAT(movesAfter(4), ElementsAre("chord 4 2"));
}

TEST_F(MinesView, TheOneAndAHalfClickFlagsAndChords) {
    at({4, 4});
    at({4, 1}, MousePress, Qt::RightButton);
    at({3, 0}, MouseMove);
    at({3, 0}, MousePress);
    at({3, 0}, MouseRelease);
    at({3, 0}, MouseRelease, Qt::RightButton);
    EXPECT_THAT(movesAfter(1), ElementsAre("flag 4 1", "chord 3 0"));
}

TEST_F(MinesView, CounterSmileyAndTimerStandLeftToRightAboveTheField) {
    const BoardView& board = minesPage.board();
    EXPECT_LT(board.counter().geometry().right(), board.smiley().x());
    EXPECT_LT(board.smiley().geometry().right(), board.timer().x());
    EXPECT_LT(board.smiley().geometry().bottom(), field().y());
    for (int index = 0; index < 15; ++index)
        at(game().size().cellAt(index), MouseClick, Qt::RightButton);
    EXPECT_EQ(board.counter().text(), "-5");
}

TEST_F(MinesView, TheTimerRunsFromTheFirstExposurePast999ToTheEnd) {
    pass(5000);
    at({4, 4});
    now += Milliseconds(1'234'567);
    EXPECT_TRUE(QTest::qWaitFor([&] { return minesPage.board().timer().text() == "1234"; }, 30'000));
    at({2, 5});
    pass(9000);
    EXPECT_EQ(minesPage.session().elapsed(now), Milliseconds(1'234'567));
}

TEST_F(MinesView, ARunningGameRepaintsOnlyItsTimer) {
    at({4, 4});
    pass(500);
    const PaintCounter counter;
    now += Milliseconds(600);
    EXPECT_TRUE(QTest::qWaitFor([&] { return counter.counts.contains(&minesPage.board().timer()); }, 30'000));
    EXPECT_FALSE(counter.counts.contains(field().viewport()));
}

TEST_F(MinesView, PausingMinimisingAndLeavingStopTheTimerAndHideTheBoard) {
    at({4, 4});
    pass(1000);
    const std::vector<std::function<void()>> ways{[&] { press(Qt::Key_P); },
                                                  [&] {
                                                      window->showMinimized();
                                                      processPendingEvents();
                                                      window->showNormal();
                                                  },
                                                  [&] {
                                                      press(Qt::Key_W, Qt::ControlModifier);
                                                      clickButton("Continue");
                                                  }};
    for (const auto& way : ways) {
        way();
        pass(60'000);
        EXPECT_EQ(minesPage.session().elapsed(now), Milliseconds(1000));
        EXPECT_EQ(pictureOf(field().viewport(), field().rectOf({3, 1})),
                  pictureOf(field().viewport(), field().rectOf({4, 1})));
        at({2, 5});
        EXPECT_FALSE(minesPage.session().paused());
        EXPECT_EQ(game().outcome(), Outcome::Playing) << "the click that resumes opens nothing";
    }
}

TEST_F(MinesView, TheSmileyShowsTheEndAndStartsANewGame) {
    at({4, 4});
    at({2, 5});
    pass(1000);
    Smiley& smiley = minesPage.board().smiley();
    EXPECT_EQ(smiley.mood(), Mood::Lost);
    EXPECT_NE(pictureOf(field().viewport(), field().rectOf({2, 5})),
              pictureOf(field().viewport(), field().rectOf({4, 1})));
    mouse(MouseClick, &smiley, smiley.rect().center());
    EXPECT_FALSE(game().started());
    winIn(1000);
    EXPECT_EQ(smiley.mood(), Mood::Won);
}

TEST_F(MinesView, TheResultLeavesTheLastMoveInViewAndEnterPlaysAgain) {
    window->resize(900, 600);
    for (const char* level : {"Beginner", "Expert"}) {
        chooseInMenu(level);
        at({4, 4});
        const Layout layout = layMines(game().deal());
        Cell last;
        forEachCell(layout.size(),
                    [&](Cell cell) { last = layout[cell] == mine && cell.x > last.x ? cell : last; });
        at(last);
        pass(1000);
        const auto* panel = shown<ui::Panel>();
        const QRect cell = field().rectOf(last).toRect();
        EXPECT_FALSE(
            panel->geometry().intersects(cell.translated(field().mapTo(panel->parentWidget(), QPoint()))));
        EXPECT_TRUE(panel->parentWidget()->rect().contains(panel->geometry()));
        EXPECT_FALSE(field().verticalScrollBar()->isVisible());
        at(last);
        press(Qt::Key_Return);
        EXPECT_FALSE(game().started());
    }
}

TEST_F(MinesView, CellsGrowWithTheWindowAndALargeBoardScrolls) {
    const int before = field().cellSide();
    window->resize(1600, 1000);
    processPendingEvents();
    EXPECT_GT(field().cellSide(), std::max(before, 54));
    chooseCustom("200", "200", "9000");
    EXPECT_EQ(field().cellSide(), 16);
    field().horizontalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    field().verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    at({199, 199});
    EXPECT_THAT(movesAfter(0), ElementsAre("open 199 199"));
}

TEST_F(MinesView, AnOpeningRipplesUnlessMotionIsReduced) {
    for (const bool reduced : {false, true}) {
        at({4, 4});
        const QImage atOnce = pictureOf(field().viewport());
        pass(250);
        const QImage settled = pictureOf(field().viewport());
        EXPECT_EQ(atOnce == settled, reduced);
        pass(1000);
        EXPECT_EQ(pictureOf(field().viewport()), settled);
        chooseInMenu("Reduce Motion");
        press(Qt::Key_N, Qt::ControlModifier);
    }
}

TEST_F(MinesView, PlaysByKeyboardWithAVisibleCursor) {
    const QImage plain = pictureOf(field().viewport(), field().rectOf({3, 4}));
    press(Qt::Key_Left);
    EXPECT_NE(pictureOf(field().viewport(), field().rectOf({3, 4})), plain);
    for (const int key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_F,
                          Qt::Key_Left, Qt::Key_Up, Qt::Key_Up, Qt::Key_Space})
        press(key);
    EXPECT_THAT(movesAfter(0), ElementsAre("open 4 4", "flag 4 1", "chord 3 0"));
    press(Qt::Key_N, Qt::ControlModifier);
    EXPECT_FALSE(game().started());
}

TEST_F(MinesView, TheHallOfFameKeepsTheThreeBestWithTheOlderOfEqualTimesFirst) {
    winAs("Ann", 5000);
    winAs("Bo", 5000);
    winAs("<i>Cy</i>", 4321);
    winIn(5000);
    EXPECT_EQ(shown<QLineEdit>(), nullptr);
    restart();
    enter();
    chooseInMenu("Hall of Fame");
    EXPECT_THAT(shownText(), testing::ContainsRegex("<i>Cy</i>.*4\\.321 s.*Ann.*Bo"));
    for (const QLabel* label : front()->findChildren<QLabel*>())
        EXPECT_EQ(label->textFormat(), Qt::PlainText);
    EXPECT_EQ(shown<QTabBar>()->count(), 3);
    mouse(MouseClick, shown<QTabBar>(), shown<QTabBar>()->tabRect(2).center());
    EXPECT_THAT(shownText(), Not(HasSubstr("Ann")));
    clickButton("OK");
    EXPECT_EQ(front(), window.get());
}

TEST_F(MinesView, TheLastNameIsFilledInAndCancelLeavesTheTimeOut) {
    winIn(3000);
    shown<QLineEdit>()->setText("Дарья 李");
    clickButton("OK");
    winIn(2000);
    EXPECT_EQ(shown<QLineEdit>()->text(), "Дарья 李");
    clickButton("Cancel");
    EXPECT_THAT(ranked(), ElementsAre("Дарья 李"));
    EXPECT_EQ(store->best(rankingOf("beginner"), 1).at(0).value, 3000);
}

TEST_F(MinesView, ATimeWhoseNameWasStillBeingTypedIsNotLost) {
    winIn(3000);
    type("Pam");
    restart();
    EXPECT_THAT(ranked(), ElementsAre("Pam"));
    EXPECT_THAT(shownText(), HasSubstr("Best on Beginner: 3.0 s"));
}

TEST_F(MinesView, NeitherALossNorADealOpenedByIdRanks) {
    at({4, 4});
    at({2, 5});
    window->open("mines11s212");
    processPendingEvents();
    EXPECT_NE(pictureOf(field().viewport(), field().rectOf({4, 4})),
              pictureOf(field().viewport(), field().rectOf({5, 4})));
    const Layout layout = layMines(game().deal());
    forEachCell(game().size(), [&](Cell cell) {
        if (layout[cell] != mine && game().sight(cell) == Sight::Covered)
            at(cell);
    });
    EXPECT_EQ(game().outcome(), Outcome::Won);
    EXPECT_THAT(ranked(), testing::IsEmpty());
}

TEST_F(MinesView, AnOpenHallOfFameTakesInANewTime) {
    winIn(3000);
    QDialog* hall = makeHallOfFame(&minesPage.page(), *store, game().deal());
    type("Late");
    press(Qt::Key_Return);
    hall->show();
    EXPECT_THAT(shownText(), HasSubstr("Late"));
}

TEST_F(MinesView, ResetScoresAsksFirst) {
    winAs("Ann", 5000);
    chooseInMenu("Hall of Fame");
    clickButton("Reset scores");
    press(Qt::Key_Return);
    EXPECT_THAT(ranked(), ElementsAre("Ann"));
    clickButton("Reset scores");
    clickButton("Reset");
    EXPECT_THAT(shownText(), Not(HasSubstr("Ann")));
    restart();
    EXPECT_THAT(ranked(), testing::IsEmpty());
}

TEST_F(MinesView, ExposingFlaggingLosingAndWinningSoundDifferent) {
    at({4, 4});
    std::set<std::vector<float>> sounds{effectOf([] {}), effectOf([&] {
                                            at({4, 0});
                                        }),
                                        effectOf([&] {
                                            at({4, 1}, MouseClick, Qt::RightButton);
                                        }),
                                        effectOf([&] {
                                            at({2, 5});
                                        })};
    chooseCustom("2", "2", "3");
    sounds.insert(effectOf([&] { at({0, 0}); }));
    EXPECT_EQ(sounds.size(), 5U);
}

} // namespace
} // namespace parlor::mines
