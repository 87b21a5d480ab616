#include "games/mice/coach/proof/reach.h"

namespace parlor::mice {
namespace {

std::string lettersInReach(const Simulation& from, const Grid<std::uint8_t>& touched) {
    std::string letters = from.letters.bank.letters();
    forEachCell(touched.size(), [&](Cell cell) {
        if (touched[cell] != 0 && isLetter(from.terrain.at(cell)))
            letters += static_cast<char>(from.terrain.at(cell));
    });
    for (const std::vector<Cell>& spent : from.letters.spent)
        for (const Cell cell : spent)
            if (touched[cell] != 0)
                letters += static_cast<char>(from.level()[cell]);
    return letters;
}

} // namespace

std::string lacking(std::string_view word, std::string letters) {
    std::string missing;
    for (const char letter : word) {
        if (const std::size_t found = letters.find(letter); found != std::string::npos)
            letters[found] = ' ';
        else
            missing += letter;
    }
    return missing;
}

Reach reachOf(const Simulation& from, Damage damage, const Budget& budget, bool untilEnd) {
    Reach reach;
    // A ducking mouse has one tick of SMALL left. That is no power, since the flood models ducking itself.
    for (const Power power : timedPowers)
        if (from.vitals.ticksLeftOf(power) > (power == Power::Small ? 1 : 0))
            reach.powers = reach.powers.with(power);
    for (std::optional<Powers> tried; tried != reach.powers;) {
        tried = reach.powers;
        reach.flood.reset();
        reach.flood = std::make_unique<Flood>(from, reach.powers, damage);
        reach.ending = reach.flood->run(budget, [&] {
            if (untilEnd && reach.flood->reachesEnd())
                return true;
            reach.letters = lettersInReach(from, reach.flood->touched());
            for (const Power power : timedPowers)
                if (!from.barred.has(power) && lacking(ruleOf(power).word, reach.letters).empty())
                    reach.powers = reach.powers.with(power);
            return tried != reach.powers;
        });
    }
    return reach;
}

} // namespace parlor::mice
