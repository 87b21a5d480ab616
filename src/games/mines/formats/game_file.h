#pragma once

#include "core/record.h"
#include "core/text_file.h"
#include "games/mines/rules/deal.h"

#include <optional>
#include <string>

namespace parlor::mines {

/// A replay or a board from another program, as docs/minesweeper-files.md describes them.
struct GameFile {
    std::string format;           ///< "avf", "rmv", "mvf", "evf", "rawvf" or "mbf".
    Deal deal;                    ///< It holds its mines.
    std::optional<Record> replay; ///< Nothing for a bare board.
    Milliseconds time{};          ///< As the file states it, or else from the first opening to the end.
};

/// By content first, so a wrongly named file or standard input reads too. Throws InputError.
GameFile readGameFile(const RawFile& file);

/// Whether the name or the content says that it is one of these.
bool isGameFile(const RawFile& file);

} // namespace parlor::mines
