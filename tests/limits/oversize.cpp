#include "limits/oversize.h"

#include "games/mice/tiled_maps.h"
#include "games/mines/formats/writers.h"

namespace parlor::test {
namespace {

namespace written = mines::written;

constexpr int megabyte = 1 << 20;

/// Gigabytes of zeros, as one stream.
std::string bomb(const std::string& compression) {
    const std::string zeros(megabyte, '\0');
    if (compression == "zstd")
        return repeatedText(packed(zeros, compression), 100'000);
    // After a full flush, a block can be repeated.
    z_stream stream{};
    deflateInit2(&stream, 9, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    const auto nextBlock = [&] {
        std::string block(megabyte, '\0');
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(zeros.data()));
        stream.avail_in = megabyte;
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = megabyte;
        deflate(&stream, Z_FULL_FLUSH);
        return block.substr(0, megabyte - stream.avail_out);
    };
    const std::string head = nextBlock();
    const std::string block = nextBlock();
    deflateEnd(&stream);
    return head + repeatedText(block, 10'000);
}

std::string packedLayer(const std::string& bytes, const std::string& compression) {
    return fmt::format("<layer><data encoding='base64' compression='{}'>{}</data></layer>", compression,
                       base64(bytes));
}

std::string replayOf(const std::string& script, int times, Milliseconds last = {}) {
    mines::Video video = written::videoOf({"*...", "....", "...*"}, "lc 1 0, lr 1 0");
    const std::vector<mines::MouseEvent> round = written::eventsOf(script);
    for (int time = 0; time < times; ++time)
        for (mines::MouseEvent event : round) {
            event.at = last;
            video.events.push_back(event);
        }
    return written::evf(video, 4);
}

std::string rawvfOf(const std::string& board, const std::string& events) {
    return "RawVF_Version: Rev6.1\nBoard:\n" + board + "Events:\n" + events;
}

std::vector<Oversize> minesweeperInputs() {
    const Words replay{"mines", "replay", "file"};
    return {
        {"MinesBoard", "200x200", {"mines", "generate", "--size", "201x9", "--mines", "9", "--first", "0,0"}},
        {"MinesPosition",
         "200 cells",
         {"mines", "analyze", "file"},
         [] { return "4000x4000x9\n" + repeatedText(std::string(4000, 'H') + '\n', 4000); }},
        {"MinesPositionPipedIn",
         "one too many",
         {"mines", "analyze", "-"},
         [] { return "2x200x9\n" + repeatedText("HH\n", 5'000'000); }},
        {"MinesTypedBoard", "200 rows", replay, [] { return repeatedText("*.\n", 5'000'000); }},
        {"MinesTypedList", "200 rows", replay, [] { return '[' + repeatedText("[0,1],", 2'500'000) + ']'; }},
        {"MinesReplayBoard", "200 cells", replay,
         [] { return rawvfOf(repeatedText("*0\n", 5'000'000), "0.00 lc 1 1 (8 8)\n"); }},
        {"MinesReplayMoves", "500,000 moves", replay, [] { return replayOf("rc 0 0, rr 0 0", 600'000); }},
        {"MinesReplayEvents", "2,000,000 mouse events", replay, [] { return replayOf("mv 0 0", 2'500'000); }},
        {"MinesReplayDays", "365 days", replay,
         [] { return rawvfOf("*0\n00\n", "0.00 lc 2 2 (24 24)\n40000000.00 lr 2 2 (24 24)\n"); }},
        {"MinesReplayFlags", "99 more flags", replay, [] {
             std::string events;
             for (int x = 1; x <= 200; ++x)
                 events += fmt::format("0.00 rc {0} 1 ({1} 8)\n0.00 rr {0} 1 ({1} 8)\n", x, x * 16 - 8);
             return rawvfOf('*' + std::string(199, '0') + '\n' + std::string(200, '0') + '\n', events);
         }}};
}

std::vector<Oversize> tiledInputs() {
    const Words check{"mice", "check", "file.tmx"};
    const std::string largest = R"(width="400" height="400")";
    std::vector<Oversize> inputs{
        {"TiledSize", "400x400", check, [] { return tmx("", R"(width="900000" height="900000")"); }},
        {"TiledOrigin", "1,000,000 tiles", check,
         [] { return tmx(tileLayer("Far", chunk(2'000'000, 0, "4,5,1,1")), infiniteFourByTwo); }},
        {"TiledCells", "too much", check,
         [=] {
             return tmx(repeatedText(packedLayer(packed(std::string(640'000, '\0'), "zlib"), "zlib"), 2000),
                        largest);
         }},
        {"TiledParts", "too much", check,
         [] { return tmx(objectLayer(repeatedText("<object/>", 900'000))); }},
        {"TiledTags", "too much", check, [] { return tmx(repeatedText("<a/>", 4'000'000)); }},
        {"TiledJson", "too much", check, [] { return tmj(repeatedText("{},", 5'000'000) + "{}"); }},
        {"TiledGroups", "too deeply", check,
         [] { return tmx(repeatedText("<group>", 400'000) + repeatedText("</group>", 400'000)); }},
        {"TiledJsonDepth", "too deeply", check,
         [] { return tmj(std::string(15 * std::size_t{megabyte}, '[')); }}};
    for (const std::string compression : {"zlib", "gzip", "zstd"})
        inputs.push_back({"TiledBomb_" + compression, "more tiles than fit", check,
                          [=] { return tmx(packedLayer(bomb(compression), compression), largest); }});
    return inputs;
}

std::vector<Oversize> otherInputs() {
    Words rows{"code", "hint"};
    rows.insert(rows.end(), 21, "0011=0,0");
    return {
        {"File", "16 MB", {"verify", "file"}, [] { return std::string(17 * std::size_t{megabyte}, 'a'); }},
        {"ReplayMoves",
         "500,000 moves",
         {"verify", "file"},
         [] { return "parlor 1\nid mines11s212\n" + repeatedText("move 0 undo\n", 1'300'000) + "end\n"; }},
        {"BubblesWidth",
         "30 cells",
         {"bubbles", "solve", "file"},
         [] { return repeatedText("1", 15'000'000); }},
        {"BubblesHeight",
         "30 rows",
         {"bubbles", "solve", "file"},
         [] { return repeatedText("11\n", 5'000'000); }},
        {"BubblesColours", "the most is 9", {"bubbles", "solve", "file"}, [] { return "ABCDEFGHIJ\n"; }},
        {"CodeLength", "from 3 to 6", {"code", "solve", "--length", "7"}},
        {"CodeSymbols", "from 2 to 10", {"code", "solve", "--symbols", "11"}},
        {"CodeRows", "at most 20", rows},
        {"PackLevels",
         "100 levels at most",
         {"mice", "check", "file.micepack"},
         [] { return repeatedText("level:\nST,EN\n", 1'000'000); }},
        {"PackRows",
         "400x400",
         {"mice", "check", "file.micepack"},
         [] { return "level:\n" + repeatedText("W,W\n", 4'000'000); }},
        {"LevelWidth",
         "at most",
         {"mice", "check", "file.csv"},
         [] { return repeatedText("W,", 8'000'000); }},
        {"LevelHeight",
         "400x400",
         {"mice", "check", "file.csv"},
         [] { return repeatedText("W,W\n", 4'000'000); }},
        {"Inputs", "5,184,000", {"mice", "run", "1", "--inputs", "R*5184000 L*5184000"}}};
}

} // namespace

std::unique_ptr<Process> Oversize::startIn(const TempFolder& folder) const {
    const bool named = arguments.back().starts_with("file");
    Words command{program("parlor-cli")};
    command.insert(command.end(), arguments.begin(), arguments.end());
    if (named)
        command.back() = folder.write(arguments.back(), bytes());
    command = withinAGigabyte(command);
    command.insert(command.begin(), {"env", "LANGUAGE=en", "PARLOR_DATA_DIR=" + folder / "data"});
    return std::make_unique<Process>(command, named ? "" : bytes());
}

std::vector<Oversize> oversizeInputs() {
    std::vector<Oversize> all;
    for (const std::vector<Oversize>& some : {otherInputs(), minesweeperInputs(), tiledInputs()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

} // namespace parlor::test
