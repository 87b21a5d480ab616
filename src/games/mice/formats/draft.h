#pragma once

#include "games/mice/rules/level.h"

#include <optional>
#include <string>

namespace parlor::mice {

/// A level in the making, which may lack its Start or its End.
struct Draft {
    std::string title;
    Level tiles;

    friend bool operator==(const Draft&, const Draft&) = default;
};

/// A new level of one screen, with a floor, a Start and an End.
Draft freshDraft();
/// Why the draft cannot be played, if it cannot.
std::optional<std::string> flawOf(const Draft& draft);

/// The stored form: a line for the title, and a line of Tile's characters for each row.
std::string draftText(const Draft& draft);
std::optional<Draft> parseDraft(std::string_view text);

/// The clipboard form of a block of tiles: tab-separated codes, as in a spreadsheet. Commas are also read.
std::string clipText(const Level& tiles);
std::optional<Level> parseClip(std::string_view text);

} // namespace parlor::mice
