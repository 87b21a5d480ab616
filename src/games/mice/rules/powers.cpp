#include "games/mice/rules/powers.h"

#include "games/mice/rules/letter_bank.h"

namespace parlor::mice {
namespace {

constexpr std::array<PowerRule, allPowers.size()> rules{{
    {.word = "JUMP", .modify = [](Abilities& mouse) { mouse.launchSpeed = 14 * pixel; }},
    {.word = "LIFE", .heartsRestored = 1},
    {.word = "SPEED",
     .modify =
         [](Abilities& mouse) {
             mouse.runSpeed = mouse.runSpeed * 7 / 4;
             mouse.acceleration = mouse.acceleration * 7 / 4;
         }},
    {.word = "GROW", .modify = [](Abilities& mouse) { mouse.breaksBlocks = true; }},
    {.word = "SMALL", .modify = [](Abilities& mouse) { mouse.shape = smallShape; }},
}};

constexpr auto allAbilities = [] {
    std::array<Abilities, 1U << allPowers.size()> all;
    for (std::size_t bits = 0; bits < all.size(); ++bits)
        for (const Power power : timedPowers)
            if ((bits >> static_cast<unsigned>(power) & 1U) != 0)
                rules[static_cast<std::size_t>(power)].modify(all[bits]);
    return all;
}();

} // namespace

const Abilities& abilitiesWith(Powers powers) {
    return allAbilities[powers.bits()];
}

Powers spellableFrom(const std::string& letters) {
    Powers words;
    for (const Power power : timedPowers)
        words = lacking(ruleOf(power).word, letters).empty() ? words.with(power) : words;
    return words;
}

const PowerRule& ruleOf(Power power) {
    return rules[static_cast<std::size_t>(power)];
}

} // namespace parlor::mice
