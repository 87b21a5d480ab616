#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::mice {

/// A day of play.
constexpr int longestInputs = 24 * 60 * 60 * 60;

struct Keys {
    bool left = false;
    bool right = false;
    bool jump = false;
    bool down = false;
    /// The assist under which nothing costs a heart.
    bool guarded = false;

    friend bool operator==(const Keys&, const Keys&) = default;
};

/// Keys held for some ticks: "RJ*12", or "-*5" for none.
struct Input {
    Keys keys;
    int ticks = 1;

    /// Takes `next` in if it holds the same keys.
    bool absorb(const Input& next);
};

/// Each throws InputError.
Input parseInput(std::string_view word);
std::vector<Input> parseInputs(std::string_view text);

std::string inputText(const Input& input);
std::string inputsText(const std::vector<Input>& inputs);

} // namespace parlor::mice
