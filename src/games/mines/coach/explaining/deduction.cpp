#include "games/mines/coach/explaining/deduction.h"

#include "games/mines/coach/explaining/mine_count.h"
#include "games/mines/coach/explaining/narrator.h"

#include <unordered_map>

namespace parlor::mines {
namespace {

using Numbers = Prover::Numbers;

/// Limits on the search for the simplest explanation. Higher ones may find fewer numbers, but slow the hint.
constexpr int mostAlwaysTried = 3;
constexpr std::int64_t workForSmallSets = 8'000'000;
constexpr std::int64_t workForLargerSets = 250'000;
constexpr int mostCompared = 24;

class Search {
public:
    explicit Search(const Position& position) : size_(position.size()), prover_(position) {}

    /// Tries each linked set of exactly this many numbers.
    void trySets(std::span<const Cell> cells, int count, std::int64_t work) {
        workLimit_ = prover_.work() + work;
        for (const Cell cell : cells) {
            const SmallVector<int>& first = prover_.numbersAround(size_.indexOf(cell));
            Numbers chosen;
            Numbers seen(first.begin(), first.end());
            grow(cell, count, chosen, seen, 0);
        }
    }

    /// Takes enough numbers around each cell to prove it, then drops unneeded ones, the furthest first.
    void tryPruning(std::span<const Cell> cells) {
        for (const Cell cell : cells) {
            for (const std::size_t most : {12, 24, 48, 120}) {
                Numbers numbers = prover_.numbersNear(cell, most);
                if (!prover_.proves(numbers, cell, Fact::Safe))
                    continue;
                for (std::size_t index = numbers.size(); index-- > 0;) {
                    Numbers fewer = numbers;
                    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
                    if (prover_.proves(fewer, cell, Fact::Safe))
                        numbers = std::move(fewer);
                }
                offer(numbers, cell);
                break;
            }
        }
    }

    void offerAllNumbers(Cell cell) { offer(prover_.numbersNear(cell, SIZE_MAX), cell); }

    const std::optional<Deduction>& best() const { return best_; }
    int fewest() const { return bestRank_.first; }

private:
    /// `seen` lists the numbers linked to those chosen. Only those from `next` on may still be taken, so that
    /// no set comes twice.
    void grow(Cell cell, int count, Numbers& chosen, Numbers& seen, std::size_t next) {
        if (std::ssize(chosen) == count) {
            if (prover_.proves(chosen, cell, Fact::Safe))
                offer(chosen, cell);
            return;
        }
        const std::size_t end = seen.size();
        for (; next < end && prover_.work() < workLimit_ && compared_ < mostCompared; ++next) {
            chosen.push_back(seen[next]);
            if (std::ssize(chosen) < count)
                for (const int covered : prover_.number(chosen.back()).covered)
                    for (const int linked : prover_.numbersAround(covered))
                        if (std::ranges::find(seen, linked) == seen.end())
                            seen.push_back(linked);
            grow(cell, count, chosen, seen, next + 1);
            seen.resize(end);
            chosen.pop_back();
        }
    }

    void offer(const Numbers& numbers, Cell cell) {
        if (std::ssize(numbers) > fewest())
            return;
        compared_ = std::ssize(numbers) < fewest() ? 1 : compared_ + 1;
        Deduction deduction = narrate(prover_, size_, numbers, cell);
        const std::pair rank{static_cast<int>(numbers.size()),
                             std::ranges::max(deduction.steps, {}, &Inference::rule).rule};
        if (rank < bestRank_) {
            bestRank_ = rank;
            best_ = std::move(deduction);
        }
    }

    Size size_;
    Prover prover_;
    std::int64_t workLimit_ = 0;
    int compared_ = 0;
    std::optional<Deduction> best_;
    std::pair<int, Rule> bestRank_{INT32_MAX, Rule::MineCount};
};

} // namespace

Deduction easiestDeduction(const Position& position, std::vector<Cell> safe, std::optional<Cell> near) {
    if (near)
        std::ranges::stable_sort(safe, {}, [&](Cell cell) {
            return (cell.x - near->x) * (cell.x - near->x) + (cell.y - near->y) * (cell.y - near->y);
        });
    Search search(position);
    for (int count = 1; count <= mostAlwaysTried && !search.best(); ++count)
        search.trySets(safe, count, workForSmallSets);
    if (search.best())
        return *search.best();

    CountArgument count(position);
    std::vector<Cell> local;
    std::ranges::copy_if(safe, std::back_inserter(local),
                         [&](Cell cell) { return !count.isNeededFor(cell); });
    if (local.empty())
        return count.explain(safe);
    constexpr std::size_t mostPruned = 16;
    search.tryPruning(std::span(local).first(std::min(local.size(), mostPruned)));
    if (!search.best())
        search.offerAllNumbers(local.front());
    for (int size = mostAlwaysTried + 1; size < std::min(search.fewest(), 7); ++size)
        search.trySets(local, size, workForLargerSets);
    return *search.best();
}

} // namespace parlor::mines
