#include "games/mines/formats/game_file.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/formats/avf.h"
#include "games/mines/formats/board_link.h"
#include "games/mines/formats/evf.h"
#include "games/mines/formats/mbf.h"
#include "games/mines/formats/mvf.h"
#include "games/mines/formats/playback.h"
#include "games/mines/formats/position_file.h"
#include "games/mines/formats/rawvf.h"
#include "games/mines/formats/rmv.h"

namespace parlor::mines {
namespace {

struct Format {
    std::string_view name;
    bool (*recognises)(const RawFile&);
    Video (*readVideo)(const RawFile&); ///< Null for a bare board.
};

// The surer a format's signs, the earlier it comes.
constexpr std::array<Format, 6> formats{{{"rmv", isRmv, readRmv},
                                         {"mbf", isMbf, nullptr},
                                         {"rawvf", isRawvf, readRawvf},
                                         {"avf", isAvf, readAvf},
                                         {"mvf", isMvf, readMvf},
                                         {"evf", isEvf, readEvf}}};

const Format* formatByName(const RawFile& file) {
    const std::string name = lowerCase(file.name);
    for (const Format& format : formats)
        if (name.ends_with('.' + std::string(format.name)) ||
            (format.name == "avf" && name.ends_with(".fsvf")))
            return &format;
    return nullptr;
}

/// Several formats have no signature, so the name settles it where the content fits more than one, or none.
const Format* formatOf(const RawFile& file) {
    const Format* named = formatByName(file);
    if (named != nullptr && named->recognises(file))
        return named;
    for (const Format& format : formats)
        if (&format != named && format.recognises(file))
            return &format;
    return named;
}

std::optional<Deal> dealNamedIn(const TextFile& file) {
    const std::optional<GameId> id = GameId::findIn(file.text, std::array{gameKey});
    return id ? std::optional(dealOf(*id)) : std::nullopt;
}

bool hasMines(const Deal& deal) {
    return deal.first || !deal.mines.empty();
}

GameFile readTypedFile(const TextFile& file) {
    if (std::optional<GameFile> linked = linkedBoardIn(file))
        return std::move(*linked);
    const Place place{file.name};
    GridReader reader(file.name, cellWords(), largestSide);
    reader.takeAll(file.text);
    if (const std::optional<Deal> named = resemblesBoard(reader.rows()) ? std::nullopt : dealNamedIn(file)) {
        if (!hasMines(*named))
            throw InputError(place, say("No cell is opened in this game, so it has no mines yet."));
        return {"id", *named};
    }
    if (!hasPositionHeader(file) && !resemblesBoard(reader.rows()) && !isWholeGrid(reader.rows()))
        throw InputError(place,
                         say("This is not a Minesweeper replay or board that Parlor knows. It reads AVF, "
                             "RMV, MVF, EVF, RAWVF and MBF files, rows of * and dots, emoji, ZiNi links and "
                             "the IDs of Tatham's Mines."));
    const std::optional<Layout> layout = readTypedBoard(file).layout();
    if (!layout)
        throw InputError(
            place,
            say(R"(This is a position, which does not say where the mines lie. "mines analyze" reads it.)"));
    return {"rows", dealOfTyped(*layout, file)};
}

} // namespace

std::optional<GameFile> linkedBoardIn(const TextFile& file) {
    if (std::optional<Deal> deal = ziniLinkIn(file))
        return GameFile{"link", std::move(*deal)};
    if (std::optional<Deal> deal = tathamIdIn(file))
        return GameFile{"tatham", std::move(*deal)};
    return std::nullopt;
}

Deal dealOfTyped(const Layout& layout, const TextFile& file) {
    const std::optional<Deal> named = dealNamedIn(file);
    return named && hasMines(*named) && layMines(*named) == layout ? *named : dealOf(layout);
}

GameFile readGameFile(const RawFile& file) {
    const Place place{file.name};
    if (file.bytes.empty())
        throw InputError(place, say("The file is empty."));
    const Format* format = formatOf(file);
    if (format == nullptr)
        return readTypedFile(decodeText(file.name, file.bytes));
    if (format->readVideo == nullptr)
        return {std::string(format->name), dealOf(readMbf(file))};

    Video video = format->readVideo(file);
    if (video.statedTime < Milliseconds() || video.statedTime > std::chrono::days(mostReplayDays))
        video.statedTime.reset();
    Record record = recordOf(place, video);
    // Some formats time their events in hundredths, and state the thousandths too.
    const bool finer =
        video.statedTime && std::chrono::abs(*video.statedTime - record.time) < Milliseconds(10);
    const Milliseconds time = finer ? *video.statedTime : record.time;
    return {std::string(format->name), dealOf(video.layout), std::move(record), time};
}

bool isGameFile(const RawFile& file) {
    return formatByName(file) != nullptr || formatOf(file) != nullptr;
}

} // namespace parlor::mines
