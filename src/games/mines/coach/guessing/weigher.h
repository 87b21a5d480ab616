#pragma once

#include "games/mines/coach/guessing/network.h"

namespace parlor::mines {

/// Asks the network what would follow from opening a cell of one position.
class Weigher {
public:
    /// One number that a cell may show.
    struct Outcome {
        double likelihood = 0;
        FeatureExtractor::NextPosition position;
        double winChance = 0;
    };

    explicit Weigher(const Network& network) : network_(network) {}

    /// `knowledge` and `census` must not change until the next call, and the census must suit a lookahead.
    void begin(const Knowledge& knowledge, const Census& census);
    const std::vector<Trap>& traps() const { return extractor_->traps(); }

    /// Supposes that a cell is opened. False if it can show only one number.
    bool open(Spot spot);
    double safety() const { return lookahead_.safety(); }
    double likelihood(int shown) const { return lookahead_.likelihood(shown); }
    /// For that many mines among its unknown neighbours, whose likelihood must be above 0.
    Outcome outcome(int shown);

    struct Prospect {
        double winChance = 0;
        /// The chance, if the cell is safe, that it shows a next safe cell.
        double goesOn = 0;
    };
    /// The mean over the outcomes of the opened cell, a mine included.
    Prospect prospect();

private:
    const Network& network_;
    Lookahead lookahead_;
    std::optional<FeatureExtractor> extractor_;
};

} // namespace parlor::mines
