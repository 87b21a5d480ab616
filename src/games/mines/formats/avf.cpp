#include "games/mines/formats/avf.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/formats/player_name.h"
#include "games/mines/formats/stored_board.h"
#include "games/mines/formats/times.h"

namespace parlor::mines {
namespace {

constexpr std::size_t levelOffset = 5;
constexpr int beginnerLevel = 3;
constexpr int customLevel = 6;
constexpr int marksOn = 17;
constexpr int marksOff = 127;
constexpr std::size_t eventSize = 8;
constexpr std::size_t checksumSize = 17;
/// Arbiter's clock starts at one.
constexpr Milliseconds headStart(1000);

std::optional<Input> inputOf(int code) {
    switch (code) {
    case 1: return Input::Move;
    case 3: return Input::LeftPress;
    case 5:
    case 21: return Input::LeftRelease;
    case 9: return Input::RightPress;
    case 11: return Input::ShiftLeftPress;
    case 17:
    case 145: return Input::RightRelease;
    case 33: return Input::MiddlePress;
    case 65:
    case 193: return Input::MiddleRelease;
    default: return std::nullopt;
    }
}

/// Filler of no fixed length leads to the marks setting, one more byte, and "[0|start|end|B28T4.07]".
std::size_t findSettings(std::string_view bytes) {
    for (std::size_t at = 0; at + 4 < bytes.size(); ++at)
        if ((bytes[at] == marksOn || bytes[at] == marksOff) && bytes[at + 2] == '[' && bytes[at + 4] == '|')
            return at;
    return std::string_view::npos;
}

Layout readBoard(ByteReader& reader) {
    const int level = reader.byte();
    if (level < beginnerLevel || level > customLevel)
        throw InputError(reader.place(), say("This is not an AVF replay, or its start is damaged."));
    const Board board = level == customLevel ? Board{{reader.byte() + 1, reader.byte() + 1}, reader.word()}
                                             : rankedBoards.at(level - beginnerLevel);
    checkBoard(reader.place(), board);
    std::vector<Cell> mines(board.mines);
    for (Cell& cell : mines) {
        cell.y = reader.byte() - 1;
        cell.x = reader.byte() - 1;
    }
    return checkedLayout(reader.place(), board.size, mines);
}

void readSummary(ByteReader& reader, Video& video) {
    constexpr std::size_t longest = 256;
    reader.skip(findSettings(reader.rest()));
    video.buttonRules.marks = reader.byte() == marksOn;
    reader.skip(2);
    for (const std::string_view field : splitWords(reader.takeUntil("]").substr(0, longest), "|")) {
        if (field.starts_with('B') && field.find('T') != std::string_view::npos)
            video.statedTime = parseSeconds(field.substr(field.find('T') + 1));
        else if (video.playedAt == 0)
            video.playedAt = parseTimestamp(field);
    }
}

/// The bytes of an event's fields are interleaved.
struct StoredEvent {
    explicit StoredEvent(std::string_view bytes)
        : code(byteAt(bytes, 0)), x(byteAt(bytes, 1) * 256 + byteAt(bytes, 3)),
          y(byteAt(bytes, 5) * 256 + byteAt(bytes, 7)), seconds(byteAt(bytes, 6) * 256 + byteAt(bytes, 2)),
          hundredths(byteAt(bytes, 4)) {}

    int code;
    int x;
    int y;
    int seconds;
    int hundredths;
};

void readEvents(ByteReader& reader, Video& video) {
    // More filler comes first. The first event is in the first second, and not far from the board.
    const int furthest = std::max(512, video.layout.size().width * usualCellSize);
    const auto isFirst = [&](const StoredEvent& event) {
        return inputOf(event.code) && event.seconds == 1 && event.hundredths < 100 && event.x < furthest;
    };
    while (!isFirst(StoredEvent(reader.rest())))
        reader.skip(1);
    for (;;) {
        const StoredEvent event(reader.take(eventSize));
        if (event.seconds == 0)
            return;
        const std::optional<Input> input = inputOf(event.code);
        if (!input)
            reader.refuseEvent(event.code);
        video.add(reader.place(),
                  {Milliseconds(event.seconds * 1000 + event.hundredths * 10) - headStart, *input,
                   static_cast<std::int16_t>(event.x), static_cast<std::int16_t>(event.y)});
    }
}

/// The file ends in lines: settings such as "Skin: 3.1" (from 0.47 on), the player, and the program.
std::string readPlayer(ByteReader& reader) {
    constexpr int mostLines = 32;
    for (int row = 0; row < mostLines; ++row) {
        const std::string_view line = reader.takeUntil("\r");
        const std::string_view rest = trimmed(reader.rest());
        if (rest.empty())
            reader.refuseAsCutOff();
        const bool isSetting =
            line.starts_with("RealTime:") || line.starts_with("Skin:") ||
            (line.find(':') != std::string_view::npos && rest.find('\r') != std::string_view::npos);
        if (!isSetting)
            return playerName(line.substr(0, line.find('<')));
    }
    return {};
}

} // namespace

bool isAvf(const RawFile& file) {
    const int level = byteAt(file.bytes, levelOffset);
    return level >= beginnerLevel && level <= customLevel &&
           findSettings(file.bytes) != std::string_view::npos;
}

Video readAvf(const RawFile& file) {
    ByteReader reader(file);
    const bool freeSweeper = reader.byte() == 0; // Arbiter has its version here.
    reader.skip(levelOffset - 1);
    Video video{.layout = readBoard(reader)};
    readSummary(reader, video);
    readEvents(reader, video);

    reader.takeUntil("cs=");
    if (freeSweeper)
        for (MouseEvent& event : video.events)
            event.at += Milliseconds(reader.byte() % 16); // The thousandths.
    reader.skip(checksumSize);
    if (freeSweeper)
        reader.takeUntil("\r");
    video.player = readPlayer(reader);

    // Readers disagree on whether FreeSweeper's total has the head start, so its events decide.
    if (video.statedTime && (!freeSweeper || *video.statedTime - video.events.back().at > headStart / 2))
        *video.statedTime -= headStart;
    return video;
}

} // namespace parlor::mines
