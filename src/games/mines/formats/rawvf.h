#pragma once

#include "core/record.h"
#include "core/text_file.h"
#include "games/mines/formats/video.h"

namespace parlor::mines {

/// By content.
bool isRawvf(const RawFile& file);
/// A replay as text, of any revision. Throws InputError.
Video readRawvf(const RawFile& file);

/// The moves that finally stood, as clicks. Throws InputError for a game that RAWVF cannot hold.
std::string rawvfText(const Record& record);

} // namespace parlor::mines
