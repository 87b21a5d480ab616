#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>

// These translate and format a text. All text for the user reaches them through `say` and `sayCount`.
namespace parlor {

std::string formatTranslated(const char* text, fmt::format_args arguments);
std::string formatTranslated(const char* one, const char* many, std::int64_t count,
                             fmt::format_args arguments);

/// A whole sentence, translated, with `{}` filled in.
template <class... Values>
std::string say(const char* text, const Values&... values) {
    return formatTranslated(text, fmt::make_format_args(values...));
}

/// Like `say`, but picks the singular or plural by `count`, which is also the first format argument.
template <class... Values>
std::string sayCount(const char* one, const char* many, std::int64_t count, const Values&... values) {
    return formatTranslated(one, many, count, fmt::make_format_args(count, values...));
}

/// Translates a word that has several meanings. `context` tells the translator which one is meant.
std::string sayAs(const char* context, const char* text);

/// Marks a text in a table for the catalogue; `say` translates it when it is used.
constexpr const char* toSay(const char* text) {
    return text;
}

} // namespace parlor
