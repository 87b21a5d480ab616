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

/// A screen with a floor, a Start and an End.
Draft freshDraft();
/// What keeps it from being played, as a sentence.
std::optional<std::string> flawOf(const Draft& draft);

/// As it is stored: the title's line, and a line of Tile's characters for each row.
std::string draftText(const Draft& draft);
std::optional<Draft> parseDraft(std::string_view text);

/// Any tiles as they are on the clipboard: codes between tabs, as a spreadsheet has them. Commas read too.
std::string clipText(const Level& tiles);
std::optional<Level> parseClip(std::string_view text);

} // namespace parlor::mice
