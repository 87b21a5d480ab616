#include "games/mice/rules/inputs.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"

#include <algorithm>

namespace parlor::mice {

bool Input::absorb(const Input& next) {
    if (keys != next.keys || ticks + next.ticks > longestInputs)
        return false;
    ticks += next.ticks;
    return true;
}

int ticksOf(const std::vector<Input>& inputs) {
    int ticks = 0;
    for (const Input& input : inputs)
        ticks += input.ticks;
    return ticks;
}

Input parseInput(std::string_view word) {
    const std::size_t star = word.find('*');
    const std::string letters = upperCase(word.substr(0, star));
    if (letters.empty() || (letters != "-" && letters.find_first_not_of("LRJDG") != std::string::npos))
        throw InputError(
            say("{} needs keys from L, R, J and D, or - for none, as in RJ*12.", quotedText(word)));
    const int ticks = star == std::string_view::npos ? 1 : parseInt(word.substr(star + 1)).value_or(-1);
    if (ticks < 0 || ticks > longestInputs)
        throw InputError(say("{} needs a count of ticks after the *, up to {}.", quotedText(word),
                             groupedNumber(longestInputs)));
    const auto held = [&](char letter) { return letters.find(letter) != std::string::npos; };
    return {{held('L'), held('R'), held('J'), held('D'), held('G')}, ticks};
}

std::vector<Input> parseInputs(std::string_view text) {
    std::vector<Input> inputs;
    int ticks = 0;
    for (const std::string_view word : splitWords(text, ",")) {
        try {
            inputs.push_back(parseInput(word));
        } catch (const InputError& error) {
            throw InputError(say("Input {}: {}", inputs.size() + 1, error.what()));
        }
        ticks += inputs.back().ticks;
        if (ticks > longestInputs)
            throw InputError(say("The inputs pass the limit of {} ticks.", groupedNumber(longestInputs)));
    }
    return inputs;
}

std::string inputText(const Input& input) {
    const auto& [left, right, jump, down, guarded] = input.keys;
    const std::string letters = fmt::format("{}{}{}{}{}", left ? "L" : "", right ? "R" : "", jump ? "J" : "",
                                            down ? "D" : "", guarded ? "G" : "");
    return fmt::format("{}*{}", letters.empty() ? "-" : letters, input.ticks);
}

std::string inputsText(const std::vector<Input>& inputs) {
    std::vector<std::string> words;
    std::ranges::transform(inputs, std::back_inserter(words), inputText);
    return joined(words, " ");
}

} // namespace parlor::mice
