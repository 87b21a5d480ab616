#include "core/table_reader.h"
#include "support/files.h"

#include <gmock/gmock.h>

namespace parlor {
namespace {

using namespace std::string_literals;
using test::errorOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::vector<std::string>> cellsOf(const std::string& text) {
    const TextFile file = decodeText("t.csv", text);
    TableReader reader(file, 10);
    std::vector<std::vector<std::string>> rows;
    while (std::optional<TableRow> row = reader.next()) {
        row->cells.resize(row->length);
        rows.push_back(row->cells);
    }
    return rows;
}

TEST(TextFile, DecodesEveryEncodingAndLineEndAlike) {
    for (const std::string& bytes :
         {"aé\nb\n"s, "\xEF\xBB\xBF"s + "aé\r\nb\r\n", "aé\rb\r"s, "aé\u2028b\u0085"s, "a\xE9\nb\n"s,
          "aé\nb\n\x1A"s, "\xFF\xFE"s + "a\0\xE9\0\r\0\n\0b\0\n\0"s, "\xFE\xFF\0a\0\xE9\0\n\0b\0\n"s})
        EXPECT_EQ(decodeText("t", bytes).text, "aé\nb\n") << testing::PrintToString(bytes);
}

TEST(TextFile, WhatIsNotUtf8IsWindows1252) {
    EXPECT_EQ(decodeText("t", "Zo\xEB\x92s \x93"
                              "den\x94\x85\n")
                  .text,
              "Zoë’s “den”…\n");
    EXPECT_FALSE(toUtf8("\xF7\xBF\xBF\xBF", Encoding::Utf8));
    EXPECT_THAT(errorOf([] { decodeText("t", "a\0b\0\n\0"s); }), HasSubstr("from an editor as UTF-8"));
}

TEST(TextFile, RefusesBinaryAndCutOffFilesByName) {
    EXPECT_THAT(errorOf([] { decodeText("t.xlsx", "PK\3\4 some archive\0\0 and more"s); }),
                HasSubstr("t.xlsx: This is not a text file"));
    for (const std::string& picture : {"\x89PNG\r\n\x1A\n\0"s, "\xFF\xD8\xFF\xE0\0"s, "GIF89a\0"s})
        EXPECT_THAT(errorOf([&] { decodeText("t", picture); }), HasSubstr("This is a picture"));
    EXPECT_THAT(errorOf([] { decodeText("t", "\xFF\xFEx\0y"s); }), HasSubstr("cut off"));
}

TEST(TextFile, RefusesWhatIsMissingAFolderOrPast16Megabytes) {
    const test::TempFolder folder;
    std::filesystem::resize_file(folder.write("big.csv", "W"), largestTextFile + 1);
    EXPECT_THAT(errorOf([&] { readTextFile(folder / "big.csv"); }),
                HasSubstr("big.csv: The file is larger than the limit of 16 MB"));
    EXPECT_THAT(errorOf([&] { readTextFile(folder / "none.csv"); }),
                HasSubstr("none.csv: Cannot read the file"));
    EXPECT_THAT(errorOf([&] { readTextFile(folder.path().string()); }), HasSubstr("directory"));
}

TEST(TableReader, ReadsEverySeparatorAndQuoteAlike) {
    for (const char* text :
         {"a,b\nc,d", "a;b\nc;d\n", "a\tb\nc\td", "a b\n c   d ", " a , b \n\n  \n\"c\", \" d\" ",
          "a,\tb\nc,\td", "'a',“b”\nc,d", "sep=|\na|b\nc|d", "```csv\na,b\nc,d\n```"})
        EXPECT_THAT(cellsOf(text), ElementsAre(ElementsAre("a", "b"), ElementsAre("c", "d"))) << text;
}

TEST(TableReader, KeepsBlankCellsAndWhatQuotesHold) {
    EXPECT_THAT(cellsOf(",,\n\"a,\"\"b\"\"\nc\",,"),
                ElementsAre(ElementsAre("", "", ""), ElementsAre("a,\"b\"\nc", "", "")));
    EXPECT_THAT(cellsOf("\t\na\tb"), ElementsAre(ElementsAre("", ""), ElementsAre("a", "b")));
}

TEST(TableReader, NamesThePlaceOfAnOpenQuote) {
    EXPECT_THAT(errorOf([] { cellsOf("\"a\nb\",c\n\nd,\"e"); }),
                HasSubstr("t.csv: row 4, column 2: A quotation mark"));
}

} // namespace
} // namespace parlor
