#include "games/bubbles/formats/puzzles.h"

#include "core/text.h"

namespace parlor::bubbles {
namespace {

// A game ID and its odds on each line, as `parlor-make-puzzles` prints them.
constexpr std::string_view puzzlesText =
#include "bubbles-puzzles.txt.inc"
    ;

} // namespace

Deal puzzleDeal(int number) {
    static const std::vector<std::string_view> words = splitWords(puzzlesText);
    return dealOf(GameId::parse(words.at(2 * static_cast<std::size_t>(number - 1))));
}

std::optional<int> puzzleNumberOf(const Deal& deal) {
    if (deal.goal && deal.goal->number <= puzzleCount && deal == puzzleDeal(deal.goal->number))
        return deal.goal->number;
    return std::nullopt;
}

} // namespace parlor::bubbles
