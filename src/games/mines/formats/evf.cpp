#include "games/mines/formats/evf.h"

#include "core/say.h"
#include "games/mines/formats/player_name.h"
#include "games/mines/formats/stored_board.h"
#include "games/mines/formats/times.h"

namespace parlor::mines {
namespace {

constexpr int newestVersion = 4;
constexpr int firstWithDevice = 2;
constexpr int firstWithSettings = 3;
constexpr int firstWithDifferences = 4;

constexpr unsigned completedBit = 0x80;
constexpr unsigned transcodedBit = 0x08;
constexpr unsigned unusedSummaryBits = 0x07;
constexpr unsigned marksBit = 0x80;

// The codes of events.
constexpr int endOfEvents = 0;
constexpr int lastMouseEvent = 12;
constexpr int firstGameEvent = 81;
constexpr int lost = 83;
constexpr int firstBoardEvent = 100;
constexpr int numberMetric = 200;
constexpr int textMetric = 201;
constexpr int endWithoutChecksum = 255;
constexpr int longWait = 255;

void readOldLabels(ByteReader& reader, int version, Video& video) {
    reader.takeUntilZero(); // The program.
    video.player = playerName(reader.takeUntilZero());
    reader.takeUntilZero(); // The contest.
    reader.takeUntilZero(); // What tells players of one name apart.
    video.playedAt = parseTimestamp(reader.takeUntilZero());
    reader.takeUntilZero(); // The end's timestamp.
    reader.takeUntilZero(); // The country.
    if (version >= firstWithDevice)
        reader.takeUntilZero();
}

void readNewLabels(ByteReader& reader, bool transcoded, Video& video) {
    reader.skip(2); // The country.
    video.playedAt = epochTimestamp(reader.number(8));
    reader.skip(8);         // The end's timestamp.
    reader.takeUntilZero(); // The program.
    std::string_view encoding;
    if (transcoded) {
        reader.takeUntilZero(); // The program that did so.
        encoding = reader.takeUntilZero();
    }
    video.player = playerName(reader.takeUntilZero(), encoding);
    reader.takeUntilZero();     // The contest.
    reader.takeUntilZero();     // What tells players of one name apart.
    reader.skip(reader.word()); // The device.
}

Layout readBoard(ByteReader& reader, const Board& board) {
    const std::string_view bits = reader.take((board.size.area() + 7) / 8);
    std::vector<Cell> mines;
    for (int index = 0; index < board.size.area(); ++index)
        if ((byteAt(bits, index / 8) >> (7 - index % 8)) % 2 == 1)
            mines.push_back(board.size.cellAt(index));
    if (std::ssize(mines) != board.mines)
        throw InputError(reader.place(),
                         say("The header gives {} as the number of mines, but the board has {}.", board.mines,
                             mines.size()));
    return layoutOf(board.size, mines);
}

void readWholeEvents(ByteReader& reader, Video& video) {
    constexpr std::size_t oldChecksumSize = 32;
    int code = reader.byte();
    for (; code != endOfEvents && code != endWithoutChecksum; code = reader.byte()) {
        if (code > lastMouseEvent)
            reader.refuseEvent(code);
        video.add(reader.place(),
                  {Milliseconds(reader.number(3)), inputNumbered(code), reader.word(), reader.word()});
    }
    reader.skip(code == endOfEvents ? oldChecksumSize : 0);
}

void readDifferences(ByteReader& reader, Video& video) {
    for (int metrics = reader.word(); metrics > 0; --metrics)
        reader.takeUntilZero();
    MouseEvent event;
    for (int code = reader.byte(); code != endOfEvents; code = reader.byte()) {
        event.at += Milliseconds(code == longWait ? reader.word() : reader.byte());
        if (code <= lastMouseEvent) {
            event.input = inputNumbered(code);
            event.x = static_cast<std::int16_t>(event.x + reader.signedWord());
            event.y = static_cast<std::int16_t>(event.y + reader.signedWord());
            video.add(reader.place(), event);
        } else if (code == lost) {
            video.statedOutcome = Outcome::Lost;
        } else if (code >= firstBoardEvent && code < numberMetric) {
            reader.skip(2); // The cell.
        } else if (code == numberMetric) {
            reader.skip(2 + 8);
        } else if (code == textMetric) {
            reader.skip(2);
            reader.takeUntilZero();
        } else if (code < firstGameEvent || (code > textMetric && code != longWait)) {
            reader.refuseEvent(code);
        }
    }
    reader.skip(reader.word()); // The checksum.
}

} // namespace

bool isEvf(const RawFile& file) {
    // There is no signature, so the header has to make sense.
    constexpr int smallestCell = 5;
    const int version = byteAt(file.bytes, 0);
    const std::size_t board = version >= firstWithSettings ? 3 : 2;
    const int mines = wordAt(file.bytes, board + 2);
    return version <= newestVersion && byteAt(file.bytes, board + 4) >= smallestCell &&
           (static_cast<unsigned>(byteAt(file.bytes, 1)) & unusedSummaryBits) == 0 && mines > 0 &&
           mines < byteAt(file.bytes, board) * byteAt(file.bytes, board + 1);
}

Video readEvf(const RawFile& file) {
    ByteReader reader(file);
    const int version = reader.byte();
    if (version > newestVersion)
        throw InputError(reader.place(),
                         say("This is not an EVF replay of versions 0 to {}, which are those that "
                             "Parlor reads.",
                             newestVersion));
    Video video;
    const std::uint64_t summary = reader.number(1);
    if ((summary & completedBit) != 0)
        video.statedOutcome = Outcome::Won;
    if (version >= firstWithSettings) {
        // The specification has this bit turn marks off, but the format's own library has it turn them on.
        video.buttonRules.marks = (reader.number(1) & marksBit) != 0;
        video.marksInDoubt = true;
    }
    Board board;
    board.size.height = reader.byte();
    board.size.width = reader.byte();
    board.mines = reader.word();
    checkBoard(reader.place(), board);
    video.cellSize = checkedCellSize(reader.place(), reader.byte());
    checkMode(reader.place(), reader.word());
    reader.skip(2); // The 3BV.

    if (version >= firstWithDifferences) {
        video.statedTime = Milliseconds(reader.number(4));
        readNewLabels(reader, (summary & transcodedBit) != 0, video);
        video.layout = readBoard(reader, board);
        readDifferences(reader, video);
    } else {
        video.statedTime = Milliseconds(reader.number(3));
        readOldLabels(reader, version, video);
        video.layout = readBoard(reader, board);
        readWholeEvents(reader, video);
    }
    return video;
}

} // namespace parlor::mines
