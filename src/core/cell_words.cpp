#include "core/cell_words.h"

#include "core/text.h"

#include <algorithm>

namespace parlor {
namespace {

std::size_t wordLength(std::string_view text) {
    constexpr std::size_t longestShortcode = 40;
    if (const std::size_t end = text.substr(0, longestShortcode).find(':', 1);
        text.front() == ':' && end != std::string_view::npos)
        return end + 1;
    if (text.size() > 1 && text[0] == '-' && text[1] >= '0' && text[1] <= '9')
        return 2;
    std::size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        ++length;
    return length;
}

} // namespace

CellWords::CellWords(const std::vector<Meaning>& meanings, std::string (*refusal)(const std::string&),
                     bool (*isIncomplete)(std::string_view))
    : refusal_(refusal), needsBlanks_(isIncomplete) {
    for (const Meaning& meaning : meanings)
        for (const std::string_view word : splitWords(meaning.words))
            cells_.emplace(word, meaning.cell);
}

std::optional<char> CellWords::cellOf(std::string_view word) const {
    auto found = cells_.find(word);
    if (found == cells_.end())
        found = cells_.find(lowerCase(word));
    return found == cells_.end() ? std::nullopt : std::optional(found->second);
}

std::string_view CellWords::takeWord(std::string_view& text) {
    // A chat server's own emoji is "<:name:123>".
    constexpr std::size_t longestOwnEmoji = 64;
    const std::size_t ownEnd =
        text.starts_with("<:") ? text.substr(0, longestOwnEmoji).find('>') : std::string_view::npos;
    if (ownEnd != std::string_view::npos) {
        const std::string_view name = text.substr(1, wordLength(text.substr(1)));
        text.remove_prefix(ownEnd + 1);
        return name;
    }
    const std::string_view word = text.substr(0, wordLength(text));
    text.remove_prefix(word.size());
    // These only say how an emoji is drawn. The last makes a keycap of a digit.
    while (text.starts_with("\uFE0F") || text.starts_with("\uFE0E") || text.starts_with("\u20E3"))
        text.remove_prefix(3);
    return word;
}

} // namespace parlor
