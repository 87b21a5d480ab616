#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::mice {

/// The most ticks that inputs may last: 24 hours of play.
constexpr int longestInputs = 24 * 60 * 60 * 60;

struct Keys {
    bool left = false;
    bool right = false;
    bool jump = false;
    bool down = false;
    /// An assist: while it is on, nothing costs a heart.
    bool guarded = false;

    friend bool operator==(const Keys&, const Keys&) = default;
};

/// Keys held for some ticks: "RJ*12", or "-*5" for none.
struct Input {
    Keys keys;
    int ticks = 1;

    /// Appends the ticks of `next` if it holds the same keys. Returns whether it did.
    bool absorb(const Input& next);
    friend bool operator==(const Input&, const Input&) = default;
};

int ticksOf(const std::vector<Input>& inputs);

/// Both parsers throw InputError.
Input parseInput(std::string_view word);
std::vector<Input> parseInputs(std::string_view text);

std::string inputText(const Input& input);
std::string inputsText(const std::vector<Input>& inputs);

} // namespace parlor::mice
