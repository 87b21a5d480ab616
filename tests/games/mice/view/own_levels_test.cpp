#include "games/mice/view/editor/editor.h"
#include "games/mice/view/fixture.h"
#include "support/process.h"

namespace parlor::mice {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

class MiceOwnLevels : public MiceView {
protected:
    void drawAt(int column) const {
        Canvas& canvas = shown<Editor>()->canvas();
        mouse(QTest::MouseClick, canvas.viewport(), canvas.rectOf({column, 5}).center());
    }
    void save() const {
        press(Qt::Key_S, Qt::ControlModifier);
        store->flush();
    }
    void showOwnLevels() const {
        press(Qt::Key_L, Qt::ControlModifier);
        clickButton("Own Levels");
    }
    void text(const Words& arguments) const {
        Words all{"env", "PARLOR_DATA_DIR=" + data.path().string(), program("parlor-cli")};
        all.insert(all.end(), arguments.begin(), arguments.end());
        store->flush();
        ASSERT_EQ(test::run(all).code, 0);
    }

    /// For each level that a new start lists, the columns that were drawn on.
    std::vector<std::string> listed() const {
        std::vector<std::string> levels;
        store->flush();
        for (const auto& each : ownLevels(store::Store(data.path()))) {
            levels.emplace_back();
            for (int column = 0; column < 10; ++column)
                if (each.level.tiles[{column, 5}] == Tile::Wall)
                    levels.back() += std::to_string(column);
        }
        return levels;
    }
};

TEST_F(MiceOwnLevels, TwoWindowsThatSaveOneLevelKeepBothVersions) {
    clickButton("New Level");
    drawAt(1);
    save();
    std::unique_ptr<store::Store> otherStore = std::move(store);
    std::unique_ptr<app::Window> otherWindow = std::move(window);
    const auto changeWindows = [&] {
        std::swap(store, otherStore);
        std::swap(window, otherWindow);
    };
    restart();
    enter();
    showOwnLevels();
    clickButton("Edit");
    for (const int column : {2, 3, 4, 5}) {
        drawAt(column);
        save();
        changeWindows();
    }
    EXPECT_THAT(listed(), UnorderedElementsAre("124", "135"));
    showOwnLevels();
    EXPECT_TRUE(button("My level (1)") != nullptr && button("My level (2)") != nullptr);
    otherWindow.reset();
}

TEST_F(MiceOwnLevels, AnOlderBackupsDraftIsListedBesideTheLevelThatWasSavedSince) {
    clickButton("New Level");
    drawAt(1);
    save();
    drawAt(2);
    text({"backup", data / "backup.db"});
    drawAt(3);
    save();
    for (int round = 0; round < 2; ++round)
        text({"restore", data / "backup.db"});
    EXPECT_THAT(listed(), UnorderedElementsAre("123", "12"));
}

TEST_F(MiceOwnLevels, ADeletedLevelComesBackWithItsDraftAlsoAfterARestart) {
    clickButton("New Level");
    drawAt(1);
    save();
    drawAt(2);
    showOwnLevels();
    EXPECT_EQ(button("Undo Delete"), nullptr);
    chooseOnCard("My level", "Delete");
    clickButton("Delete");
    EXPECT_THAT(listed(), ElementsAre());
    restart();
    enter();
    showOwnLevels();
    clickButton("Undo Delete");
    EXPECT_THAT(listed(), ElementsAre("12"));
    clickButton("Edit");
    chooseInMenu("Revert to Saved");
    EXPECT_THAT(listed(), ElementsAre("1"));
}

TEST_F(MiceOwnLevels, ThoseOfVersion3OpenWithTheirDraftsAndScenery) {
    window.reset();
    store.reset();
    data.write("parlor.db", bytesOf(fixture("store-v3.db")));
    restart();
    EXPECT_THAT(listed(), ElementsAre("", "5", ""));
    window->open("mice");
    clickButton("Continue the Draft");
    EXPECT_EQ(shown<Editor>()->level().title, "Saved and edited");
    chooseInMenu("Revert to Saved");
    EXPECT_THAT(listed(), ElementsAre("", "", ""));
    EXPECT_EQ(ownLevels(*store).at(2).level.scenery, Scenery::Marsh);
}

} // namespace
} // namespace parlor::mice
