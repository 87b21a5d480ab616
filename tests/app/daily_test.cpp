#include "games/mice/play/kind.h"
#include "games/mines/play/kind.h"
#include "support/window.h"

#include <QClipboard>
#include <QStyleOptionButton>

namespace parlor::app {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;

class Today : public WindowTest {
protected:
    static QString nameOf(const char* game) { return QString("Today's deal of ") + game; }
    void play(const char* game) {
        window->showHome();
        dealtOn_ = today;
        clickButton(nameOf(game));
    }
    QString standing(const char* game) {
        window->showHome();
        return button(nameOf(game))->accessibleDescription();
    }
    code::Code secret() const { return code::secretFor({}, seedsOf(dealtOn_, code::gameKey).nextSeed()); }
    void guess(const code::Code& symbols) const {
        type(code::codeText(symbols, {}, code::Notation::Letters));
        press(Qt::Key_Return);
    }
    void miss() const {
        code::Code wrong = secret();
        wrong[0] = (wrong[0] + 1) % 6;
        guess(wrong);
    }
    void winCode() {
        play("Code Master");
        guess(secret());
    }
    void nextDay() { today += std::chrono::days(1); }

private:
    Day dealtOn_;
};

TEST_F(Today, AFirstTryOutlastsARestartAndItsResultIsCopiedWithoutTheSecret) {
    EXPECT_FALSE(button("Copy Today's Result")->isEnabled());
    play("Code Master");
    EXPECT_THAT(shownText(), testing::AllOf(HasSubstr("Today's deal"), Not(HasSubstr("Assisted"))));
    miss();
    restart();
    EXPECT_EQ(standing("Code Master"), "Not finished");
    winCode();
    EXPECT_EQ(standing("Code Master"), "2 guesses");

    play("Code Master");
    EXPECT_THAT(shownText(), HasSubstr("Result\n2 guesses"));
    clickButton("Play Again");
    EXPECT_THAT(shownText(), HasSubstr("Assisted"));
    guess(secret());
    window->showHome();
    clickButton("Copy Today's Result");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "Parlor 2026-03-01 · Code Master: 2 guesses");
}

TEST_F(Today, TheStreakGrowsByTheDayWaitsForTodayAndEndsAfterAGap) {
    for (int day = 0; day < 3; ++day, nextDay())
        winCode();
    window->showHome();
    EXPECT_THAT(shownText(), HasSubstr("A streak of 3 days"));
    nextDay();
    window->showHome();
    EXPECT_THAT(shownText(), Not(HasSubstr("streak")));
}

TEST_F(Today, ADailyEndsOnItsOwnCardWhichSharesAndLeadsOn) {
    winCode();
    pass(1000);
    EXPECT_THAT(shownText(), HasSubstr("Streak\n1 day"));
    clickButton("Share");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                HasSubstr("Code Master · 2026-03-01\n1 guess"));
    clickButton("Next: Minesweeper");
    EXPECT_EQ(minesPage.view().dealId(), mines::kind().daily.deal(today));
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(shownText(), HasSubstr("It is a draw."));
}

TEST_F(Today, APastDayIsPlayedFromTheCalendarAndMarkedAsLate) {
    winCode();
    nextDay();
    play("Code Master");
    nextDay();
    window->showHome();
    clickButton("Calendar");
    EXPECT_THAT(shownText(), HasSubstr("Your streak: 0 days. Your best: 1 day."));
    press(Qt::Key_Left);
    clickButton("The deal of 2026-03-02: Code Master");
    guess(secret());
    pass(1000);
    EXPECT_THAT(shownText(), testing::AllOf(HasSubstr("It was played late"), HasSubstr("Streak\n0 days")));
}

TEST_F(Today, HelpOrASecondTryEarnsNoStreak) {
    play("Code Master");
    miss();
    press(Qt::Key_Z, Qt::ControlModifier);
    clickButton("Undo");
    guess(secret());
    EXPECT_EQ(standing("Code Master"), "1 guess, with help");
    nextDay();
    play("Code Master");
    miss();
    press(Qt::Key_F2);
    clickButton("Give Up");
    winCode();
    EXPECT_EQ(standing("Code Master"), "Given up");
    EXPECT_THAT(shownText(), Not(HasSubstr("streak")));
}

TEST_F(Today, AStrayKeyDoesNotEndATry) {
    play("Minesweeper");
    EXPECT_THAT(shownText(), HasSubstr("Today's deal"));
    press(Qt::Key_Space);
    press(Qt::Key_3, Qt::ControlModifier);
    EXPECT_THAT(shownText(), HasSubstr("Give up today's deal?"));
    press(Qt::Key_Return);
    EXPECT_EQ(minesPage.view().dealId(), mines::kind().daily.deal(today));
    EXPECT_NE(button("Intermediate"), nullptr);
    EXPECT_EQ(standing("Minesweeper"), "Not finished");
}

TEST_F(Today, ATryThatEndsAfterMidnightCountsForItsOwnDay) {
    play("Code Master");
    miss();
    nextDay();
    guess(secret());
    EXPECT_EQ(standing("Code Master"), "Four places");
    EXPECT_THAT(shownText(), HasSubstr("A streak of 1 day"));
}

TEST_F(Today, LeavesTheCardsRoomForContinueInTheSmallestWindow) {
    window->resize(900, 600);
    play("Minesweeper");
    press(Qt::Key_Space);
    window->showHome();
    processPendingEvents();
    const auto placeOf = [&](const QWidget* widget) {
        return QRect(widget->mapTo(window.get(), QPoint()), widget->size());
    };
    const QAbstractButton* resume = button("Continue");
    for (const QWidget* other : resume->parentWidget()->findChildren<QWidget*>())
        if (other != resume && (other->inherits("QLabel") || other->inherits("QPushButton"))) {
            EXPECT_FALSE(placeOf(other).intersects(placeOf(resume)));
        }
}

TEST_F(Today, LookingAtADealSpendsNoTry) {
    play("Minesweeper");
    play("Minesweeper");
    EXPECT_THAT(shownText(), Not(HasSubstr("Assisted")));
    EXPECT_EQ(minesPage.view().dealId(), mines::kind().daily.deal(today));
}

TEST_F(Today, ALockedLevelIsOpenForItsTimeTrialAndRestartingItEndsTheTry) {
    const auto run = [&] {
        hold(Qt::Key_D);
        now += Milliseconds(200);
        micePage.board().advance();
        letGo(Qt::Key_D);
    };
    play("The Blind Mice");
    EXPECT_EQ(micePage.view().dealId(), mice::kind().daily.deal(today));
    EXPECT_THAT(shownText(), HasSubstr("Today's deal"));
    run();
    press(Qt::Key_R);
    clickButton("Give Up");
    run();
    EXPECT_THAT(shownText(), Not(HasSubstr("Today's deal")));
    EXPECT_EQ(standing("The Blind Mice"), "Given up");
}

} // namespace
} // namespace parlor::app
