#include "games/mice/formats/campaign.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/fixture.h"

#include <QScreen>

namespace parlor::mice {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(MiceView, EachKeyDoesItsJobEvenForATapShorterThanATick) {
    clickButton("Play");
    for (const auto& [key, meaning] : {std::pair{Qt::Key_A, "L"},
                                       {Qt::Key_D, "R"},
                                       {Qt::Key_Left, "L"},
                                       {Qt::Key_Right, "R"},
                                       {Qt::Key_W, "J"},
                                       {Qt::Key_S, "D"},
                                       {Qt::Key_Up, "J"},
                                       {Qt::Key_Down, "D"},
                                       {Qt::Key_Space, "J"}}) {
        press(key);
        ticks(1);
        EXPECT_EQ(lastKeys(), meaning);
        ticks(1);
        EXPECT_EQ(lastKeys(), "-");
    }
    press(Qt::Key_R);
    EXPECT_EQ(run().ticks(), 0);
}

TEST_F(MiceView, LetterKeysGoByPositionAndRepeatsDoNotLetGo) {
    clickButton("Play");
    perform("D");
    sendKey(QEvent::KeyPress, Qt::Key_A, 24); // On AZERTY, A lies where Q does elsewhere, and Q where A does.
    ticks(1);
    EXPECT_EQ(lastKeys(), "-");
    sendKey(QEvent::KeyPress, Qt::Key_Q, 38);
    ticks(1);
    sendKey(QEvent::KeyRelease, Qt::Key_Q, 38, true);
    ticks(1);
    EXPECT_EQ(lastKeys(), "L");
    sendKey(QEvent::KeyPress, Qt::Key_R, 39); // On Colemak, R lies where S does elsewhere.
    ticks(1);
    EXPECT_EQ(lastKeys(), "LD");
}

TEST_F(MiceView, FramesThatPaintOnlyTheChangesAddUpToTheWholePicture) {
    // The narrow window scrolls.
    for (const auto& [level, size] :
         {std::pair{3, QSize(900, 600)}, {8, {900, 600}}, {2, {360, 520}}, {15, {900, 600}}}) {
        window->resize(size);
        window->open(idOf(builtInLevel(level)).text());
        QWidget& board = micePage.board();
        for (const Input& input : builtInRoute(level)) {
            for (const auto& [held, key] : keysOf(input))
                held ? hold(key) : letGo(key);
            for (int tick = 0; tick < input.ticks; ++tick) {
                ticks(1);
                processPendingEvents();
            }
            const QRect area(board.mapTo(&*window, QPoint()), board.size());
            const QImage shown = window->screen()->grabWindow(window->winId()).copy(area).toImage();
            const QImage whole = window->grab(area).toImage().convertedTo(shown.format());
            ASSERT_TRUE(run().outcome() == Outcome::Won || shown == whole)
                << "Level " << level << ", tick " << run().ticks();
        }
        EXPECT_EQ(run().outcome(), Outcome::Won);
        perform("-");
    }
}

TEST_F(MiceView, TheHudIsPaintedAgainForALetterAndForAHeartAlsoWithNoMotion) {
    chooseInMenu("Reduce Motion");
    openLevel({"..........", "@.J..^...$", "##########"});
    for (const char* inputs : {"D*2", "R*20", "R*25"}) {
        perform(inputs);
        processPendingEvents();
        const QRect area(micePage.board().mapTo(&*window, QPoint()), micePage.board().size());
        const QImage shown = window->screen()->grabWindow(window->winId()).copy(area).toImage();
        EXPECT_EQ(shown, window->grab(area).toImage().convertedTo(shown.format())) << inputs;
    }
    EXPECT_EQ(std::pair(run().bank(), run().hearts()), std::pair(std::string("J"), 2));
}

TEST_F(MiceView, NoTipHidesASpikeOrASnake) {
    for (int number = 1; number <= builtInCount(); ++number) {
        window->open(idOf(builtInLevel(number)).text());
        const Scene& scene = micePage.board().scene();
        const Level& level = run().level();
        constexpr int side = 20;
        const QRect view(0, 0, scene.window().width * side, scene.window().height * side);
        const QRectF band = bannerBand(view, scene.quietestPlace(view));
        forEachCell(scene.window(), [&](Cell cell) {
            const Tile tile =
                level[{cell.x + qFloor(scene.camera().x()), cell.y + qFloor(scene.camera().y())}];
            EXPECT_FALSE((tile == Tile::Spike || tile == Tile::SnakeSpawn) &&
                         band.intersects(QRectF(0, cell.y * side, side, side)))
                << number;
        });
    }
}

TEST_F(MiceView, TheBackdropMovesMoreSlowlyThanTheLevel) {
    std::vector<std::string> rows(22, std::string(120, '.'));
    rows.insert(rows.end(), {'@' + std::string(118, '.') + '$', std::string(120, '#')});
    openLevel(rows);
    const QRect sky = micePage.board().levelRect().toRect().adjusted(0, 100, 0, -100);
    const QImage before = pictureOf(&micePage.board(), sky);
    perform("R*400");
    const QImage after = pictureOf(&micePage.board(), sky);
    const auto part = [&](const QImage& picture, int left) {
        return picture.copy(left, 0, sky.width() / 2, sky.height());
    };
    int shift = 0;
    while (shift < sky.width() / 2 && part(before, 10 + shift) != part(after, 10))
        ++shift;
    EXPECT_GT(shift, 0);
    EXPECT_LT(shift, micePage.board().scene().camera().x() * sky.width() / screenSize.width / 2);
}

TEST_F(MiceView, ASecondIsSixtyTicksAtAnyFrameRate) {
    for (const int frameMs : {4, 25, 125}) {
        press(Qt::Key_F2);
        press(Qt::Key_Down);
        for (int passed = 0; passed < 2000; passed += frameMs) {
            now += Milliseconds(frameMs);
            micePage.board().advance();
        }
        EXPECT_EQ(run().ticks(), 120) << frameMs;
    }
}

TEST_F(MiceView, DrawingMovesBetweenTicks) {
    clickButton("Play");
    perform("R*8");
    const Scene& scene = micePage.board().scene();
    EXPECT_NEAR(scene.mousePlace(0.5).x() * tileSide, run().mouse().x - 2 * pixel, 1e-6);
    EXPECT_EQ(scene.mouseSprite().pose, Pose::Run);
    const QImage onTheTick = pictureOf(&micePage.board());
    now += Milliseconds(12);
    micePage.board().advance();
    EXPECT_EQ(run().ticks(), 8);
    EXPECT_NE(pictureOf(&micePage.board()), onTheTick);
}

TEST_F(MiceView, APauseCostsNothingAndOffersResumeRestartAndMenu) {
    clickButton("Play");
    perform("D*30");
    press(Qt::Key_Escape);
    pass(60'000);
    QStringList offered;
    for (const QPushButton* each : shown<ui::Panel>()->findChildren<QPushButton*>())
        offered.append(each->text());
    EXPECT_THAT(offered, ElementsAre("Resume", "Restart", "Show Me", "Menu"));
    press(Qt::Key_Return);
    ticks(6);
    EXPECT_EQ(run().score().total(), 13'000 - 6);
    for (const int key : {Qt::Key_Escape, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
        press(key);
    EXPECT_NE(shown<MainMenu>(), nullptr);
}

TEST_F(MiceView, PausesAndRestartsByThePuzzlesKeysToo) {
    clickButton("Play");
    perform("D*30");
    press(Qt::Key_P);
    EXPECT_TRUE(micePage.session().paused());
    press(Qt::Key_P);
    EXPECT_FALSE(micePage.session().paused());
    press(Qt::Key_R, Qt::ControlModifier);
    EXPECT_EQ(run().ticks(), 0);
}

TEST_F(MiceView, StatisticsNameAnOwnLevelByItsTitleAndEscapeLeavesThem) {
    window->open(data.write("R&D.csv", levelCsv(test::drawnLevel({"....", "@.$.", "####"}))));
    hold(Qt::Key_D);
    ticks(60);
    letGo(Qt::Key_D);
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_THAT(window->findChildren<QPushButton*>(),
                testing::Contains(testing::Truly([](const QPushButton* each) {
                    return each->text().startsWith("R&&D.csv · Own level");
                })));
    press(Qt::Key_Escape);
    EXPECT_EQ(window->windowTitle(), "The Blind Mice - Parlor");
}

TEST_F(MiceView, ThePausePanelKeepsItsSizeOnALowLevel) {
    openLevel({std::string(40, '.'), "@" + std::string(38, '.') + "$", std::string(40, '#')});
    press(Qt::Key_Escape);
    for (const QPushButton* each : shown<ui::Panel>()->findChildren<QPushButton*>())
        EXPECT_EQ(each->height(), each->sizeHint().height());
}

TEST_F(MiceView, LosingFocusPausesAndReleasesAllKeys) {
    clickButton("Play");
    hold(Qt::Key_D);
    ticks(2);
    QWidget other;
    other.show();
    other.activateWindow();
    processPendingEvents();
    EXPECT_TRUE(micePage.session().paused());
    other.close();
    press(Qt::Key_Escape);
    ticks(1);
    EXPECT_EQ(lastKeys(), "-");
}

TEST_F(MiceView, TheLevelKeepsItsShapeBelowTheHud) {
    clickButton("Play");
    for (const QSize size : {QSize(900, 600), QSize(1920, 1080), QSize(1000, 1400)}) {
        window->resize(size);
        processPendingEvents();
        const QRectF level = micePage.board().levelRect();
        EXPECT_DOUBLE_EQ(level.width() / level.height(), 40.0 / 24);
        EXPECT_GE(level.top(), 40);
        EXPECT_GT(std::max(level.width() / size.width(), level.height() / size.height()), 0.6);
    }
}

TEST_F(MiceView, ALargerLevelScrollsWithTheMouse) {
    openLevel({std::string(100, '.'), "@" + std::string(98, '.') + "$", std::string(100, '#')});
    EXPECT_EQ(micePage.board().scene().window(), (Size{40, 3}));
    perform("R*480");
    pictureOf(&micePage.board());
    EXPECT_NEAR(micePage.board().scene().camera().x(), run().mouseTile().x - 24, 2);
}

TEST_F(MiceView, TheHudShowsTheBankAndADrainingBarThatWarns) {
    openLevel({"...........", "@UXJUMP...#", "##########$"});
    perform("R*28");
    BankView bank = micePage.board().hud().bankView();
    EXPECT_THAT(bank.words.at(0).filled, ElementsAre(true, true, false, false));
    EXPECT_EQ(bank.spare, "XU");
    perform("R*470");
    bank = micePage.board().hud().bankView();
    EXPECT_NEAR(bank.words.at(0).timeLeft, 0.5, 0.03);
    EXPECT_FALSE(bank.words.at(0).fading);
    ticks(300);
    EXPECT_TRUE(micePage.board().hud().bankView().words.at(0).fading);
}

TEST_F(MiceView, GrowIsDrawnLargerAndAHurtMouseFlinchesAndBlinks) {
    openLevel({".........", ".........", "@GROW..^#", "########$"});
    perform("R*36");
    EXPECT_EQ(micePage.board().scene().mouseSprite().build, Build::Grown);
    const std::vector<float> hurt = effectOf([&] { perform("R*20"); });
    EXPECT_GT(std::ranges::max(hurt), 0.02F);
    EXPECT_EQ(micePage.board().scene().mouseSprite().pose, Pose::Flinch);
    EXPECT_GT(run().safeTicksLeft(), 0);
}

TEST_F(MiceView, TheCampaignIsWonByKeyboardAndProgressSavesByItself) {
    press(Qt::Key_Return);
    std::set<QRgb> skies;
    for (int number = 1; number <= 3; ++number) {
        skies.insert(pictureOf(&micePage.board())
                         .pixel(micePage.board().levelRect().topLeft().toPoint() + QPoint(30, 10)));
        perform(recordedInputs(number));
        pass(300);
        ASSERT_EQ(run().outcome(), Outcome::Won);
        EXPECT_EQ(storedProgress(*store).maxUnlockedLevel, number + 1);
        EXPECT_THAT(shownText(), testing::ContainsRegex("10,000.*−[0-9]+.*3 hearts.*\\+3,000.*Score.*" +
                                                        groupedNumber(run().score().total())));
        press(Qt::Key_Return);
    }
    EXPECT_EQ(skies.size(), 3U);
    restart();
    enter();
    EXPECT_THAT(shownText(), testing::AllOf(HasSubstr("Level 4: Windfall"), HasSubstr("12,878")));
}

TEST_F(MiceView, LevelSelectShowsLockedLevelsAndOpensTheOthers) {
    raiseProgress(*store, {2, 0});
    clickButton("Level Select");
    clickButton("Level 3: Hard");
    EXPECT_FALSE(button("Level 3: Hard")->isEnabled());
    press(Qt::Key_Left);
    press(Qt::Key_Return);
    EXPECT_EQ(run().level(), builtInLevel(1));
    clickButton("Menu");
    clickButton("Level Select");
    clickButton("Level 2: Medium");
    EXPECT_EQ(run().level(), builtInLevel(2));
}

TEST_F(MiceView, ALossOffersRetryAndMenu) {
    openLevel({"...", "@^#", "##$"});
    perform("R*200");
    pass(300);
    EXPECT_THAT(shownText(), HasSubstr("Out of hearts"));
    clickButton("Retry");
    EXPECT_EQ(run().hearts(), 3);
    perform("R*200");
    press(Qt::Key_Escape);
    EXPECT_NE(shown<MainMenu>(), nullptr);
}

TEST_F(MiceView, NeitherAFileNorALockedLevelCountsTowardProgress) {
    window->open(data.write("copy.csv", levelCsv(builtInLevel(1))));
    perform(recordedInputs(1));
    EXPECT_EQ(run().outcome(), Outcome::Won);
    window->open(idOf(builtInLevel(2)).text());
    perform(recordedInputs(2));
    EXPECT_EQ(run().outcome(), Outcome::Won);
    EXPECT_EQ(storedProgress(*store), Progress{});
}

TEST_F(MiceView, AnImportNeverLowersProgressAndAnExportHoldsIt) {
    raiseProgress(*store, {1, 9000});
    chooseInMenu("Import Progress…");
    type(data.write("old.json", R"({"maxUnlockedLevel": 3, "highScore": 5})"));
    press(Qt::Key_Return);
    window->open(data.write("older.json", R"({"maxUnlockedLevel": 2, "highScore": 5})"));
    chooseInMenu("Export Progress…");
    press(Qt::Key_A, Qt::ControlModifier);
    type(data / "save.json");
    press(Qt::Key_Return);
    EXPECT_EQ(bytesOf(data / "save.json"), saveJson({3, 9000}));
}

} // namespace
} // namespace parlor::mice
