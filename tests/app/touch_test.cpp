#include "games/bubbles/view/fixture.h"
#include "games/code/view/fixture.h"
#include "games/mice/view/fixture.h"
#include "games/mines/view/fixture.h"

#include <QScrollBar>

namespace parlor {
namespace {

using testing::ElementsAre;

QPointingDevice* touchScreen() {
    static QPointingDevice* const screen = QTest::createTouchDevice();
    return screen;
}

/// Each finger goes from the first point of its pair to the second, in small steps.
void drag(QWidget* widget, const std::vector<std::pair<QPoint, QPoint>>& fingers) {
    constexpr int steps = 10;
    QWindow* window = widget->window()->windowHandle();
    for (int step = 0; step <= steps + 1; ++step) {
        auto event = QTest::touchEvent(window, touchScreen());
        for (int finger = 0; finger < std::ssize(fingers); ++finger) {
            const auto [from, to] = fingers[finger];
            const QPoint at =
                widget->mapTo(widget->window(), from + (to - from) * std::min(step, steps) / steps);
            step == 0 ? event.press(finger, at, window)
                      : (step > steps ? event.release(finger, at, window) : event.move(finger, at, window));
        }
    }
    test::processPendingEvents();
}

/// `meanwhile` runs while the finger is down.
void touch(QWidget* widget, QPointF at, const std::function<void()>& meanwhile = test::processPendingEvents) {
    QPointingDevice* screen = touchScreen();
    QWindow* window = widget->window()->windowHandle();
    const QPoint place = widget->mapTo(widget->window(), at.toPoint());
    QTest::touchEvent(window, screen).press(0, place, window);
    meanwhile();
    QTest::touchEvent(window, screen).release(0, place, window);
    test::processPendingEvents();
}

using mines::MinesView;

TEST_F(MinesView, AFingerOpensFlagsByStayingAndChords) {
    const auto tap = [this](Cell cell) { touch(field().viewport(), field().rectOf(cell).center(), [] {}); };
    tap({4, 4});
    touch(field().viewport(), field().rectOf({4, 1}).center(),
          [this] { EXPECT_TRUE(QTest::qWaitFor([this] { return game().counter() == 9; }, 40'000)); });
    tap({3, 0});
    EXPECT_THAT(movesAfter(0), ElementsAre("open 4 4", "flag 4 1", "chord 3 0"));
}

TEST_F(MinesView, OneButtonFlagsWhileTheFlagIsDown) {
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

TEST_F(MinesView, OnAPhoneOneFingerPansALargeBoardAndTwoZoomItWithoutAMove) {
    window->resize(app::smallestUpright);
    press(Qt::Key_3, Qt::ControlModifier);
    drag(field().viewport(), {{{250, 100}, {150, 100}}});
    EXPECT_NEAR(field().horizontalScrollBar()->value(), 100, 1);
    const int before = field().cellSide();
    drag(field().viewport(), {{{130, 100}, {80, 100}}, {{230, 100}, {280, 100}}});
    EXPECT_NEAR(field().cellSide(), 2 * before, 4);
    EXPECT_THAT(movesAfter(0), ElementsAre());
    press(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(field().cellSide(), before);
}

using mice::MiceView;

TEST_F(MiceView, OnAPhoneTwoThumbsRunAndJump) {
    window->resize(app::smallestUpright);
    press(Qt::Key_F2);
    mice::TouchKeys& keys = micePage.board().touchKeys();
    const auto placeOf = [&](ui::PadButton key) {
        return keys.mapTo(window.get(), keys.rectOf(key).center().toPoint());
    };
    QWindow* handle = window->windowHandle();
    QTest::QTouchEventSequence thumbs = QTest::touchEvent(handle, touchScreen(), false);
    thumbs.press(0, placeOf(ui::PadButton::Right), handle)
        .press(1, placeOf(ui::PadButton::South), handle)
        .commit();
    ticks(3);
    EXPECT_EQ(lastKeys(), "RJ");
    thumbs.stationary(0).release(1, placeOf(ui::PadButton::South), handle).commit();
    ticks(3);
    EXPECT_EQ(lastKeys(), "R");
    thumbs.release(0, placeOf(ui::PadButton::Right), handle).commit();
    ticks(3);
    EXPECT_EQ(lastKeys(), "-");
}

using bubbles::BubblesView;

TEST_F(BubblesView, ZoomedInAFingerPansAndPopsNothing) {
    window->resize(app::smallestUpright);
    touch(&board(), board().rectOf({0, 0}).center());
    const QPoint selected = board().rectOf({0, 0}).center().toPoint();
    const int before = board().width();
    bubblesPage.board().setZoom(2);
    EXPECT_GT(board().width(), before);
    const int top = board().y();
    drag(board().parentWidget(), {{selected, selected - QPoint(0, 40)}});
    EXPECT_EQ(board().y(), top - 40);
    EXPECT_EQ(bubblesPage.game().score(), 0);
}

TEST_F(BubblesView, TwoTapsPop) {
    touch(&board(), board().rectOf({0, 0}).center());
    EXPECT_EQ(bubblesPage.game().score(), 0);
    touch(&board(), board().rectOf({1, 0}).center());
    EXPECT_EQ(bubblesPage.game().score(), 2);
}

using code::CodeView;

TEST_F(CodeView, TapsBreakTheCode) {
    for (const char* key : {"B", "E", "C", "F", "OK"})
        touch(button(key), button(key)->rect().center());
    EXPECT_EQ(game().outcome(), Outcome::Won);
}

} // namespace
} // namespace parlor
