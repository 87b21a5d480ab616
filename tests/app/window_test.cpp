#include "support/window.h"
#include "ui/look/art_cache.h"

#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QSlider>
#include <QTabBar>

#include <set>

namespace parlor::app {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;
using App = WindowTest;

constexpr std::array games{"mines", "bubbles", "code", "mice"};
constexpr const char* tinyLevel = "Tiny <b>cave</b>\nE,E,E\nST,E,EN\nW,W,W,W\nW,W,W\n";

TEST_F(App, HomeHasACardForEachGameAndEachLeadsBackHome) {
    for (const char* title : {"Minesweeper", "Bubble Breaker", "Code Master", "The Blind Mice"})
        EXPECT_THAT(shownText(), HasSubstr(title));
    for (const char* game : games) {
        window->open(game);
        EXPECT_EQ(shown<Home>(), nullptr);
        press(Qt::Key_W, Qt::ControlModifier);
        EXPECT_NE(shown<Home>(), nullptr) << game;
        window->open(game);
        processPendingEvents();
        clickButton("Back to Home");
        EXPECT_NE(shown<Home>(), nullptr) << game;
    }
}

TEST_F(App, AGameThatIsLeftKeepsNoArt) {
    window->resize(1920, 1080);
    processPendingEvents();
    pictureOf(window.get());
    const std::int64_t atHome = ui::ArtCache::bytesInAll();
    for (const char* game : games) {
        window->open(game);
        pass(2000);
        pictureOf(window.get());
        EXPECT_GT(ui::ArtCache::bytesInAll(), 0) << game;
        window->showHome();
        processPendingEvents();
        pictureOf(window.get());
        EXPECT_EQ(ui::ArtCache::bytesInAll(), atHome) << game;
    }
}

TEST_F(App, AClickThatReachesAMenuAfterItClosedDoesNothing) {
    window->open("mines");
    QMenu* menu = window->menuBar()->actions().first()->menu();
    menu->popup({});
    const QRect all = menu->rect();
    menu->close();
    window->showHome();
    int triggered = 0;
    QObject::connect(menu, &QMenu::triggered, [&] { ++triggered; });
    for (int y = all.bottom(); y > 0; y -= 10)
        QTest::mouseClick(menu, Qt::LeftButton, {}, {all.center().x(), y});
    EXPECT_EQ(triggered, 0);
    EXPECT_NE(shown<Home>(), nullptr);
}

TEST_F(App, ALookAppliesAtOnceAndIsRemembered) {
    for (const ui::Look* look : ui::allLooks()) {
        chooseInMenu(look->name);
        EXPECT_EQ(pictureOf(window.get()).pixelColor(4, 300), look->ground);
        EXPECT_EQ(pictureOf(window->menuBar()).pixelColor(600, 8), look->card);
    }
    restart();
    EXPECT_EQ(ui::currentLook().key, "high-contrast");
    EXPECT_TRUE(menuAction("High Contrast")->isChecked());
}

TEST_F(App, TheDefaultLookFollowsTheSystem) {
    EXPECT_EQ(ui::currentLook().key, "day");
    window->appearance().setSystemLook({.dark = true});
    EXPECT_EQ(ui::currentLook().key, "night");
    EXPECT_FALSE(ui::motionReduced());
    window->appearance().setSystemLook({.dark = true, .highContrast = true, .reducedMotion = true});
    EXPECT_EQ(&ui::currentLook(), &ui::highContrastLook());
    EXPECT_TRUE(ui::motionReduced());
    chooseInMenu("Day");
    EXPECT_EQ(ui::currentLook().key, "day");
    window->appearance().setMotion(ui::Motion::Full);
    EXPECT_FALSE(ui::motionReduced());
}

TEST_F(App, TodayOpensHomeAtTheDaysDeals) {
    window->open("code");
    EXPECT_EQ(window->open("today"), std::nullopt);
    press(Qt::Key_Space);
    EXPECT_TRUE(minesPage.controller().day().has_value());
}

TEST_F(App, RemembersItsSizeAndGoesFullScreen) {
    window->resize(1000, 700);
    processPendingEvents();
    restart();
    EXPECT_EQ(window->size(), QSize(1000, 700));
    press(Qt::Key_F11);
    EXPECT_TRUE(window->isFullScreen());
}

TEST_F(App, EachGameFitsTheSmallestWindowInEveryLook) {
    window->resize(900, 600);
    for (const char* game : games) {
        window->open(game);
        for (const ui::Look* look : ui::allLooks()) {
            window->appearance().choose(look);
            processPendingEvents();
            for (const QWidget* widget : window->findChildren<QWidget*>())
                EXPECT_TRUE(!widget->isVisible() ||
                            widget->parentWidget()->rect().contains(widget->geometry()))
                    << game << ' ' << widget->metaObject()->className();
        }
        EXPECT_EQ(window->size(), QSize(900, 600));
    }
}

TEST_F(App, ATipShowsOnlyAtAGamesFirstStart) {
    window->open("bubbles");
    processPendingEvents();
    EXPECT_THAT(shownText(), HasSubstr("Click an area"));
    restart();
    window->open("bubbles");
    processPendingEvents();
    EXPECT_THAT(shownText(), Not(HasSubstr("Click an area")));
}

TEST_F(App, F1OpensTheIllustratedRulesOfTheCurrentGame) {
    for (int game = 0; game < 4; ++game) {
        window->open(games.at(game));
        press(Qt::Key_F1);
        ASSERT_NE(shown<QTabBar>(), nullptr);
        EXPECT_EQ(shown<QTabBar>()->currentIndex(), game);
        EXPECT_NE(shown<ui::Picture>(), nullptr);
        EXPECT_THAT(shownText(), HasSubstr("Controls"));
        EXPECT_FALSE(front()->isModal());
        press(Qt::Key_Escape);
    }
}

TEST_F(App, NoMnemonicOrShortcutClashes) {
    for (const char* game : games) {
        window->open(game);
        std::multiset<QString> keys;
        for (const QAction* menu : window->menuBar()->actions()) {
            keys.insert(QKeySequence::mnemonic(menu->text()).toString());
            for (const QAction* action : menu->menu()->actions()) {
                for (const QKeySequence& shortcut : action->shortcuts())
                    keys.insert(shortcut.toString());
                if (action->text().contains('&'))
                    keys.insert(menu->text() + QKeySequence::mnemonic(action->text()).toString());
            }
        }
        for (const QString& key : keys)
            EXPECT_EQ(keys.count(key), 1U) << game << ' ' << key.toStdString();
    }
}

TEST_F(App, MusicPlaysInEachGameAndStopsOnLeavingIt) {
    EXPECT_EQ(listen(1), 0);
    for (const char* game : games) {
        window->open(game);
        EXPECT_GT(listen(1), 0.02F) << game;
        press(Qt::Key_W, Qt::ControlModifier);
        listen(0.06);
        EXPECT_EQ(listen(1), 0) << game;
    }
}

TEST_F(App, OneKeyMutesAndTheTwoVolumesAreRemembered) {
    window->open("mines");
    press(Qt::Key_M, Qt::ControlModifier);
    EXPECT_EQ(listen(1), 0);
    chooseInMenu("Volume…");
    shown<QSlider>()->setFocus();
    press(Qt::Key_Left);
    restart();
    EXPECT_TRUE(menuAction("Mute")->isChecked());
    EXPECT_EQ(window->sound().volume(ui::Channel::Music), 65);
    EXPECT_EQ(window->sound().volume(ui::Channel::Effects), 80);
}

TEST_F(App, AnIdlePuzzleDrawsNothing) {
    for (const char* game : {"mines", "bubbles", "code"}) {
        window->open(game);
        pass(3000);
        const PaintCounter counter;
        pass(3000);
        EXPECT_TRUE(counter.counts.empty()) << game;
    }
}

TEST_F(App, AGameIdIsCopiedAndPasted) {
    window->open("mines");
    press(Qt::Key_Space);
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "mines11s212");
    window->showHome();
    press(Qt::Key_V, Qt::ControlModifier);
    ASSERT_TRUE(minesPage.shown());
    EXPECT_FALSE(minesPage.game().started());
    EXPECT_THAT(shownText(), HasSubstr("sets no record"));
}

TEST_F(App, ALevelOpensByArgumentByDropAndByOpen) {
    const std::string file = data.write("cave.csv", tinyLevel);
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(ui::qtext(file))});
    const std::vector<std::function<void()>> ways{
        [&] { window->open(file); },
        [&] {
            QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
            QDropEvent drop({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
            QApplication::sendEvent(window.get(), &enter);
            QApplication::sendEvent(window.get(), &drop);
        },
        [&] {
            press(Qt::Key_O, Qt::ControlModifier);
            type(file);
            press(Qt::Key_Return);
        }};
    for (const auto& way : ways) {
        restart();
        way();
        processPendingEvents();
        ASSERT_TRUE(micePage.shown());
        EXPECT_EQ(micePage.game().level().size(), (Size{3, 4}));
        EXPECT_THAT(shownText(), testing::AllOf(HasSubstr("Tiny <b>cave</b>"), HasSubstr("cave.csv: row 4")));
    }
}

TEST_F(App, WhatCannotBeOpenedIsExplainedAndLeavesTheGameAlone) {
    window->open("mines");
    press(Qt::Key_Space);
    for (const auto& [word, cause] : std::vector<std::pair<std::string, std::string>>{
             {data.write("bad.csv", "ST,EN\nW,X"), "bad.csv: row 2, column 2"},
             {data / "gone.csv", "Cannot read"},
             {"chess", "not a game ID, a file or one of the games"},
             {"mines11s213", "wrong or missing"},
             {IdWriter("chess", 1).finish(5).text(), "does not have"}}) {
        window->open(word);
        processPendingEvents();
        EXPECT_THAT(shownText(), HasSubstr(cause));
        ASSERT_TRUE(minesPage.shown());
        EXPECT_TRUE(minesPage.underWay());
    }
}

TEST_F(App, TellsOfADamagedStoreAndStarts) {
    window.reset();
    store.reset();
    data.write("parlor.db", std::string(5000, 'x'));
    restart();
    EXPECT_THAT(shownText(), testing::AllOf(HasSubstr("parlor-damaged-1.db"), HasSubstr("Minesweeper")));
}

} // namespace
} // namespace parlor::app
