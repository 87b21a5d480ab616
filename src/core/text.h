#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// Without white space at either end, the no-break and zero-width kinds included.
std::string_view trimmed(std::string_view text);

/// ASCII letters only: these are for codes and keywords, not for people's names.
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);

/// The pieces between white space and any of `separators`, empty ones left out.
std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators = "");

/// Removes the first line from `text`, and gives it without its line end.
std::string_view takeLine(std::string_view& text);

/// With every `old` replaced.
std::string replaced(std::string_view text, std::string_view old, std::string_view replacement);

std::string joined(const std::vector<std::string>& pieces, std::string_view separator);
/// "A, B and C". There must be an item.
std::string listText(std::vector<std::string> items);

/// Decimal digits and nothing else, so "010" is ten and "-1" is no number.
std::optional<std::uint64_t> parseUnsigned(std::string_view text);
/// Decimal digits with an optional minus sign, and nothing else.
std::optional<int> parseInt(std::string_view text);
/// A finite number such as "-1.5" or "2e3", whatever the locale, and nothing else.
std::optional<double> parseReal(std::string_view text);

/// The first `count` numbers of a key such as "11x12x5.classic", with 0 for any that is missing.
std::vector<int> numbersIn(std::string_view key, std::size_t count);

/// Quotes user input for an error message: truncated, and with control characters replaced by "?".
std::string quotedText(std::string_view text);

/// 11816 becomes "11,816" in English.
std::string groupedNumber(std::int64_t number);

} // namespace parlor
