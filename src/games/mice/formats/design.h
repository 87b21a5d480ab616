#pragma once

#include "games/mice/rules/inputs.h"
#include "games/mice/rules/level.h"

#include <optional>
#include <string>

namespace parlor::mice {

/// Own levels are stored with these numbers, so they never change. High Contrast alone has the plain one.
enum class Scenery {
    Meadow,
    Marsh,
    Cellar,
    Orchard,
    Pantry,
    Attic,
    Moon,
    Crystal,
    Rooftops,
    Clockwork,
    Plain
};

/// Its name in files.
std::string_view keyOf(Scenery scenery);
std::optional<Scenery> sceneryNamed(std::string_view name);
/// For a level that names none.
Scenery sceneryFor(const Level& tiles);

enum class Medal { None, Bronze, Silver, Gold };

/// The slowest times that earn the medals, in seconds.
struct MedalTimes {
    int gold = 0;
    int silver = 0;
    int bronze = 0;

    Medal medalFor(int ticks) const;
    bool isInOrder() const { return gold > 0 && gold <= silver && silver <= bronze; }
    friend bool operator==(const MedalTimes&, const MedalTimes&) = default;
};
constexpr int longestMedalSeconds = 3600;
/// Multiples of a fast run's time, up to the next second.
MedalTimes medalTimesFor(int ticks);

/// "20 30 50". The parser takes commas too, and throws InputError.
std::string medalsText(const MedalTimes& medals);
MedalTimes parseMedals(std::string_view text);

/// In characters.
constexpr int longestTitle = 80;
constexpr int longestTip = 140;
/// With no line ends or runs of spaces, and cut to that many characters.
std::string oneLine(std::string_view text, int longest);

/// A level with all that its maker gives it. In the editor it may lack its Start or its End.
struct Design {
    std::string title;
    Level tiles;
    Scenery scenery = Scenery::Meadow;
    std::string tip;
    /// Where the maker has set them.
    std::optional<MedalTimes> chosenMedals;
    /// A fast win, if one is known.
    std::vector<Input> goldRoute;

    std::optional<MedalTimes> medals() const;
    /// Whether it is the same to a player's eye and to the history.
    bool isLike(const Design& other) const { return title == other.title && tiles == other.tiles; }
    friend bool operator==(const Design&, const Design&) = default;
};

/// A new level of one screen, with a floor, a Start and an End.
Design freshDesign();
/// Why the tiles cannot be played, if they cannot.
std::optional<std::string> flawOf(const Level& tiles);

} // namespace parlor::mice
