#include "core/text.h"

#include "core/language.h"
#include "core/say.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>

namespace parlor {
namespace {

constexpr std::string_view plainSpaces = " \t\r\n\f\v";
constexpr std::array<std::string_view, 5> wideSpaces{"\u00A0", "\u202F", "\u200B", "\u3000", "\uFEFF"};

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

std::size_t leadingSpace(std::string_view text) {
    if (text.empty() || isAscii(text.front()))
        return !text.empty() && plainSpaces.find(text.front()) != std::string_view::npos ? 1 : 0;
    for (const std::string_view space : wideSpaces)
        if (text.starts_with(space))
            return space.size();
    return 0;
}

std::size_t trailingSpace(std::string_view text) {
    if (text.empty() || isAscii(text.back()))
        return text.empty() ? 0 : leadingSpace(text.substr(text.size() - 1));
    for (const std::string_view space : wideSpaces)
        if (text.ends_with(space))
            return space.size();
    return 0;
}

std::string shiftLetters(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& letter : result)
        if (letter >= from && letter < from + 26)
            letter = static_cast<char>(letter - from + to);
    return result;
}

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    return number;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (const std::size_t length = leadingSpace(text))
        text.remove_prefix(length);
    while (const std::size_t length = trailingSpace(text))
        text.remove_suffix(length);
    return text;
}

std::string lowerCase(std::string_view text) {
    return shiftLetters(text, 'A', 'a');
}

std::string upperCase(std::string_view text) {
    return shiftLetters(text, 'a', 'A');
}

std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size();) {
        const bool ends = at == text.size() || separators.find(text[at]) != std::string_view::npos;
        const std::size_t gap = ends ? 1 : leadingSpace(text.substr(at));
        if (gap > 0 && at > start)
            words.push_back(text.substr(start, at - start));
        at += std::max<std::size_t>(gap, 1);
        if (gap > 0)
            start = at;
    }
    return words;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

std::string replaced(std::string_view text, std::string_view old, std::string_view replacement) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos;
         text.remove_prefix(at + old.size()))
        result.append(text.substr(0, at)).append(replacement);
    return result.append(text);
}

std::string joined(const std::vector<std::string>& pieces, std::string_view separator) {
    std::string result;
    for (const std::string& piece : pieces) {
        if (&piece != pieces.data())
            result += separator;
        result += piece;
    }
    return result;
}

std::string listText(std::vector<std::string> items) {
    const std::string last = items.back();
    items.pop_back();
    return items.empty() ? last : say("{} and {}", joined(items, ", "), last);
}

std::optional<std::uint64_t> parseUnsigned(std::string_view text) {
    return parseWhole<std::uint64_t>(text);
}

/// The browser's C++ library has no `from_chars` for these.
std::optional<double> parseReal(std::string_view text) {
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> std::noskipws >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

std::optional<int> parseInt(std::string_view text) {
    return parseWhole<int>(text);
}

std::vector<int> numbersIn(std::string_view key, std::size_t count) {
    std::vector<int> numbers;
    for (const std::string_view word : splitWords(key, "x."))
        numbers.push_back(parseInt(word).value_or(0));
    numbers.resize(count);
    return numbers;
}

std::string quotedText(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::size_t length = std::min(text.size(), longest);
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; }, '?');
    return '"' + shown + (length < text.size() ? "...\"" : "\"");
}

std::string groupedNumber(std::int64_t number) {
    std::string digits = std::to_string(number);
    const int firstDigit = number < 0 ? 1 : 0;
    for (int at = static_cast<int>(digits.size()) - 3; at > firstDigit; at -= 3)
        digits.insert(at, 1, currentLanguage().thousandsSeparator);
    return digits;
}

} // namespace parlor
