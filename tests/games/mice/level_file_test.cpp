#include "support/levels.h"
#include "support/process.h"
#include "tiled_maps.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace parlor::mice {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;

constexpr std::array names{"a.csv", "a.tmx", "a.TMJ"};

Level small() {
    return drawnLevel({"....", "@.A$", "####"});
}

Level blank(Size size) {
    Level level(size, Tile::Empty);
    level[{0, 0}] = Tile::Start;
    level[{size.width - 1, size.height - 1}] = Tile::End;
    return level;
}

TEST(LevelFile, AnyTitleSurvivesEveryFormatAboveAnyGrid) {
    const TempFolder folder;
    for (const Level& level : {small(), blank({1, 2}), blank({2, 1}), blank({40, 23})})
        for (const std::string title :
             {"", "My level", "W", "a,b", "L1", "=1+1", "ST,EN", "\"Up\" & <away>", "'tis'", " padded ",
              "a;b;c;d;e", "洞窟 🧀", "two\nlines\r\tand\u2028more", "sep=;", "```", "<map>",
              R"({"layers": 1})", "100%41", "parlor-title:x"})
            for (const char* name : names) {
                writeLevel(folder / name, level, title);
                const LevelFile file = levelIn(folder / name);
                EXPECT_EQ(file.title, title) << name;
                EXPECT_EQ(file.level, level) << name << ' ' << title;
                EXPECT_THAT(file.warnings, testing::IsEmpty()) << name << ' ' << title;
            }
}

TEST(LevelFile, ACsvTitleIsPlainWhereThatIsSafeAndNeverAFormula) {
    const std::string grid = levelCsv(small());
    EXPECT_EQ(titledLevelCsv(small(), ""), grid);
    EXPECT_EQ(titledLevelCsv(small(), "My level"), "My level\n" + grid);
    EXPECT_EQ(titledLevelCsv(small(), "Up, up"), "\"Up, up\"\n" + grid);
    for (const std::string title : {"=1+1", "+1+1", "-1+1", "@SUM(A1)", "W"})
        EXPECT_EQ(titledLevelCsv(small(), title), fmt::format("parlor-title:{}\n{}", title, grid));
    EXPECT_EQ(titledLevelCsv(small(), "a;=1+1"), "parlor-title:a%3B=1+1\n" + grid);
}

TEST(LevelFile, ACsvTitleSurvivesASpreadsheetsPadding) {
    for (const char* title : {"My level", "L1", "=1+1"})
        EXPECT_EQ(readLevel({"a.csv", replaced(titledLevelCsv(small(), title), "\n", ",,,\n")}).title, title);
}

TEST(LevelFile, TheLargestLevelSurvivesEveryFormat) {
    const TempFolder folder;
    for (const char* name : names) {
        writeLevel(folder / name, blank({400, 400}), "Vast");
        EXPECT_EQ(levelIn(folder / name).level, blank({400, 400})) << name;
    }
}

TEST(LevelFile, IsKnownByItsContentWhateverItsNameAndWithoutItsTileset) {
    const TempFolder folder;
    for (const std::string name : names) {
        writeLevel(folder / name, small(), "");
        EXPECT_THAT(bytesOf(folder / name), Not(HasSubstr("title")));
        for (const char* other : {"standard input", "gone/b.csv", "gone/b.tmx", "gone/b.json"}) {
            const TextFile file{other, bytesOf(folder / name)};
            EXPECT_EQ(readLevel(file).level, small());
            EXPECT_EQ(isTiledMap(file), name != "a.csv");
        }
    }
}

TEST(LevelFile, TellsAMapFromOtherJson) {
    EXPECT_TRUE(isTiledMap({"save.json", R"({"height": 2, "layers": [{"data": [1,)"}));
    EXPECT_FALSE(isTiledMap({"a.json", R"({"maxUnlockedLevel": 2, "highScore": 7})"}));
    EXPECT_FALSE(isTiledMap({"a.json", R"({"note": "layers", "more": {"layers": []}})"}));
    EXPECT_FALSE(isTiledMap({"a.tmx", ""}));
}

TEST(LevelFile, IsWrittenOnlyUnderALevelsName) {
    const TempFolder folder;
    EXPECT_TRUE(isLevelName("a.Tmx"));
    EXPECT_FALSE(isLevelName("a.json"));
    EXPECT_THAT(errorOf([&] { writeLevel(folder / "a.png", small(), ""); }), HasSubstr(".csv, .tmx or .tmj"));
    EXPECT_THAT(errorOf([&] { writeLevel(folder / "gone/a.tmx", small(), ""); }),
                HasSubstr("a.tmx: Cannot write"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(ShippedTileset, IsWrittenBesideAMapAndAChangedCopyIsKept) {
    const TempFolder folder;
    writeLevel(folder / "a.tmx", small(), "");
    for (const std::string name : {"blind-mice.tsx", "blind-mice.png"})
        EXPECT_EQ(bytesOf(folder / name), bytesOf(PARLOR_SOURCE_DIR "/assets/tiled/" + name));
    const std::string changed =
        replaced(bytesOf(folder / "blind-mice.tsx"), R"(type="W")", R"(class="wall")");
    folder.write("blind-mice.tsx", changed);
    folder.write("blind-mice.png", "my own");
    writeLevel(folder / "b.tmj", small(), "");
    EXPECT_EQ(bytesOf(folder / "blind-mice.tsx"), changed);
    EXPECT_EQ(bytesOf(folder / "blind-mice.png"), "my own");
    EXPECT_THAT(bytesOf(folder / "b.tmj"), HasSubstr("blind-mice.tsx"));
}

TEST(ShippedTileset, TakesAnotherNameBesideACopyWithOtherMeanings) {
    const TempFolder folder;
    writeLevel(folder / "old.tmx", small(), "");
    folder.write("blind-mice.tsx", replaced(bytesOf(folder / "blind-mice.tsx"), R"("W")", R"("D")"));
    writeLevel(folder / "new.tmx", small(), "");
    EXPECT_EQ(levelIn(folder / "old.tmx").level, drawnLevel({"....", "@.A$", "%%%%"}));
    EXPECT_EQ(levelIn(folder / "new.tmx").level, small());
    EXPECT_TRUE(std::filesystem::remove(folder / "blind-mice-2.tsx"));
    EXPECT_EQ(levelIn(folder / "new.tmx").level, small());
}

TEST(ShippedTileset, ItsNumbersNeverChange) {
    const TempFolder folder;
    writeLevel(folder / "a.tmx", drawnLevel({"#%^@$~.AZ-=!"}), "");
    EXPECT_THAT(bytesOf(folder / "a.tmx"), HasSubstr("\n1,2,3,4,5,6,0,8,33,34,35,36\n"));
}

TEST(LevelFileCli, PacksLevelsAndChecksThemALineEach) {
    const TempFolder folder;
    const std::string pack = folder / "a.micepack";
    const std::string shut = folder.write("shut.csv", "E,W,E\nST,W,EN\nW,W,W\n");
    const test::Finished packed =
        cli({"mice", "pack", pack, "3", shut, "--title", "Two", "--author", "Me", "--json"});
    EXPECT_THAT(packed.out, HasSubstr(R"("levels":2)"));
    EXPECT_THAT(packed.err, HasSubstr(R"(No way through "shut")"));
    EXPECT_THAT(bytesOf(pack),
                testing::StartsWith("parlor-pack 1\ntitle: Two\nauthor: Me\n\nlevel: Hard\ntip: Spell GROW"));
    const test::Finished checked = cli({"mice", "check", pack, "--survey", "--json"});
    EXPECT_EQ(checked.code, 1);
    EXPECT_THAT(
        checked.out,
        testing::AllOf(HasSubstr(R"({"name":"Hard","verdict":"beatable")"),
                       HasSubstr(R"("words":[{"word":"GROW","without":"unbeatable"}],"ease":"person"})"),
                       HasSubstr("\n"
                                 R"({"name":"shut","verdict":"unbeatable")")));
    EXPECT_EQ(cli({"mice", "convert", pack, "-", "--level", "2"}).out, bytesOf(shut));
    EXPECT_THAT(cli({"mice", "convert", pack, "-"}).err, HasSubstr("Choose one with --level"));
    EXPECT_THAT(cli({"mice", "pack", folder / "a.csv", "1"}).err, HasSubstr(".micepack"));
}

TEST(LevelFileCli, ConvertsThroughEveryFormatAndKeepsTheTitleInMaps) {
    const TempFolder folder;
    const std::string csv = "Cave\n" + levelCsv(small());
    EXPECT_EQ(cli({"mice", "convert", "-", folder / "a.tmx"}, csv).code, 0);
    EXPECT_EQ(cli({"mice", "convert", folder / "a.tmx", folder / "a.tmj"}).code, 0);
    EXPECT_EQ(cli({"mice", "convert", folder / "a.tmj", folder / "a.csv"}).code, 0);
    EXPECT_EQ(levelIn(folder / "a.tmj").title, "Cave");
    EXPECT_EQ(bytesOf(folder / "a.csv"), levelCsv(small()));
    EXPECT_EQ(cli({"mice", "convert", "-", "-"}, bytesOf(folder / "a.tmj")).out, levelCsv(small()));
    EXPECT_THAT(cli({"mice", "run", folder / "a.tmx", "--inputs", "R*60", "--json"}).out, HasSubstr("won"));
    EXPECT_EQ(cli({"mice", "convert", "1", folder / "1.csv"}).code, 0);
    EXPECT_EQ(bytesOf(folder / "1.csv"), cli({"mice", "convert", "1", "-"}).out);
}

TEST(MiceLevelFile, RowsOfSeparatorsBelowAScreenAddNoHeight) {
    const auto heightOf = [](const std::string& above, int rows, int blankRows) {
        std::string text = above;
        for (int row = 0; row < rows + blankRows; ++row)
            text += row == 0 ? "ST,E,EN\n" : (row < rows ? "W,W,W\n" : ",,\n");
        return readLevelCsv({"", text}).level.size().height;
    };
    EXPECT_EQ(heightOf("", 24, 3), 24);
    EXPECT_EQ(heightOf("", 24, 2000), 24);
    EXPECT_EQ(heightOf("My own level,,\n,,\n", 24, 3), 24);
    EXPECT_EQ(heightOf("", 30, 3), 30);
    EXPECT_EQ(heightOf("", 22, 2), 24);
}

TEST(MiceLevelFile, TiledsOwnCsvIsRefusedByName) {
    EXPECT_THAT(test::errorOf([] {
                    readLevelCsv({"", "-1,-1,4\n0,0,12\n"});
                }),
                testing::HasSubstr("save the map as TMX"));
}

Design edited() {
    return {"New name", drawnLevel({".....", "@-=!$", "#####"}), Scenery::Clockwork};
}

TEST(MiceLevelFile, TheSceneryAndTheNewTilesGoThereAndBack) {
    const TempFolder folder;
    for (const char* name : {"a.csv", "a.tmx", "a.tmj"}) {
        for (const std::string title : {"", "A title", "scenery:attic"}) {
            writeLevel(folder / name, edited().tiles, title, Scenery::Clockwork);
            const LevelFile read = readLevel(readTextFile(folder / name));
            EXPECT_EQ(std::tie(read.level, read.title, read.scenery),
                      std::tuple(edited().tiles, title, std::optional(Scenery::Clockwork)))
                << name;
            EXPECT_TRUE(read.warnings.empty());
        }
    }
}

TEST(MiceLevelFile, SavingOverAFileKeepsItsFormAndItsOtherProperties) {
    const TempFolder folder;
    const auto rewritten = [&](const std::string& path, const Design& design) {
        const Design before = designOf(readLevel(readTextFile(path)), path);
        EXPECT_TRUE(rewriteLevel(path, before, design)) << path;
        EXPECT_EQ(readLevel(readTextFile(path)).level, design.tiles);
        return bytesOf(path);
    };
    const std::string bare = folder.write("bare.csv", "E;E\nST;EN\nW;W\n");
    Design same = designOf(readLevel(readTextFile(bare)), bare);
    same.tiles[{0, 0}] = Tile::Ledge;
    EXPECT_EQ(rewritten(bare, same), "P;E\nST;EN\nW;W\n");
    EXPECT_THAT(rewritten(bare, edited()), testing::StartsWith("New name\nscenery:clockwork\nE;E;"));
    for (const char* name : {"a.tmx", "a.tmj"}) {
        writeLevel(folder / name, small(), "Old");
        folder.write(
            name, replaced(replaced(bytesOf(folder / name), "\"Level\"", "\"Mine\""), "#bfdff2", "#123456"));
        EXPECT_THAT(rewritten(folder / name, edited()),
                    testing::AllOf(HasSubstr("Mine"), HasSubstr("#123456")));
        EXPECT_EQ(designOf(readLevel(readTextFile(folder / name)), ""), edited());
    }
}

TEST(MiceLevelFile, AFileThatHoldsMoreThanItsLevelIsNotSavedOver) {
    const TempFolder folder;
    writeLevel(folder / "a.tmx", drawnLevel({"..", "@$"}), "");
    const std::string map = bytesOf(folder / "a.tmx");
    for (const std::string& text :
         {replaced(map, "</map>", R"(<objectgroup name="Notes"/></map>)"),
          replaced(map, "0,0,", "2147483649,0,"), std::string("Title\nA second line of notes\nE,E\nST,EN\n"),
          std::string("E,E\nST,EN\nW,W,D\n")}) {
        const std::string path = folder.write("more.txt", text);
        EXPECT_FALSE(rewriteLevel(path, {}, edited())) << text;
        EXPECT_EQ(bytesOf(path), text);
    }
}

TEST(MiceLevelFile, ATilesetThatEndsWithTheLettersServesUntilALevelNeedsMore) {
    const TempFolder folder;
    writeLevel(folder / "a.tmx", small(), "");
    const std::string whole = bytesOf(folder / "blind-mice.tsx");
    folder.write("blind-mice.tsx", whole.substr(0, whole.find("<tile id=\"33\"")) + "</tileset>");
    writeLevel(folder / "b.tmx", small(), "");
    EXPECT_THAT(bytesOf(folder / "b.tmx"), HasSubstr("blind-mice.tsx"));
    writeLevel(folder / "c.tmx", edited().tiles, "");
    EXPECT_THAT(bytesOf(folder / "blind-mice-2.tsx"), HasSubstr("blind-mice-2.png"));
    EXPECT_EQ(readLevel(readTextFile(folder / "c.tmx")).level, edited().tiles);
}

} // namespace
} // namespace parlor::mice
