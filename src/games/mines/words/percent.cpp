#include "games/mines/words/percent.h"

#include "core/say.h"

#include <algorithm>
#include <cmath>

namespace parlor::mines {

int wholePercent(double chance) {
    const auto percent = static_cast<int>(std::lround(chance * 100));
    return chance == 0 || chance == 1 ? percent : std::clamp(percent, 1, 99);
}

std::string percentText(double chance, bool exact) {
    if (!exact)
        return say("about {}%", wholePercent(chance));
    if (chance > 0 && chance < 0.001)
        return say("under 0.1%");
    if (chance < 1 && chance > 0.999)
        return say("over 99.9%");
    const bool fine = (chance < 0.0995 || chance > 0.99) && std::lround(chance * 1000) % 10 != 0;
    return fine ? say("{:.1f}%", chance * 100) : say("{}%", wholePercent(chance));
}

} // namespace parlor::mines
