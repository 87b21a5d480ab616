#include "games/code/rules/code.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"

#include <algorithm>
#include <array>

namespace parlor::code {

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

Answer parseAnswer(std::string_view text) {
    constexpr std::uint64_t largest = 99;
    const std::string signs = upperCase(trimmed(text));
    if (!signs.empty() && signs.size() <= largest && signs.find_first_not_of("OX- ") == std::string::npos)
        return {static_cast<int>(std::ranges::count(signs, 'O')),
                static_cast<int>(std::ranges::count(signs, 'X'))};
    const std::vector<std::string_view> words = splitWords(text, ",");
    const auto number = [&](std::string_view word) { return parseUnsigned(word).value_or(largest + 1); };
    if (words.size() != 2 || std::max(number(words[0]), number(words[1])) > largest)
        throw InputError(say(R"({} is no answer. One is written as "1,2" or as "OXX".)", quotedText(text)));
    return {static_cast<int>(number(words[0])), static_cast<int>(number(words[1]))};
}

bool isPossible(Answer answer, int length) {
    return answer.exact + answer.misplaced <= length && answer != Answer{length - 1, 1};
}

} // namespace parlor::code
