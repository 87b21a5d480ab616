#include "games/code/coach/scoring/guess_scorer.h"

#include <numeric>

namespace parlor::code {

void GuessScorer::ofAll(Codes secrets) {
    const unsigned present = space_.symbolsIn(secrets);
    int blanks = space_.repeats() ? 1 : space_.length();
    SymbolMap names{};
    Symbol count = 0;
    for (int symbol = 0; symbol < space_.symbols(); ++symbol) {
        if ((present >> symbol & 1) != 0 || blanks-- > 0) {
            names[symbol] = count;
            trueNames_[count++] = static_cast<Symbol>(symbol);
        }
    }
    const bool tabulated = table_ != nullptr && table_->lookUp(secrets, count, names, rows_);
    probes_.clear();
    for (const Packed secret : tabulated ? Codes() : secrets)
        probes_.push_back(space_.probeOf(count == space_.symbols() ? secret : space_.renamed(secret, names)));
    const CodeList& list = space_.ofFirst(count);
    begin(list.planes, list.codes);
    if (tabulated) {
        match_.secretCount = static_cast<int>(rows_.size());
        match_.rows = rows_.data();
    }
}

void GuessScorer::of(Codes guesses, Codes secrets) {
    std::iota(trueNames_.begin(), trueNames_.end(), Symbol{0});
    probes_.clear();
    for (const Packed secret : secrets)
        probes_.push_back(space_.probeOf(secret));
    ownPlanes_.fill(guesses, space_.length());
    begin(ownPlanes_, guesses);
}

void GuessScorer::begin(const Planes& planes, Codes guesses) {
    guesses_ = guesses;
    match_ = {planes.blocks.data(), planes.blockCount(), probes_.data(), static_cast<int>(probes_.size())};
    worth_.resize(std::max(worth_.size(), planes.blocks.size() * lanes));
    excess_.resize(worth_.size());
    talliedBlock_ = -1;
}

Extremes GuessScorer::countParts() {
    weighed_ = false;
    return space_.kernels().countParts(match_, worth_.data());
}

Extremes GuessScorer::weigh(int room) {
    weighed_ = true;
    return space_.kernels().weigh(match_, room, worth_.data(), excess_.data());
}

Sizes GuessScorer::sizesOf(int index) {
    if (talliedBlock_ != index / lanes) {
        talliedBlock_ = index / lanes;
        space_.kernels().tally({match_.guesses + talliedBlock_, 1, match_.secrets, match_.secretCount},
                               tallied_);
    }
    Sizes sizes{};
    for (int slot = 0; slot < space_.answerSlots(); ++slot)
        sizes[slot] = static_cast<int>(tallied_[slot][index % lanes]);
    return sizes;
}

} // namespace parlor::code
