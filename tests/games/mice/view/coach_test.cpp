#include "games/mice/formats/campaign.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/fixture.h"
#include "ui/system/desktop/sdl.h"

#include <QMenu>

#include <SDL.h>

namespace parlor::mice {
namespace {

using namespace test;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class MiceCoach : public MiceView {
protected:
    void think() const {
        ASSERT_TRUE(QTest::qWaitFor(
            [&] { return !micePage.thinking() && !micePage.view().coach()->watchingForDeadEnd(); }, 120'000));
        processPendingEvents();
    }
    Record lastGame() const {
        return store::History(*store).load(store::History(*store).list({}).at(0).number);
    }
};

TEST_F(MiceCoach, ShowMeRunsAGhostToTheEndWhileTheMouseWaits) {
    clickButton("Play");
    perform("R*20");
    press(Qt::Key_H);
    clickButton("Show Me");
    think();
    ASSERT_TRUE(micePage.board().demonstrating());
    const Trail path = micePage.board().overlay().coachPath;
    EXPECT_EQ(path.front().place, micePage.board().scene().mousePlace(1));
    EXPECT_LT(path.back().place.x(), 3);
    ticks(static_cast<int>(path.size()) + 30);
    EXPECT_FALSE(micePage.board().demonstrating());
    EXPECT_EQ(run().ticks(), 20);
    perform("R*5");
    EXPECT_EQ(run().ticks(), 25);
    EXPECT_THAT(shownText(), HasSubstr("Assisted"));
}

TEST_F(MiceCoach, ShowMeCostsNothingWhereItFindsNoWay) {
    openLevel({"....#..", "@...#.$", "#######"});
    perform("R*5");
    press(Qt::Key_H);
    clickButton("Show Me");
    think();
    EXPECT_THAT(shownText(), HasSubstr("No way on"));
    EXPECT_FALSE(micePage.controller().record().assisted);
}

TEST_F(MiceCoach, ADeadEndIsNoticedAndOffersARestart) {
    openLevel({"..........", "..........", "..........", "@........$", "###..#####", "###..#####",
               "###..#####", "###..#####", "###..#####", "##########"});
    perform("R*30 -*90");
    think();
    EXPECT_THAT(shownText(), HasSubstr("No way on"));
    press(Qt::Key_Return);
    perform("L -*119");
    think();
    EXPECT_EQ(run().ticks(), 120);
    EXPECT_FALSE(micePage.session().paused());
}

TEST_F(MiceCoach, AWinEarnsAMedalAGhostAndAReview) {
    clickButton("Play");

    perform(inputsText(builtInRoute(1)));
    EXPECT_THAT(shownText(), HasSubstr("Gold medal!"));
    const int time = run().ticks();
    pass(500);
    clickButton("Review");
    think();
    EXPECT_THAT(shownText(), AllOf(HasSubstr("The coach's time"), HasSubstr("Hearts lost\n0")));
    press(Qt::Key_Home);
    EXPECT_THAT(shownText(), HasSubstr("Review: 0:00.0 to"));
    EXPECT_FALSE(micePage.board().overlay().ownPath.empty());

    clickButton("Menu");
    clickButton("Level Select");
    EXPECT_THAT(button("Level 1: Intro")->accessibleDescription().toStdString(), HasSubstr("Gold"));
    clickButton("Level 1: Intro");
    EXPECT_EQ(std::ssize(micePage.board().overlay().ghost), time + 1);
    chooseInMenu("Race My Best Run");
    EXPECT_TRUE(micePage.board().overlay().ghost.empty());
}

TEST_F(MiceCoach, AssistsSlowTheGameAndSpareHeartsAndUnlockButDoNotRank) {
    chooseInMenu("No Damage");
    openLevel({".....", "@^^^$", "#####"});
    perform("R*60");
    EXPECT_EQ(run().hearts(), mostHearts);
    Record record = lastGame();
    EXPECT_EQ(flawOf(record, std::array{kind()}), std::nullopt);
    record.assisted = false;
    EXPECT_THAT(flawOf(record, std::array{kind()}).value_or(""), HasSubstr("not marked as assisted"));

    chooseInMenu("No Damage");
    chooseInMenu("50% Speed");
    press(Qt::Key_F2);
    std::vector<Input> slowly = builtInRoute(1);
    for (Input& input : slowly)
        input.ticks *= 2;
    perform(inputsText(slowly) + " -*2");
    EXPECT_EQ(run().outcome(), Outcome::Won);
    EXPECT_EQ(storedProgress(*store), (Progress{2, 0}));
    EXPECT_THAT(shownText(), Not(HasSubstr("medal!")));
}

TEST_F(MiceCoach, AReboundKeyGoesByItsPlaceAndShowsItsOwnName) {
    chooseInMenu("Keys…");
    clickButton("Restart");
    button("Restart")->setFocus();
    sendKey(QEvent::KeyPress, Qt::Key_M, 47); // Where a US keyboard has ";" and a French one M.
    EXPECT_EQ(button("Restart")->text(), "M");
    clickButton("OK");
    clickButton("Play");
    perform("R*10");
    press(Qt::Key_R);
    EXPECT_EQ(run().ticks(), 10);
    sendKey(QEvent::KeyPress, Qt::Key_M, 47);
    EXPECT_EQ(run().ticks(), 0);
}

#define PARLOR_SDL(function) ui::loadSdl().find<decltype(function)>(#function)

TEST_F(MiceCoach, AGamepadThatIsPluggedInLaterWorksMenusAndPlayAndLetsGoWhenPulled) {
    window->showHome();
    window->gamepads().start();
    ASSERT_TRUE(QTest::qWaitFor(
        [] { return ui::lockSdl() && PARLOR_SDL(SDL_WasInit)(SDL_INIT_GAMECONTROLLER) != 0; }, 60'000));
    const int device = PARLOR_SDL(SDL_JoystickAttachVirtual)(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = PARLOR_SDL(SDL_JoystickOpen)(device);
    ASSERT_NE(pad, nullptr);
    const auto until = [&](const std::function<bool()>& done) {
        return QTest::qWaitFor(
            [&] {
                if (micePage.underWay())
                    ticks(1);
                return done();
            },
            30'000);
    };
    const auto pushUntil = [&](SDL_GameControllerButton which, const std::function<bool()>& done) {
        PARLOR_SDL(SDL_JoystickSetVirtualButton)(pad, which, 1);
        EXPECT_TRUE(until(done)) << which;
        PARLOR_SDL(SDL_JoystickSetVirtualButton)(pad, which, 0);
    };
    const auto focusIs = [&](const QString& name) {
        return [=, this] { return button(name) != nullptr && button(name)->hasFocus(); };
    };

    pushUntil(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, focusIs("Level Select"));
    pushUntil(SDL_CONTROLLER_BUTTON_A, focusIs("Level 1: Intro"));
    pushUntil(SDL_CONTROLLER_BUTTON_B, focusIs("Play"));
    pushUntil(SDL_CONTROLLER_BUTTON_A, [&] { return micePage.underWay(); });
    pushUntil(SDL_CONTROLLER_BUTTON_B, [&] { return run().mouse().speedY < 0; });
    pushUntil(SDL_CONTROLLER_BUTTON_START, [&] { return micePage.session().paused(); });
    pushUntil(SDL_CONTROLLER_BUTTON_BACK, [] { return QApplication::activePopupWidget() != nullptr; });
    QApplication::activePopupWidget()->close();
    clickButton("Resume");

    PARLOR_SDL(SDL_JoystickSetVirtualAxis)(pad, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    EXPECT_TRUE(until([&] { return lastKeys() == "L"; }));
    PARLOR_SDL(SDL_JoystickDetachVirtual)(device);
    EXPECT_TRUE(until([&] { return lastKeys() == "-"; }));
}

} // namespace
} // namespace parlor::mice
