#if defined(PARLOR_BUBBLES_PLANE_KERNELS) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_BUBBLES_PLANE_KERNELS
#undef PARLOR_BUBBLES_PLANE_KERNELS
#else
#define PARLOR_BUBBLES_PLANE_KERNELS
#endif

#include "games/bubbles/coach/bitboard/features-inl.h"

#include <hwy/highway.h>

// Inlining everything is faster, but for the processors of long ago it would take minutes to compile.
#undef PARLOR_FLATTEN
#if HWY_TARGET == HWY_EMU128 || HWY_TARGET == HWY_SSSE3
#define PARLOR_FLATTEN
#else
#define PARLOR_FLATTEN [[gnu::flatten]]
#endif

HWY_BEFORE_NAMESPACE();
namespace parlor::bubbles::HWY_NAMESPACE {

/// The kernels, written once for any Plane and any way to run a network.
template <class Plane, class Inference, class Bits>
class PlaneKernels {
public:
    static constexpr Kernels<Bits> table() { return {expand, pop, describe, appraise, outline, hash}; }

private:
    using Planes = Field<Plane, Bits>;
    using Writer = FeatureWriter<Plane, Bits>;
    using Column = typename Bits::Column;

    template <class Net>
    static int valueOf(const Net& network, const Features& features, const Hopes& hopes) {
        int answers[unitCount];
        Inference::infer(network, features.values, answers);
        std::int64_t total = 0;
        for (int unit = 0; unit < unitCount; ++unit)
            total += std::int64_t{answers[unit]} * features.units[unit];
        return static_cast<int>(total >> (Net::hiddenBits + Net::outputBits - valueBits)) +
               features.units[0] * ((1 << valueBits) + hopes.saved) + features.units[1] * hopes.second;
    }

    static void takeOff(Bits& position, const Bits& before, Spot spot, int bubbles) {
        int colour = 0;
        for (int slice = 0; slice < Bits::depth; ++slice)
            colour |= (before.slices[slice][spot / Bits::side] >> spot % Bits::side & 1) << slice;
        position.counts[colour] = static_cast<std::int16_t>(before.counts[colour] - bubbles);
        position.left = static_cast<std::int16_t>(before.left - bubbles);
    }

    PARLOR_FLATTEN static int expand(const Bits& position, const Evaluator& evaluator,
                                     Child<Bits>* children) {
        const Planes field(position);
        const Links<Plane> links = field.links();
        int count = 0;
        for (Plane unseen = links.joined(); unseen.any();) {
            Column columns[Bits::side];
            unseen.store(columns);
            const int x = unseen.firstColumn();
            const Plane area = links.flood(firstCellOf(unseen));
            unseen = unseen - area;
            Child<Bits>& child = children[count++];
            child.position = position;
            child.move = static_cast<Spot>(x * Bits::side + __builtin_ctz(columns[x]));
            takeOff(child.position, position, child.move, area.count());
            Planes after = field;
            after.remove(area);
            after.store(child.position);
        }
        // Evaluating in a separate loop without branches lets the processor overlap the children.
        for (Child<Bits>* child = children; child < children + count; ++child) {
            const Planes after(child->position);
            const Links<Plane> afterLinks = after.links();
            Features features;
            Writer(child->position, evaluator, features).writeRough(after, afterLinks);
            child->over = !(afterLinks.above | afterLinks.beside).any();
            child->value = valueOf(evaluator.networks->rough, features, evaluator.hopes);
        }
        return count;
    }

    PARLOR_FLATTEN static void pop(Bits& position, Spot spot) {
        Planes field(position);
        const int x = spot / Bits::side;
        const Plane area = field.links().flood(
            (Plane::repeat(1 << spot % Bits::side) & Plane::leftOf(x + 1)) - Plane::leftOf(x));
        takeOff(position, position, spot, area.count());
        field.remove(area);
        field.store(position);
    }

    PARLOR_FLATTEN static void describe(const Bits& position, const Evaluator& evaluator,
                                        Features& features) {
        Writer(position, evaluator, features).writeAll(Planes(position));
    }

    static int appraise(const Bits& position, const Evaluator& evaluator) {
        Features features;
        describe(position, evaluator, features);
        return valueOf(evaluator.networks->fine, features, evaluator.hopes);
    }

    static std::uint64_t mixedIn(std::uint64_t sum, const Column* columns) {
        __extension__ using Product = unsigned __int128;
        std::uint64_t words[sizeof(Column) * Bits::side / 8];
        __builtin_memcpy(words, columns, sizeof words);
        for (const std::uint64_t word : words) {
            const Product product = Product{sum ^ word} * 0x9E3779B97F4A7C15;
            sum = static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
        }
        return sum;
    }

    static constexpr std::uint64_t hashStart = 0xD1B54A32D192ED03;

    PARLOR_FLATTEN static std::uint64_t outline(const Bits& position, const Evaluator& evaluator) {
        const Plane saved = Planes(position).coloured(Writer::savedColour(position, evaluator));
        Column columns[Bits::side];
        (saved & saved.left()).belowLowest().store(columns);
        return mixedIn(hashStart, columns);
    }

    static std::uint64_t hash(const Bits& position) {
        std::uint64_t sum = hashStart;
        for (const auto& slice : position.slices)
            sum = mixedIn(sum, slice);
        return sum;
    }
};

template <template <class> class Plane, class Inference>
constexpr KernelSet kernelsOn() {
    return {PlaneKernels<Plane<SmallPosition::Column>, Inference, SmallPosition>::table(),
            PlaneKernels<Plane<LargePosition::Column>, Inference, LargePosition>::table()};
}

} // namespace parlor::bubbles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
