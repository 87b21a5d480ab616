#include "store/losses.h"

#include "core/say.h"
#include "core/text.h"

#include <array>

namespace parlor::store {

std::string holdingsText(std::int64_t games, std::int64_t levels, std::int64_t results) {
    std::vector<std::string> texts{sayCount("{1} game", "{1} games", games, groupedNumber(games))};
    if (levels > 0)
        texts.push_back(sayCount("{} own level", "{} own levels", levels));
    if (results > 0)
        texts.push_back(sayCount("{} best result", "{} best results", results));
    return listText(texts);
}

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
    if (losses.garbled > 0)
        sentences.push_back(sayCount("{} game or result is kept, but may have a wrong detail.",
                                     "{} games or results are kept, but may have a wrong detail.",
                                     losses.garbled));
    if (!losses.incomplete.empty())
        sentences.push_back(
            sinceBackup ? say("Changes since that backup may be lost in: {}.", partsText(losses.incomplete))
                        : say("More may be missing among your {}.", partsText(losses.incomplete)));
    return joined(sentences, " ");
}

} // namespace parlor::store
