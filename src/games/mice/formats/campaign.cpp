#include "games/mice/formats/campaign.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/level_csv.h"

namespace parlor::mice {
namespace {

struct BuiltIn {
    Scenery scenery;
    const char* name;
    const char* idea;
    const char* csv;
    const char* route;
};

// An ID names a level by its content, so a released level never changes.
constexpr std::array campaign{
    BuiltIn{
        Scenery::Meadow,
        toSay("Intro"),
        toSay("Run, jump, and mind the snakes."),
#include "01-intro.csv.inc"
        ,
#include "01-intro.route.inc"
    },
    BuiltIn{
        Scenery::Marsh,
        toSay("Medium"),
        toSay("Climb the platforms, with a word or without."),
#include "02-medium.csv.inc"
        ,
#include "02-medium.route.inc"
    },
    BuiltIn{
        Scenery::Cellar,
        toSay("Hard"),
        toSay("Spell GROW, and go through the crates."),
#include "03-hard.csv.inc"
        ,
#include "03-hard.route.inc"
    },
    BuiltIn{
        Scenery::Orchard,
        toSay("Windfall"),
        toSay("Spell JUMP on the ground, and climb the apple trees."),
#include "04-windfall.csv.inc"
        ,
#include "04-windfall.route.inc"
    },
    BuiltIn{
        Scenery::Pantry,
        toSay("Mousehole"),
        toSay("Spell SMALL, and slip behind the skirting board."),
#include "05-mousehole.csv.inc"
        ,
#include "05-mousehole.route.inc"
    },
    BuiltIn{
        Scenery::Pantry,
        toSay("The Long Shelf"),
        toSay("Only SPEED clears the gaps in the top shelf."),
#include "06-long-shelf.csv.inc"
        ,
#include "06-long-shelf.route.inc"
    },
    BuiltIn{
        Scenery::Attic,
        toSay("Trapdoors"),
        toSay("Dig with GROW, but look at what lies under each crate."),
#include "07-trapdoors.csv.inc"
        ,
#include "07-trapdoors.route.inc"
    },
    BuiltIn{
        Scenery::Attic,
        toSay("One P"),
        toSay("JUMP and SPEED want the same P, and only one of them helps."),
#include "08-one-p.csv.inc"
        ,
#include "08-one-p.route.inc"
    },
    BuiltIn{
        Scenery::Moon,
        toSay("Moonshot"),
        toSay("One leap needs JUMP and SPEED at once."),
#include "09-moonshot.csv.inc"
        ,
#include "09-moonshot.route.inc"
    },
    BuiltIn{
        Scenery::Moon,
        toSay("Swiss Cheese"),
        toSay("GROW opens the way in, and SMALL the way through."),
#include "10-swiss-cheese.csv.inc"
        ,
#include "10-swiss-cheese.route.inc"
    },
    BuiltIn{
        Scenery::Crystal,
        toSay("Geode"),
        toSay("JUMP and GROW together break through the roof."),
#include "11-geode.csv.inc"
        ,
#include "11-geode.route.inc"
    },
    BuiltIn{
        Scenery::Crystal,
        toSay("The Big Cheese"),
        toSay("Fetch letters with SPEED, and let it run out: JUMP needs that P too."),
#include "12-big-cheese.csv.inc"
        ,
#include "12-big-cheese.route.inc"
    },
    BuiltIn{
        Scenery::Rooftops,
        toSay("Chimney Pots"),
        toSay("A word fires at its last letter. Choose which one that is."),
#include "13-chimney-pots.csv.inc"
        ,
#include "13-chimney-pots.route.inc"
    },
    BuiltIn{
        Scenery::Rooftops,
        toSay("The Drainpipe"),
        toSay("SMALL and SPEED want the same S, and the D is in the drain."),
#include "14-the-drainpipe.csv.inc"
        ,
#include "14-the-drainpipe.route.inc"
    },
    BuiltIn{
        Scenery::Clockwork,
        toSay("Up the Flue"),
        toSay("JUMP to fetch the W, and let a spring do the smashing."),
#include "15-up-the-flue.csv.inc"
        ,
#include "15-up-the-flue.route.inc"
    },
    BuiltIn{
        Scenery::Clockwork,
        toSay("The Pendulum"),
        toSay("Two words want the P. Only one is worth spelling."),
#include "16-the-pendulum.csv.inc"
        ,
#include "16-the-pendulum.route.inc"
    },
    BuiltIn{
        Scenery::Clockwork,
        toSay("Escapement"),
        toSay("Each word frees a letter for the next, and there is only one M."),
#include "17-escapement.csv.inc"
        ,
#include "17-escapement.route.inc"
    },
    BuiltIn{
        Scenery::Rooftops,
        toSay("One O'Clock"),
        toSay("All four words, and the last two at once."),
#include "18-one-o-clock.csv.inc"
        ,
#include "18-one-o-clock.route.inc"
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

MedalTimes builtInMedals(int number) {
    return medalTimesFor(ticksOf(builtInRoute(number)));
}

Design builtInDesign(int number) {
    return {
        builtInName(number), builtInLevel(number), campaign.at(number - 1).scenery, builtInIdea(number), {},
        builtInRoute(number)};
}

int worldOf(Scenery scenery) {
    constexpr std::array worlds{1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 1};
    return worlds.at(static_cast<std::size_t>(scenery));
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
