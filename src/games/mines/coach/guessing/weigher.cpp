#include "games/mines/coach/guessing/weigher.h"

namespace parlor::mines {

void Weigher::begin(const Knowledge& knowledge, const Census& census) {
    lookahead_.begin(knowledge, census);
    extractor_.emplace(knowledge, census, lookahead_);
}

bool Weigher::open(Spot spot) {
    lookahead_.open(spot);
    extractor_->focus();
    return !lookahead_.onlyNumber();
}

Weigher::Outcome Weigher::outcome(int shown) {
    lookahead_.show(shown);
    Outcome outcome{likelihood(shown), extractor_->describe(shown), 1};
    if (!outcome.position.solved)
        outcome.winChance = network_.think(outcome.position.features).winChance;
    return outcome;
}

Weigher::Prospect Weigher::prospect() {
    // Numbers rarer than this are skipped to save time, and count as the average of the others.
    constexpr double leastLikelihood = 0.004;
    double judged = 0;
    Prospect sum;
    for (int shown = 0; shown <= 8; ++shown) {
        if (likelihood(shown) <= leastLikelihood * safety())
            continue;
        const Outcome next = outcome(shown);
        judged += next.likelihood;
        sum.winChance += next.likelihood * next.winChance;
        sum.goesOn += next.position.telling > 0 || next.position.solved ? next.likelihood : 0;
    }
    return judged > 0 ? Prospect{sum.winChance * safety() / judged, sum.goesOn / judged} : sum;
}

} // namespace parlor::mines
