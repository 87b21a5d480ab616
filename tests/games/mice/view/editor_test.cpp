#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_file.h"
#include "games/mice/view/editor/editor.h"
#include "games/mice/view/fixture.h"

#include <QClipboard>
#include <QLineEdit>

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
    const Level& tiles() const { return editor().level().draft.tiles; }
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

    clickButton("Delete");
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
    EXPECT_EQ(lastDraft(store::Store(data.path())).value().level.draft.tiles, drafted)
        << "On the disk before any closing.";
    restart();
    enter();
    clickButton("New Level");
    at({6, 6});
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(editor().level().draft.title, "My level 2");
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
    clickButton("Export…");
    press(Qt::Key_A, Qt::ControlModifier);
    type(data / "out.tmj");
    press(Qt::Key_Return);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(window->open(data / "out.tmj"), std::nullopt);
    EXPECT_NE(button("Save"), nullptr) << "In the editor, a file opens for editing, as a level of its own.";
    press(Qt::Key_L, Qt::ControlModifier);
    EXPECT_EQ(window->open(data.write("map.json", bytesOf(data / "out.tmj"))), std::nullopt);
    EXPECT_EQ(run().level(), made);
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(editor().level(), ownLevels(*store).at(0).level);
}

} // namespace
} // namespace parlor::mice
