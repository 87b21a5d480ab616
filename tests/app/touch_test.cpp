#include "games/bubbles/view/fixture.h"
#include "games/code/view/fixture.h"
#include "games/mines/view/fixture.h"

namespace parlor {
namespace {

using testing::ElementsAre;

/// `meanwhile` runs while the finger is down.
void touch(QWidget* widget, QPointF at, const std::function<void()>& meanwhile = test::settle) {
    static QPointingDevice* const screen = QTest::createTouchDevice();
    QWindow* window = widget->window()->windowHandle();
    const QPoint place = widget->mapTo(widget->window(), at.toPoint());
    QTest::touchEvent(window, screen).press(0, place, window);
    meanwhile();
    QTest::touchEvent(window, screen).release(0, place, window);
    test::settle();
}

using mines::MinesScreen;

TEST_F(MinesScreen, AFingerOpensFlagsByStayingAndChords) {
    const auto tap = [this](Cell cell) { touch(field().viewport(), field().rectOf(cell).center(), [] {}); };
    tap({4, 4});
    touch(field().viewport(), field().rectOf({4, 1}).center(),
          [this] { EXPECT_TRUE(QTest::qWaitFor([this] { return game().counter() == 9; }, 40'000)); });
    tap({3, 0});
    EXPECT_THAT(movesAfter(0), ElementsAre("open 4 4", "flag 4 1", "chord 3 0"));
}

TEST_F(MinesScreen, OneButtonFlagsWhileTheFlagIsDown) {
    at({4, 4});
    clickButton("Clicks Flag");
    at({4, 1});
    at({3, 0});
    at({8, 8});
    at({8, 8});
    clickButton("Clicks Flag");
    at({2, 5});
    EXPECT_THAT(movesAfter(1), ElementsAre("flag 4 1", "chord 3 0", "flag 8 8", "flag 8 8", "open 2 5"));
}

using bubbles::BubblesScreen;

TEST_F(BubblesScreen, TwoTapsPop) {
    touch(&board(), board().rectOf({0, 0}).center());
    EXPECT_EQ(screen->game().score(), 0);
    touch(&board(), board().rectOf({1, 0}).center());
    EXPECT_EQ(screen->game().score(), 2);
}

using code::CodeScreen;

TEST_F(CodeScreen, TapsBreakTheCode) {
    for (const char* key : {"B", "E", "C", "F", "OK"})
        touch(button(key), button(key)->rect().center());
    EXPECT_EQ(game().outcome(), Outcome::Won);
}

} // namespace
} // namespace parlor
