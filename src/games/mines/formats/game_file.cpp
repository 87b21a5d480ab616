#include "games/mines/formats/game_file.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/formats/avf.h"
#include "games/mines/formats/evf.h"
#include "games/mines/formats/mbf.h"
#include "games/mines/formats/mvf.h"
#include "games/mines/formats/playback.h"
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

} // namespace

GameFile readGameFile(const RawFile& file) {
    const Place place{file.name};
    if (file.bytes.empty())
        throw InputError(place, say("The file is empty."));
    const Format* format = formatOf(file);
    if (format == nullptr)
        throw InputError(place,
                         say("This is not a Minesweeper replay or board that Parlor knows. It reads AVF, "
                             "RMV, MVF, EVF, RAWVF and MBF."));
    if (format->readVideo == nullptr)
        return {std::string(format->name), dealOf(readMbf(file))};

    const Video video = format->readVideo(file);
    if (video.statedTime && *video.statedTime < Milliseconds())
        throw InputError(place, say("The replay is damaged: its time is below zero."));
    checkTime(place, video.statedTime.value_or(Milliseconds()));
    Record record = recordOf(place, video);
    const Milliseconds time = video.statedTime.value_or(record.time);
    return {std::string(format->name), dealOf(video.layout), std::move(record), time};
}

bool isGameFile(const RawFile& file) {
    return formatByName(file) != nullptr || formatOf(file) != nullptr;
}

} // namespace parlor::mines
