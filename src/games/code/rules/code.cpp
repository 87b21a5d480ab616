#include "games/code/rules/code.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <map>

namespace parlor::code {
namespace {

constexpr std::size_t largestCount = 99;

/// "1A2B" as in Bulls and Cows, "1B2W" for black and white pegs, "1B2C" for bulls and cows, or "1R2W" for red
/// pegs. Either half may be left out. Throws InputError for a B alone.
std::optional<Answer> countedAnswer(std::string text) {
    std::erase_if(text, [](char character) { return character == ' ' || character == ','; });
    // "B1W2" is "1B2W".
    for (std::size_t at = 0; at + 1 < text.size() && text[at] > '9'; at += 2)
        std::swap(text[at], text[at + 1]);
    std::map<char, int> counts;
    for (std::size_t at = 0; at < text.size(); at += 2)
        if (at + 1 == text.size() || text[at] < '0' || text[at] > '9' ||
            !counts.emplace(text[at + 1], text[at] - '0').second)
            return std::nullopt;
    if (counts.size() == 1 && counts.contains('B') && counts['B'] > 0)
        throw InputError(say(
            R"(Does "{0}B" mean {0} in place, as black pegs do, or {0} elsewhere, as in 1A2B? Write {0}B0W or 0A{0}B.)",
            counts['B']));
    for (const std::string_view pair : {"AB", "BW", "BC", "RW"})
        if (!counts.empty() && counts.count(pair[0]) + counts.count(pair[1]) == counts.size())
            return Answer{counts[pair[0]], counts[pair[1]]};
    return std::nullopt;
}

} // namespace

char characterOf(Symbol symbol, Range range, Notation notation) {
    return static_cast<char>(notation == Notation::Letters ? 'A' + symbol : '0' + range.firstDigit + symbol);
}

std::optional<Symbol> symbolOf(char character, Range range) {
    for (const int first : {'0' + range.firstDigit, int{'A'}, int{'a'}})
        if (character >= first && character < first + range.count)
            return static_cast<Symbol>(character - first);
    return std::nullopt;
}

std::string codeText(const Code& code, Range range, Notation notation) {
    std::string text;
    for (const Symbol symbol : code)
        text += characterOf(symbol, range, notation);
    return text;
}

std::string rangeText(Range range, Notation notation) {
    return {characterOf(0, range, notation), '-', characterOf(range.count - 1, range, notation)};
}

Code parseCode(std::string_view text, Range range) {
    Code code;
    for (const std::string_view word : splitWords(text, ",")) {
        for (const char character : word) {
            const std::optional<Symbol> symbol = symbolOf(character, range);
            if (!symbol)
                throw InputError(say("Symbol {} of {} is not one of {} or {}.", code.size() + 1,
                                     quotedText(text), rangeText(range, Notation::Letters),
                                     rangeText(range, Notation::Digits)));
            code.push_back(*symbol);
        }
    }
    return code;
}

bool hasRepeat(const Code& code) {
    return std::ranges::any_of(code, [&](Symbol symbol) { return std::ranges::count(code, symbol) > 1; });
}

Answer answerTo(const Code& secret, const Code& guess) {
    std::array<int, mostSymbols> inSecret{};
    std::array<int, mostSymbols> inGuess{};
    Answer answer;
    for (std::size_t place = 0; place < secret.size(); ++place) {
        if (secret[place] == guess[place]) {
            ++answer.exact;
        } else {
            ++inSecret[secret[place]];
            ++inGuess[guess[place]];
        }
    }
    for (int symbol = 0; symbol < mostSymbols; ++symbol)
        answer.misplaced += std::min(inSecret[symbol], inGuess[symbol]);
    return answer;
}

std::string signsOf(Answer answer, int length) {
    std::string signs(answer.exact, 'O');
    signs.append(answer.misplaced, 'X');
    signs.resize(length, '-');
    return signs;
}

std::string answerText(Answer answer) {
    return fmt::format("{},{}", answer.exact, answer.misplaced);
}

namespace {

/// Throws InputError if it is ambiguous.
std::optional<Answer> answerIn(std::string_view text) {
    std::string plain = upperCase(trimmed(text.substr(0, 4 * largestCount)));
    // Beside Wordle's green and yellow, a black or white square is a miss.
    const bool wordle = plain.find("🟩") != std::string::npos || plain.find("🟨") != std::string::npos;
    const std::initializer_list<std::pair<const char*, const char*>> spellings{{"●", "B"},
                                                                               {"⚫", "B"},
                                                                               {"🔴", "R"},
                                                                               {"○", "W"},
                                                                               {"⚪", "W"},
                                                                               {"🟩", "B"},
                                                                               {"🟨", "W"},
                                                                               {"⬛", wordle ? "-" : "B"},
                                                                               {"⬜", wordle ? "-" : "W"},
                                                                               {"\uFE0F", ""},
                                                                               {"(", ""},
                                                                               {")", ""},
                                                                               {"/", ","},
                                                                               {"BLACKS", "B"},
                                                                               {"BLACK", "B"},
                                                                               {"WHITES", "W"},
                                                                               {"WHITE", "W"},
                                                                               {"RED", "R"},
                                                                               {"BULLS", "B"},
                                                                               {"BULL", "B"},
                                                                               {"COWS", "C"},
                                                                               {"COW", "C"},
                                                                               {"AND", ""}};
    for (const auto& [word, letter] : spellings)
        plain = replaced(plain, word, letter);
    if (plain == "0" || plain == "NONE")
        return Answer();
    for (const auto& [signs, rest] : {std::pair{"OX", "- "}, {"BW", "-._ ,"}, {"RW", "-._ ,"}})
        if (!plain.empty() && plain.size() <= largestCount &&
            plain.find_first_not_of(std::string(signs) + rest) == std::string::npos && plain[0] != ',')
            return Answer{static_cast<int>(std::ranges::count(plain, signs[0])),
                          static_cast<int>(std::ranges::count(plain, signs[1]))};
    const std::vector<std::string_view> words = splitWords(plain, ",");
    const auto number = [&](std::string_view word) { return parseUnsigned(word).value_or(largestCount + 1); };
    if (words.size() == 2 && std::max(number(words[0]), number(words[1])) <= largestCount)
        return Answer{static_cast<int>(number(words[0])), static_cast<int>(number(words[1]))};
    return countedAnswer(plain);
}

} // namespace

bool resemblesAnswer(std::string_view text) {
    try {
        return trimmed(text).find('\n') == std::string_view::npos && answerIn(text);
    } catch (const InputError&) {
        return true;
    }
}

Answer parseAnswer(std::string_view text) {
    if (const std::optional<Answer> answer = answerIn(text))
        return *answer;
    throw InputError(say(R"({} is no answer. One is written as "1,2", "OXX", "BWW", "1A2B" or "1B2W".)",
                         quotedText(text)));
}

bool isPossible(Answer answer, int length) {
    return answer.exact + answer.misplaced <= length && answer != Answer{length - 1, 1};
}

} // namespace parlor::code
