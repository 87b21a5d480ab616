#pragma once

#include "games/code/coach/scoring/kernels.h"
#include "games/code/rules/game.h"

#include <mutex>
#include <span>

namespace parlor::code {

/// A code with four bits to a place. The first place is the highest, so numbers sort as codes do.
using Packed = std::uint32_t;
using Codes = std::span<const Packed>;
using SymbolMap = std::array<Symbol, mostSymbols>;
/// The size of each part, by slot.
using Sizes = std::array<int, mostSlots>;

int slotOf(Answer answer);
Answer answerIn(int slot);
Packed packed(const Code& code);

/// Codes laid out for the kernels. Spare lanes repeat the first.
struct Planes {
    std::vector<Block> blocks;

    void fill(Codes codes, int length);
    int blockCount() const { return static_cast<int>(blocks.size()); }
};

struct CodeList {
    std::vector<Packed> codes;
    Planes planes;
};

/// All codes for one choice of settings, and how they score. Any thread may use it.
class Space {
public:
    explicit Space(const Settings& settings);

    int length() const { return length_; }
    int symbols() const { return symbols_; }
    bool repeats() const { return repeats_; }
    int answerSlots() const { return slotCount(length_); }
    int winningSlot() const { return answerSlots() - 1; }
    const Kernels& kernels() const { return kernels_; }

    /// All codes, in ascending order.
    const CodeList& all() const { return ofFirst(symbols_); }
    const CodeList& ofFirst(int symbols) const;

    Symbol symbolAt(Packed code, int place) const { return code >> 4 * (length_ - 1 - place) & 15; }
    Code unpacked(Packed code) const;
    Packed renamed(Packed code, const SymbolMap& names) const;
    Probe probeOf(Packed code) const;
    /// A bit for each symbol that occurs in any of the codes.
    unsigned symbolsIn(Codes codes) const;

    /// Fills `answers` with each code's slot, padded to whole blocks.
    void score(const Planes& planes, Packed guess, std::vector<std::uint8_t>& answers) const;
    std::vector<std::uint8_t> slotsOf(Codes codes, Packed guess) const;
    Sizes sizesOf(Codes codes, Packed guess) const;
    /// The codes that would have given these answers, in order.
    std::vector<Packed> fitting(std::span<const Row> rows) const;

private:
    int length_;
    int symbols_;
    bool repeats_;
    Kernels kernels_;
    mutable std::array<std::once_flag, mostSymbols + 1> listed_;
    mutable std::array<CodeList, mostSymbols + 1> lists_;
};

} // namespace parlor::code
