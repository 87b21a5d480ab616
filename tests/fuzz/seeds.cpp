#include "fuzz/seeds.h"

#include "core/replay_file.h"
#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/play/kind.h"
#include "games/code/coach/dealer.h"
#include "games/code/play/kind.h"
#include "games/decorations.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/tiled/map_writer.h"
#include "games/mice/play/kind.h"
#include "games/mice/tiled_maps.h"
#include "games/mines/formats/game_file.h"
#include "games/mines/formats/mbf.h"
#include "games/mines/formats/rawvf.h"
#include "games/mines/formats/writers.h"
#include "games/mines/play/kind.h"
#include "store/store.h"
#include "support/files.h"

namespace parlor::fuzz {
namespace {

using namespace test;
namespace written = mines::written;

constexpr const char* smallLevel = "ST,,,EN\nW,W,W,W\n";

mines::Video wonVideo() {
    mines::Video video = written::videoOf(
        {"*.......", "........", "........", "........", "........", "......**", ".....**.", "..*****."},
        "lc 1 1, lr 1 1, rc 0 0, lc 1 1, lr 1 1, rr 1 1, mv 7 6, lc 7 6, lr 7 6, mc 3 3, mr 3 3, lc 7 7, lr "
        "7 7");
    video.statedOutcome = Outcome::Won;
    video.player = "Ada";
    return video;
}

Record wonMines() {
    return mines::readGameFile({"", written::rmv(wonVideo(), 2)}).replay.value();
}

template <class Rules>
Record played(const GameKind& kind, const Rules& dealt, const std::vector<std::string>& moves) {
    Record record{.game = kind.key, .id = dealt.id().text()};
    for (const std::string& move : moves)
        record.steps.push_back({record.time += Milliseconds(100), move});
    record.assisted = std::ranges::count(moves, "undo") > 0;
    record.summary = kind.judge(record);
    return record;
}

Record popped(const bubbles::Deal& deal) {
    const bubbles::Game game(deal);
    return played(bubbles::kind(), game,
                  {bubbles::Game::moveText(bubbles::areasOn(game.board()).front().front()), "undo", "redo"});
}

std::vector<Record> records() {
    mines::Deal begun = mines::dealOf(written::layoutOf({"*...", "....", "...*"}));
    begun.exposed = {{1, 1}};
    begun.flagged = {{0, 0}};
    const code::Game answering = code::dealGame({.mode = code::Mode::Answer}, 3);
    const code::Code guess{0, 0, 1, 1};
    return {wonMines(),
            played(mines::kind(), mines::Game({{{9, 9}, 10}, mines::FirstClick::Opening, 1}),
                   {"flag 0 0", "mark 1 0", "open 4 4", "undo", "redo"}),
            played(mines::kind(), mines::Game(begun), {"chord 1 1"}),
            popped({{{6, 5}, 3, bubbles::Scoring::Classic}, 1}),
            popped({{{6, 5}, 3, bubbles::Scoring::SameGame, true}, 1}),
            popped(bubbles::puzzleDeal(1)),
            played(code::kind(), code::dealGame({}, 1), {"AABB", "undo", "CDEF"}),
            played(code::kind(), code::dealGame({.mode = code::Mode::Deduce}, 2), {"ABCD"}),
            played(code::kind(), answering,
                   {answering.moveText({guess, code::Answer{1, 1}}),
                    answering.moveText(code::Game::Move::correction(0, {2, 0}))}),
            readReplay(readTextFile(fixture("mice-v1.parlor")))};
}

/// An ID alone deals only a built-in level.
std::vector<Record> dealtById() {
    std::vector<Record> all = records();
    all.back().id = mice::Run(mice::builtInLevel(1)).id().text();
    return all;
}

Seeds ofEach(const std::vector<Record>& records, const std::function<std::string(const Record&)>& textOf) {
    Seeds seeds;
    std::ranges::transform(records, std::back_inserter(seeds), textOf);
    return seeds;
}

} // namespace

Seeds idSeeds() {
    return ofEach(dealtById(), [](const Record& record) { return record.id; });
}

Seeds moveSeeds() {
    return ofEach(dealtById(), [](const Record& record) {
        std::string text = record.id;
        for (const Step& step : record.steps)
            text += '\n' + step.text;
        return text;
    });
}

Seeds replaySeeds() {
    return ofEach(records(), replayText);
}

Seeds backupSeeds() {
    const test::TempFolder folder;
    const std::string version3 = bytesOf(fixture("store-v3.db"));
    const std::string file = folder.write("parlor.db", version3);
    store::Store(folder.path()).flush();
    return {version3, bytesOf(file)};
}

Seeds levelSeeds() {
    return {smallLevel, "\"A; title\"\r\n\"ST\";;;EN\r\nW;W;W;W\r\n", "ST\t\t\tEN\nW\tW\tW\tW\n",
            mice::titledLevelCsv(mice::builtInLevel(2), "Second")};
}

Seeds tiledSeeds() {
    const mice::Level level = mice::readLevelCsv({"", smallLevel}).level;
    const std::string embedded =
        R"(<tileset firstgid="1" name="Own" tilecount="8"><tile id="0" type="Wall"/><tile id="3" class="Start"/>)"
        R"(<tile id="4"><properties><property name="code" value="EN"/></properties></tile></tileset>)";
    Seeds seeds{
        mice::tiled::tmxText(level, "Title", "blind-mice.tsx"),
        mice::tiled::tmjText(level, "Title", "blind-mice.tsx"),
        tmx(floorLayer(), fourByTwo, embedded),
        tmx(R"(<group name="All" visible="1" offsetx="0">)" + floorLayer() +
            objectLayer(R"(<object id="1" gid="6" x="32" y="32" width="32" height="32" rotation="0"/>)"
                        R"(<object id="2" type="Wall" x="64" y="32" width="64" height="32"/>)") +
            "</group>"),
        tmx(tileLayer("Floor", chunk(0, 0, "4,0,1,1") + chunk(2, 0, "0,5,1,1")), infiniteFourByTwo),
        tmj(R"({"type": "group", "layers": [{"type": "tilelayer", "chunks": [{"x": 0, "y": 0, "width": 4, )"
            R"("height": 2, "data": [4, 0, 0, 5, 1, 1, 1, 1]}]}, {"type": "objectgroup", "objects": )"
            R"([{"id": 1, "gid": 6, "x": 32, "y": 32, "width": 32, "height": 32}]}]})")};
    for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
        const std::string data = base64(packed(floorBytes(), compression));
        seeds.push_back(tmx(fmt::format("<layer><data encoding='base64' compression='{}'>{}</data></layer>",
                                        compression, data)));
        seeds.push_back(tmj(fmt::format(R"({{"encoding": "base64", "compression": "{}", "data": "{}"}})",
                                        compression, data)));
    }
    return seeds;
}

Seeds positionSeeds() {
    return {"4x3x2\nHHHH\nH1HH\nHHHH\n", "5x4x3\n001HH\n001FH\n1122H\nHHHHH\n"};
}

Seeds bubbleBoardSeeds() {
    return {"1...\n12.3\n2213\n", "1,1,2\r\n3,2,2\r\n", records().at(4).id + "\n1 1\n2 2\n"};
}

Seeds minesFileSeeds(const std::string& format) {
    const mines::Video video = wonVideo();
    Seeds seeds;
    for (int version = 0; version < 8; ++version) {
        if (format == "avf" && version < 3)
            seeds.push_back(written::avf(video, static_cast<written::AvfProgram>(version)));
        else if (format == "mvf")
            seeds.push_back(written::mvf(video, static_cast<written::MvfRelease>(version)));
        else if (format == "rmv" && version < 2)
            seeds.push_back(written::rmv(video, version + 1));
        else if (format == "evf" && version < 5)
            seeds.push_back(written::evf(video, version));
    }
    if (format == "rawvf")
        return {mines::rawvfText(wonMines())};
    if (format == "mbf")
        return {mines::mbfBytes(video.layout), "04 03 00 02 00 00 03 02\n"};
    return seeds;
}

Seeds layoutSeeds() {
    Seeds seeds;
    for (const test::Decoration& decoration : test::decorations())
        seeds.push_back(decoration.write({{"*", "1", "."}, {":one:", "1️⃣", "0"}, {".", ".", "."}}));
    return seeds;
}

Seeds linkSeeds() {
    return {"https://example.org/?b=0302&m=gg", "?b=1&m=g000000000000000g", "5x7:1,1,m1787a7ca6",
            "#3x3n1%3A0%2C0%2Cu008", "try mines11s212!"};
}

Seeds pastedSeeds() {
    Seeds seeds{"beat me! mines11s212 :)", "2x2c3s2:1,1,2,3", "ST,E,EN\nW,W,W", "3x2x1\n01F\n01H",
                "-1,-1,4\n0,0,12"};
    for (const test::Decoration& decoration : test::decorations())
        seeds.push_back(decoration.write({{"1", "1", "2"}, {"3", "2", "2"}}));
    return seeds;
}

} // namespace parlor::fuzz
