#include "support/kernel_trials.h"

#include "games/code/coach/scoring/space.h"
#include "support/plain_kernels.h"

#include <hwy/targets.h>

#include <cstring>
#include <memory>
#include <random>

namespace parlor::test {
namespace {

class Digest {
public:
    void add(std::uint64_t number) { value_ = (value_ ^ number) * 0x100000001B3; }
    /// A sum that weighs each word by its place, which takes little time beside a kernel.
    template <class Numbers>
    void addAll(const Numbers& numbers) {
        const auto bytes = std::as_bytes(std::span(numbers));
        std::uint64_t sum = 0;
        std::uint64_t sumOfSums = 0;
        for (std::size_t at = 0; at < bytes.size(); at += sizeof sum) {
            std::uint64_t word = 0;
            std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
            sumOfSums += sum += word;
        }
        add(sum);
        add(sumOfSums);
    }
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

void addCodeTrials(std::vector<KernelTrial>& trials, int length, int symbols) {
    using namespace code;
    constexpr int guessCount = 16 * lanes;
    struct Inputs {
        Planes guesses;
        std::vector<Probe> secrets;
        std::vector<std::array<std::uint8_t, guessCount>> marks;
        std::vector<const std::uint8_t*> rows;

        Match match(int secretCount, bool fromRows = false) const {
            return {guesses.blocks.data(), guesses.blockCount(), secrets.data(), secretCount,
                    fromRows ? rows.data() : nullptr};
        }
    };
    std::mt19937 random(length);
    std::vector<Packed> codes(guessCount);
    for (Packed& code : codes)
        for (int place = 0; place < length; ++place)
            code = code << 4 | random() % symbols;
    const auto inputs = std::make_shared<Inputs>();
    inputs->guesses.fill(codes, length);
    const Space space({length, {0, symbols}});
    for (const Packed code : Codes(codes).first(600))
        inputs->secrets.push_back(space.probeOf(code));
    inputs->marks.resize(mostToWeigh);
    for (auto& row : inputs->marks) {
        plainCodeKernels(length).score(inputs->guesses.blocks.data(), inputs->guesses.blockCount(),
                                       inputs->secrets[inputs->rows.size()], row.data());
        std::ranges::transform(row, row.begin(), markOf);
        inputs->rows.push_back(row.data());
    }

    const auto add = [&](const std::string& name, auto work) {
        const auto digestOf = [=](const Kernels& kernels) {
            Digest digest;
            work(kernels, *inputs, digest);
            return digest.value();
        };
        trials.push_back(
            {"Code Master " + std::to_string(length) + 'x' + std::to_string(symbols) + ' ' + name,
             [=] { return digestOf(plainCodeKernels(length)); },
             [=] { return digestOf(bestKernels(length)); }});
    };
    using Row = std::array<std::uint8_t, guessCount>;
    add("score", [](const Kernels& kernels, const Inputs& given, Digest& digest) {
        for (Row answers; const Probe& probe : std::span(given.secrets).first(40)) {
            kernels.score(given.guesses.blocks.data(), given.guesses.blockCount(), probe, answers.data());
            digest.addAll(answers);
        }
    });
    for (const bool fromRows : {false, true}) {
        const std::string source = fromRows ? " from a table" : "";
        add("countParts" + source, [=](const Kernels& kernels, const Inputs& given, Digest& digest) {
            Row worth;
            const Extremes found = kernels.countParts(given.match(25, fromRows), worth.data());
            digest.addAll(std::array{found.mostParts, found.leastPenalty});
            digest.addAll(worth);
        });
        add("weigh" + source, [=](const Kernels& kernels, const Inputs& given, Digest& digest) {
            Row worth;
            Row excess;
            const Extremes found =
                kernels.weigh(given.match(mostToWeigh, fromRows), 12, worth.data(), excess.data());
            digest.addAll(std::array{found.mostParts, found.leastPenalty});
            digest.addAll(worth);
            digest.addAll(excess);
        });
    }
    add("tally", [](const Kernels& kernels, const Inputs& given, Digest& digest) {
        std::uint32_t sizes[mostSlots][lanes]{};
        kernels.tally(given.match(static_cast<int>(given.secrets.size())), sizes);
        digest.addAll(sizes);
    });
}

template <class Bits>
using KernelsOfSet = bubbles::Kernels<Bits> bubbles::KernelSet::*;

/// Each position of a random game, with the move that was made in it.
template <class Bits>
std::vector<std::pair<Bits, bubbles::Spot>> randomGame(int side, int colours, KernelsOfSet<Bits> ofSet,
                                                       const bubbles::Evaluator& evaluator) {
    using namespace bubbles;
    std::mt19937 random(side);
    Board board({side, side});
    forEachCell(board.size(), [&](Cell cell) { board[cell] = static_cast<Colour>(1 + random() % colours); });
    std::vector<std::pair<Bits, Spot>> game;
    std::vector<Child<Bits>> children(Bits::mostMoves);
    for (Bits position = Bits::of(board);
         const int count = (plainBubbleKernels().*ofSet).expand(position, evaluator, children.data());) {
        const Child<Bits>& child = children[random() % count];
        game.emplace_back(position, child.move);
        position = child.position;
    }
    return game;
}

template <class Bits>
void addBubbleTrials(std::vector<KernelTrial>& trials, int side, int colours, KernelsOfSet<Bits> ofSet) {
    using namespace bubbles;
    const Evaluator evaluator{&networksFor(Scoring::SameGame), Scoring::SameGame, noBubble, {3, 7}};
    const auto game = randomGame(side, colours, ofSet, evaluator);
    const auto add = [&](const std::string& name, const auto& work) {
        const auto digestOf = [=](const KernelSet& set) {
            Digest digest;
            for (const auto& [position, move] : game)
                work(set.*ofSet, position, move, digest);
            return digest.value();
        };
        trials.push_back({"Bubble Breaker " + std::to_string(side) + 'x' + std::to_string(side) + ' ' + name,
                          [=] { return digestOf(plainBubbleKernels()); },
                          [=] { return digestOf(bestKernels()); }});
    };
    const auto children = std::make_shared<std::vector<Child<Bits>>>(Bits::mostMoves);
    add("expand", [=](const Kernels<Bits>& kernels, const Bits& position, Spot, Digest& digest) {
        const int count = kernels.expand(position, evaluator, children->data());
        for (const Child<Bits>& child : std::span(*children).first(count))
            digest.addAll(std::array<int, 4>{child.move, child.over, child.value, child.position.left});
    });
    add("pop", [](const Kernels<Bits>& kernels, Bits position, Spot move, Digest& digest) {
        kernels.pop(position, move);
        digest.addAll(position.slices);
    });
    add("appraise", [=](const Kernels<Bits>& kernels, const Bits& position, Spot, Digest& digest) {
        digest.add(kernels.appraise(position, evaluator));
    });
    add("outline", [=](const Kernels<Bits>& kernels, const Bits& position, Spot, Digest& digest) {
        digest.add(kernels.outline(position, evaluator));
    });
}

} // namespace

std::vector<KernelTrial> kernelTrials() {
    std::vector<KernelTrial> trials;
    for (const auto& [length, symbols] : {std::pair{3, 10}, {4, 6}, {5, 8}, {6, 4}})
        addCodeTrials(trials, length, symbols);
    addBubbleTrials(trials, 16, 5, &bubbles::KernelSet::small);
    addBubbleTrials(trials, 30, 9, &bubbles::KernelSet::large);
    return trials;
}

void forEachInstructionSet(const std::function<void(const std::string&)>& work) {
#if HWY_TARGETS == HWY_STATIC_TARGET
    work(hwy::TargetName(HWY_STATIC_TARGET));
#else
    for (std::int64_t left = (hwy::SupportedTargets() & HWY_TARGETS) | HWY_STATIC_TARGET; left != 0;
         left &= left - 1) {
        hwy::SetSupportedTargetsForTest(left & -left);
        work(hwy::TargetName(left & -left));
    }
    hwy::SetSupportedTargetsForTest(0);
#endif
}

} // namespace parlor::test
