#include "store/history.h"
#include "support/process.h"
#include "support/window.h"

#include <QFileDialog>
#include <QTimer>

namespace parlor::app {
namespace {

using namespace test;
using testing::HasSubstr;

class AppStore : public WindowTest {
protected:
    Finished text(const Words& arguments, const std::string& input = {}) const {
        Words all{"env", "PARLOR_DATA_DIR=" + data.path().string(), program("parlor-cli")};
        all.insert(all.end(), arguments.begin(), arguments.end());
        return run(all, input);
    }
    void winInTheWindow() {
        window->open("code");
        press(Qt::Key_F2);
        type("becf");
        press(Qt::Key_Return);
        store->flush();
    }
    void enterPath(const std::string& path) const {
        press(Qt::Key_A, Qt::ControlModifier);
        type(path);
        press(Qt::Key_Return);
    }
    bool comesToShow(const std::string& words) const {
        return QTest::qWaitFor([&] { return shownText().find(words) != std::string::npos; }, 30'000);
    }
    void expectThreeMoreGamesToBeKept(std::size_t before) {
        text({"play", "code", "--guesses", "1"}, "AAAA\n");
        winInTheWindow();
        text({"play", "code", "--guesses", "1"}, "AAAA\n");
        restart();
        EXPECT_EQ(store::History(*store).list({}).size(), before + 3);
    }
};

TEST_F(AppStore, BrowsingTheDataFolderInAFileDialogLosesNoGame) {
    winInTheWindow();
    chooseInMenu("Restore…");
    enterPath(data.path());
    // As the dialog does for each file that it lists, in its own time.
    for (const auto& entry : std::filesystem::directory_iterator(data.path()))
        if (entry.is_regular_file())
            bytesOf(entry);
    window->findChild<QFileDialog*>()->reject();
    expectThreeMoreGamesToBeKept(1);
}

TEST_F(AppStore, RestoringTheStoreItselfLosesNoGame) {
    winInTheWindow();
    chooseInMenu("Restore…");
    enterPath(data / "parlor.db");
    ASSERT_TRUE(comesToShow("added 0 games"));
    expectThreeMoreGamesToBeKept(1);
}

TEST_F(AppStore, NoExportReplacesTheStore) {
    winInTheWindow();
    std::filesystem::create_symlink(data / "parlor.db-journal", data / "link.csv");
    window->showStatistics();
    clickButton("Export CSV");
    enterPath(data / "link.csv");
    EXPECT_THAT(shownText(), HasSubstr("Parlor's own store"));
}

TEST_F(AppStore, TheWindowRunsOnDuringARestoreAndShowsItsProgress) {
    const TempFolder elsewhere;
    std::filesystem::copy_file(fixture("store-v3.db"), elsewhere / "backup.db");
    window->showHistory();
    chooseInMenu("Restore…");
    press(Qt::Key_A, Qt::ControlModifier);
    type(elsewhere / "backup.db");
    // Without settling, so that the end of the restore cannot have been taken in yet.
    QTest::keyClick(front()->focusWidget(), Qt::Key_Return);
    const QList<QDialog*> dialogs = window->findChildren<QDialog*>();
    EXPECT_TRUE(std::ranges::any_of(dialogs, [](const QDialog* dialog) {
        return dialog->isVisible() && dialog->windowTitle() == "Restoring";
    }));
    EXPECT_TRUE(comesToShow("added 5 games, 3 own levels and")) << shownText();
    EXPECT_EQ(front(), window.get());
    EXPECT_TRUE(button("Watch")->isEnabled());
}

TEST_F(AppStore, DeletedGamesComeBackInTurnAlsoAfterARestart) {
    for (int game = 0; game < 3; ++game)
        winInTheWindow();
    window->showHistory();
    processPendingEvents();
    EXPECT_EQ(button("Undo Delete"), nullptr);
    for (int game = 0; game < 2; ++game) {
        clickButton("Delete");
        clickButton("Delete");
    }
    const auto numbers = [this] {
        std::vector<std::int64_t> listed;
        std::ranges::transform(store::History(*store).list({}), std::back_inserter(listed),
                               &store::Listing::number);
        return listed;
    };
    EXPECT_THAT(numbers(), testing::ElementsAre(1));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(numbers(), testing::ElementsAre(2, 1));
    restart();
    clickButton("History");
    clickButton("Undo Delete");
    EXPECT_THAT(numbers(), testing::ElementsAre(3, 2, 1));
    EXPECT_EQ(button("Undo Delete"), nullptr);
}

} // namespace
} // namespace parlor::app
