#include "core/puzzle_id.h"

#include "core/text.h"

namespace parlor {
namespace {

constexpr std::string_view idLetters = "0123456789abcdefghijklmnopqrstuvwxyz";

/// The text starts at the width.
std::optional<PuzzleId> puzzleIdAt(std::string_view text) {
    constexpr std::size_t longestId = 16384;
    constexpr std::size_t longestParameters = 24;
    const std::size_t end = text.substr(0, longestParameters).find_first_not_of(idLetters);
    if (end == std::string_view::npos || (text[end] != ':' && text[end] != '#'))
        return std::nullopt;
    const std::size_t times = text.find_first_not_of("0123456789");
    const std::size_t options = text.find_first_not_of("0123456789", times + 1);
    const std::optional<int> width = parseInt(text.substr(0, times));
    const std::optional<int> height = parseInt(text.substr(times + 1, options - times - 1));
    if (text[times] != 'x' || !width || !height)
        return std::nullopt;
    PuzzleId id{{*width, *height}, std::string(text.substr(options, end - options)), text[end] == '#'};
    const std::string_view rest = text.substr(end + 1, longestId);
    for (const std::string_view field :
         splitWords(rest.substr(0, rest.find_first_not_of(std::string(idLetters) + ',')), ","))
        id.fields.emplace_back(field);
    return id.fields.empty() ? std::nullopt : std::optional(id);
}

} // namespace

std::optional<PuzzleId> puzzleIdIn(std::string_view text) {
    std::string plain = lowerCase(text.substr(0, longestMessage));
    // A link may have these escaped.
    for (const auto& [escape, character] : {std::pair{"%3a", ":"}, {"%2c", ","}, {"%23", "#"}})
        plain = replaced(plain, escape, character);
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const bool startsWord = at == 0 || idLetters.find(plain[at - 1]) == std::string_view::npos;
        if (startsWord && plain[at] >= '1' && plain[at] <= '9')
            if (std::optional<PuzzleId> id = puzzleIdAt(std::string_view(plain).substr(at)))
                return id;
    }
    return std::nullopt;
}

} // namespace parlor
