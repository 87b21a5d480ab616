#include "play/routing.h"

#include "core/text.h"
#include "play/challenge.h"

#include <algorithm>

namespace parlor::play {

Destination destinationOf(const RawFile& file, std::span<const GameKind> kinds,
                          std::optional<std::size_t> onScreen) {
    const std::optional<TextFile> text = asText(file);
    // Also the ID of a game that this Parlor lacks. An answer such as "b2w1" has too short a name for one.
    if (text && GameId::resembles(text->text) && trimmed(text->text).find_first_of("0123456789") > 2)
        return {GameId::parse(text->text)};
    // A shared result's rows of signs would pass for a board.
    if (std::optional<GameId> id =
            text && hasResultToBeat(text->text) ? gameIdIn(text->text, kinds) : std::nullopt)
        return {std::move(id)};
    std::vector<Fit> fits;
    for (const GameKind& kind : kinds)
        fits.push_back(kind.fit ? kind.fit(file) : Fit::No);
    const Fit best = std::ranges::max(fits);
    if (std::optional<GameId> id = text && best < Fit::Sound ? gameIdIn(text->text, kinds) : std::nullopt)
        return {std::move(id)};
    if (onScreen && fits.at(*onScreen) != Fit::No && (fits.at(*onScreen) == best || best != Fit::Certain))
        return {.games = {*onScreen}};
    std::vector<std::size_t> games;
    for (std::size_t game = 0; game < fits.size() && best != Fit::No; ++game)
        if (fits[game] == best)
            games.push_back(game);
    // There is nothing to choose between two refusals.
    if (best != Fit::Sound && !games.empty())
        games.resize(1);
    return {.games = games};
}

std::optional<GameId> gameIdIn(std::string_view message, std::span<const GameKind> kinds) {
    std::vector<std::string_view> keys;
    for (const GameKind& kind : kinds)
        keys.emplace_back(kind.key);
    return GameId::findIn(message, keys);
}

} // namespace parlor::play
