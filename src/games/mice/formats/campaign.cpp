#include "games/mice/formats/campaign.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/level_csv.h"

namespace parlor::mice {
namespace {

struct BuiltIn {
    const char* name;
    const char* csv;
};

// An ID names a level by its content, so a released level never changes.
constexpr std::array campaign{
    BuiltIn{
        toSay("Intro"),
#include "01-intro.csv.inc"
    },
    BuiltIn{
        toSay("Medium"),
#include "02-medium.csv.inc"
    },
    BuiltIn{
        toSay("Hard"),
#include "03-hard.csv.inc"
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

int builtInNumberOf(const GameId& id) {
    const std::uint64_t hash = levelHashOf(id);
    for (int number = 1; number <= builtInCount(); ++number)
        if (hashOf(builtInLevel(number)) == hash)
            return number;
    throw InputError(say("The game ID {} names a level that is not built in. Open the level's file instead.",
                         quotedText(id.text())));
}

} // namespace parlor::mice
