#include "games/mice/formats/design.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/rules/geometry.h"

#include <algorithm>
#include <array>

namespace parlor::mice {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(Scenery::Plain)> sceneryKeys{
    "meadow", "marsh", "cellar", "orchard", "pantry", "attic", "moon", "crystal", "rooftops", "clockwork"};

} // namespace

std::string_view keyOf(Scenery scenery) {
    return sceneryKeys.at(static_cast<std::size_t>(scenery));
}

std::optional<Scenery> sceneryNamed(std::string_view name) {
    const auto index = std::ranges::find(sceneryKeys, lowerCase(trimmed(name))) - sceneryKeys.begin();
    return index < std::ssize(sceneryKeys) ? std::optional(static_cast<Scenery>(index)) : std::nullopt;
}

Scenery sceneryFor(const Level& tiles) {
    // Later sceneries do not join, or such a level would change its look.
    return static_cast<Scenery>(hashOf(tiles) % static_cast<std::uint64_t>(Scenery::Rooftops));
}

Medal MedalTimes::medalFor(int ticks) const {
    for (const auto& [medal, seconds] :
         {std::pair{Medal::Gold, gold}, {Medal::Silver, silver}, {Medal::Bronze, bronze}})
        if (ticks <= seconds * ticksPerSecond)
            return medal;
    return Medal::None;
}

MedalTimes medalTimesFor(int ticks) {
    const auto seconds = [ticks](int percent) {
        return std::min(ticks * percent / 100 / ticksPerSecond + 1, longestMedalSeconds);
    };
    return {seconds(135), seconds(200), seconds(350)};
}

std::string medalsText(const MedalTimes& medals) {
    return fmt::format("{} {} {}", medals.gold, medals.silver, medals.bronze);
}

MedalTimes parseMedals(std::string_view text) {
    std::vector<int> seconds;
    for (const std::string_view word : splitWords(text, ",;/s"))
        seconds.push_back(parseInt(word).value_or(0));
    if (seconds.size() != 3 || !MedalTimes{seconds[0], seconds[1], seconds[2]}.isInOrder() ||
        seconds[2] > longestMedalSeconds)
        throw InputError(
            say("Medal times are whole seconds for gold, silver and bronze, rising up to {}, as in 20 30 50.",
                longestMedalSeconds));
    return {seconds[0], seconds[1], seconds[2]};
}

std::string oneLine(std::string_view text, int longest) {
    std::string line;
    for (const std::string_view word : splitWords(text))
        line.append(line.empty() ? "" : " ").append(word);
    std::erase_if(line, [](unsigned char byte) { return byte < ' '; });
    const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    line.erase(std::ranges::find_if(line, [&](char byte) { return startsCharacter(byte) && longest-- == 0; }),
               line.end());
    return std::string(trimmed(line));
}

std::optional<MedalTimes> Design::medals() const {
    return chosenMedals || goldRoute.empty() ? chosenMedals : medalTimesFor(ticksOf(goldRoute));
}

Design freshDesign() {
    Level tiles(screenSize, Tile::Empty);
    const int floor = screenSize.height - 2;
    forEachCell(screenSize, [&](Cell cell) { tiles[cell] = cell.y >= floor ? Tile::Wall : Tile::Empty; });
    tiles[{1, floor - 1}] = Tile::Start;
    tiles[{screenSize.width - 2, floor - 1}] = Tile::End;
    return {say("My level"), tiles};
}

std::optional<std::string> flawOf(const Level& tiles) {
    if (std::ranges::count(tiles, Tile::Start) != 1)
        return say("The level needs one Start.");
    return std::ranges::count(tiles, Tile::End) == 0 ? std::optional(say("The level needs an End."))
                                                     : std::nullopt;
}

} // namespace parlor::mice
