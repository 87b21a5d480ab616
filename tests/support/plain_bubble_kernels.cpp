#include "games/bubbles/coach/bitboard/plane_kernels-inl.h"
#include "support/plain_kernels.h"

#include <bit>
#include <cstring>

namespace parlor::test {
namespace {

using namespace bubbles;

/// A bit for each cell, a column at a time.
template <class Column>
struct PlainPlane {
    static constexpr int side = 8 * sizeof(Column);
    Column columns[side];

    template <class ColumnAt>
    static PlainPlane made(ColumnAt columnAt) {
        PlainPlane plane;
        for (int x = 0; x < side; ++x)
            plane.columns[x] = static_cast<Column>(columnAt(x));
        return plane;
    }

    static PlainPlane load(const Column* source) {
        return made([&](int x) { return source[x]; });
    }
    static PlainPlane repeat(int column) {
        return made([&](int) { return column; });
    }
    static PlainPlane leftOf(int end) {
        return made([&](int x) { return x < end ? -1 : 0; });
    }
    void store(Column* target) const { std::memcpy(target, columns, sizeof columns); }

    PlainPlane operator&(const PlainPlane& other) const {
        return made([&](int x) { return columns[x] & other.columns[x]; });
    }
    PlainPlane operator|(const PlainPlane& other) const {
        return made([&](int x) { return columns[x] | other.columns[x]; });
    }
    PlainPlane operator^(const PlainPlane& other) const {
        return made([&](int x) { return columns[x] ^ other.columns[x]; });
    }
    PlainPlane operator-(const PlainPlane& other) const {
        return made([&](int x) { return columns[x] & ~other.columns[x]; });
    }
    PlainPlane up(int rows = 1) const {
        return made([&](int x) { return columns[x] << rows; });
    }
    PlainPlane down(int rows = 1) const {
        return made([&](int x) { return columns[x] >> rows; });
    }
    PlainPlane left() const {
        return made([&](int x) { return x + 1 < side ? columns[x + 1] : 0; });
    }
    PlainPlane right() const {
        return made([&](int x) { return x > 0 ? columns[x - 1] : 0; });
    }
    PlainPlane belowLowest() const {
        return made([&](int x) { return (columns[x] - 1) & ~columns[x]; });
    }
    PlainPlane emptyColumns() const {
        return made([&](int x) { return columns[x] == 0 ? -1 : 0; });
    }

    bool any() const { return std::ranges::any_of(columns, std::identity()); }
    int firstColumn() const {
        return static_cast<int>(std::ranges::find_if(columns, std::identity()) - columns);
    }
    int count() const {
        int bits = 0;
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof columns / 8>>(columns))
            bits += std::popcount(word);
        return bits;
    }
};

struct PlainInference {
    template <class Net>
    static void infer(const Net& network, const std::int16_t* inputs, int* answers) {
        int sums[Net::hidden];
        std::ranges::copy(network.biases, sums);
        for (int input = 0; input < Net::inputs; input += 2) {
            const auto& weights = network.weights[input / 2];
            for (int cell = 0; cell < Net::hidden; ++cell)
                sums[cell] += weights[cell][0] * inputs[input] + weights[cell][1] * inputs[input + 1];
        }
        for (int unit = 0; unit < unitCount; ++unit) {
            answers[unit] = 0;
            for (int cell = 0; cell < Net::hidden; ++cell)
                answers[unit] +=
                    network.outputs[unit][cell] *
                    std::clamp(sums[cell] >> (Net::sumBits - Net::hiddenBits), 0, int{INT16_MAX});
        }
    }
};

} // namespace

const KernelSet& plainBubbleKernels() {
    static constexpr KernelSet kernels = bubbles::HWY_NAMESPACE::kernelsOn<PlainPlane, PlainInference>();
    return kernels;
}

} // namespace parlor::test
