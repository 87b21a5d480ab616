#include "games/mines/formats/writers.h"

#include "core/text.h"
#include "games/mines/formats/stored_board.h"

#include <fmt/core.h>

#include <cmath>
#include <map>

namespace parlor::mines::written {
namespace {

using namespace std::string_literals;

std::string number(std::int64_t value, int size = 1) {
    std::string bytes;
    for (int shift = 8 * (size - 1); shift >= 0; shift -= 8)
        bytes += static_cast<char>(value >> shift);
    return bytes;
}

std::string counted(const std::string& text) {
    return number(std::ssize(text)) + text;
}

std::string listedBoard(const Layout& layout, int origin) {
    const std::vector<Cell> mines = minesOf(layout);
    std::string bytes =
        number(layout.size().width) + number(layout.size().height) + number(std::ssize(mines), 2);
    for (const Cell cell : mines)
        bytes += number(cell.x + origin) + number(cell.y + origin);
    return bytes;
}

std::int64_t timeOf(const Video& video) {
    return video.statedTime.value().count();
}

int codeOf(Input input) {
    return static_cast<int>(input) + 1;
}

std::string rmvEvents(const Video& video, int version) {
    std::string bytes = version == 1 ? number(0) + number(epochSeconds, 4) : "";
    MouseEvent last;
    for (const MouseEvent& event : video.events) {
        // ViennaSweeper starts to record after the first press.
        if (event.input == Input::EarlyFlag ||
            (event.input == Input::LeftPress && event.at == Milliseconds()))
            continue;
        const int right = event.x - last.x;
        const int down = event.y - last.y;
        if (version == 2 && event.input == Input::Move && std::abs(right) < 8 && std::abs(down) < 8)
            bytes +=
                number(28) + number((event.at - last.at).count()) + number((right & 15) * 16 + (down & 15));
        else
            bytes += number(codeOf(event.input)) + number(event.at.count(), 3) + number(0) +
                     number(event.x + (version == 1 ? 12 : 0), 2) +
                     number(event.y + (version == 1 ? 56 : 0), 2);
        bytes += number(9) + number(0, 2); // A cell is shown pressed.
        last = event;
    }
    const int ending = !video.statedOutcome ? 17 : video.statedOutcome == Outcome::Won ? 16 : 15;
    return bytes + number(ending) + number(timeOf(video), 3);
}

/// With 1 for left, 2 for middle and 4 for right.
int buttonsAfter(Input input, int buttons) {
    const std::map<Input, int> change{{Input::LeftPress, 1},   {Input::LeftRelease, -1},
                                      {Input::MiddlePress, 2}, {Input::MiddleRelease, -2},
                                      {Input::RightPress, 4},  {Input::RightRelease, -4}};
    return buttons + (change.contains(input) ? change.at(input) : 0);
}

std::string mvfScore(const Video& video) {
    return number(timeOf(video) / 1000, 2) + number(timeOf(video) % 1000 / 10);
}

std::string earlyMvf(const Video& video, MvfRelease release) {
    std::string bytes = listedBoard(video.layout, 0) + number(video.buttonRules.marks ? 1 : 0) + number(0);
    int buttons = 0;
    for (std::size_t index = 0; index + 1 < video.events.size(); ++index) {
        const MouseEvent& event = video.events[index];
        buttons = buttonsAfter(event.input, buttons);
        bytes += number(event.at.count() / 1000) + number(event.at.count() % 1000 / 10) + number(buttons) +
                 number(event.x, 2) + number(event.y, 2) + number(7);
    }
    bytes += mvfScore(video);
    if (release != MvfRelease::Beta075)
        bytes += video.player + std::string(100 - video.player.size(), ' ');
    return bytes + (release == MvfRelease::Beta096 ? '\0' + std::string(20, 'c') + '\0' : "0123456789");
}

std::string shuffled(std::uint64_t bits, int key, std::size_t size) {
    const double root = std::sqrt(key);
    const double shifted = std::sqrt(key + 1000);
    std::string digits;
    for (const double wave : {std::cos(std::sqrt(root + 1000) + 1000), std::sin(std::sqrt(shifted)),
                              std::cos(std::sqrt(root + 1000)), std::sin(std::sqrt(root) + 1000),
                              std::cos(std::sqrt(shifted + 1000)), std::sin(std::sqrt(shifted + 1000))})
        digits += fmt::format("{:.8f}", std::abs(wave)).substr(2);
    std::uint64_t result = 0;
    for (char digit = '0'; digit <= '9'; ++digit)
        for (std::size_t place = 0; place < size * 8; ++place)
            if (digits[place] == digit) {
                result |= (bits % 2) << place;
                bits /= 2;
            }
    const std::string bytes = number(static_cast<std::int64_t>(result), static_cast<int>(size));
    return {bytes.rbegin(), bytes.rend()};
}

std::string mvfHeader(MvfRelease release) {
    const std::map<MvfRelease, int> years{{MvfRelease::Beta097, 2005},
                                          {MvfRelease::Of2006, 2006},
                                          {MvfRelease::Of2007, 2007},
                                          {MvfRelease::FunnyMode, 2008}};
    if (!years.contains(release))
        return number(0, 7);
    std::string header = counted("Minesweeper Clone") + counted(fmt::format("2004-{}", years.at(release)));
    header.resize(release == MvfRelease::Of2006 || release == MvfRelease::Of2007 ? 71 : 74, '.');
    return header;
}

std::string evfDifferences(const Video& video) {
    std::string bytes = number(2, 2) + "speed\0mood\0"s;
    MouseEvent last;
    for (const MouseEvent& event : video.events) {
        std::int64_t wait = (event.at - last.at).count();
        for (; wait > 255; wait -= std::min<std::int64_t>(wait, 65'535))
            bytes += number(255) + number(std::min<std::int64_t>(wait, 65'535), 2);
        bytes += number(codeOf(event.input)) + number(wait) + number(event.x - last.x, 2) +
                 number(event.y - last.y, 2);
        last = event;
    }
    bytes += number(118) + number(0) + number(0, 2) + number(200) + number(0) + number(10'000, 2) +
             number(0, 8) + number(201) + number(0) + number(10'001, 2) + "calm\0"s;
    if (video.statedOutcome)
        bytes += number(video.statedOutcome == Outcome::Won ? 82 : 83) + number(0);
    return bytes + number(0) + number(3, 2) + "sum";
}

} // namespace

Layout layoutOf(const std::vector<std::string>& rows) {
    const Size size{static_cast<int>(rows.at(0).size()), static_cast<int>(rows.size())};
    std::vector<Cell> mines;
    forEachCell(size, [&](Cell cell) {
        if (rows[cell.y].at(cell.x) == '*')
            mines.push_back(cell);
    });
    return mines::layoutOf(size, mines);
}

std::vector<MouseEvent> eventsOf(const std::string& script, int cellSize) {
    const std::vector<std::string_view> names = splitWords("mv lc lr rc rr mc mr pf cc l r m sc mt");
    const std::vector<std::string_view> words = splitWords(script, ",");
    std::vector<MouseEvent> events;
    for (std::size_t at = 0; at < words.size(); at += 3) {
        const auto pixel = [&](std::size_t index) {
            return parseInt(words.at(index)).value() * cellSize + cellSize / 2;
        };
        events.push_back({Milliseconds(100) * std::max<std::int64_t>(std::ssize(events) - 1, 0),
                          static_cast<Input>(std::ranges::find(names, words[at]) - names.begin()),
                          pixel(at + 1), pixel(at + 2)});
    }
    return events;
}

Video videoOf(const std::vector<std::string>& rows, const std::string& script, int cellSize) {
    Video video{.layout = layoutOf(rows), .cellSize = cellSize, .events = eventsOf(script, cellSize)};
    video.statedTime = video.events.back().at;
    return video;
}

std::vector<std::string> movesOf(const Record& record) {
    std::vector<std::string> moves;
    std::ranges::transform(record.steps, std::back_inserter(moves), &Step::text);
    return moves;
}

std::string avf(const Video& video, AvfProgram program) {
    const std::map<Input, int> codes{{Input::Move, 1},           {Input::LeftPress, 3},
                                     {Input::LeftRelease, 5},    {Input::RightPress, 9},
                                     {Input::RightRelease, 17},  {Input::MiddlePress, 33},
                                     {Input::MiddleRelease, 65}, {Input::ShiftLeftPress, 11}};
    const bool freeSweeper = program == AvfProgram::FreeSweeper;
    const Board board = dealOf(video.layout).board;
    const auto level = std::ranges::find(rankedBoards, board) - rankedBoards.begin();
    std::string bytes = number(freeSweeper ? 0 : 52) + number(0x0A010203, 4) + number(level + 3);
    if (level == 3)
        bytes += number(board.size.width - 1) + number(board.size.height - 1) + number(board.mines, 2);
    for (const Cell cell : minesOf(video.layout))
        bytes += number(cell.y + 1) + number(cell.x + 1);
    const std::int64_t total = timeOf(video) + (freeSweeper ? 0 : 1000);
    bytes += "\x07[\x06" + number(video.buttonRules.marks ? 17 : 127) +
             fmt::format("9[{}|{}{}5:06:07:1234|4.5:06:09:1234|B1T{},{}]\x0C\x01\x07", level,
                         level == 3 ? "W1H1M1|" : "", program == AvfProgram::Arbiter045 ? "4." : "4.3.2021.",
                         total / 1000, fmt::format("{:03}", total % 1000).substr(0, freeSweeper ? 3 : 2));
    std::string thousandths;
    for (const MouseEvent& event : video.events) {
        const std::int64_t seconds = event.at.count() / 1000 + 1;
        bytes += number(codes.at(event.input)) + number(event.x >> 8) + number(seconds) + number(event.x) +
                 number(event.at.count() % 1000 / 10) + number(event.y >> 8) + number(seconds >> 8) +
                 number(event.y);
        thousandths += number('0' + event.at.count() % 10);
    }
    bytes +=
        number(1) + number(0, 7) + "0123456789cs=" + (freeSweeper ? thousandths : "") + "check\rsum:checks\r";
    if (freeSweeper)
        return bytes + "more\rSkin: plain\r" + video.player + "\rFreeSweeper 10";
    return bytes + (program == AvfProgram::Arbiter052 ? "RealTime: 1.00\rSkin: 3.1\r" : "") + video.player +
           "\rMinesweeper Arbiter 0.52.3.";
}

std::string rmv(const Video& video, int version, int mode, std::optional<bool> utf8) {
    const std::string result = version == 1 ? "\nLEVEL:Custom#\n" : "";
    const std::string program = "A test";
    const std::string player = number(3, 2) + counted(video.player) + counted("Nick") + counted("Nowhere");
    const std::string board = number(epochSeconds, 4) + listedBoard(video.layout, 0);
    std::string flags;
    for (const MouseEvent& event : video.events)
        if (event.input == Input::EarlyFlag)
            flags += number(event.x / video.cellSize) + number(event.y / video.cellSize);
    if (!flags.empty())
        flags = number(std::ssize(flags) / 2, 2) + flags;
    const std::string properties = number(video.buttonRules.marks ? 1 : 0) + number(0) + number(mode) +
                                   number(3) + (utf8 ? number(*utf8 ? 1 : 0) : "") +
                                   (version == 1 ? "" : number(0, 2) + number(video.cellSize));
    const std::string extensions = version == 1 ? "" : number(1, 2) + counted("clone_name") + counted("test");
    const std::string events = rmvEvents(video, version);
    const auto sizeOf = [](const std::string& section) { return number(std::ssize(section), 2); };
    return "*rmv" + number(version, 2) + number(0, version == 1 ? 4 : 6) +
           (version == 1 ? sizeOf(result) : "") + sizeOf(program) + sizeOf(player) + sizeOf(board) +
           sizeOf(flags) + sizeOf(properties) + (version == 1 ? "" : sizeOf(extensions)) +
           number(std::ssize(events), 4) + number(3, 2) + result + program + player + board + flags +
           properties + extensions + events + "sum";
}

std::string mvf(const Video& video, MvfRelease release) {
    constexpr int key = 12'345;
    if (release < MvfRelease::Beta097)
        return earlyMvf(video, release);
    const bool wide = release >= MvfRelease::Of2006;
    std::string bytes = mvfHeader(release) + number(3) + number(4) + number(2021, 2) + number(0x050607, 3) +
                        number(0x0101, 2);
    bytes += wide ? number(timeOf(video), 3)
                  : mvfScore(video) + number(9, 2) + number(video.statedOutcome == Outcome::Won ? 9 : 1, 2) +
                        number(0, 6);
    bytes += number(video.buttonRules.marks ? 1 : 0) + listedBoard(video.layout, 1) + counted(video.player) +
             number(key, 2) + number(std::ssize(video.events), 3);
    int buttons = 0;
    for (const MouseEvent& event : video.events) {
        buttons = buttonsAfter(event.input, buttons);
        const std::int64_t time = event.at.count();
        const std::int64_t fields = wide
                                        ? (event.y + 32) | (event.x + 32) << 11 | time << 22
                                        : event.y | event.x << 9 | time % 1000 / 10 << 18 | time / 1000 << 25;
        bytes += shuffled(fields << 3 | buttons / 4 | (buttons & 2) | buttons % 2 * 4, key, wide ? 6 : 5);
    }
    return bytes;
}

std::string evf(const Video& video, int version, int mode) {
    const Board board = dealOf(video.layout).board;
    std::string bytes =
        number(version) + number((video.statedOutcome == Outcome::Won ? 0x80 : 0) + (version == 4 ? 8 : 0)) +
        (version >= 3 ? number(video.buttonRules.marks ? 0x80 : 0) : "") + number(board.size.height) +
        number(board.size.width) + number(board.mines, 2) + number(video.cellSize) + number(mode, 2) +
        number(1, 2) + number(timeOf(video), version == 4 ? 4 : 3);
    if (version == 4)
        bytes += "XX" + number(epochSeconds * 1'000'000, 8) + number(0, 8) + "A test\0A converter\0\0"s +
                 video.player + "\0\0\0"s + number(2, 2) + "id";
    else
        bytes += "A test\0"s + video.player + "\0\0\0"s + std::to_string(epochSeconds * 1'000'000) +
                 "\0\0XX\0"s + (version >= 2 ? "id\0"s : "");
    std::vector<int> bits((board.size.area() + 7) / 8);
    for (const Cell cell : minesOf(video.layout))
        bits[board.size.indexOf(cell) / 8] += 0x80 >> board.size.indexOf(cell) % 8;
    for (const int byte : bits)
        bytes += number(byte);
    if (version == 4)
        return bytes + evfDifferences(video);
    for (const MouseEvent& event : video.events)
        bytes += number(codeOf(event.input)) + number(event.at.count(), 3) + number(event.x, 2) +
                 number(event.y, 2);
    return bytes + (version % 2 == 0 ? number(255) : number(0) + std::string(32, 'c'));
}

} // namespace parlor::mines::written
