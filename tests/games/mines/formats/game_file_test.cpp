#include "core/random.h"
#include "core/text.h"
#include "games/mines/formats/mbf.h"
#include "games/mines/formats/player_name.h"
#include "games/mines/formats/rawvf.h"
#include "games/mines/formats/times.h"
#include "games/mines/formats/writers.h"
#include "games/mines/play/kind.h"
#include "games/mines/rules/bbbv.h"
#include "support/files.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <sstream>

namespace parlor::mines {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using written::AvfProgram;
using written::movesOf;
using written::MvfRelease;

const std::vector<std::string> beginner{"*.......", "........", "........", "........",
                                        "........", "......**", ".....**.", "..*****."};
const std::vector<std::string> custom{"*...", "....", "...*"};

/// A flag and a chord in one and a half clicks, then two cells that no opening reaches.
Video wonGame() {
    Video video =
        written::videoOf(beginner, "lc 1 1, lr 1 1, rc 0 0, lc 1 1, lr 1 1, rr 1 1, mv 7 6, lc 7 6, lr 7 6, "
                                   "mc 3 3, mr 3 3, lc 7 7, lr 7 7");
    video.statedOutcome = Outcome::Won;
    video.player = "Ada";
    return video;
}

struct Fixture {
    std::string format;
    std::string version;
    std::string bytes;
};

std::vector<Fixture> inEveryVersion(const Video& video) {
    std::vector<Fixture> files{{"avf", "0.45", written::avf(video, AvfProgram::Arbiter045)},
                               {"avf", "0.52", written::avf(video)},
                               {"avf", "FreeSweeper", written::avf(video, AvfProgram::FreeSweeper)},
                               {"rmv", "1", written::rmv(video, 1)},
                               {"rmv", "2", written::rmv(video, 2)}};
    const std::array releases{"0.75", "0.76", "0.96", "0.97", "funny", "headerless", "2006", "2007"};
    for (std::size_t index = 0; index < releases.size(); ++index)
        files.push_back({"mvf", releases.at(index), written::mvf(video, static_cast<MvfRelease>(index))});
    for (int version = 0; version <= 4; ++version)
        files.push_back({"evf", std::to_string(version), written::evf(video, version)});
    return files;
}

GameFile read(const std::string& bytes, const std::string& name = "game") {
    return readGameFile({name, bytes});
}

Record replayIn(const std::string& bytes) {
    return read(bytes).replay.value();
}

std::string errorIn(const std::string& bytes, const std::string& name = "game") {
    return test::errorOf([&] { read(bytes, name); });
}

std::optional<std::string> flawIn(const Record& record) {
    return flawOf(record, std::vector{kind()});
}

TEST(MinesFiles, RealReplaysReadAsOtherReadersHaveThem) {
    if (!test::sample("mines"))
        GTEST_SKIP() << "PARLOR_SAMPLES_DIR is not set";
    const std::string table = readTextFile(*test::sample("mines/expected.tsv")).text;
    std::string_view rest = table;
    const std::vector<std::string_view> columns = splitWords(takeLine(rest));
    ASSERT_FALSE(rest.empty());
    while (!rest.empty()) {
        std::map<std::string_view, std::string> expected;
        std::istringstream line{std::string(takeLine(rest))};
        for (const std::string_view column : columns)
            std::getline(line, expected[column], '\t');
        SCOPED_TRACE(expected["file"]);

        const GameFile file = read(test::bytesOf(*test::sample("mines/" + expected["file"])));
        const Record& record = file.replay.value();
        EXPECT_THAT(expected["file"], testing::EndsWith('.' + file.format));
        EXPECT_EQ(file.deal.board, (Board{{std::stoi(expected["width"]), std::stoi(expected["height"])},
                                          std::stoi(expected["mines"])}));
        EXPECT_EQ(bbbvOf(layMines(file.deal)), std::stoi(expected["bbbv"]));
        EXPECT_EQ(file.time.count(), std::stoi(expected["time_ms"]));
        EXPECT_EQ(record.summary.score, file.time.count());
        EXPECT_EQ(record.summary.outcome, expected["won"] == "true" ? Outcome::Won : Outcome::Lost);
        EXPECT_EQ(flawIn(record), std::nullopt);

        const GameFile again = read(rawvfText(record));
        EXPECT_EQ(again.deal, file.deal);
        EXPECT_EQ(again.time, file.time);
        EXPECT_EQ(again.replay.value().steps, record.steps);
        EXPECT_EQ(again.replay.value().player, record.player);
    }
}

TEST(MinesFiles, EveryVersionReadsByContentUnderAnyName) {
    const Video video = wonGame();
    for (const auto& [format, version, bytes] : inEveryVersion(video))
        for (const std::string name : {"game", "game.mbf", "GAME.AVF", "game.evf", "game.mvf"}) {
            SCOPED_TRACE(fmt::format("{} {} as {}", format, version, name));
            EXPECT_TRUE(isGameFile({name, bytes}));
            const GameFile file = read(bytes, name);
            EXPECT_EQ(file.format, format);
            EXPECT_EQ(file.deal, dealOf(video.layout));
            EXPECT_EQ(file.time, Milliseconds(1100));
            const Record& record = file.replay.value();
            EXPECT_THAT(movesOf(record),
                        ElementsAre("open 1 1", "flag 0 0", "chord 1 1", "open 7 6", "open 7 7"));
            EXPECT_EQ(record.summary, (Summary{Outcome::Won, "", 1100}));
            EXPECT_EQ(record.id, idOf(file.deal).text());
            EXPECT_EQ(record.player, version == "0.75" ? "" : "Ada");
            EXPECT_FALSE(record.ranks());
            EXPECT_EQ(flawIn(record), std::nullopt);
        }
}

TEST(MinesFiles, EveryVersionHoldsALongLostGame) {
    Video video = written::videoOf(beginner, "lc 1 1, lr 1 1, mv 2 2, lc 0 0, lr 0 0");
    video.events[2].at = std::chrono::seconds(200);
    video.events[3].at = std::chrono::seconds(300);
    video.statedTime = video.events[4].at = Milliseconds(300'250);
    video.statedOutcome = Outcome::Lost;
    for (const auto& [format, version, bytes] : inEveryVersion(video)) {
        EXPECT_EQ(replayIn(bytes).summary, (Summary{Outcome::Lost, "", 300'250})) << format << version;
        EXPECT_EQ(read(bytes).time, Milliseconds(300'250)) << format << version;
    }
}

TEST(MinesFiles, QuestionMarksAreOnWhereTheFileSaysSo) {
    Video video = written::videoOf(beginner, "lc 1 1, lr 1 1, rc 0 0, rr 0 0, rc 0 0, rr 0 0");
    video.buttonRules.marks = true;
    for (const auto& [format, version, bytes] : inEveryVersion(video))
        EXPECT_EQ(movesOf(replayIn(bytes)).back(), format == "evf" && version < "3" ? "flag 0 0" : "mark 0 0")
            << format << version;
}

TEST(MinesFiles, AnEvfMarksBitIsReadTheWayThatWinsTheGame) {
    Video video = written::videoOf(
        custom, "rc 3 0, rr 3 0, rc 3 0, rr 3 0, rc 3 0, rr 3 0, lc 3 0, lr 3 0, lc 0 2, lr 0 2");
    video.statedOutcome = Outcome::Won;
    EXPECT_THAT(movesOf(replayIn(written::evf(video, 3))),
                ElementsAre("flag 3 0", "mark 3 0", "mark 3 0", "open 3 0", "open 0 2"));
}

TEST(MinesFiles, TheDateIsKeptWhereAFileHasOne) {
    const Video video = wonGame();
    EXPECT_EQ(dateText(replayIn(written::avf(video)).playedAt), "2021-03-04 05:06");
    EXPECT_EQ(dateText(replayIn(written::mvf(video, MvfRelease::Of2007)).playedAt), "2021-03-04 05:06");
    for (const std::string& bytes : {written::rmv(video, 1), written::evf(video, 2), written::evf(video, 4)})
        EXPECT_EQ(replayIn(bytes).playedAt, written::epochSeconds * 1000);
    EXPECT_EQ(replayIn(written::avf(video, AvfProgram::Arbiter045)).playedAt, 0);
    EXPECT_EQ(replayIn(written::mvf(video, MvfRelease::Beta096)).playedAt, 0);
}

TEST(MinesFiles, TimestampsAreReadAsProgramsWriteThem) {
    for (const char* text :
         {"1614834367", "1614834367000", "2021-03-04T05:06:07Z", "2021-03-04T05:06:07.825Z",
          "2021-03-04T13:06:07+08:00", "2021-03-04 00:06:07 -0500"})
        EXPECT_EQ(parseTimestamp(text), written::epochSeconds * 1000) << text;
    for (const char* text : {"", "soon", "2021-03-?? 05:06:07", "3/4/2021 05:06", "4.05:06:07:1234", "12"})
        EXPECT_EQ(parseTimestamp(text), 0) << text;
}

TEST(MinesFiles, CustomBoardsKeepTheirRowsAndColumnsApart) {
    const Video video = written::videoOf(custom, "lc 3 0, lr 3 0, lc 0 2, lr 0 2");
    for (const std::string& bytes :
         {written::avf(video), written::rmv(video, 1), written::mvf(video, MvfRelease::Beta097),
          written::evf(video, 1), written::evf(video, 4)}) {
        EXPECT_EQ(layMines(read(bytes).deal), video.layout);
        EXPECT_EQ(replayIn(bytes).summary.outcome, Outcome::Won);
    }
}

TEST(MinesFiles, RmvAndEvfHaveCellSizesAndFlagsFromBeforeTheStart) {
    const Video video = written::videoOf(custom, "pf 0 0, lc 3 0, lr 3 0, lc 0 2, lr 0 2", 37);
    for (const std::string& bytes : {written::rmv(video, 2), written::evf(video, 3), written::evf(video, 4)})
        EXPECT_THAT(replayIn(bytes).steps, ElementsAre(Step{{}, "flag 0 0"}, Step{{}, "open 3 0"},
                                                       Step{Milliseconds(200), "open 0 2"}));
}

TEST(MinesFiles, ShortRmvMovesCountFromTheEventBefore) {
    Video video = written::videoOf(custom, "lc 1 1, lr 1 1, mv 1 1, mv 1 1");
    video.events[2].x = 24 - 6;
    video.events[3] = {Milliseconds(200), Input::Move, 24 - 12, 24 + 6};
    EXPECT_THAT(rawvfText(replayIn(written::rmv(video, 2))),
                HasSubstr("0.100 mv 2 2 (18 24)\n0.200 mv 1 2 (12 30)\n"));
}

TEST(MinesFiles, TheEventsTimeAGameWhateverItsHeaderStates) {
    for (const int stated : {0, 210, 14'520}) {
        Video video = wonGame();
        video.statedTime = Milliseconds(stated);
        for (const auto& [format, version, bytes] : inEveryVersion(video)) {
            // Clone's early files lack the last release, and have only the stated time for it.
            if (format == "mvf" && version < "0.97")
                continue;
            const GameFile file = read(bytes);
            EXPECT_EQ(file.time, Milliseconds(1100)) << format << version << ' ' << stated;
            EXPECT_EQ(file.replay.value().time, Milliseconds(1100)) << format << version << ' ' << stated;
        }
    }
}

TEST(MinesFiles, RmvSaysWhetherItsNamesAreUtf8) {
    Video video = wonGame();
    video.player = "\xC3\xA9\xC2\xB7"; // Valid both as UTF-8 and as GB18030.
    EXPECT_EQ(replayIn(written::rmv(video, 1, 0, false)).player, "茅路");
    EXPECT_EQ(replayIn(written::rmv(video, 1, 0, true)).player, "é·");
    EXPECT_EQ(replayIn(written::rmv(video, 1)).player, "é·");
}

TEST(MinesFiles, AWonRawvfEndsWithABareWon) {
    EXPECT_THAT(rawvfText(replayIn(written::avf(wonGame()))), testing::EndsWith(")\nwon\n"));
}

TEST(MinesFiles, FreeSweeperAddsThousandths) {
    Video video = wonGame();
    video.statedTime = video.events.back().at = Milliseconds(1107);
    const GameFile file = read(written::avf(video, AvfProgram::FreeSweeper));
    EXPECT_EQ(file.time, Milliseconds(1107));
    EXPECT_EQ(file.replay.value().summary.score, 1107);
}

TEST(MinesFiles, NamesBecomeOneLineOfUtf8) {
    const std::map<std::string, std::string> names{{"Zoë 雷", "Zoë 雷"},
                                                   {"\xC9\xA8\xC0\xD7", "扫雷"},
                                                   {"Lei (\xC0\xD7)", "Lei (雷)"},
                                                   {"M\xFCller Gr\xF6\xDF"
                                                    "e",
                                                    "Müller Größe"},
                                                   {"\x8Aimon", "Šimon"},
                                                   {" a\tb\x1B\n", "a b"},
                                                   {"re: play", "re: play"}};
    Video video = wonGame();
    for (const auto& [bytes, name] : names) {
        video.player = bytes;
        EXPECT_EQ(replayIn(written::avf(video)).player, name);
        EXPECT_EQ(replayIn(written::mvf(video, MvfRelease::Beta076)).player, name);
    }
    EXPECT_EQ(playerName("\xB9\x70", "Big5"), "雷");
    EXPECT_TRUE(toUtf8(playerName("\xF7\xBF\xBF\xBF\x81"), Encoding::Utf8));
}

TEST(MinesFiles, ACutFileIsRefusedByNameUnlessTheWholeGameIsThere) {
    for (const auto& [format, version, bytes] : inEveryVersion(wonGame()))
        for (std::size_t size = 0; size < bytes.size(); ++size)
            for (const std::string& name : {"cut." + format, "cut"s}) {
                SCOPED_TRACE(fmt::format("{} bytes of {} {}", size, name, version));
                const std::string cut = bytes.substr(0, size);
                if (const std::string error = errorIn(cut, name); error != "(accepted)") {
                    EXPECT_THAT(error, StartsWith(name + ": "));
                } else if (read(cut, name).format !=
                           "mbf") { // The oldest MVF files start as a whole MBF board.
                    EXPECT_EQ(read(cut, name).replay.value().steps, replayIn(bytes).steps);
                }
            }
}

TEST(MinesFiles, AGarbledFileIsRefusedOrGivesASoundRecord) {
    Random random(1);
    for (const Fixture& file : inEveryVersion(wonGame()))
        for (int round = 0; round < 200; ++round) {
            std::string bytes = file.bytes;
            bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
            if (errorIn(bytes) == "(accepted)") {
                EXPECT_EQ(flawIn(replayIn(bytes)), std::nullopt) << file.format << file.version;
            }
        }
}

TEST(MinesFiles, ErrorsNameTheFileAndTheCause) {
    const Video video = wonGame();
    EXPECT_EQ(errorIn("", "a.avf"), "a.avf: The file is empty.");
    EXPECT_THAT(errorIn("Dear diary"), HasSubstr("not a Minesweeper replay or board"));
    EXPECT_THAT(errorIn("Dear diary", "a.avf"), HasSubstr("not an AVF replay"));
    EXPECT_THAT(errorIn("Dear diary", "a.rmv"), HasSubstr("not an RMV replay"));
    EXPECT_THAT(errorIn(std::string(40, 'x'), "a.mvf"), HasSubstr("not an MVF replay"));
    EXPECT_THAT(errorIn(written::evf(video, 5), "a.evf"), HasSubstr("versions 0 to 4"));
    EXPECT_THAT(errorIn(written::rmv(video, 3)), HasSubstr("RMV version 3"));
    EXPECT_THAT(errorIn(written::rmv(video, 2).substr(0, 60)), HasSubstr("cut off"));
    EXPECT_THAT(errorIn(written::rmv(video, 2, 11)), HasSubstr("recursive"));
    EXPECT_THAT(errorIn(written::evf(video, 4, 12)), HasSubstr("recursive"));
    EXPECT_EQ(errorIn(written::evf(video, 4, 10)), "(accepted)");
}

TEST(MinesFiles, OtherFilesAreNotTakenForGames) {
    for (const std::string& bytes :
         {""s, "parlor 1\nid X\n"s, "9x9x10\nHHHHHHHHH\n"s, "1234\n2341\n"s, "0,1,1\n1,1,1\n"s,
          "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s, std::string(100, '\0')})
        EXPECT_FALSE(isGameFile({"file", bytes})) << bytes;
    EXPECT_TRUE(isGameFile({"Best.RawVF", ""}));
}

TEST(MinesMbf, IsTheSizeTheCountAndEachMine) {
    const Layout layout = written::layoutOf(custom);
    EXPECT_EQ(mbfBytes(layout), "\4\3\0\2\0\0\3\2"s);
    const GameFile file = read(mbfBytes(layout));
    EXPECT_EQ(file.format, "mbf");
    EXPECT_EQ(file.deal, dealOf(layout));
    EXPECT_FALSE(file.replay);
}

TEST(MinesMbf, ReadsTheSmallestAndTheFullestBoards) {
    for (const Board board :
         {Board{{2, 2}, 1}, {{4, 8}, 5}, {{30, 16}, 99}, {{200, 200}, 300}, {{200, 200}, 39'999}}) {
        const Layout layout = layMines({board, FirstClick::Safe, 7, Cell{0, 0}});
        EXPECT_EQ(read(mbfBytes(layout)).deal, dealOf(layout));
    }
}

TEST(MinesMbf, ReadsHexAsPeoplePasteIt) {
    for (const char* text :
         {"0B 03 00 02 00 00 0A 02", "\uFEFF0b 03 00 02\r\n00 00\r\n0a 02\r\n\r\n", "0B03000200000A02\n",
          "[0x0B, 0x03, 0x00, 0x02, 0x00, 0x00, 0x0A, 0x02]", "b 3 0 2 0 0 a 2"})
        EXPECT_THAT(read(text).deal.mines, ElementsAre(Cell{0, 0}, Cell{10, 2})) << text;
}

TEST(MinesMbf, NamesWhatIsWrongWithABoard) {
    EXPECT_EQ(errorIn("05 03 00 02 01 01 01 01"), "game: The mine at 1,1 is listed twice.");
    EXPECT_EQ(errorIn("05 03 00 01 02 03"), "game: The mine at 2,3 is off the board of 5x3.");
    EXPECT_THAT(errorIn("C9 03 00 01 00 00"), HasSubstr("from 2 to 200 cells"));
    EXPECT_THAT(errorIn("05 01 00 01 00 00"), HasSubstr("from 2 to 200 cells"));
    EXPECT_THAT(errorIn("02 02 00 04 00 00 00 01 01 00 01 01"), HasSubstr("from 1 to 3 mines"));
    EXPECT_THAT(errorIn("02 02 00 00", "a.mbf"), HasSubstr("from 1 to 3 mines"));
    EXPECT_THAT(errorIn("05 03 00 02 01 01", "a.mbf"), HasSubstr("cut off"));
    EXPECT_THAT(errorIn("\5\3\0\1\0\0\4\2"s, "a.mbf"), HasSubstr("2 bytes follow its last mine"));
    EXPECT_THAT(errorIn("05 03 00 01\n01 O1", "a.mbf"),
                StartsWith(R"(a.mbf: row 2: "O1" is not a byte in hex.)"));
}

} // namespace
} // namespace parlor::mines
