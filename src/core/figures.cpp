#include "core/figures.h"

#include "core/text.h"

#include <charconv>

namespace parlor {

Figures& Figures::add(std::string_view key, std::int64_t value) {
    text_.append(text_.empty() ? "" : " ").append(key).append("=").append(std::to_string(value));
    return *this;
}

std::optional<std::int64_t> Figures::operator[](std::string_view key) const {
    // Statistics asks this half a million times, and the texts are too short for a library search to pay.
    const char* const end = text_.data() + text_.size();
    for (const char* word = text_.data(); end - word > std::ssize(key); ++word) {
        std::int64_t value = 0;
        if (word[key.size()] == '=' && (word == text_.data() || word[-1] == ' ') &&
            std::string_view(word, key.size()) == key &&
            std::from_chars(word + key.size() + 1, end, value).ec == std::errc{})
            return value;
    }
    return std::nullopt;
}

std::vector<std::string> Figures::keys() const {
    std::vector<std::string> keys;
    for (const std::string_view word : splitWords(text_))
        if (const std::string_view key = word.substr(0, word.find('=')); (*this)[key])
            keys.emplace_back(key);
    return keys;
}

} // namespace parlor
