#if defined(PARLOR_BUBBLES_INFERENCE) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_BUBBLES_INFERENCE
#undef PARLOR_BUBBLES_INFERENCE
#else
#define PARLOR_BUBBLES_INFERENCE
#endif

#include "games/bubbles/coach/bitboard/network.h"

#include <hwy/highway.h>

#include <algorithm>
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace parlor::bubbles::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Runs a network, with a hidden neuron in each lane.
class VectorInference {
public:
    template <class Net>
    static void infer(const Net& network, const std::int16_t* inputs, int* answers) {
        // More sums at a time would not stay in registers.
        constexpr int blocks = std::min(Net::hidden / lanes, lanes);
        DotProducts totals[unitCount];
        for (int first = 0; first < Net::hidden; first += blocks * lanes) {
            DotProducts sums[blocks];
            for (int input = 0; input < Net::inputs; input += 2) {
                std::int32_t pair = 0;
                std::memcpy(&pair, inputs + input, sizeof pair);
                const Halves both = hn::BitCast(halves, hn::Set(words, pair));
                for (int block = 0; block < blocks; ++block)
                    sums[block].add(both,
                                    hn::Load(halves, network.weights[input / 2][first + block * lanes]));
            }
            for (int block = 0; block < blocks; block += 2) {
                const int at = first + block * lanes;
                const auto scaled = [&](int next) {
                    return hn::ShiftRight<Net::sumBits - Net::hiddenBits>(hn::Add(
                        sums[block + next].sums(), hn::Load(words, network.biases + at + next * lanes)));
                };
                // Narrowing shuffles the neurons, differently on each processor, and their weights alike.
                const Halves hidden =
                    hn::Max(hn::ReorderDemote2To(halves, scaled(0), scaled(1)), hn::Zero(halves));
                for (int unit = 0; unit < unitCount; ++unit) {
                    const std::int32_t* weights = network.outputs[unit] + at;
                    totals[unit].add(hidden, hn::ReorderDemote2To(halves, hn::Load(words, weights),
                                                                  hn::Load(words, weights + lanes)));
                }
            }
        }
        for (int unit = 0; unit < unitCount; ++unit)
            answers[unit] = hn::GetLane(hn::SumOfLanes(words, totals[unit].sums()));
    }

private:
    using WordTag = hn::CappedTag<std::int32_t, 8>;
    using HalfTag = hn::Repartition<std::int16_t, WordTag>;
    using Words = hn::Vec<WordTag>;
    using Halves = hn::Vec<HalfTag>;
    static constexpr WordTag words{};
    static constexpr HalfTag halves{};
    static constexpr int lanes = hn::MaxLanes(words);

    /// In each word, the sum of the products of its two halves.
    class DotProducts {
    public:
        DotProducts() : first_(hn::Zero(words)), second_(first_) {}

        void add(Halves one, Halves other) {
            first_ = hn::ReorderWidenMulAccumulate(words, one, other, first_, second_);
        }
        Words sums() const { return hn::RearrangeToOddPlusEven(first_, second_); }

    private:
        Words first_;
        Words second_;
    };
};

} // namespace parlor::bubbles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
