#include "core/figures.h"

#include "core/text.h"

#include <charconv>

namespace parlor {

Figures& Figures::add(std::string_view key, std::int64_t value) {
    text_.append(text_.empty() ? "" : " ").append(key).append("=").append(std::to_string(value));
    return *this;
}

std::optional<std::int64_t> Figures::operator[](std::string_view key) const {
    const std::string_view text = text_;
    for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
        const std::string_view rest = text.substr(at + key.size());
        std::int64_t value = 0;
        if ((at == 0 || text[at - 1] == ' ') && rest.starts_with('=') &&
            std::from_chars(rest.data() + 1, rest.data() + rest.size(), value).ec == std::errc{})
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
