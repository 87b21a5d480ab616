#include "core/random.h"
#include "core/track.h"
#include "games/mines/formats/rawvf.h"
#include "games/mines/formats/writers.h"
#include "games/mines/play/kind.h"
#include "support/files.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

namespace parlor::mines {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string board = "Board:\n*000\n0000\n000*\n";
const std::string events = "Events:\n0.00 lc (56 8)\n0.00 lr (56 8)\n1.20 lc (8 40)\n1.25 lr (8 40)\n";

GameFile read(const std::string& text) {
    return readGameFile({"game", text});
}

std::string errorIn(const std::string& text) {
    return test::errorOf([&] { readGameFile({"a.rawvf", text}); });
}

Record recordWith(const std::vector<Step>& steps) {
    return {.game = "mines",
            .id = idOf(dealOf(written::layoutOf({"*...", "....", "...*"}))).text(),
            .steps = steps,
            .time = steps.empty() ? Milliseconds() : steps.back().at};
}

Step at(int milliseconds, const std::string& text) {
    return {Milliseconds(milliseconds), text};
}

TEST(MinesRawvf, NeedsNoHeaderKey) {
    const GameFile file = read(board + events);
    EXPECT_EQ(file.format, "rawvf");
    EXPECT_EQ(file.deal.board, (Board{{4, 3}, 2}));
    EXPECT_EQ(file.time, Milliseconds(1250));
    EXPECT_EQ(file.replay.value().summary.outcome, Outcome::Won);
}

TEST(MinesRawvf, AWrongStatedTimeGivesWayToTheEvents) {
    for (const char* time : {"Time: -1\n", "Time: 0.3\n", "Time: 1.26\n"})
        EXPECT_EQ(read(time + board + events).time, Milliseconds(1250)) << time;
}

TEST(MinesRawvf, ReadsItsHeaderInAnyCaseAndOrder) {
    const GameFile file =
        read("Description:\nTIME : 1,256\nSkin:\nplayer: Ada: the first\nMines: 2\nLevel: Beginner\n"
             "Timestamp: 2021-03-04T05:06:07Z\n" +
             board + events);
    EXPECT_EQ(file.time, Milliseconds(1256));
    EXPECT_EQ(file.replay.value().player, "Ada: the first");
    EXPECT_EQ(file.replay.value().playedAt, written::epochSeconds * 1000);
}

TEST(MinesRawvf, SkipsWhatTheBoardAndTheGameDidInEveryRevision) {
    const GameFile file =
        read("SquareSize: 21\nQuestionMarks: on\nSuperClick: On\n" + board +
             "0.000 start\n-0.300 rc (0 0)\nflag 1 1\n-0.200 rr (-3 -9)\n-0.100 lc 2 2 (21 41) (l)\n"
             "0.000 lr 2 2 (21.5 41) ()\nnumber1 2 2\nCell opened (Number 1) 2 2\n0.000 Solved 3BV: 1 of 2\n"
             "0.100 sx 4 0\n0.200 mt\n\n0.300\tLC  (21, 21)\n0.400 lr(21 21)\n0.400 won\nwon\n");
    EXPECT_THAT(file.replay.value().steps,
                ElementsAre(at(0, "flag 0 0"), at(0, "open 1 1"), at(400, "chord 1 1")));
}

TEST(MinesRawvf, ReadsAnyEncodingAndLineEnd) {
    std::string utf16 = "\xFF\xFE";
    for (const char letter : "Player: Zo\xEB\n" + board + events)
        utf16 += {letter == '\n' ? '\r' : letter, '\0'};
    EXPECT_EQ(read(utf16).replay.value().player, "Zoë");
    EXPECT_EQ(read("\uFEFFPlayer: Zoë\r\n" + board + events).replay.value().player, "Zoë");
    EXPECT_EQ(read("Player: Zo\xEB\n" + board + events).replay.value().player, "Zoë");
    EXPECT_EQ(read("Player: \xC9\xA8\xC0\xD7\n" + board + events).replay.value().player, "扫雷");
}

TEST(MinesRawvf, ErrorsNameTheRowAndTheCause) {
    EXPECT_THAT(errorIn("Width: 5\n"), HasSubstr(R"(no line "Board:")"));
    EXPECT_THAT(errorIn(board), HasSubstr("cut off"));
    EXPECT_THAT(errorIn("Width: five\n" + board + events), StartsWith(R"(a.rawvf: row 1: "Width: five")"));
    EXPECT_THAT(errorIn("Height: 4\n" + board + events), HasSubstr("size 4x4, but the board is 4x3"));
    EXPECT_THAT(errorIn("Mines: 3\n" + board + events), HasSubstr("but the board has 2"));
    EXPECT_THAT(errorIn("SquareSize: 0\n" + board + events), HasSubstr("0 pixels"));
    EXPECT_THAT(errorIn("Lives: 3\n" + board + events), HasSubstr("Parlor's rules do not have"));
    EXPECT_THAT(errorIn(board + "000\n" + events),
                StartsWith("a.rawvf: row 5: This row of the board has 3 cells"));
    EXPECT_THAT(errorIn(board + "00x00\n" + events), StartsWith(R"(a.rawvf: row 5: "00x00" is not a row)"));
    EXPECT_THAT(errorIn("Board:\n" + std::string(201, '0')), HasSubstr("200 cells at most"));
    EXPECT_THAT(errorIn(board + events + board + events), HasSubstr("second game"));
    for (const char* line :
         {"2.0 lr (8", "2.0 lr 1 1", "2.0 l", "2.0", "2.0 lrr (8 8)", "2.x lr (8 8)", "lr (8 8)"})
        EXPECT_THAT(errorIn(board + events + line),
                    StartsWith(fmt::format(R"(a.rawvf: row 10: "{}" is not an event.)", line)));
}

TEST(MinesRawvf, ACutFileIsRefusedOrIsNotWon) {
    const std::string text = "Status: won\n" + board + events;
    for (std::size_t size = 0; size + 1 < text.size(); ++size)
        if (errorIn(text.substr(0, size)) == "(accepted)") {
            EXPECT_EQ(read(text.substr(0, size)).replay.value().summary.outcome, Outcome::Playing) << size;
        }
}

TEST(MinesRawvf, WritesEachMoveAsClicksInItsCell) {
    Record record = recordWith({at(0, "open 1 1"), at(500, "flag 0 0"), at(1250, "chord 1 1")});
    record.player = "Ada\nMines: 7";
    record.playedAt = written::epochSeconds * 1000;
    EXPECT_THAT(rawvfText(record), StartsWith("RawVF_Version: Rev6\nProgram: Parlor\n"));
    EXPECT_THAT(rawvfText(record),
                testing::EndsWith(
                    "Player: Ada Mines: 7\nTimestamp: 2021-03-04T05:06:07Z\nLevel: Custom\nWidth: 4\n"
                    "Height: 3\nMines: 2\nMarks: Off\nSquareSize: 16\nTime: 1.250\nBBBV: 2\nStatus: won\n"
                    "Mode: Classic\n" +
                    board +
                    "Events:\n0.000 start\n0.000 lc 2 2 (24 24)\n0.000 lr 2 2 (24 24)\n"
                    "0.500 rc 1 1 (8 8)\n0.500 rr 1 1 (8 8)\n1.250 lc 2 2 (24 24)\n1.250 rc 2 2 (24 24)\n"
                    "1.250 lr 2 2 (24 24)\n1.250 rr 2 2 (24 24)\nwon\n"));
    record.assisted = true;
    EXPECT_THAT(rawvfText(record), HasSubstr("Mode: UPK\n"));
}

TEST(MinesRawvf, WritesThePointersPathButNotItsButtons) {
    Record record = recordWith({at(0, "open 1 1"), at(500, "open 1 0")});
    Track track;
    track.add({Milliseconds(200), 1, 2, 1});
    track.add({Milliseconds(400), 9, 1, 0});
    record.track = track.text();
    EXPECT_THAT(rawvfText(record),
                HasSubstr("0.200 mv 1 1 (2 4)\n0.400 mv 2 1 (18 2)\n0.500 lc 2 1 (18 2)\n"));
}

TEST(MinesRawvf, WritesTheMovesThatFinallyStood) {
    const Record record =
        recordWith({at(0, "open 1 0"), at(100, "undo"), at(200, "open 1 1"), at(300, "open 0 0"),
                    at(400, "undo"), at(500, "open 0 1"), at(600, "undo"), at(700, "redo")});
    EXPECT_THAT(read(rawvfText(record)).replay.value().steps,
                ElementsAre(at(0, "open 1 1"), at(700, "open 0 1")));
}

TEST(MinesRawvf, RefusesGamesThatItCannotHold) {
    const auto errorFor = [](const Deal& deal) {
        return test::errorOf([&] { rawvfText({.game = "mines", .id = idOf(deal).text()}); });
    };
    Deal position = dealOf(written::layoutOf({"*..", "..."}));
    position.exposed = {{1, 0}};
    EXPECT_THAT(errorFor(position), HasSubstr("starts from a position"));
    EXPECT_THAT(errorFor({boardOf(Level::Expert)}), HasSubstr("no board to write yet"));
    EXPECT_THAT(test::errorOf([] { rawvfText({.game = "code"}); }), HasSubstr("Only a game of Minesweeper"));
    EXPECT_THAT(test::errorOf([] { rawvfText(recordWith({at(0, "undo")})); }), StartsWith("Move 1:"));
}

/// Played with every kind of move and a wandering pointer, and seldom into a mine.
Record randomGame(Seed seed) {
    Random random(seed);
    const Size size{2 + random.below(9), 2 + random.below(9)};
    Session<Game> session(Game({{size, 1 + random.below(size.area() / 3)}, FirstClick::Safe, seed}));
    Track track;
    Instant now{};
    for (int tries = random.below(600); (tries > 0 || !session.game().started()) && !session.over();
         --tries) {
        now += Milliseconds(random.below(3) * random.below(200));
        const Game::Move move{static_cast<Action>(random.below(4)), size.cellAt(random.below(size.area()))};
        const bool onMine = session.game().started() && session.game().layout()[move.cell] == mine;
        track.add({session.elapsed(now), random.below(99) - 9, random.below(99) - 9, random.below(8)});
        if (move.action != Action::Open || !onMine || random.below(20) == 0)
            session.play(move, now);
    }
    return {.game = "mines",
            .id = session.id().text(),
            .steps = session.steps(),
            .track = track.text(),
            .summary = summaryOf(session),
            .time = session.elapsed(now)};
}

TEST(MinesRawvf, RandomGamesComeBackMoveForMove) {
    std::set<Outcome> outcomes;
    for (Seed seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        const Record record = randomGame(seed);
        const GameFile file = read(rawvfText(record));
        EXPECT_EQ(layMines(file.deal), layMines(dealOf(GameId::parse(record.id))));
        EXPECT_EQ(file.replay.value().steps, record.steps);
        EXPECT_EQ(file.replay.value().summary.outcome, record.summary.outcome);
        EXPECT_EQ(file.time, record.time);
        outcomes.insert(record.summary.outcome);
    }
    EXPECT_THAT(outcomes, ElementsAre(Outcome::Playing, Outcome::Won, Outcome::Lost));
}

} // namespace
} // namespace parlor::mines
