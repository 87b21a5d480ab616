#pragma once

#include "core/text_file.h"
#include "games/mice/formats/design.h"

#include <string>
#include <vector>

namespace parlor::mice {

struct LevelFile {
    Level level;
    std::string title;                 ///< The first line above the grid, if there is one.
    std::vector<std::string> warnings; ///< Each names the file and the row.
    std::optional<Scenery> scenery;
    /// Whether the file has notes, cells or layers that writing the level over it would lose.
    bool holdsMore = false;
};

/// Throws InputError.
LevelFile readLevelCsv(const TextFile& file);

/// Clean CSV: commas, capitals, a code in every cell.
std::string levelCsv(const Level& level);

/// Like `levelCsv`, under lines that read back as `title` and `scenery`, where there are any.
std::string titledLevelCsv(const Level& level, const std::string& title, std::optional<Scenery> scenery = {},
                           char separator = ',');

/// Whether it is a table of numbers, as Tiled's own CSV export is. `readLevelCsv` refuses that.
bool isTiledCsv(const TextFile& file);
/// True also for a level with a mistake in it.
bool isMostlyTileCodes(const TextFile& file);

} // namespace parlor::mice
