#include "core/text.h"
#include "games/mice/coach/prover.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/formats/save_json.h"
#include "support/files.h"
#include "support/levels.h"

#include <gmock/gmock.h>

namespace parlor::mice {
namespace {

using test::drawnLevel;
using test::errorOf;
using testing::ElementsAre;
using testing::HasSubstr;

LevelFile read(const std::string& text) {
    return readLevelCsv(decodeText("l.csv", text));
}

std::string refusalOf(const std::string& text) {
    return errorOf([&] { read(text); });
}

std::string repeated(const std::string& text, int times) {
    std::string result;
    for (int time = 0; time < times; ++time)
        result += text;
    return result;
}

constexpr const char* clean = "E,E,LA,LZ,E,E\nST,S,ES,D,E,EN\nW,W,W,W,W,W\n";

TEST(LevelCsv, ReadsAndWritesEveryCode) {
    EXPECT_EQ(read(clean).level, drawnLevel({"..AZ..", "@^~%.$", "######"}));
    EXPECT_EQ(levelCsv(read(clean).level), clean);
}

TEST(LevelCsv, ReadsATypedOrSavedLevelLikeACleanOne) {
    for (const std::string& text :
         {lowerCase(clean), std::string(";;LA;LZ;;\r\n\r\n\"ST\"; S ;ES;D;;EN\r\nW;W;W;W;W;W"),
          "My level\n\n" + std::string(clean), "Höhle,,,,,\nby E, 2026\n" + std::string(clean),
          "L1\n" + std::string(clean), ",,My level,,,\n" + std::string(clean),
          "\"One, two\",,,,,\n" + std::string(clean)}) {
        EXPECT_EQ(read(text).level, read(clean).level) << text;
        EXPECT_THAT(read(text).warnings, testing::IsEmpty());
    }
    EXPECT_EQ(read("My level\n" + std::string(clean)).title, "My level");
}

TEST(LevelCsv, ARowOfSeparatorsIsAirUnlessItIsTheGapUnderATitle) {
    EXPECT_EQ(read(",,,,,\n" + std::string(clean)).level.size().height, 4);
    const std::string screen = repeated(",,,,,\n", 21) + clean;
    EXPECT_EQ(read("Title,,,,,\n" + screen).level, read(screen).level);
    EXPECT_EQ(read("Title,,,,,\n,,,,,\n" + screen).level, read(screen).level);
}

TEST(LevelCsv, PadsAndCutsOddRowsAndNamesThem) {
    const LevelFile file = read("E,E\n\nST,E,EN\nW,W,W,W\nW,W,W\n");
    EXPECT_EQ(file.level, drawnLevel({"...", "@.$", "###", "###"}));
    EXPECT_THAT(file.warnings, ElementsAre("l.csv: row 1: It has 2 cells, not 3, so it is padded with air.",
                                           "l.csv: row 4: It has 4 cells, not 3, so the rest is cut off."));
}

TEST(LevelCsv, DropsBlankColumnsOnlyPastTheFortieth) {
    const auto widthWith = [](int commas, const std::string& last) {
        return read(std::string(commas, ',') + "\nST,EN" + std::string(commas - 1, ',') + last)
            .level.size()
            .width;
    };
    EXPECT_EQ(widthWith(9, ""), 10);
    EXPECT_EQ(widthWith(44, ""), 40);
    EXPECT_EQ(widthWith(1023, ""), 40);
    EXPECT_EQ(widthWith(44, "E"), 45);
}

TEST(LevelCsv, AnUnknownCodeNamesItsRowAndColumnInTheFile) {
    EXPECT_THAT(refusalOf("Title\n\nE,E,E\nST,Q,EN\n"),
                HasSubstr(R"(l.csv: row 4, column 2: "Q" is not a tile)"));
    EXPECT_THAT(refusalOf("E,E,L1\nST,E,EN\n"), HasSubstr("row 1, column 3"));
}

TEST(LevelCsv, ASlipInTheFirstRowIsNotTakenForATitle) {
    for (const char* first : {",,X,,,\n", ",,WALL,,,\n", "WALL,W,W,W,W,W\n", "X,X,X,X,X,X\n"})
        EXPECT_THAT(refusalOf(first + std::string(clean)), HasSubstr("row 1, column")) << first;
}

TEST(LevelCsv, WarnsOfATitleThatMayBeTheTopRow) {
    EXPECT_THAT(read("Wall,Wall,,,,\n" + repeated(",,,,,\n", 20) + clean).warnings,
                ElementsAre(HasSubstr("row 1: \"Wall, Wall\" is taken for a title")));
}

TEST(LevelCsv, NeedsExactlyOneStartAndAnEnd) {
    EXPECT_THAT(refusalOf("E,EN"), HasSubstr("no Start"));
    EXPECT_THAT(refusalOf("E,ST"), HasSubstr("no End"));
    EXPECT_THAT(refusalOf("ST,EN\nEN,ST"),
                HasSubstr("row 2, column 2: This is a second Start (ST). The first is in row 1, column 1."));
    EXPECT_THAT(refusalOf("E,E\nST,E,EN\nW,W"), HasSubstr("row 2, column 3: This EN is cut off"));
    EXPECT_THAT(refusalOf(" \n"), HasSubstr("empty"));
    EXPECT_THAT(refusalOf("Dear reader"), HasSubstr("row 1, column 1"));
}

TEST(LevelCsv, Takes400By400AndNoMore) {
    const std::string row = repeated("E,", 399) + "E\n";
    const std::string last = repeated("E,", 398) + "ST,EN\n";
    EXPECT_EQ(read("Title\n" + repeated(row, 399) + last).level.size(), (Size{400, 400}));
    EXPECT_THAT(refusalOf(repeated(row, 400) + last),
                HasSubstr("row 401: A level can have 400x400 tiles at most"));
    EXPECT_THAT(refusalOf("E," + last), HasSubstr("row 1, column 401"));
    EXPECT_THAT(refusalOf(repeated("W\n", 100'000)), HasSubstr("400x400"));
}

TEST(LevelCsv, TheJavaGamesLevelsLoadAndCanBeWonUnhurt) {
    if (!test::sample("mice"))
        GTEST_SKIP() << "PARLOR_SAMPLES_DIR is not set";
    for (const auto& [name, warnings] : {std::pair{"mice/level1.csv", 1U}, {"mice/level2.csv", 0U}}) {
        const LevelFile file = readLevelCsv(readTextFile(*test::sample(name)));
        EXPECT_EQ(file.level.size(), screenSize);
        EXPECT_EQ(file.warnings.size(), warnings);
        mice::Run run(file.level);
        test::play(run, inputsText(prove(run.simulation(), Damage::RuledOut, {}).route.value().inputs));
        EXPECT_EQ(run.outcome(), Outcome::Won) << name;
        EXPECT_EQ(run.hearts(), 3);
    }
}

Progress progressIn(const std::string& text) {
    return readSaveJson(decodeText("save.json", text));
}

TEST(SaveJson, HasItsFixedFormAndReadsLooserOnes) {
    EXPECT_EQ(saveJson({2, 11816}), "{\"maxUnlockedLevel\": 2, \"highScore\": 11816}\n");
    for (const char* text :
         {R"({"maxUnlockedLevel":2,"highScore":7})",
          "\uFEFF{\r\n\"HIGHSCORE\": 7.0, // best\r\n\"maxunlockedlevel\": \"2\", \"x\": [[1]]}"})
        EXPECT_EQ(progressIn(text), (Progress{2, 7}));
}

TEST(SaveJson, NamesWhatIsWrong) {
    const auto refusal = [](const std::string& text) { return errorOf([&] { progressIn(text); }); };
    EXPECT_THAT(refusal("{\n  \"highScore\": }"),
                HasSubstr("save.json: row 2, column 16: This is not valid JSON"));
    EXPECT_THAT(refusal(R"({"maxUnlockedLevel": 2})"), HasSubstr("highScore"));
    EXPECT_THAT(refusal(R"({"maxUnlockedLevel": 0, "highScore": 1})"), HasSubstr("whole number from 1"));
    EXPECT_THAT(refusal(R"({"maxUnlockedLevel": 1, "highScore": 1e30})"), HasSubstr("highScore"));
    EXPECT_THAT(refusal(R"({"maxUnlockedLevel": 1, "highScore": 1e999})"), HasSubstr("too large"));
    EXPECT_THAT(refusal("[1]"), HasSubstr("not saved progress"));
    EXPECT_THAT(refusal(std::string(100'000, '[')), HasSubstr("nested"));
}

} // namespace
} // namespace parlor::mice
