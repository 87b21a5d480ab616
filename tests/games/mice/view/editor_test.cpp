#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_file.h"
#include "games/mice/view/editor/editor.h"
#include "games/mice/view/fixture.h"

#include <QClipboard>
#include <QFileInfo>
#include <QLineEdit>
#include <QScreen>

namespace parlor::mice {
namespace {

using namespace test;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class MiceEditor : public MiceView {
protected:
    MiceEditor() { clickButton("New Level"); }

    Editor& editor() const { return *shown<Editor>(); }
    const Level& tiles() const { return editor().level().tiles; }
    void at(Cell cell, QTest::MouseAction action = QTest::MouseClick,
            Qt::MouseButton which = Qt::LeftButton) const {
        mouse(action, editor().canvas().viewport(), editor().canvas().rectOf(cell).center(), which);
    }
    void drag(Cell from, Cell to, Qt::MouseButton which = Qt::LeftButton) const {
        at(from, QTest::MousePress, which);
        at(to, QTest::MouseMove, Qt::NoButton);
        at(to, QTest::MouseRelease, which);
    }
    std::string verdict() const {
        EXPECT_TRUE(QTest::qWaitFor([&] { return !editor().verdictBar().checking(); }, 120'000));
        processPendingEvents();
        return editor().verdictBar().accessibleName().toStdString();
    }
    /// The top left corner.
    std::vector<std::string> corner(Size size) const {
        return rowsOf(size, [&](Cell cell) { return static_cast<char>(tiles()[cell]); });
    }
};

TEST_F(MiceEditor, ALevelIsMadeCheckedSavedReopenedAndWon) {
    EXPECT_THAT(verdict(), HasSubstr("Beatable"));
    EXPECT_FALSE(editor().canvas().route().empty());
    drag({30, 21}, {30, 0});
    EXPECT_THAT(verdict(), HasSubstr("Unbeatable. Walls close off"));
    EXPECT_EQ((editor().canvas().reach().value()[{35, 21}]), 0);
    EXPECT_EQ((editor().canvas().reach().value()[{25, 21}]), 1);
    drag({30, 21}, {30, 20}, Qt::RightButton);
    EXPECT_THAT(verdict(), HasSubstr("Beatable"));

    shown<QLineEdit>()->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type("<b>Gate");
    press(Qt::Key_S, Qt::ControlModifier);
    const Level made = tiles();
    restart();
    enter();
    EXPECT_EQ(button("Continue the Draft"), nullptr);
    clickButton("Level Select");
    clickButton("Own Levels");
    clickButton("<b>Gate");
    EXPECT_EQ(run().level(), made);
    perform("R*320");
    EXPECT_EQ(run().outcome(), Outcome::Won);
    press(Qt::Key_L, Qt::ControlModifier);
    EXPECT_THAT(button("<b>Gate")->accessibleDescription().toStdString(), HasSubstr("Best 12,9"));

    chooseOnCard("<b>Gate", "Delete");
    clickButton("Delete");
    EXPECT_TRUE(ownLevels(*store).empty());
}

TEST_F(MiceEditor, EachToolDoesItsWorkAndIsUndoneAsOneStep) {
    press(Qt::Key_3);
    drag({0, 0}, {2, 2});
    press(Qt::Key_F6);
    press(Qt::Key_1);
    drag({5, 2}, {3, 1});
    press(Qt::Key_F7);
    press(Qt::Key_Q);
    at({4, 2});
    EXPECT_THAT(corner({6, 3}), ElementsAre("%.....", ".%.QQQ", "..%QQQ"));
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_THAT(corner({6, 3}), ElementsAre("%.....", ".%.###", "..%###"));

    press(Qt::Key_F5);
    press(Qt::Key_6);
    drag({0, 1}, {0, 2});
    EXPECT_EQ(std::ranges::count(tiles(), Tile::Start), 1);
    at({0, 2}, QTest::MouseClick, Qt::RightButton);
    EXPECT_THAT(verdict(), HasSubstr("needs one Start"));
}

TEST_F(MiceEditor, ASelectionIsMovedCopiedAndPastedAndLeavesWhatItPassedOver) {
    drag({0, 0}, {1, 0});
    press(Qt::Key_4);
    at({3, 1});
    press(Qt::Key_F8);
    drag({0, 0}, {1, 0});
    drag({0, 0}, {2, 1});
    drag({2, 1}, {4, 0});
    EXPECT_THAT(corner({6, 2}), ElementsAre("....##", "...^.."));
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "W\tW\n");
    at({0, 1}, QTest::MouseMove, Qt::NoButton);
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(corner({6, 2}), ElementsAre("....##", "##.^.."));
    press(Qt::Key_Delete);
    QGuiApplication::clipboard()->setText("la, d\r\nS,E\r\n");
    at({0, 0}, QTest::MouseMove, Qt::NoButton);
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(corner({6, 2}), ElementsAre("A%..##", "^..^.."));
    QGuiApplication::clipboard()->setText("hello");
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(shownText(), HasSubstr("holds no tiles"));
}

TEST_F(MiceEditor, WorksByKeyboardAloneAndResizesFromTheFloor) {
    press(Qt::Key_F6);
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space})
        press(key);
    EXPECT_THAT(corner({3, 3}), ElementsAre("##.", "##.", "..."));
    clickButton("Resize…");
    type("100\t25");
    press(Qt::Key_Return);
    EXPECT_EQ(tiles().size(), (Size{100, 25}));
    EXPECT_THAT(corner({3, 3}), ElementsAre("...", "##.", "##."));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(tiles().size(), screenSize);
}

TEST_F(MiceEditor, ADraftThatWasNeverSavedOutlivesTheProgramAndOtherWork) {
    at({5, 5});
    const Level drafted = tiles();
    store->flush();
    EXPECT_EQ(lastDraft(store::Store(data.path())).value().level.tiles, drafted)
        << "On the disk before any closing.";
    restart();
    enter();
    clickButton("New Level");
    at({6, 6});
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(editor().level().title, "My level 2");
    press(Qt::Key_L, Qt::ControlModifier);
    clickButton("Continue the Draft");
    EXPECT_EQ(tiles(), drafted);

    at({7, 7});
    press(Qt::Key_L, Qt::ControlModifier);
    clickButton("Continue the Draft");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(tiles(), drafted) << "Undo outlasts a look elsewhere.";
}

TEST_F(MiceEditor, ATestStartsAtThePointerIsNotStoredAndLeadsBack) {
    at({36, 21}, QTest::MouseMove, Qt::NoButton);
    press(Qt::Key_T, Qt::ControlModifier);
    perform("R*30");
    EXPECT_EQ(run().outcome(), Outcome::Won);
    press(Qt::Key_Return);
    EXPECT_EQ(startOf(tiles()), (Cell{1, 21}));
    clickButton("Test");
    perform("R*70");
    press(Qt::Key_Escape);
    EXPECT_NE(shown<Editor>(), nullptr);
    EXPECT_TRUE(store::History(*store).list({}).empty());
    EXPECT_FALSE(store->unfinished("mice"));
}

TEST_F(MiceEditor, ALevelGoesOutAsATiledMapAndComesBackForEditing) {
    at({5, 5});
    const Level made = tiles();
    chooseInMenu("Export…");
    press(Qt::Key_A, Qt::ControlModifier);
    type(data / "out.tmj");
    press(Qt::Key_Return);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(window->open(data / "out.tmj"), std::nullopt);
    EXPECT_EQ(editor().saver().stored().file,
              QFileInfo(QString::fromStdString(data / "out.tmj")).absoluteFilePath().toStdString());
    press(Qt::Key_L, Qt::ControlModifier);
    EXPECT_EQ(window->open(data.write("map.json", bytesOf(data / "out.tmj"))), std::nullopt);
    EXPECT_EQ(run().level(), made);
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(editor().level(), ownLevels(*store).at(0).level);
}

TEST_F(MiceEditor, ChoosingTheBrushAfterSelectAllPaints) {
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_F5);
    drag({0, 0}, {2, 0});
    EXPECT_THAT(corner({4, 1}), ElementsAre("###."));
    EXPECT_EQ(startOf(tiles()), (Cell{1, 21}));
}

TEST_F(MiceEditor, ALargeLevelIsZoomedAndPannedAndStrokesPaintAllThatTheyChange) {
    // Without its End, the prover draws nothing in between.
    Design unfinished = builtInDesign(18);
    unfinished.tiles[{35, 6}] = Tile::Empty;
    editor().open({unfinished});
    processPendingEvents();
    Canvas& canvas = editor().canvas();
    const QRectF first = canvas.partInView();
    EXPECT_TRUE(first.contains(QPointF(3, 57)));
    const QPointF to = canvas.rectOf({10, 56}).center();
    at({20, 56}, QTest::MousePress, Qt::MiddleButton);
    mouse(QTest::MouseMove, canvas.viewport(), to);
    mouse(QTest::MouseRelease, canvas.viewport(), to, Qt::MiddleButton);
    EXPECT_NEAR(canvas.partInView().left(), 10, 0.1);
    EXPECT_EQ(tiles(), unfinished.tiles);
    auto* map = shown<Minimap>();
    mouse(QTest::MouseClick, map, QPointF(map->width() - 10, 10));
    EXPECT_TRUE(canvas.partInView().contains(QPointF(79, 1)));
    for (const auto& [tool, tile] :
         {std::pair{Qt::Key_F5, Qt::Key_1}, {Qt::Key_F6, Qt::Key_0}, {Qt::Key_F5, Qt::Key_2}}) {
        press(tool);
        press(tile);
        at({60, 3}, QTest::MousePress);
        at({70, 9}, QTest::MouseMove, Qt::NoButton);
        at({64, 5}, QTest::MouseMove, Qt::NoButton);
        const QRect area(canvas.mapTo(&*window, QPoint()), canvas.viewport()->size());
        const QImage onScreen = window->screen()->grabWindow(window->winId()).copy(area).toImage();
        EXPECT_EQ(onScreen, window->grab(area).toImage().convertedTo(onScreen.format()));
        at({64, 5}, QTest::MouseRelease);
    }
    press(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(canvas.partInView(), QRectF(0, 0, 80, 60));
    EXPECT_EQ(shown<Minimap>(), nullptr);
}

TEST_F(MiceEditor, ATestCanStartWithLetters) {
    editor().open({builtInDesign(3)});
    at({2, 5}, QTest::MouseMove, Qt::NoButton);
    press(Qt::Key_Return, Qt::ControlModifier | Qt::ShiftModifier);
    type("growx");
    press(Qt::Key_Return);
    EXPECT_THAT(shownText(), HasSubstr("lacks \"X\""));
    press(Qt::Key_Backspace);
    type(" g");
    press(Qt::Key_Return);
    perform("D*5");
    press(Qt::Key_R);
    EXPECT_EQ(run().ticksLeftOf(Power::Grow), powerTicks);
    EXPECT_EQ(run().bank(), "G");
}

TEST_F(MiceEditor, ASkipIsShownWithItsRouteAndTheMakersWinIsKeptAsProof) {
    std::vector<std::string> rows(6, "..............");
    rows.insert(rows.end(), {"@.GROW....%..$", "##############"});
    editor().open({{"Skip", drawnLevel(rows)}});
    verdict();
    EXPECT_NE(button("Fair for people"), nullptr);
    clickButton("GROW can be skipped");
    EXPECT_THAT(verdict(), HasSubstr("with no power"));
    press(Qt::Key_3);
    drag({10, 0}, {10, 5});
    verdict();
    EXPECT_NE(button("GROW is needed"), nullptr);

    clickButton("Test");
    perform("R*120");
    ASSERT_EQ(run().outcome(), Outcome::Won);
    restart();
    enter();
    clickButton("Continue the Draft");
    EXPECT_THAT(verdict(), HasSubstr("Your own test run proves it"));
    at({11, 6});
    EXPECT_THAT(verdict(), AllOf(HasSubstr("Beatable"), testing::Not(HasSubstr("Your own"))));
}

TEST_F(MiceEditor, AnOpenedFileIsSavedToAndReloadedButNeverOverEdits) {
    const std::string path = data.write("cave.csv", "scenery:attic\nE,E,E\nST,E,EN\nW,W,W\n");
    press(Qt::Key_L, Qt::ControlModifier);
    window->open(path);
    EXPECT_EQ(micePage.play().design().scenery, Scenery::Attic);
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(editor().level().scenery, Scenery::Attic);
    at({0, 0});
    restart();
    enter();
    clickButton("Continue the Draft");
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(bytesOf(path), "scenery:attic\nW,E,E\nST,E,EN\nW,W,W\n");

    data.write("cave.csv", "E,E,LA\nST,E,EN\nW,W,W\n");
    editor().saver().lookAtFile();
    EXPECT_THAT(corner({3, 1}), ElementsAre("..A"));
    at({1, 0});
    const std::string theirs = "LB,E,LA\nST,E,EN\nW,W,W\n";
    data.write("cave.csv", theirs);
    editor().saver().lookAtFile();
    EXPECT_THAT(corner({3, 1}), ElementsAre(".#A"));
    window->open(path);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(shownText(), HasSubstr("Replace the file's changes?"));
    clickButton("Cancel");
    EXPECT_EQ(bytesOf(path), theirs);
    chooseInMenu("Revert to Saved");
    EXPECT_THAT(corner({3, 1}), ElementsAre("B.A"));
}

TEST_F(MiceEditor, AFileWithMoreInItGetsSaveAs) {
    const std::string text = "Title\nNotes to keep\nE,E,E\nST,E,EN\nW,W,W\n";
    const std::string path = data.write("cave.csv", text);
    window->open(path);
    at({0, 0});
    press(Qt::Key_S, Qt::ControlModifier);
    clickButton("Save As…");
    press(Qt::Key_A, Qt::ControlModifier);
    type(data / "other.csv");
    press(Qt::Key_Return);
    EXPECT_EQ(bytesOf(path), text);
    EXPECT_EQ(readLevel(readTextFile(data / "other.csv")).level, tiles());
    EXPECT_NE(button("Saved"), nullptr);
}

TEST_F(MiceEditor, AWholeLevelThatIsPastedOpens) {
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(titledLevelCsv(builtInLevel(14), "Pasted", Scenery::Moon)));
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(editor().level(), (Design{"Pasted", builtInLevel(14), Scenery::Moon}));
}

} // namespace
} // namespace parlor::mice
