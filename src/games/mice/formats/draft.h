#pragma once

#include "games/mice/formats/design.h"

#include <optional>
#include <string>

namespace parlor::mice {

/// One version of an own level, as it is stored.
struct Draft {
    Design design;
    /// The file that it was opened from, and is saved to.
    std::string file;
    /// The maker's last win in a test. The tiles may have changed since.
    std::vector<Input> ownWin;

    friend bool operator==(const Draft&, const Draft&) = default;
};

/// A line with the scenery's number, and after a tab any further details as JSON. Then a line for the title,
/// and a line of Tile's characters for each row.
std::string draftText(const Draft& draft);
std::optional<Draft> parseDraft(std::string_view text);

/// The clipboard form of a block of tiles: tab-separated codes, as in a spreadsheet. Commas are also read.
std::string clipText(const Level& tiles);
std::optional<Level> parseClip(std::string_view text);

} // namespace parlor::mice
