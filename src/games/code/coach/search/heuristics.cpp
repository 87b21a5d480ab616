#include "games/code/coach/search/heuristics.h"

#include "core/budget.h"
#include "core/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor::code {
namespace {

constexpr double oneBit = 1 << 30;

/// A sum over prime factors, so that rounding keeps log 6 at log 2 + log 3.
std::int64_t fixedLog(int number) {
    std::int64_t sum = 0;
    for (int factor = 2; number > 1; ++factor) {
        factor = factor * factor > number ? number : factor;
        for (; number % factor == 0; number /= factor)
            sum += std::llround(std::log2(factor) * oneBit);
    }
    return sum;
}

std::int64_t disorderOf(int size) {
    static const std::vector<std::int64_t> table = [] {
        std::vector<std::int64_t> products(4096);
        for (int each = 1; each < std::ssize(products); ++each)
            products[each] = each * fixedLog(each);
        return products;
    }();
    return size < std::ssize(table) ? table[size] : size * fixedLog(size);
}

std::int64_t badnessOf(Heuristic heuristic, const Sizes& sizes) {
    return heuristic == Heuristic::Knuth ? std::ranges::max(sizes) : code::disorderOf(sizes);
}

/// A lower bound on a split's badness: that of perfectly even parts.
std::int64_t leastBadness(Heuristic heuristic, int secrets, int parts) {
    Sizes sizes{};
    for (int part = 0; part < parts; ++part)
        sizes[part] = (secrets + part) / parts;
    return heuristic == Heuristic::Parts ? -parts : badnessOf(heuristic, sizes);
}

/// Dropping symmetric guesses costs as much as scoring them on a few hundred secrets, so small sets skip it.
constexpr std::size_t worthSorting = 400;

using Rank = std::pair<std::int64_t, Packed>;

std::vector<Packed> bestOn(const Space& space, Codes guesses, Codes secrets, std::size_t count, int threads) {
    std::vector<Rank> ranks(guesses.size());
    inParallel(threads, [&](int thread) {
        const std::size_t first = guesses.size() * thread / threads;
        const Codes own = guesses.subspan(first, guesses.size() * (thread + 1) / threads - first);
        GuessScorer scorer(space);
        scorer.of(own, secrets);
        for (int index = 0; index < scorer.guessCount(); ++index) {
            const Sizes sizes = scorer.sizesOf(index);
            ranks[first + index] = {2 * code::disorderOf(sizes) - sizes[space.winningSlot()], own[index]};
        }
    });
    count = std::min(count, ranks.size());
    std::ranges::partial_sort(ranks, ranks.begin() + static_cast<std::ptrdiff_t>(count));
    std::vector<Packed> best(count);
    std::ranges::transform(std::span(ranks).first(count), best.begin(), &Rank::second);
    return best;
}

} // namespace

std::int64_t disorderOf(const Sizes& sizes) {
    return std::transform_reduce(sizes.begin(), sizes.end(), std::int64_t{0}, std::plus{},
                                 [](int size) { return disorderOf(size); });
}

double bitsOf(const Sizes& sizes) {
    const int secrets = std::reduce(sizes.begin(), sizes.end());
    return static_cast<double>(disorderOf(secrets) - disorderOf(sizes)) / oneBit / secrets;
}

Packed chooseBy(Heuristic heuristic, const Space& space, Codes secrets, const Symmetry& symmetry,
                GuessScorer& scorer) {
    const int count = static_cast<int>(secrets.size());
    if (count <= 2)
        return secrets[0];
    if (count < space.answerSlots()) {
        scorer.of(secrets, secrets);
        scorer.countParts();
        for (int index = 0; index < count; ++index)
            if (scorer.parts(index) == count)
                return secrets[index];
    }
    const std::vector<Packed> kinds =
        secrets.size() > worthSorting ? symmetry.firstOfEachKind(secrets) : std::vector<Packed>();
    kinds.empty() ? scorer.ofAll(secrets) : scorer.of(kinds, secrets);

    const int mostParts = scorer.countParts().mostParts;
    std::array<std::int64_t, mostSlots + 1> floors{};
    for (int parts = 1; parts <= mostParts; ++parts)
        floors[parts] = 2 * leastBadness(heuristic, count, parts);
    std::pair<std::int64_t, int> best{INT64_MAX, 0};
    for (int index = 0; index < scorer.guessCount(); ++index) {
        const std::int64_t floor = floors[scorer.parts(index)] - scorer.mayWin(index);
        if (floor >= best.first)
            continue;
        best = std::min(best, {heuristic == Heuristic::Parts
                                   ? floor
                                   : 2 * badnessOf(heuristic, scorer.sizesOf(index)) - scorer.mayWin(index),
                               index});
    }
    return scorer.guess(best.second);
}

std::vector<Packed> promisingGuesses(const Space& space, Codes secrets, const Symmetry& symmetry, int count,
                                     int threads) {
    // Each round scores this many guess-secret pairs, and keeps one guess in `thinning`. More pairs mean
    // larger samples and a slower answer.
    constexpr std::size_t pairsInARound = 300'000'000;
    constexpr std::size_t thinning = 12;
    std::vector<Packed> guesses = symmetry.firstOfEachKind(secrets);
    Random random(1);
    while (guesses.size() * secrets.size() > pairsInARound && std::ssize(guesses) > count) {
        std::vector<Packed> sample(pairsInARound / guesses.size());
        for (Packed& secret : sample)
            secret = secrets[random.below(static_cast<int>(secrets.size()))];
        guesses =
            bestOn(space, guesses, sample, std::max<std::size_t>(guesses.size() / thinning, count), threads);
    }
    return bestOn(space, guesses, secrets, count, threads);
}

} // namespace parlor::code
