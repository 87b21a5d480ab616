#pragma once

#include "core/record.h"
#include "core/text_file.h"
#include "games/mines/rules/deal.h"

#include <optional>
#include <string>

namespace parlor::mines {

/// A replay or a board from another program, as docs/minesweeper-files.md describes them.
struct GameFile {
    std::string format; ///< A file format's ending, such as "avf", or "link", "tatham", "rows" or "id".
    Deal deal;          ///< It holds its mines.
    std::optional<Record> replay; ///< Nothing for a bare board.
    Milliseconds time{};          ///< From the first opening to the end.
};

/// The deal of a typed layout. Where the text also has the game ID of that board, as `generate` prints it,
/// the deal keeps its first cell.
Deal dealOfTyped(const Layout& layout, const TextFile& file);

/// By content first, so a wrongly named file or standard input reads too. Throws InputError.
GameFile readGameFile(const RawFile& file);

/// A board in a link or in another program's ID, if the text has one. Throws InputError.
std::optional<GameFile> linkedBoardIn(const TextFile& file);

/// Whether the name or the content says that it is in another program's file format.
bool isGameFile(const RawFile& file);

} // namespace parlor::mines
