#include "games/bubbles/view/bubble_art.h"
#include "games/bubbles/view/fixture.h"
#include "games/bubbles/words/words.h"

#include <numeric>

namespace parlor::bubbles {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;

TEST_F(BubblesView, AClickSelectsAndOutlinesAndASecondAnywhereInTheAreaPops) {
    const QImage before = pictureOf(&board(), board().rectOf({5, 4}));
    at({5, 3});
    EXPECT_EQ(figures(), "Score 0; Selection Points 12; High Score 0; ");
    EXPECT_NE(pictureOf(&board(), board().rectOf({5, 4})), before);
    at({7, 4});
    EXPECT_EQ(figures(), "Score 12; Selection Points 0; High Score 0; ");
}

TEST_F(BubblesView, AnotherAreaTakesTheSelectionAndALoneBubbleOrGapClearsIt) {
    at({5, 3});
    at({0, 0});
    EXPECT_THAT(board().selection(), testing::ElementsAre(Cell{0, 0}, Cell{1, 0}));
    at({2, 0});
    EXPECT_TRUE(board().selection().empty());
    at({0, 0}, QTest::MouseDClick);
    at({5, 3});
    at({0, 0});
    EXPECT_TRUE(board().selection().empty());
}

TEST_F(BubblesView, AsASettingHoveringSelectsAndOneClickPops) {
    at({5, 3}, QTest::MouseMove);
    EXPECT_TRUE(board().selection().empty());
    chooseInMenu("Pop with One Click");
    at({5, 4}, QTest::MouseMove);
    EXPECT_EQ(board().selection().size(), 4U);
    at({5, 4});
    EXPECT_EQ(bubblesPage.game().score(), 12);
}

TEST_F(BubblesView, WithOneClickADoubleClickNeverPopsWhatFellIntoPlace) {
    chooseInMenu("Pop with One Click");
    for (int index = 131; index >= 0; --index) {
        const Cell cell = bubblesPage.game().board().size().cellAt(index);
        Game model = bubblesPage.game();
        if (model.refusal(cell) || (model.play(cell), model.refusal(cell)))
            continue;
        at(cell, QTest::MouseDClick);
        EXPECT_EQ(bubblesPage.game().score(), model.score());
        return;
    }
    FAIL() << "this board has no such cell";
}

TEST_F(BubblesView, BubblesFallWithinAQuarterSecond) {
    at({5, 3}, QTest::MouseDClick);
    pass(100);
    const QImage falling = pictureOf(&board(), board().rectOf({7, 1}));
    pass(150);
    EXPECT_FALSE(board().animating());
    EXPECT_NE(pictureOf(&board(), board().rectOf({7, 1})), falling);
}

TEST_F(BubblesView, ClicksDuringTheAnimationAllLandAndTheEndShowsABanner) {
    const int expected = playOut();
    EXPECT_EQ(bubblesPage.game().score(), expected);
    EXPECT_THAT(shownText(), HasSubstr(bannerText(bannerFor(expected, {}))));
    EXPECT_THAT(bannerText(Banner::QuiteGood), HasSubstr("quite good"));
    EXPECT_THAT(bannerText(Banner::Outstanding), HasSubstr("outstanding"));
    press(Qt::Key_Return);
    EXPECT_EQ(bubblesPage.game().score(), 0);
}

TEST_F(BubblesView, OnlyAFinishedBetterGameReplacesTheHighScoreWhichOutlastsTheRun) {
    at({5, 3}, QTest::MouseDClick);
    clickButton("New Game");
    EXPECT_THAT(figures(), HasSubstr("High Score 0;"));
    const std::string best = std::to_string(playOut());
    EXPECT_THAT(shownText(), HasSubstr("A new high score!"));
    restart();
    EXPECT_THAT(shownText(), HasSubstr("High score: " + best));
    enter();
    playOut();
    EXPECT_THAT(figures(), HasSubstr("High Score " + best));
    EXPECT_THAT(shownText(), Not(HasSubstr("A new high score!")));
}

TEST_F(BubblesView, ADealOpenedByIdSetsNoHighScore) {
    window->open("bubbles10bc51s");
    pass(1000);
    EXPECT_GT(playOut(), 0);
    EXPECT_THAT(figures(), HasSubstr("High Score 0;"));
}

TEST_F(BubblesView, PlaysByKeyboardWithAVisibleCursor) {
    const QImage before = pictureOf(&board(), board().rectOf({5, 4}));
    press(Qt::Key_Up);
    press(Qt::Key_Up);
    EXPECT_NE(pictureOf(&board(), board().rectOf({5, 4})), before);
    press(Qt::Key_Space);
    EXPECT_EQ(board().selection().size(), 4U);
    press(Qt::Key_Space);
    EXPECT_EQ(bubblesPage.game().score(), 12);
    press(Qt::Key_F2);
    EXPECT_EQ(bubblesPage.game().score(), 0);
}

TEST_F(BubblesView, ABiggerAreaSoundsBigger) {
    const auto energyOf = [&](Cell cell) {
        at(cell);
        const std::vector<float> samples = effectOf([&] { at(cell); });
        return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    };
    const double two = energyOf({0, 0});
    EXPECT_GT(two, 1);
    EXPECT_GT(energyOf({5, 3}), two * 1.5);
}

TEST(BubbleArt, EachColourHasItsOwnSymbol) {
    ui::Look grey = ui::dayLook();
    grey.pieces.fill(Qt::darkGray);
    std::vector<QImage> pictures;
    for (Colour colour = 1; colour <= mostGivenColours; ++colour) {
        QImage picture(32, 32, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        paintBubble(painter, picture.rect(), colour, grey);
        painter.end();
        EXPECT_EQ(std::ranges::count(pictures, picture), 0);
        pictures.push_back(picture);
    }
}

} // namespace
} // namespace parlor::bubbles
