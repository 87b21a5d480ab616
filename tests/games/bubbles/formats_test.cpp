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

TEST(BubblesFile, IsToldFromALevelAndFromProse) {
    EXPECT_TRUE(resemblesBoard({"", "112\n12\n"}));
    EXPECT_TRUE(resemblesBoard({"", "RGB\nRRG\n"}));
    EXPECT_FALSE(resemblesBoard({"", "E,E,S\nG,G,G\n"}));
    EXPECT_FALSE(resemblesBoard({"", "Dear all,\nno board here.\n"}));
}

} // namespace
} // namespace parlor::bubbles
