#include "games/mice/formats/level_csv.h"
#include "support/levels.h"
#include "support/window.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>

namespace parlor::app {
namespace {

using namespace test;
using testing::HasSubstr;

const std::string twoGames = "HHHHH\nH121H\nH212H\nHHHHH";

class Paste : public WindowTest {
protected:
    void paste(const std::string& text) const {
        QGuiApplication::clipboard()->setText(ui::qtext(text));
        press(Qt::Key_V, Qt::ControlModifier);
    }
    void drop(const QMimeData& dropped) const {
        QDragEnterEvent entering({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &entering);
        QDropEvent dropping({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &dropping);
        processPendingEvents();
    }
};

TEST_F(Paste, APositionWithNoHeaderAsksForItsMinesAndStaysInMinesweeper) {
    clickButton("Beginner");
    paste(twoGames);
    EXPECT_THAT(shownText(), HasSubstr("How many mines?"));
    type("14");
    press(Qt::Key_Return);
    ASSERT_NE(front(), window.get());
    press(Qt::Key_A, Qt::ControlModifier);
    type("5");
    press(Qt::Key_Return);
    EXPECT_EQ(front(), window.get()) << shownText();
    EXPECT_EQ(minesPage.game().deal().board, (mines::Board{{5, 4}, 5}));
}

TEST_F(Paste, WhatFitsTwoGamesGetsAQuestion) {
    paste(twoGames);
    EXPECT_THAT(shownText(), HasSubstr("Which game is it for?"));
    clickButton("Bubble Breaker");
    EXPECT_EQ(bubblesPage.game().board().size(), (Size{5, 4}));
    window->showHome();
    paste(twoGames);
    clickButton("Minesweeper");
    EXPECT_THAT(shownText(), HasSubstr("How many mines?"));
}

TEST_F(Paste, AMessageALevelAndADroppedLinkOpen) {
    paste("beat me! mines11s212 :)");
    EXPECT_EQ(minesPage.session().id().text(), "mines11s212");
    paste(mice::levelCsv(drawnLevel({"....", "@..$", "####"})));
    EXPECT_TRUE(micePage.shown());
    QMimeData link;
    link.setUrls({QUrl("https://example.org/?b=0302&m=gg")});
    drop(link);
    EXPECT_EQ(minesPage.game().deal().board, (mines::Board{{3, 2}, 2}));
    window->open("5x7:1,1,m1787a7ca6");
    EXPECT_EQ(minesPage.game().deal().first, (Cell{1, 1}));
    chooseInMenu("Copy Board as a ZiNi Link");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("?b=0507&m="));
}

TEST_F(Paste, APictureAndProseAreRefusedByName) {
    QMimeData picture;
    picture.setImageData(QImage(4, 4, QImage::Format_RGB32));
    drop(picture);
    EXPECT_THAT(shownText(), HasSubstr("This is a picture"));
    paste("see you soon");
    EXPECT_THAT(shownText(), HasSubstr(R"("see you soon" is no game ID, board)"));
}

TEST_F(Paste, ParlorsGuessesTakeAnswersInEveryNotation) {
    window->open("code");
    chooseInMenu("Parlor Guesses");
    const auto answer = [this](const std::function<void()>& give) {
        press(Qt::Key_F2);
        EXPECT_TRUE(QTest::qWaitFor([this] { return shownText().find("Your answer?") != std::string::npos; },
                                    60'000));
        give();
        press(Qt::Key_Return);
        return codePage.game().rows().empty() ? "none" : code::answerText(codePage.game().rows()[0].answer);
    };
    for (const char* keys : {"1a2b", "bww", "1b2w", "oxx", "1,2"}) {
        EXPECT_EQ(answer([&] { type(keys); }), "1,2") << keys;
        EXPECT_EQ(answer([&] { paste(keys); }), "1,2") << keys;
    }
    EXPECT_EQ(answer([&] { type("2b"); }), "none");
    EXPECT_THAT(shownText(), HasSubstr("Write 2B0W or 0A2B"));
}

} // namespace
} // namespace parlor::app
