#include "games/mines/formats/position_file.h"
#include "support/files.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace parlor::mines {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string clean = "3x2x1\n01F\n01H\n";

std::string tidied(const std::string& bytes) {
    return positionText(readTypedBoard(decodeText("p.mine", bytes)).position());
}

std::string errorIn(const std::string& bytes) {
    return test::errorOf([&] { tidied(bytes); });
}

TEST(MinesPositionFile, HasNumbersCoveredCellsAndFlags) {
    const Position position = readTypedBoard({"p", "4x1x2\n8H?F"}).position();
    EXPECT_EQ(position.mines, 2);
    EXPECT_THAT(std::vector(position.sights.begin(), position.sights.end()),
                testing::ElementsAre(Sight{8}, Sight::Covered, Sight::Covered, Sight::Flag));
    EXPECT_EQ(positionText(position), "4x1x2\n8HHF\n");
}

TEST(MinesPositionFile, ReadsAsPeopleSaveTypeAndPasteIt) {
    for (const char* text :
         {"\uFEFF3x2x1\r\n01F\r\n01H", "\n\n  3 X 2 X 1  \n\n  0 1 f \n\n\t0\t1\th\n\n",
          "3×2×1\n0\u00A01\u00A0F\n01?\n", "3 2 1\n0,1,F\n0, 1, H\n", "3x2/1\n|0|1|F|\n|0|1|H|\n",
          "\"3x2x1\";;\n\"0\";\"1\";\"F\"\n;;\n0;1;H\n", "```\n# Mine\n3x2x1\n01F\n01H\n```\n",
          "3x2x1\n01M\n01m\nGame created by a solver\nSeed = 12\n"})
        EXPECT_EQ(tidied(text), clean) << text;
}

TEST(MinesPositionFile, TakesAnySizeUpToTheLimitAndAnyNumberOfMines) {
    EXPECT_EQ(tidied("1x1x0\n0"), "1x1x0\n0\n");
    std::string largest = "200x200x40000\n";
    for (int row = 0; row < 200; ++row)
        largest += std::string(200, 'H') + '\n';
    EXPECT_EQ(tidied(largest), largest);
    for (const char* header : {"201x1x1", "0x1x0", "1x-1x0", "2000000000x2000000000x1"})
        EXPECT_THAT(errorIn(header), HasSubstr("from 1 to 200 cells")) << header;
    EXPECT_THAT(errorIn("2x2x5\nHH\nHH"), HasSubstr("from 0 to 4 mines"));
}

TEST(MinesPositionFile, ErrorsNameTheRowAndTheColumn) {
    EXPECT_THAT(errorIn("3x2x1\n01F\n\u00A00 z H"),
                StartsWith(R"(p.mine: row 3, column 2: "z" is not a cell.)"));
    EXPECT_THAT(errorIn("3x2x1\n0✓F"), StartsWith(R"(p.mine: row 2, column 2: "✓" is not a cell.)"));
    EXPECT_THAT(errorIn("3x2x1\n01"), StartsWith("p.mine: row 2, column 3: This row has 2 cells"));
    EXPECT_THAT(errorIn("3x2x1\n01HHH"), StartsWith("p.mine: row 2, column 4: This row has 5 cells"));
    EXPECT_THAT(errorIn(clean + "3y2\n"), StartsWith(R"(p.mine: row 4: "3y2" is not the first line)"));
    EXPECT_THAT(errorIn("\n3x2x1\n01F\n"),
                StartsWith("p.mine: row 2: The position is cut off: it has 1 row,"));
    EXPECT_THAT(errorIn("3x2x1\n01F\n" + clean), StartsWith("p.mine: row 1: The position is cut off"));
    EXPECT_THAT(errorIn(clean + "01H\n"), StartsWith("p.mine: row 4: This row is one too many"));
    EXPECT_THAT(errorIn(clean + clean), StartsWith("p.mine: row 4: A second position"));
    EXPECT_THAT(errorIn("\n"), StartsWith("p.mine: There is no position."));
}

TEST(MinesPositionFile, AStreamGivesEachPositionWithItsLastRow) {
    PositionReader reader("pipe");
    EXPECT_FALSE(reader.take("\uFEFF3x2x1\r"));
    EXPECT_FALSE(reader.take("01F\r"));
    EXPECT_EQ(positionText(reader.take("01H\r").value().position()), clean);
    EXPECT_FALSE(reader.take(""));
    EXPECT_FALSE(reader.take("1x1x1"));
    EXPECT_THAT(test::errorOf([&] { PositionReader(reader).finish(); }), HasSubstr("cut off"));
    EXPECT_EQ(reader.take("H").value().line, 5);
    EXPECT_FALSE(reader.finish());
}

TEST(MinesPositionFile, IsKnownByItsNameOrItsFirstLine) {
    EXPECT_TRUE(hasPositionHeader({"Hard.MINE", ""}));
    EXPECT_TRUE(hasPositionHeader({"pasted", "\n" + clean}));
    for (const char* text : {"", "1,2,3\n3,2,1\n", "parlor 1\n", "Width: 8\n"})
        EXPECT_FALSE(hasPositionHeader({"other", text})) << text;
}

} // namespace
} // namespace parlor::mines
