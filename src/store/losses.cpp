#include "store/losses.h"

#include "core/say.h"
#include "core/text.h"

#include <array>

namespace parlor::store {

std::string partsText(const std::set<Part>& parts) {
    constexpr std::array names{toSay("games"), toSay("own levels"), toSay("best results"),
                               toSay("daily tries"), toSay("settings")};
    std::vector<std::string> texts;
    for (const Part part : parts)
        texts.push_back(say(names.at(static_cast<std::size_t>(part))));
    return listText(texts);
}

std::string lossesText(const Losses& losses, bool sinceBackup) {
    if (losses.none())
        return say("Nothing was lost.");
    std::vector<std::string> sentences;
    if (const std::int64_t count = std::ssize(losses.games); count > 0)
        sentences.push_back(
            sayCount("{1} game is lost.", "{1} games are lost.", count, groupedNumber(count)));
    if (const int count = losses.gamesWithoutMoves; count > 0)
        sentences.push_back(sayCount("{1} game is kept, but has lost moves.",
                                     "{1} games are kept, but have lost moves.", count,
                                     groupedNumber(count)));
    if (!losses.incomplete.empty())
        sentences.push_back(
            sinceBackup ? say("Changes since that backup may be lost in: {}.", partsText(losses.incomplete))
                        : say("Some of these could not be read: {}.", partsText(losses.incomplete)));
    return joined(sentences, " ");
}

} // namespace parlor::store
