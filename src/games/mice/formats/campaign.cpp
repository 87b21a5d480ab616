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
