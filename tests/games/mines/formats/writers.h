#pragma once

#include "games/mines/formats/game_file.h"
#include "games/mines/formats/video.h"

#include <string>
#include <vector>

// Small writers of other programs' files, so that the tests need none of those files.
namespace parlor::mines::written {

/// * is a mine.
Layout layoutOf(const std::vector<std::string>& rows);

/// "lc 3 1, lr 3 1": events by their RAWVF or EVF names, in the middle of cells, a tenth of a second apart.
/// The first two are at 0.
std::vector<MouseEvent> eventsOf(const std::string& script, int cellSize = usualCellSize);

/// It states the time of its last event.
Video videoOf(const std::vector<std::string>& rows, const std::string& script, int cellSize = usualCellSize);

std::vector<std::string> movesOf(const Record& record);

enum class AvfProgram { Arbiter045, Arbiter052, FreeSweeper };
enum class MvfRelease { Beta075, Beta076, Beta096, Beta097, FunnyMode, Headerless097, Of2006, Of2007 };

/// Where a format has a date, it is 2021-03-04 05:06:07 in local time or `epochSeconds`.
constexpr std::int64_t epochSeconds = 1'614'834'367;

std::string avf(const Video& video, AvfProgram program = AvfProgram::Arbiter052);
std::string rmv(const Video& video, int version, int mode = 0, std::optional<bool> utf8 = {});
std::string mvf(const Video& video, MvfRelease release);
std::string evf(const Video& video, int version, int mode = 0);

} // namespace parlor::mines::written
