#include "games/mice/formats/campaign.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/level_csv.h"

namespace parlor::mice {
namespace {

struct BuiltIn {
    const char* name;
    const char* idea;
    const char* csv;
    const char* route;
};

// An ID names a level by its content, so a released level never changes.
constexpr std::array campaign{
    BuiltIn{
        toSay("Intro"),
        toSay("Run, jump, and mind the snakes."),
#include "01-intro.csv.inc"
        ,
#include "01-intro.route.inc"
    },
    BuiltIn{
        toSay("Medium"),
        toSay("Climb the platforms, with a word or without."),
#include "02-medium.csv.inc"
        ,
#include "02-medium.route.inc"
    },
    BuiltIn{
        toSay("Hard"),
        toSay("Spell GROW, and go through the crates."),
#include "03-hard.csv.inc"
        ,
#include "03-hard.route.inc"
    },
    BuiltIn{
        toSay("Windfall"),
        toSay("Spell JUMP on the ground, and climb the apple trees."),
#include "04-windfall.csv.inc"
        ,
#include "04-windfall.route.inc"
    },
    BuiltIn{
        toSay("Mousehole"),
        toSay("Spell SMALL, and slip behind the skirting board."),
#include "05-mousehole.csv.inc"
        ,
#include "05-mousehole.route.inc"
    },
    BuiltIn{
        toSay("The Long Shelf"),
        toSay("Only SPEED clears the gaps in the top shelf."),
#include "06-long-shelf.csv.inc"
        ,
#include "06-long-shelf.route.inc"
    },
    BuiltIn{
        toSay("Trapdoors"),
        toSay("Dig with GROW, but look at what lies under each crate."),
#include "07-trapdoors.csv.inc"
        ,
#include "07-trapdoors.route.inc"
    },
    BuiltIn{
        toSay("One P"),
        toSay("JUMP and SPEED want the same P, and only one of them helps."),
#include "08-one-p.csv.inc"
        ,
#include "08-one-p.route.inc"
    },
    BuiltIn{
        toSay("Moonshot"),
        toSay("One leap needs JUMP and SPEED at once."),
#include "09-moonshot.csv.inc"
        ,
#include "09-moonshot.route.inc"
    },
    BuiltIn{
        toSay("Swiss Cheese"),
        toSay("GROW opens the way in, and SMALL the way through."),
#include "10-swiss-cheese.csv.inc"
        ,
#include "10-swiss-cheese.route.inc"
    },
    BuiltIn{
        toSay("Geode"),
        toSay("JUMP and GROW together break through the roof."),
#include "11-geode.csv.inc"
        ,
#include "11-geode.route.inc"
    },
    BuiltIn{
        toSay("The Big Cheese"),
        toSay("Cross with SPEED and hurry back: JUMP needs that P too."),
#include "12-big-cheese.csv.inc"
        ,
#include "12-big-cheese.route.inc"
    },
};

} // namespace

int builtInCount() {
    return campaign.size();
}

std::string builtInName(int number) {
    return say(campaign.at(number - 1).name);
}

Level builtInLevel(int number) {
    return readLevelCsv({builtInName(number), campaign.at(number - 1).csv}).level;
}

std::string builtInIdea(int number) {
    return say(campaign.at(number - 1).idea);
}

std::vector<Input> builtInRoute(int number) {
    return parseInputs(campaign.at(number - 1).route);
}

int ticksFor(Medal medal, int number) {
    constexpr std::array percents{0, 350, 200, 135};
    int par = 0;
    for (const Input& input : builtInRoute(number))
        par += input.ticks;
    return (par * percents.at(static_cast<std::size_t>(medal)) / 100 / ticksPerSecond + 1) * ticksPerSecond;
}

Medal medalFor(int number, int ticks) {
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze})
        if (ticks <= ticksFor(medal, number))
            return medal;
    return Medal::None;
}

std::optional<int> builtInNumberOf(std::uint64_t hash) {
    static const std::vector<std::uint64_t> hashes = [] {
        std::vector<std::uint64_t> all;
        for (int number = 1; number <= builtInCount(); ++number)
            all.push_back(hashOf(builtInLevel(number)));
        return all;
    }();
    const auto found = std::ranges::find(hashes, hash);
    return found == hashes.end() ? std::nullopt : std::optional(static_cast<int>(found - hashes.begin()) + 1);
}

int builtInNumberOf(const GameId& id) {
    if (const std::optional<int> number = builtInNumberOf(levelHashOf(id)))
        return *number;
    throw InputError(say("The game ID {} names a level that is not built in. Open the level's file instead.",
                         quotedText(id.text())));
}

} // namespace parlor::mice
