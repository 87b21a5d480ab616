#include "games/mice/formats/campaign.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/editor/editor.h"
#include "games/mice/view/fixture.h"
#include "games/mice/view/library/pack_view.h"
#include "store/backup.h"
#include "store/restore.h"

#include <QClipboard>

namespace parlor::mice {
namespace {

using namespace test;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Design corridor(const std::string& title, std::size_t length) {
    return {title,
            drawnLevel({std::string(length + 2, '.'), '@' + std::string(length, '.') + '$',
                        std::string(length + 2, '#')}),
            Scenery::Clockwork, "Run right."};
}

class MicePacks : public MiceView {
protected:
    std::vector<std::string> titles() const {
        std::vector<std::string> all;
        std::ranges::transform(storedPacks(*store).at(0).pack.levels, std::back_inserter(all),
                               &Design::title);
        return all;
    }
    void waitForDialog() const {
        EXPECT_TRUE(QTest::qWaitFor([this] { return front() == window.get(); }, 120'000));
    }
    void openPack() {
        window->open(data.write(
            "two.micepack",
            packText(withGoldRoutes({"Two", "Ada", {corridor("Short", 8), corridor("Long", 16)}}, {}))));
        processPendingEvents();
    }
    void win() {
        perform("R*200");
        ASSERT_EQ(run().outcome(), Outcome::Won);
        pass(3000);
    }
};

TEST_F(MicePacks, OneIsMadeReorderedAndCopiedAndFollowsItsLevels) {
    keepAsOwnLevel(*store, corridor("A", 8));
    keepAsOwnLevel(*store, corridor("B", 16));
    clickButton("Level Select");
    clickButton("Packs");
    clickButton("New Pack");
    type("Mine\tMe");
    press(Qt::Key_Return);
    for (const char* title : {"A", "B"}) {
        press(Qt::Key_L, Qt::ControlModifier);
        clickButton("Own Levels");
        chooseOnCard(title, "Add to \"Mine\"");
        waitForDialog();
    }
    clickButton("Move Later");
    EXPECT_THAT(titles(), ElementsAre("B", "A"));
    EXPECT_TRUE(button("2. A")->hasFocus());

    chooseOnCard("2. A", "Edit");
    const Canvas& canvas = shown<Editor>()->canvas();
    mouse(QTest::MouseClick, canvas.viewport(), canvas.rectOf({3, 2}).center(), Qt::RightButton);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(shownText(), HasSubstr("updated in Mine"));
    press(Qt::Key_L, Qt::ControlModifier);
    clickButton("Mine");
    chooseInMenu("Copy as Text");
    waitForDialog();
    const Pack sent = readPack({"", QGuiApplication::clipboard()->text().toStdString()}).pack;
    EXPECT_EQ(sent.author, "Me");
    EXPECT_EQ((sent.levels.at(1).tiles[{3, 2}]), Tile::Empty);
    EXPECT_TRUE(routeOf(Simulation(sent.levels.at(1).tiles), sent.levels.at(1).goldRoute));

    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(storedPacks(*store).size(), 1U) << "The library has it already.";
    chooseOnCard("1. B", "Take Out of the Pack");
    EXPECT_THAT(titles(), ElementsAre("A"));
    EXPECT_EQ(ownLevels(*store).size(), 2U);
}

TEST_F(MicePacks, AFriendsIsPlayedInOrderWithMedalsAndProgressThatABackupKeeps) {
    openPack();
    clickButton("Time the Pack");
    EXPECT_EQ(micePage.play().design().tip, "Run right.");
    perform("D*60");
    press(Qt::Key_R);
    win();
    const int first = run().ticks();
    EXPECT_THAT(shownText(), AllOf(HasSubstr("Gold medal!"), HasSubstr("Total, 1 of 2 levels")));
    clickButton("Next Level");
    win();
    EXPECT_THAT(shownText(), AllOf(HasSubstr("The whole pack is beaten!"), HasSubstr("Your best total!")));
    const int total = 60 + first + run().ticks();
    EXPECT_EQ(micePage.board().standing().total, total);

    const std::vector kinds{kind()};
    store::backUp(*store, data / "backup.db", kinds, {});
    store::Store other(data / "other");
    store::restore(other, data / "backup.db", "backup", kinds, {});
    const Pack pack = storedPacks(other).at(0).pack;
    EXPECT_EQ(progressText(other, pack), "2 of 2 beaten");
    EXPECT_EQ(bestSpeedrunOf(other, pack), total);
}

TEST_F(MicePacks, TheTimerEndsAtAnotherLevelAndSetsNoRecordWithHelp) {
    openPack();
    clickButton("Time the Pack");
    window->open(idOf(builtInLevel(1)).text());
    EXPECT_FALSE(micePage.play().speedrun());
    openPack();
    store->set(noDamageSetting, true);
    clickButton("Time the Pack");
    win();
    clickButton("Next Level");
    win();
    EXPECT_THAT(shownText(), HasSubstr("sets no record"));
    EXPECT_FALSE(bestSpeedrunOf(*store, storedPacks(*store).at(0).pack));
}

TEST_F(MicePacks, ADeletedOneComesBack) {
    openPack();
    chooseInMenu("Delete the Pack");
    clickButton("Delete");
    EXPECT_TRUE(storedPacks(*store).empty());
    clickButton("Undo Delete");
    EXPECT_THAT(titles(), ElementsAre("Short", "Long"));
}

TEST_F(MicePacks, AFriendsSingleLevelIsPastedKeptAndDuplicated) {
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(titledLevelCsv(corridor("", 8).tiles, "Gift", Scenery::Moon)));
    press(Qt::Key_V, Qt::ControlModifier);
    win();
    clickButton("Keep This Level");
    press(Qt::Key_L, Qt::ControlModifier);
    clickButton("Own Levels");
    chooseOnCard("Gift", "Duplicate");
    ASSERT_EQ(ownLevels(*store).size(), 2U);
    EXPECT_EQ(ownLevels(*store)[1].level, (Design{"Gift 2", corridor("", 8).tiles, Scenery::Moon}));
}

TEST_F(MicePacks, TheGoldRouteIsRacedOnceTheLevelIsBeatenAndSoIsAnyReplay) {
    openPack();
    clickButton("Play");
    EXPECT_FALSE(menuAction("Race the Gold Route")->isEnabled());
    perform("D*120");
    win();
    const Record slow = micePage.controller().record();
    clickButton("Retry");
    chooseInMenu("Race the Gold Route");
    perform("D*60 R*20");
    EXPECT_NEAR(micePage.board().standing().lead.value(), -60, 2);
    win();
    EXPECT_THAT(shownText(), HasSubstr("1.0 s behind"));

    micePage.controller().watch(slow);
    chooseInMenu("Race This Run");
    win();
    EXPECT_THAT(shownText(), HasSubstr("2.0 s ahead"));
    EXPECT_FALSE(micePage.controller().record().assisted);
}

TEST_F(MicePacks, TheLastLevelLeadsToTheEnding) {
    raiseProgress(*store, {builtInCount(), 0});
    window->open(idOf(builtInLevel(builtInCount())).text());
    perform(inputsText(builtInRoute(builtInCount())));
    pass(3000);
    clickButton("See the Ending");
    EXPECT_THAT(shownText(), AllOf(HasSubstr("The clock strikes one"), HasSubstr("1 of 18")));
}

} // namespace
} // namespace parlor::mice
