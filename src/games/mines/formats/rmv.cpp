#include "games/mines/formats/rmv.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/formats/player_name.h"
#include "games/mines/formats/stored_board.h"
#include "games/mines/formats/times.h"

namespace parlor::mines {
namespace {

constexpr std::string_view rmvSignature = "*rmv";
constexpr int newestRmvVersion = 2;

// The codes of events.
constexpr int newTimestamp = 0;
constexpr int lastMouseCode = 7;
constexpr int firstBoardCode = 9;
constexpr int gameLost = 15;
constexpr int gameWon = 16;
constexpr int gameAbandoned = 17;
constexpr int lastBoardCode = 27;
constexpr int shortMove = 28;

/// Version 1 counts from the corner of the window, in which the board starts here.
constexpr int boardLeft = 12;
constexpr int boardTop = 56;

/// In bytes.
struct Sections {
    int texts = 0;
    int earlyFlags = 0;
    int properties = 0;
    int extensions = 0;
    int checksum = 0;
};

Sections readSections(ByteReader& reader, int version) {
    Sections sections;
    reader.skip(version == 1 ? 4 : 6); // The program, and a file size that it gets wrong.
    sections.texts = version == 1 ? reader.word() : 0;
    sections.texts += reader.word();
    reader.skip(4); // The player's and the board's, which both tell their own.
    sections.earlyFlags = reader.word();
    sections.properties = reader.word();
    sections.extensions = version == 1 ? 0 : reader.word();
    reader.skip(4);
    sections.checksum = reader.word();
    return sections;
}

/// The bytes of the name, or else of the nickname.
std::string_view readPlayerFields(ByteReader& reader) {
    std::string_view player;
    for (int field = 0, fields = reader.word(); field < fields; ++field)
        if (const std::string_view text = reader.take(reader.byte()); field < 2 && trimmed(player).empty())
            player = text;
    return player;
}

void readProperties(ByteReader& reader, int count, int version, std::string_view player, Video& video) {
    constexpr std::size_t marks = 0;
    constexpr std::size_t mode = 2;
    constexpr std::size_t utf8 = 4;
    constexpr std::size_t cellSize = 6;
    const std::string_view properties = reader.take(count);
    video.buttonRules.marks = byteAt(properties, marks) > 0;
    checkMode(reader.place(), byteAt(properties, mode));
    // Early files of version 1 lack the property, and so state nothing.
    const int isUtf8 = version > 1 ? 1 : byteAt(properties, utf8);
    video.player = playerName(player, isUtf8 < 0 ? "" : (isUtf8 == 0 ? someCodePage : "utf-8"));
    if (version > 1 && properties.size() > cellSize)
        video.cellSize = checkedCellSize(reader.place(), byteAt(properties, cellSize));
}

int signedNibble(int nibble) {
    return nibble < 8 ? nibble : nibble - 16;
}

void readEvents(ByteReader& reader, int version, Video& video) {
    MouseEvent event;
    while (!video.statedTime) {
        const int code = reader.byte();
        if (code == newTimestamp && version == 1) {
            reader.skip(4);
        } else if (code > newTimestamp && code <= lastMouseCode) {
            event = {Milliseconds(reader.number(3)), inputNumbered(code)};
            reader.skip(1); // The buttons that are down.
            event.x = reader.signedWord() - (version == 1 ? boardLeft : 0);
            event.y = reader.signedWord() - (version == 1 ? boardTop : 0);
            video.add(reader.place(), event);
        } else if (code == shortMove && version > 1) {
            const Milliseconds at = event.at + Milliseconds(reader.byte());
            const int shift = reader.byte();
            event = {at, Input::Move, event.x + signedNibble(shift / 16), event.y + signedNibble(shift % 16)};
            video.add(reader.place(), event);
        } else if (code >= gameLost && code <= gameAbandoned) {
            video.statedTime = Milliseconds(reader.number(3));
            if (code != gameAbandoned)
                video.statedOutcome = code == gameWon ? Outcome::Won : Outcome::Lost;
        } else if (code >= firstBoardCode && code <= lastBoardCode) {
            reader.skip(2);
        } else {
            reader.refuseEvent(code);
        }
    }
}

} // namespace

bool isRmv(const RawFile& file) {
    return file.bytes.starts_with(rmvSignature);
}

Video readRmv(const RawFile& file) {
    ByteReader reader(file);
    if (reader.take(rmvSignature.size()) != rmvSignature)
        throw InputError(reader.place(), say("This is not an RMV replay, or its start is damaged."));
    const int version = reader.word();
    if (version < 1 || version > newestRmvVersion)
        throw InputError(reader.place(),
                         say("The replay has RMV version {}, but Parlor reads only 1 and 2.", version));
    const Sections sections = readSections(reader, version);
    reader.skip(sections.texts);

    Video video;
    const std::string_view player = readPlayerFields(reader);
    video.playedAt = epochTimestamp(reader.number(4));
    video.layout = readListedBoard(reader, 0);
    std::vector<Cell> earlyFlags(sections.earlyFlags > 0 ? reader.word() : 0);
    for (Cell& cell : earlyFlags)
        cell = {reader.byte(), reader.byte()};
    readProperties(reader, sections.properties, version, player, video);
    reader.skip(sections.extensions);

    const auto middleOf = [&](int cells) { return cells * video.cellSize + video.cellSize / 2; };
    for (const Cell cell : earlyFlags)
        video.add(reader.place(), {{}, Input::EarlyFlag, middleOf(cell.x), middleOf(cell.y)});
    readEvents(reader, version, video);
    reader.skip(sections.checksum);
    return video;
}

} // namespace parlor::mines
