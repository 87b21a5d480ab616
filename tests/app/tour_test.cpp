#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/formats/pack.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/editor/editor.h"
#include "games/mines/view/analysis_page.h"
#include "support/levels.h"
#include "support/window.h"
#include "support/window_flaws.h"
#include "ui/look/reading.h"
#include "ui/widgets/progress_dialog.h"

#include <QClipboard>
#include <QTabBar>

// Every screen, in every language, at each of the smallest sizes. PARLOR_TOUR_PICTURES names a folder for a
// picture of each.
namespace parlor::app {
namespace {

using namespace test;

QString translated(const char* text) {
    return ui::qsay(text).remove('&').section('\t', 0, 0);
}

constexpr std::array sizes{smallestUpright, smallestSideways, QSize(900, 600)};

class Tour : public WindowTest, public testing::WithParamInterface<std::tuple<std::string, int>> {
public:
    Tour(const Tour&) = delete;
    Tour& operator=(const Tour&) = delete;

protected:
    Tour() {
        ui::chooseLanguage(*store, languageWithKey(language));
        ui::useChosenLanguage(*store);
        restart();
        window->appearance().setMotion(ui::Motion::Reduced);
        window->resize(size);
        processPendingEvents();
    }
    ~Tour() override { setLanguage(allLanguages().front()); }

    void inspect(const std::string& stop) {
        SCOPED_TRACE(stop);
        const auto* coached = shown<ui::GamePage>();
        ASSERT_TRUE(
            QTest::qWaitFor([coached] { return coached == nullptr || !coached->thinking(); }, 150'000));
        pass(0);
        if (const QString folder = qEnvironmentVariable("PARLOR_TOUR_PICTURES"); !folder.isEmpty())
            pictureOf(front()).save(folder +
                                    ui::qtext(fmt::format("/{}-{}-{}.png", language, size.width(), stop)));
        EXPECT_TRUE(window->rect().contains(front()->rect())) << front()->width() << 'x' << front()->height();
        EXPECT_EQ(window->size(), size);
        EXPECT_EQ(
            (cutOffTexts(front()) + keyboardFlaws(front()) + touchFlaws(front())).join('\n').toStdString(),
            "");
    }

    void choose(const char* text) const { chooseInMenu(translated(text)); }
    void click(const char* text) const { clickButton(translated(text)); }

    void inspectDialog(const char* menuText, const std::string& stop) {
        choose(menuText);
        ASSERT_NE(front(), window.get()) << stop;
        inspect(stop);
        press(Qt::Key_Escape);
    }

    void agreeIfAsked(const std::string& stop) {
        if (front() == window.get())
            return;
        inspect(stop + "-question");
        const QList<QPushButton*> buttons = front()->findChildren<QPushButton*>();
        mouse(QTest::MouseClick, buttons.last(), buttons.last()->rect().center());
    }

    void expectShown(const std::string& text) const { EXPECT_THAT(shownText(), testing::HasSubstr(text)); }

    void inspectHints(int steps, const std::string& stop) {
        press(Qt::Key_H);
        agreeIfAsked(stop);
        for (int step = 1; step <= steps; ++step) {
            inspect(fmt::format("{}-{}", stop, step));
            expectShown(say("Hint {} of {}", step, steps));
            if (step < steps)
                press(Qt::Key_H);
        }
    }

    void inspectReview(const std::string& game) {
        choose("&Review");
        inspect(game + "-review");
        expectShown(say("The game in short"));
        press(Qt::Key_PageDown);
        inspect(game + "-review-move");
    }

    void inspectCourse(const std::string& game) {
        choose("Course and &Drills");
        inspect(game + "-course");
        click("Lesson");
        inspect(game + "-lesson");
        click("Show Me");
        inspect(game + "-lesson-shown");
    }

    void inspectRecords(const std::string& game, const char* gameTitle) {
        const QString title = translated(gameTitle);
        window->showHome();
        inspect(game + "-home");
        choose("&History");
        inspect(game + "-history");
        choose("&Statistics");
        for (QAbstractButton* each : shown<ui::Choices>()->findChildren<QAbstractButton*>())
            if (each->text() == title)
                each->setChecked(true);
        inspect(game + "-statistics");
    }

    const std::string language = std::get<0>(GetParam());
    const QSize size = sizes.at(std::get<1>(GetParam()));
};

TEST_P(Tour, HomeAndHelp) {
    inspect("home");
    inspectDialog("&About", "about");
    inspectDialog("&Volume…", "volume");
    choose("&Contents");
    for (const int index : {0, 1, 2, 3}) {
        if (auto* tabs = shown<QTabBar>())
            tabs->setCurrentIndex(index);
        else
            shown<ui::Choices>()->choose(index);
        inspect(fmt::format("help-{}", index));
    }
    press(Qt::Key_Escape);
    ui::runWithProgress(
        window.get(), translated("Restoring"),
        [](const Budget& budget) {
            for (budget.report(0.4); !budget.spent();)
                std::this_thread::sleep_for(Milliseconds(1));
        },
        [](std::future<void>&) {});
    inspect("progress");
    click("Stop");
    ASSERT_TRUE(QTest::qWaitFor([this] { return front() == window.get(); }, 30'000));
    QGuiApplication::clipboard()->setText("HHHHH\nH121H\nH212H\nHHHHH");
    press(Qt::Key_V, Qt::ControlModifier);
    inspect("which-game");
    click("Minesweeper");
    inspect("mine-count");
    expectShown(say("How many mines?"));
    press(Qt::Key_Escape);
    window->showHome();
    window->open("no such thing");
    inspect("refusal");
    inspectRecords("empty", "Minesweeper");
}

TEST_P(Tour, Minesweeper) {
    click("Beginner");
    const auto open = [&](Cell cell) {
        mouse(QTest::MouseClick, minesPage.board().field().viewport(),
              minesPage.board().field().rectOf(cell).center());
    };
    inspect("mines");
    inspectDialog("&Custom…", "mines-custom");
    inspectDialog("&Cell Size…", "mines-cell-size");
    open({4, 4});
    now += Milliseconds(83'500);
    const mines::Layout layout = layMines(minesPage.game().deal());
    forEachCell(layout.size(), [&](Cell cell) {
        if (layout[cell] != mines::mine && minesPage.game().sight(cell) == mines::Sight::Covered)
            open(cell);
    });
    pass(3000);
    inspect("mines-name");
    expectShown(say("Field cleared!"));
    press(Qt::Key_Return);
    inspect("mines-won");
    inspectDialog("Hall of &Fame", "mines-hall");

    press(Qt::Key_F2);
    open({4, 4});
    press(Qt::Key_P);
    inspect("mines-paused");
    press(Qt::Key_P);
    inspectHints(3, "mines-hint");
    open({4, 1});
    pass(3000);
    inspect("mines-lost");
    choose("&Review");
    inspect("mines-review-loss");
    for (const char* part : {"Time", "Clicks"}) {
        click(part);
        inspect(fmt::format("mines-review-{}", part));
        click("Back to the Review");
    }
    press(Qt::Key_Escape);
    inspectReview("mines");
    choose("Practise My &Mistakes");
    inspect("mines-practice");
    expectShown(say("Your move"));
    click("Back to the Review");

    window->showHome();
    click("Expert");
    choose("No &Guess");
    inspect("mines-expert");
    inspectRecords("mines", "Minesweeper");
    choose("&History");
    inspectDialog("Sort and &Filter…", "mines-filter");
    inspect("mines-figures");
    const TempFolder replays;
    replays.write("notes.txt", "Not a replay");
    window->open(replays.path().string());
    ASSERT_TRUE(QTest::qWaitFor([this] { return button(translated("OK")) != nullptr; }, 30'000));
    inspect("mines-imported");
}

TEST_P(Tour, MinesweepersCourseAndAnalysisBoard) {
    click("Beginner");
    choose("Course and &Drills");
    inspect("course");
    click("Lesson");
    for (int exercise = 1; exercise <= 4; ++exercise) {
        inspect(fmt::format("lesson-{}", exercise));
        press(Qt::Key_H);
        inspect(fmt::format("lesson-{}-solution", exercise));
        press(Qt::Key_Return);
    }
    inspect("lesson-done");
    click("Drill It");
    press(Qt::Key_H);
    inspect("drill");
    press(Qt::Key_Escape);
    inspect("course-begun");
    press(Qt::Key_Escape);
    choose("Analysis &Board");
    inspect("analysis");
    for (const char* rows : {"122HH\n002HH\n001HH", "122HH\n002HH\n003HH"}) {
        QGuiApplication::clipboard()->setText(QString("5x5x6\nHHHHH\nHHHHH\n") + rows);
        press(Qt::Key_V, Qt::ControlModifier);
        ASSERT_TRUE(QTest::qWaitFor([this] { return !shown<mines::AnalysisPage>()->thinking(); }, 30'000));
        press(Qt::Key_H);
        inspect(fmt::format("analysis-{}", rows[14]));
    }
    expectShown(say("A contradiction"));
}

TEST_P(Tour, BubbleBreaker) {
    window->open("bubbles");
    const auto playOut = [&] {
        while (bubblesPage.game().outcome() == Outcome::Playing)
            mouse(QTest::MouseDClick, &bubblesPage.board(),
                  bubblesPage.board()
                      .rectOf(bubbles::areasOn(bubblesPage.game().board()).front().front())
                      .center());
        pass(3000);
    };
    pass(1000);
    inspect("bubbles");
    inspectDialog("&Settings…", "bubbles-settings");
    inspectDialog("Pu&zzles…", "bubbles-puzzles");
    inspectHints(2, "bubbles-hint");
    playOut();
    inspect("bubbles-result");
    inspectReview("bubbles");

    window->showHome();
    click("Puzzles");
    press(Qt::Key_Space);
    pass(1000);
    inspect("bubbles-puzzle");
    inspectHints(2, "bubbles-clearing");
    playOut();
    inspect("bubbles-puzzle-result");
    expectShown(say("Not this time"));
    inspectReview("bubbles-puzzle");
    click("&Try It Again");
    inspect("bubbles-again");
    click("Back to the Review");
    inspectCourse("bubbles");
    inspectRecords("bubbles", "Bubble Breaker");
}

TEST_P(Tour, DailiesAndChallenges) {
    const auto winCode = [this] {
        type(codePage.game().moveText(code::secretFor({}, codePage.game().seed())));
        press(Qt::Key_Return);
        pass(3000);
    };
    const QString tile = ui::qsay("Today's deal of {}", say("Code Master"));
    clickButton(tile);
    winCode();
    inspect("daily-card");
    window->showHome();
    clickButton(tile);
    inspect("daily-result");
    press(Qt::Key_Escape);
    click("Calendar");
    inspect("calendar");
    press(Qt::Key_Escape);

    window->open("code");
    Record theirs{.game = "code", .id = code::Game({}, 1).id().text(), .steps = {{{}, "AABB"}, {{}, "BECF"}}};
    theirs.summary = code::kind().judge(theirs);
    codePage.page().accept(play::raceAgainst(theirs));
    inspect("challenge");
    winCode();
    inspect("challenge-card");
    expectShown(say("You beat your friend!"));
    click("Compare Moves");
    inspect("comparison");
}

TEST_P(Tour, CodeMaster) {
    const auto guess = [this](const std::string& text) {
        type(text);
        press(Qt::Key_Return);
    };
    window->open("code");
    inspect("code");
    inspectDialog("&Settings…", "code-settings");
    guess("AABB");
    guess("CCDD");
    guess("BECF");
    pass(3000);
    inspect("code-won");
    inspectDialog("&Best Results", "code-best");
    inspectReview("code");

    window->showHome();
    window->open("code");
    press(Qt::Key_F2);
    guess("AABB");
    inspectHints(2, "code-hint");
    press(Qt::Key_P);
    inspect("code-possible");
    choose("&Warn of a Guess That Cannot Be Right");
    guess("AAAA");
    inspect("code-warning");
    expectShown(say("Warning"));

    choose("Deduce");
    agreeIfAsked("code-deduce");
    inspect("code-deduce");
    expectShown(say("One code fits"));
    type(".ab");
    inspect("code-pencil");
    press(Qt::Key_Return);
    press(Qt::Key_H);
    agreeIfAsked("code-steps");
    inspect("code-steps");
    inspectDialog("Pu&zzles…", "code-puzzles");
    inspectDialog("Set a Code for a &Friend…", "code-set");
    inspectCourse("code");
    window->open("code");
    choose("Parlor Guesses");
    agreeIfAsked("code-answer");
    inspect("code-answer");
    for (int row = 0; row < 6 && shownText().find(say("A conflict")) == std::string::npos; ++row) {
        guess("");
        inspect(fmt::format("code-answer-{}", row));
    }
    expectShown(say("The answers conflict"));
    inspectRecords("code", "Code Master");
    choose("&History");
    choose("De&lete");
    agreeIfAsked("history-delete");
    inspect("history-deleted");
    EXPECT_NE(button(translated("&Undo Delete")), nullptr);
}

TEST_P(Tour, TheBlindMice) {
    window->open("mice");
    const auto runRight = [&](int ticks) {
        hold(Qt::Key_Right);
        for (int tick = 0; tick < ticks; ++tick) {
            now += Instant(16'667);
            micePage.board().advance();
        }
        letGo(Qt::Key_Right);
        pass(3000);
    };
    inspect("mice");
    inspectDialog("&Keys…", "mice-keys");
    choose("&Level Select");
    inspect("mice-levels");
    click("Own Levels");
    inspect("mice-own-levels");
    choose("&Menu");
    click("&Play");
    inspect("mice-level");
    inspect("mice-paused"); // By the Tab key.

    window->open(data.write("level.csv", levelCsv(drawnLevel({"........", "@..JU..$", "########"}))));
    runRight(120);
    inspect("mice-won");
    expectShown(say("Level complete!"));
    inspectReview("mice");
    window->open(data.write("level.csv", levelCsv(drawnLevel({"....#...", "@...#..$", "########"}))));
    choose("&Edit This Level");
    ASSERT_TRUE(QTest::qWaitFor([this] { return shownText().find(say("Unbeatable")) != std::string::npos; },
                                150'000));
    inspect("mice-editor");
    inspectDialog("Resi&ze…", "mice-resize");
    inspectDialog("Tip and Medals…", "mice-details");
    inspectDialog("Test with Letters…", "mice-letters");
    inspectRecords("mice", "The Blind Mice");
}

TEST_P(Tour, PacksAndTheClockTower) {
    mice::raiseProgress(*store, {mice::builtInCount() + 1, 0});
    mice::keepAsOwnLevel(*store, mice::builtInDesign(16));
    window->open(data.write(
        "a.micepack",
        mice::packText(
            {"Three", "Ada", {mice::builtInDesign(13), mice::builtInDesign(15), mice::builtInDesign(4)}})));
    inspect("mice-pack");
    inspectDialog("Title and Author…", "mice-pack-details");
    choose("&Level Select");
    inspect("mice-packs");
    click("Own Levels");
    inspect("mice-own-cards");
    click("Edit");
    ASSERT_TRUE(QTest::qWaitFor([this] { return !shown<mice::Editor>()->verdictBar().checking(); }, 150'000));
    inspect("mice-large-editor");
    choose("&Menu");
    choose("See the Ending");
    pass(5000);
    inspect("mice-ending");
}

std::vector<std::string> languageKeys() {
    std::vector<std::string> keys;
    for (const Language& language : allLanguages())
        keys.emplace_back(language.key);
    return keys;
}

INSTANTIATE_TEST_SUITE_P(Languages, Tour,
                         testing::Combine(testing::ValuesIn(languageKeys()), testing::Range(0, 3)),
                         [](const auto& each) {
                             return std::get<0>(each.param) +
                                    std::to_string(sizes.at(std::get<1>(each.param)).width());
                         });

TEST(Flaws, EachKindIsFound) {
    QWidget top;
    top.resize(200, 100);
    (new QLabel("Far too long for its place", &top))->setGeometry(0, 0, 40, 20);
    auto* unreachable = new QPushButton("Go", &top);
    unreachable->setFocusPolicy(Qt::NoFocus);
    unreachable->setGeometry(20, 0, 100, 40);
    (new QWidget(&top))->setFocusPolicy(Qt::TabFocus);
    top.show();
    top.activateWindow();
    processPendingEvents();
    const std::string flaws = (cutOffTexts(&top) + keyboardFlaws(&top)).join('\n').toStdString();
    for (const char* kind :
         {"no room", "past the edge", "overlap", "no name", "shows no focus", "Tab's reach"})
        EXPECT_THAT(flaws, testing::HasSubstr(kind));
}

} // namespace
} // namespace parlor::app
