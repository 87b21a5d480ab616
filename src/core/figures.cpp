#include "core/figures.h"

#include "core/text.h"

#include <charconv>

namespace parlor {

Figures& Figures::add(std::string_view key, std::int64_t value) {
    text_.append(text_.empty() ? "" : " ").append(key).append("=").append(std::to_string(value));
    return *this;
}

std::optional<std::int64_t> Figures::operator[](std::string_view key) const {
    for (std::size_t at = text_.find(key); at != std::string::npos; at = text_.find(key, at + 1)) {
        const std::size_t sign = at + key.size();
        std::int64_t value = 0;
        if ((at == 0 || text_[at - 1] == ' ') && text_[sign] == '=' &&
            std::from_chars(text_.data() + sign + 1, text_.data() + text_.size(), value).ec == std::errc{})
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
