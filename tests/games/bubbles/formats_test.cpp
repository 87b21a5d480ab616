#include "games/bubbles/formats/rows.h"
#include "games/bubbles/rules/deal.h"
#include "support/files.h"

#include <gmock/gmock.h>

namespace parlor::bubbles {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> rowsRead(const std::string& text) {
    return boardRows(readBoard(decodeText("b.txt", text)));
}

TEST(BubblesFile, ReadsAsPeopleSaveAndTypeIt) {
    for (const char* text :
         {"1..\n213\n", "1..\r\n213", "\xEF\xBB\xBF\n  1 . .\n\n2 1 3  \n\n", "1,.,.\n2,1,3\n",
          "# Mine\n1\t.\t.\n2\t1\t3\n", "a..\nBAC\n", "bubbles10bc51s\n1..\n213\n", "1..\n2 1 x\n"})
        EXPECT_THAT(rowsRead(text), ElementsAre("1..", "213")) << text;
}

TEST(BubblesFile, WordsAndLabelsAroundABoardAreNoBubbles) {
    for (const char* text : {"Try this: 🟥🟥🟩🟦\n🟩🟦🟦🟥\n🟩🟩🟥🟥",
                             "RRGB\nGBBR\nGGRR <- stuck here",
                             "1142\n4221 # middle\n4411 # bottom",
                             "My board,,,\n,,,\nA,B,C,D\n1,1,4,2\n4,2,2,1\n4,4,1,1",
                             "help\nRRGB\nGBBR\nGGRR",
                             "1142\n4221\n4411\nthx!",
                             "A,B,C,D\nR,R,G,B\nG,B,B,R\nG,G,R,R",
                             "row,A,B,C,D\n1,1,1,4,2\n2,4,2,2,1\n3,4,4,1,1",
                             "#,A,B,C,D\n1,1,1,4,2\n2,4,2,2,1\n3,4,4,1,1",
                             "0,1,2,3\n1,1,4,2\n4,2,2,1\n4,4,1,1",
                             "1 2 3 4\nR R G B\nG B B R\nG G R R",
                             "1 R R G B\n2 G B B R\n3 G G R R",
                             "1 1 4 2\n4 2 2 1\n4 4 1 1\n-------\n0 1 2 3",
                             "3 1 1 4 2\n2 4 2 2 1\n1 4 4 1 1\n  a b c d",
                             "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,1,4,2\n\"2\",4,2,2,1\n\"3\",4,4,1,1",
                             "4x3\n1142\n4221\n4411",
                             "[1 1 4 2; 4 2 2 1; 4 4 1 1]",
                             "RRGB GBBR GGRR",
                             "1142,4221,4411",
                             "RRGB / GBBR / GGRR",
                             "1142\\n4221\\n4411",
                             "[[1. 1. 4. 2.]\n [4. 2. 2. 1.]\n [4. 4. 1. 1.]]",
                             "int b[3][4] = {{1,1,4,2},{4,2,2,1},{4,4,1,1}};"}) {
        std::vector<std::string> rows;
        EXPECT_EQ(test::errorOf([&] { rows = rowsRead(text); }), "(accepted)") << text;
        EXPECT_THAT(rows, ElementsAre("1142", "4221", "4411")) << text;
    }
    for (const char* text : {"[[1,None,None],[1,4,None],[1,4,4]]", "R00\nRG0\nRGG"})
        EXPECT_THAT(rowsRead(text), ElementsAre("1..", "14.", "144")) << text;
}

TEST(BubblesFile, ARowIsNeverDroppedInSilence) {
    for (const auto& [text, cause] :
         {std::pair{"[[1,what,what],[1,2,2],[1,2,2]]", "This row has 9 cells, and the others have 3"},
          {"#DIV/0!,1,2\n1,1,2\n2,2,1", "row 1, column 1: \"#DIV/0!\" is no colour"},
          {"1;1;2\n#N/A;1;2\n2;2;1", "row 2, column 1: \"#N/A\" is no colour"},
          {"1\t1\t2\n2\t2\t1\n#NAME?\t1\t2", "row 3, column 1: \"#NAME?\" is no colour"},
          {"mauve,lilac,1\n1,2,2\n1,2,2", "and the others have 3"},
          {"112\n221\n121\n\n211\n122\n212", "row 5: A second board"}})
        EXPECT_THAT(test::errorOf([&text = text] { rowsRead(text); }), HasSubstr(cause)) << text;
}

TEST(BubblesFile, InitialsNameTheirColoursAndAnIdItsScoring) {
    EXPECT_THAT(rowsRead("RRGB\nYYGB"), ElementsAre("1142", "3342"));
    EXPECT_EQ(scoringNamedIn({"", idOf(Deal{{.scoring = Scoring::SameGame}}).text() + "\n11"}),
              Scoring::SameGame);
    EXPECT_EQ(scoringNamedIn({"", "11"}), std::nullopt);
}

TEST(BubblesFile, EachFlawIsNamedWithItsPlace) {
    std::string tall;
    for (int row = 0; row < 31; ++row)
        tall += "12\n";
    for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
             {"112\n12\n", "row 2: This row has 2 cells, and the first has 3"},
             {"11\n2.\n", "row 1, column 2: This bubble floats"},
             {"1.1\n1.2\n", "This column is empty"},
             {std::string(31, '1'), "more than 30 cells wide"},
             {tall, "row 31: The board is more than 30 rows high"},
             {"12345\n6789a", "10 colours, and the most is 9"},
             {"1?\n11", R"("?" is no colour)"},
             {"11\nbubbles10bc51s\n22", "row 2: A second board"},
             {"..\n..", "no bubbles"},
             {"\n", "no board"}})
        EXPECT_THAT(test::errorOf([&text = text] { rowsRead(text); }), HasSubstr(error));
}

TEST(BubblesFile, KnownInitialsKeepTheirColoursAmongOthers) {
    EXPECT_THAT(rowsRead("RVB\nRVB"), ElementsAre("152", "152"));
    EXPECT_THAT(rowsRead("RKB\nGWB"), ElementsAre("132", "452"));
    EXPECT_THAT(rowsRead("CAB\nDDB"), ElementsAre("312", "442"));
    EXPECT_THAT(rowsRead("red blue\ngreen blue"), ElementsAre("12", "42"));
}

TEST(BubblesFile, AHeaderRowIsNoRowOfBubbles) {
    for (const char* text : {"A,B\n1,2\n1,2", ",A,B\n1,1,2\n2,1,2",
                             "| a | b |\n|--|--|\n| 1 | 2 |\n| 1 | 2 |", ",0,1\n0,1,2\n1,1,2"})
        EXPECT_THAT(rowsRead(text), ElementsAre("12", "12")) << text;
    EXPECT_THAT(rowsRead("A,B\nB,A"), ElementsAre("12", "21"));
    EXPECT_THAT(rowsRead("1,2,3\n1,2,2"), ElementsAre("123", "122"));
}

TEST(BubblesFile, ZerosThatAllLieOnTopAreAmbiguous) {
    EXPECT_THAT(test::errorOf([] { rowsRead("00000\n00010\n12212"); }),
                HasSubstr("could be a colour or an empty cell"));
    EXPECT_THAT(rowsRead("0 -1\n1 0"), ElementsAre("1.", "21"));
}

TEST(BubblesFile, AnIdAloneOrInAMessageNamesItsBoard) {
    const Deal deal{.seed = 5};
    for (const std::string& text : {idOf(deal).text(), "have a go at " + idOf(deal).text() + "!"})
        EXPECT_EQ(readBoard({"", text}), fillBoard(deal)) << text;
    EXPECT_THAT(test::errorOf([] { rowsRead("3x2c3s2:1,1,2"); }),
                HasSubstr("takes 6 digits, but this one has 3"));
    EXPECT_THAT(test::errorOf([] { rowsRead("3x2c3s2#123"); }), HasSubstr("random seed"));
}

} // namespace
} // namespace parlor::bubbles
