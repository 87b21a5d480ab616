#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::code {

constexpr int fewestSymbols = 2;
constexpr int mostSymbols = 10;

/// Counted from 0, however it is shown.
using Symbol = std::uint8_t;
using Code = std::vector<Symbol>;

/// The symbols of a game: `count` of them, whose digits start at `firstDigit` (0 or 1).
struct Range {
    int firstDigit = 0;
    int count = 6;

    friend bool operator==(const Range&, const Range&) = default;
};

enum class Notation { Letters, Digits };

char characterOf(Symbol symbol, Range range, Notation notation);
/// Takes a digit or a letter in either case. Nothing if it lies outside the range.
std::optional<Symbol> symbolOf(char character, Range range);

std::string codeText(const Code& code, Range range, Notation notation);
/// "A-F" or "0-5".
std::string rangeText(Range range, Notation notation);
/// Spaces and commas between symbols are ignored. Throws InputError.
Code parseCode(std::string_view text, Range range);

bool hasRepeat(const Code& code);

struct Answer {
    int exact = 0;
    int misplaced = 0;

    friend bool operator==(const Answer&, const Answer&) = default;
};

/// Both codes have the same length.
Answer answerTo(const Code& secret, const Code& guess);

/// One sign for each place, in the order O, X, -: "OOX-".
std::string signsOf(Answer answer, int length);
/// An answer as "1,2": exact, then misplaced.
std::string answerText(Answer answer);
/// Parses an answer in any of its notations: "1,2", "OXX-", "BWW", "1A2B" or "1B2W". Throws InputError.
Answer parseAnswer(std::string_view text);
/// Whether `parseAnswer` takes it, or refuses it only as ambiguous.
bool resemblesAnswer(std::string_view text);
/// Whether any two codes of this length could give this answer.
bool isPossible(Answer answer, int length);

} // namespace parlor::code
