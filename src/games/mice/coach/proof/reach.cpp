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

Reach reachOf(const Simulation& from, Damage damage, const Budget& budget, Extent extent) {
    Reach reach{.powers = from.lent};
    // A ducking mouse has one tick of SMALL left. That is no power, since the flood models ducking itself.
    for (const Power power : timedPowers)
        if (from.vitals.ticksLeftOf(power) > (power == Power::Small ? 1 : 0))
            reach.powers = reach.powers.with(power);
    for (std::optional<Powers> tried; tried != reach.powers;) {
        tried = reach.powers;
        reach.flood.reset();
        reach.flood = std::make_unique<Flood>(from, reach.powers, damage);
        const auto enough = [&] {
            if (extent != Extent::Whole && reach.flood->reachesEnd())
                return true;
            reach.letters = lettersInReach(from, reach.flood->touched());
            const Powers spellable = spellableFrom(reach.letters);
            for (const Power power : timedPowers)
                if (!from.barred.has(power) && spellable.has(power))
                    reach.powers = reach.powers.with(power);
            return tried != reach.powers;
        };
        reach.ending = reach.flood->run(budget, enough);
        if (reach.ending != Flood::Ending::Complete)
            continue;
        reach.flood->allowShortJumps();
        reach.ending = extent == Extent::Sketch ? Flood::Ending::Enough : reach.flood->run(budget, enough);
    }
    return reach;
}

} // namespace parlor::mice
