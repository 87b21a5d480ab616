#pragma once

#include "games/code/coach/scoring/answer_table.h"

namespace parlor::code {

/// Scores many guesses against a set of secrets. It reuses its buffers from one set to the next.
class GuessScorer {
public:
    /// With a table, `sizesOf` works only after `of`.
    explicit GuessScorer(const Space& space, const AnswerTable* table = nullptr)
        : space_(space), table_(table) {}

    /// Selects all guesses, except those that differ from a lower one only in symbols that no secret has.
    void ofAll(Codes secrets);
    /// Selects these guesses, which must stay alive while the scorer is used.
    void of(Codes guesses, Codes secrets);

    int guessCount() const { return static_cast<int>(guesses_.size()); }
    Packed guess(int index) const { return space_.renamed(guesses_[index], trueNames_); }
    /// The guess before its symbols get their `trueNames`.
    Packed listedGuess(int index) const { return guesses_[index]; }
    const SymbolMap& trueNames() const { return trueNames_; }
    /// The work of one pass, in pairs of a secret and a block of guesses.
    std::int64_t work() const { return std::int64_t{match_.blockCount} * match_.secretCount; }

    Extremes countParts();
    /// Like `countParts`, but also sums how far the parts exceed `room`. Takes at most `mostToWeigh` secrets.
    Extremes weigh(int room);
    // `parts`, `mayWin` and `excess` are valid after `countParts` or `weigh`.
    int parts(int index) const { return worth_[index] / 2; }
    int mayWin(int index) const { return worth_[index] % 2; }
    int excess(int index) const { return weighed_ ? excess_[index] : 0; }

    /// Quick if guesses are asked for in order.
    Sizes sizesOf(int index);

private:
    void begin(const Planes& planes, Codes guesses);

    const Space& space_;
    const AnswerTable* table_;
    Codes guesses_;
    SymbolMap trueNames_{};
    Planes ownPlanes_;
    std::vector<Probe> probes_;
    std::vector<const std::uint8_t*> rows_;
    Match match_{};
    std::vector<std::uint8_t> worth_;
    std::vector<std::uint8_t> excess_;
    bool weighed_ = false;
    int talliedBlock_ = -1;
    std::uint32_t tallied_[mostSlots][lanes]{};
};

} // namespace parlor::code
