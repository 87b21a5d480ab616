#include "core/text.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/draft.h"
#include "games/mice/play/packs.h"
#include "games/mice/play/race.h"
#include "support/files.h"
#include "support/levels.h"

#include <gmock/gmock.h>

namespace parlor::mice {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;

Pack twoLevels() {
    return {"Grüße: \"a\", b",
            "<b>Me</b>",
            {{"level: one", drawnLevel({"...", "@.$", "###"}), Scenery::Attic, "A tip: run; then stop.",
              MedalTimes{1, 2, 3}},
             builtInDesign(13)}};
}

std::string refusalOfPack(const std::string& text) {
    return errorOf([&] { readPack({"p.micepack", text}); });
}

TEST(MicePack, ReadsBackWithAllThatItHolds) {
    const PackFile read = readPack({"p", packText(twoLevels())});
    EXPECT_EQ(read.pack, twoLevels());
    EXPECT_TRUE(read.warnings.empty());
    EXPECT_EQ(read.pack.levels[1].medals(), builtInMedals(13));
}

TEST(MicePack, ReadsTheSameFromAMessageOrTypedByHand) {
    const std::string clean = packText(twoLevels());
    for (const std::string& text :
         {"Try these: they are mine\n```\n" + clean + "```\nHave fun\n", replaced(clean, "\n", " \r\n\r\n"),
          replaced(replaced(clean, "medals: 1 2 3", "Medals : 1 s, 2 s, 3 s"), "attic", "ATTIC")}) {
        const TextFile file = decodeText("message", text);
        EXPECT_TRUE(isPack(file));
        EXPECT_EQ(readPack(file).pack, twoLevels());
    }
    const Pack bare = readPack({"folder/Bare.micepack", "level:\nST EN\nW W\n"}).pack;
    EXPECT_EQ(bare.title, "Bare");
    EXPECT_EQ(bare.levels.at(0).title, "Level 1");
}

TEST(MicePack, AMistakeIsNamedWithItsRowInTheFile) {
    const std::string head = "parlor-pack 1\n\nlevel: A\nST,EN\n\nlevel: B\n";
    EXPECT_THAT(refusalOfPack(head + "tip: x\nST,EN\nW,Q\n"),
                HasSubstr(R"(level "B": row 9, column 2: "Q" is not a tile)"));
    EXPECT_THAT(refusalOfPack(head + "medals: 30 20 50\n"), HasSubstr("row 7: Medal times"));
    EXPECT_THAT(refusalOfPack(head + "route: R*x\n"), HasSubstr("row 7: Input 1"));
    EXPECT_THAT(refusalOfPack(head), HasSubstr(R"(row 6: The level "B" has no rows)"));
    EXPECT_THAT(refusalOfPack("parlor-pack 2\n"), HasSubstr("A later one may read this"));
    EXPECT_THAT(refusalOfPack("parlor-pack 1\nST,EN\n"), HasSubstr("Each level starts with"));
    EXPECT_THAT(refusalOfPack("parlor-pack 1\n"), HasSubstr("no level"));
    std::string many;
    for (int level = 0; level <= mostLevelsInAPack; ++level)
        many += "level: A\nST,EN\n";
    EXPECT_THAT(refusalOfPack(many), HasSubstr("100 levels at most"));
    EXPECT_THAT(readPack({"p", head + "tipp: x\nscenery: sea\nST,EN\n"}).warnings,
                ElementsAre(HasSubstr("row 7: \"tipp\" is left out"), HasSubstr("no scenery \"sea\"")));
}

TEST(MicePack, GetsMedalTimesOnlyForLevelsThatCanBeWon) {
    Pack pack{.levels = {{"Open", drawnLevel({"......", "@....$", "######"})},
                         {"Shut", drawnLevel({"..#..", "@.#.$", "#####"})}}};
    pack.levels[1].goldRoute = parseInputs("R*50");
    pack = withGoldRoutes(pack, {});
    EXPECT_EQ(pack.levels[0].medals(), (MedalTimes{1, 2, 3}));
    EXPECT_EQ(pack.levels[1].medals(), std::nullopt);
}

TEST(MicePack, KeepsItsOwnDetailsWhenALevelLikeOneOfItsOwnIsSaved) {
    const TempFolder folder;
    store::Store store(folder.path());
    Design expected = addToLibrary(store, twoLevels()).pack.levels.at(0);
    const Design before{expected.title, expected.tiles};
    Design after = before;
    after.tiles[{0, 0}] = expected.tiles[{0, 0}] = Tile::Ledge;
    updatePacks(store, before, after, {});
    EXPECT_EQ(storedPacks(store).at(0).pack.levels.at(0), expected);
}

TEST(MiceDraft, KeepsItsDetailsAndOutlivesGarbledOnes) {
    Draft draft{twoLevels().levels[0], "C:\\a\tb.csv", parseInputs("R*20")};
    draft.design.goldRoute = parseInputs("RJ*15");
    EXPECT_EQ(parseDraft(draftText(draft)), draft);
    EXPECT_EQ(parseDraft(replaced(draftText(draft), "{", "[")).value().design.tiles, draft.design.tiles);
}

TEST(MiceRace, TheLeadIsTheTimeBetweenTheTwoAtOnePlaceAlsoOnTheWayBack) {
    const Level level = builtInLevel(13);
    const std::vector<Input> route = builtInRoute(13);
    for (const int wait : {0, 90}) {
        Race race(level, route);
        mice::Run run(level);
        std::vector<Input> inputs = route;
        inputs.insert(inputs.begin(), {{}, wait});
        for (const Input& input : inputs) {
            for (int tick = 0; tick < input.ticks && run.outcome() == Outcome::Playing; ++tick) {
                // The snakes are elsewhere after a wait.
                Keys keys = input.keys;
                keys.guarded = true;
                race.follow(run, run.play({keys}));
                ASSERT_NEAR(race.lead(), -std::min(wait, run.ticks()), 20) << run.ticks();
            }
        }
        EXPECT_EQ(race.lead(), -wait);
    }
}

} // namespace
} // namespace parlor::mice
