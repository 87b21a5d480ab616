#include "core/text.h"
#include "games/mines/formats/board_link.h"
#include "games/mines/formats/game_file.h"
#include "games/mines/formats/position_file.h"
#include "games/mines/formats/rows.h"
#include "games/mines/formats/writers.h"
#include "support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace parlor::mines {
namespace {

using test::errorOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> layoutIn(const std::string& text) {
    return layoutRows(layMines(readGameFile({"board", text}).deal));
}

std::string positionIn(const std::string& text) {
    return positionText(readTypedBoard({"p", text}).position());
}

TEST(MinesTyped, ALayoutMayLookLikeAHeaderOrHaveOne) {
    EXPECT_THAT(layoutIn("1*2*1\n11211"), ElementsAre(".*.*.", "....."));
    EXPECT_THAT(layoutIn("1x2x1\n11211"), ElementsAre(".*.*.", "....."));
    EXPECT_THAT(layoutIn("1 1 1\n1 * 1\n1 1 1"), ElementsAre("...", ".*.", "..."));
    EXPECT_THAT(layoutIn("3x2x1\n*..\n..."), ElementsAre("*..", "..."));
    EXPECT_THAT(layoutIn("F1\n11"), ElementsAre("*.", ".."));
    EXPECT_THAT(layoutIn("*,,\n,,*"), ElementsAre("*..", "..*"));
    EXPECT_THAT(layoutIn("| | |\n|-|-|\n|\\*|.|\n|.|.|"), ElementsAre("*.", ".."));
}

TEST(MinesTyped, WordsBesideARowAndBlankRowsKeepTheBoardWhole) {
    for (const char* text :
         {"Try this: *..\n...\n..*", "*..\n...\n..* good luck", "*.. # top\n...\n..*",
          "x\t\t\r\n\t\t\r\n\t\tx\r\n", "[[1. 0. 0.]\n [0. 0. 0.]\n [0. 0. 1.]]",
          "[[True,False,False],[False,False,False],[False,False,True]]",
          R"([["M","E","E"],["E","E","E"],["E","E","M"]])", "  012\n0 *..\n1 ...\n2 ..*",
          "<:mine:1234>..\n...\n..💀", "| |A|B|C|\n|-|-|-|-|\n|**1**|x|.|.|\n|**2**|.|.|.|\n|**3**|.|.|x|",
          "||💣||||⬜||||⬜||\n||⬜||||⬜||||⬜||\n||⬜||||⬜||||💣|| gl guys"}) {
        std::vector<std::string> rows;
        EXPECT_EQ(errorOf([&] { rows = layoutIn(text); }), "(accepted)") << text;
        EXPECT_THAT(rows, ElementsAre("*..", "...", "..*")) << text;
    }
    for (const char* text :
         {"\t\t\n1\t1\t1\n0\t0\t0", ",,\n1,1,1\n0,0,0", "[[None,None,None],[1,1,1],[0,0,0]]",
          "Stuck again: HHH\n111\n000", "HHH\n111\n000 <- here"}) {
        TypedBoard board = readTypedBoard({"p", text});
        board.mines = 1;
        EXPECT_EQ(positionText(board.position()), "3x3x1\nHHH\n111\n000\n") << text;
    }
    EXPECT_THAT(errorOf([] { layoutIn("*--\n--*"); }), HasSubstr(R"("-" is not a cell)"));
}

TEST(MinesTyped, WhatGeneratePrintsReadsBackWithItsFirstCell) {
    const test::Words generate{"mines", "generate", "--first", "2,3", "--seed", "7"};
    const std::string printed = test::cli(generate).out;
    const Deal deal = readGameFile({"", printed}).deal;
    EXPECT_EQ(deal.first, (Cell{2, 3}));
    EXPECT_EQ(idOf(deal).text(), printed.substr(0, printed.find(':')));
    EXPECT_EQ(readGameFile({"", "try " + idOf(deal).text() + "!"}).deal, deal);
    test::Words asJson = generate;
    asJson.emplace_back("--json");
    EXPECT_EQ(readGameFile({"", test::cli(asJson).out}).deal, deal);
}

TEST(MinesTyped, BlanksAreCoveredUnlessSomethingElseIs) {
    EXPECT_EQ(positionIn("3x2x1\n| |1| |\n|-|-|-|\n| |1|H|"), "3x2x1\n010\n01H\n");
    EXPECT_EQ(positionIn("3x2x2\n| | | |\n|-|-|-|\n|1|2|1|"), "3x2x2\nHHH\n121\n");
    EXPECT_EQ(positionIn("3x2x2\n| | | |\n|-|-|-|\n|H|H|H|\n|1|2|1|"), "3x2x2\nHHH\n121\n");
}

TEST(MinesTyped, TwoKindsOfSquareAreToldApartByTheNumbers) {
    EXPECT_EQ(positionIn("4x2x1\n⬜⬜1️⃣🟦\n⬜⬜1️⃣1️⃣"), "4x2x1\n001H\n0011\n");
    EXPECT_THAT(errorOf([] { positionIn("3x3x2\n🟦🟦🟦\n1️⃣2️⃣1️⃣\n⬜⬜⬜"); }),
                HasSubstr("not clear which cells are covered"));
}

TEST(MinesTyped, APositionWithoutAHeaderNeedsItsMineCount) {
    const std::string rows = "#####\n#121#\n";
    EXPECT_THAT(test::cli({"mines", "analyze", "-"}, rows).err,
                HasSubstr(R"(Give --mines N, or put "5x2xN")"));
    EXPECT_EQ(test::lastObject(test::cli({"mines", "analyze", "-", "--mines", "2", "--json"}, rows))["mines"]
                  .dump(),
              "[[1,0],[3,0]]");
    EXPECT_THAT(test::cli({"mines", "analyze", "-", "--mines", "3"}, "2x1x1\n1H\n").err,
                HasSubstr("--mines gives 3"));
}

TEST(MinesTyped, LinksNameALevelOrASize) {
    const Layout layout = written::layoutOf({"*..", "..*"});
    EXPECT_THAT(ziniLink(layout), testing::EndsWith("/?b=0302&m=gg"));
    for (const char* link : {"?b=0302&m=gg", "https://example.org/z?m=GG&amp;b=32#top", "b=003002&m=gg"})
        EXPECT_THAT(layoutIn(link), ElementsAre("*..", "..*")) << link;
    EXPECT_EQ(readGameFile({"", "?b=3&m=g" + std::string(95, '0')}).deal.board, (Board{{30, 16}, 1}));
}

/// Tatham's Mines made these two.
TEST(MinesTyped, TathamsMaskedIdsHaveTheirMinesAndAnOpening) {
    for (const auto& [id, board, first] :
         {std::tuple{"see mines.html#5x7%3A1%2C1%2Cm1787a7ca6", Board{{5, 7}, 6}, Cell{1, 1}},
          {"30x16:10,5,"
           "m42c2b114afeacda0f899ff4bd31337dc499ab2112bda7d2a4fac8d8fab242efd58ea1aca7cca09d4295257cbca31ea31"
           "35b3d665c9da67b488c4d139",
           Board{{30, 16}, 99}, Cell{10, 5}}}) {
        const Deal deal = readGameFile({"", id}).deal;
        EXPECT_EQ(deal.board, board);
        EXPECT_EQ(deal.first, first);
        EXPECT_EQ(dealOf(idOf(deal)), deal);
    }
}

TEST(MinesTyped, AFirstLineOfThreeNumbersMayBeARowOrARuler) {
    for (const char* text : {"1 2 1\nH H H", "  0 1 2\n0 1 2 1\n1 H H H", "  1 2 3\n1 1 2 1\n2 H H H"}) {
        PositionReader reader("p");
        for (std::string_view rest = text; !rest.empty();)
            EXPECT_FALSE(reader.take(takeLine(rest))) << text;
        TypedBoard board = reader.finish().value();
        board.mines = 2;
        EXPECT_EQ(positionText(board.position()), "3x2x2\n121\nHHH\n") << text;
    }
}

TEST(MinesTyped, EachRefusalNamesItsCause) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"*2.\n11.", "row 1, column 2: This 2 has 1 mine around it"},
             {"*..\n..\n...", "row 2: This row has 2 cells, and the first has 3"},
             {"*..\n.%.\n...", R"(row 2, column 2: "%" is not a cell)"},
             {"HH\n11", "This is a position"},
             {"**\n**", "must have from 1 to 3 mines"},
             {"?b=1&m=g024", "takes 17 digits, but this one has 4"},
             {"?b=0302&m=gz", R"("z" is no digit)"},
             {"?b=7&m=g", "must be 1, 2, 3"},
             {"?b=1", "has no mines"},
             {"9x9n10#1234", "holds no mines"},
             {"9x9:r10,u,3a5f", "holds no mines"},
             {"5x7:1,1,m1787a8ca6", "is damaged"},
             {"\x89PNG\r\n\x1A\n\x81", "This is a picture"},
             {"Dear all,\nno board here.", "not a Minesweeper replay or board"}})
        EXPECT_THAT(errorOf([&text = text] { layoutIn(text); }), HasSubstr(cause)) << text;
    EXPECT_THAT(errorOf([] { positionIn("*1\n11"); }), HasSubstr("shows all its mines"));
    EXPECT_THAT(errorOf([] { positionIn("2x2x1\nxH\n11"); }), HasSubstr("covered or flagged"));
}

} // namespace
} // namespace parlor::mines
