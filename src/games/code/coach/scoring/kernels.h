#pragma once

#include <cstdint>

// The inner loops of scoring, which kernels.cpp has in vectors.
namespace parlor::code {

constexpr int lanes = 64;
constexpr int mostPlaces = 6;
constexpr int mostSlots = 28;
/// The most secrets that `weigh` takes, since it counts in bytes.
constexpr int mostToWeigh = 255;

/// Answers are numbered as slots: by the symbols in common, then by those in place. The last slot wins.
constexpr int slotCount(int length) {
    return (length + 1) * (length + 2) / 2;
}

/// A slot as a table of answers holds it. A vector can look up only 16 values at a time, and takes a byte
/// with its top bit set as none of them.
constexpr std::uint8_t markOf(int slot) {
    return static_cast<std::uint8_t>(slot < 16 ? slot : slot - 16 + 0x80);
}

/// 64 codes laid out for SIMD, with one byte for each code in every array.
struct alignas(lanes) Block {
    std::uint8_t symbolAt[mostPlaces][lanes];
    std::uint8_t countOf[10][lanes];
};

/// One code, to be scored against blocks. Each byte is repeated four times, for a quick broadcast.
struct Probe {
    std::uint32_t symbol[mostPlaces];
    /// How often that symbol stands in earlier places.
    std::uint32_t earlier[mostPlaces];
};

struct Match {
    const Block* guesses;
    int blockCount;
    const Probe* secrets;
    int secretCount;
    /// If set, each secret's marks for all the guesses. `countParts` and `weigh` then do not read `secrets`.
    const std::uint8_t* const* rows = nullptr;
};

/// The best values found over all guesses.
struct Extremes {
    int mostParts = 0;
    /// The minimum of `excess` + slots + 1 - parts - (1 if the guess may win).
    int leastPenalty = 0;
};

/// For codes of one length. A guess's worth is twice its number of parts, plus 1 if it may win.
struct Kernels {
    /// Each code's answer to one probe.
    void (*score)(const Block* blocks, int blockCount, const Probe& probe, std::uint8_t* answers);
    Extremes (*countParts)(const Match& match, std::uint8_t* worth);
    /// Like `countParts`, but also sums how far each guess's parts exceed `room`.
    Extremes (*weigh)(const Match& match, int room, std::uint8_t* worth, std::uint8_t* excess);
    /// The size of each part, by slot and lane, for the first block.
    void (*tally)(const Match& match, std::uint32_t (*sizes)[lanes]);
};

/// For the best instruction set of this processor.
Kernels bestKernels(int length);

} // namespace parlor::code
