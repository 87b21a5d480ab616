#include "games/mice/words/words.h"

#include "core/say.h"

#include <cmath>

namespace parlor::mice {

std::string title() {
    return say("The Blind Mice");
}

std::string refusalText(Refusal /*refusal*/, const Run& /*run*/) {
    return say("The game is over.");
}

std::string builtInTitle(int number) {
    return say("Level {}: {}", number, builtInName(number));
}

std::string worldName(int world) {
    constexpr std::array names{toSay("The Farm"), toSay("The Big House"), toSay("The Cheese Moon"),
                               toSay("The Clock Tower")};
    return say(names.at(world - 1));
}

std::string medalName(Medal medal) {
    constexpr std::array names{toSay("No medal"), toSay("Bronze"), toSay("Silver"), toSay("Gold")};
    return say(names.at(static_cast<std::size_t>(medal)));
}

std::string medalTimesText(const MedalTimes& medals) {
    return say("Gold in {} s, silver in {} s, bronze in {} s.", medals.gold, medals.silver, medals.bronze);
}

std::string sceneryName(Scenery scenery) {
    constexpr std::array names{toSay("Meadow"),   toSay("Marsh"),    toSay("Cellar"), toSay("Orchard"),
                               toSay("Pantry"),   toSay("Attic"),    toSay("Moon"),   toSay("Crystal"),
                               toSay("Rooftops"), toSay("Clockwork")};
    return say(names.at(static_cast<std::size_t>(scenery)));
}

std::string leadText(int ticksAhead) {
    const double seconds = std::round(10.0 * std::abs(ticksAhead) / ticksPerSecond) / 10;
    if (seconds == 0)
        return say("Neck and neck");
    return say(ticksAhead > 0 ? toSay("{:.1f} s ahead") : toSay("{:.1f} s behind"), seconds);
}

std::string powerEffectText(Power power) {
    constexpr std::array effects{toSay("Jump twice as high"), toSay("Win a heart back"),
                                 toSay("Run much faster"), toSay("Smash crates, and dig with Down"),
                                 toSay("Fit through low gaps")};
    return say(effects.at(static_cast<int>(power)));
}

std::string clockText(int ticks) {
    const int tenths = ticks * 10LL / ticksPerSecond;
    return say("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::string outcomeHeadline(Outcome outcome) {
    if (outcome == Outcome::Playing)
        return say("Still playing");
    return outcome == Outcome::Won ? say("Level complete!") : say("Out of hearts");
}

} // namespace parlor::mice
