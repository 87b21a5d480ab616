#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// Named whole numbers about a finished game, kept as one short text: "bbbv=120 clicks=151".
class Figures {
public:
    Figures() = default;
    explicit Figures(std::string text) : text_(std::move(text)) {}

    Figures& add(std::string_view key, std::int64_t value);
    std::optional<std::int64_t> operator[](std::string_view key) const;
    std::vector<std::string> keys() const;
    const std::string& text() const { return text_; }

    friend bool operator==(const Figures&, const Figures&) = default;

private:
    std::string text_;
};

} // namespace parlor
