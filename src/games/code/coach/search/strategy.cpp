#include "games/code/coach/search/strategy.h"

#include "games/code/coach/search/optimal.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace parlor::code {
namespace {

Branch rootOf(const Space& space, Tree& tree, int limit) {
    tree.secrets = static_cast<int>(space.all().codes.size());
    return {&tree, space.all().codes, Symmetry(space), limit};
}

/// Runs `work` on each branch, the largest first so that the threads finish together.
void forEachInParallel(std::vector<Branch>& branches, const Budget& budget,
                       const std::function<void(const Branch&)>& work) {
    std::ranges::stable_sort(branches, std::greater{},
                             [](const Branch& branch) { return branch.secrets.size(); });
    std::atomic<std::size_t> taken = 0;
    inParallel(budget.threads, [&](int thread) {
        for (std::size_t index = taken++; index < branches.size(); index = taken++) {
            if (thread == 0)
                budget.report(static_cast<double>(index) / static_cast<double>(branches.size()));
            work(branches[index]);
        }
    });
}

/// Branches of at most `largest` secrets get a search of this width.
struct Pass {
    std::size_t largest;
    int width;
    int solvedUpTo = 0;
};

class Improver {
public:
    Improver(const Space& space, const Budget& budget)
        : space_(space), budget_(budget), table_(space),
          memo_(std::clamp<int>(2 * std::bit_width(space.all().codes.size() - 1) - 4, 10, largestMemo)) {}

    /// False if the budget ran out.
    bool run(const Branch& root, Pass pass) {
        if (root.secrets.size() <= pass.largest)
            return improve(root, pass, budget_.threads);
        std::vector<Branch> branches;
        gather(root, pass.largest, branches);
        forEachInParallel(branches, budget_, [&](const Branch& branch) { improve(branch, pass, 1); });
        return !budget_.spent();
    }

private:
    static constexpr int largestMemo = 25; // 512 MB.

    void gather(const Branch& branch, std::size_t largest, std::vector<Branch>& found) const {
        for (Branch& next : branchesOf(space_, branch)) {
            if (next.secrets.size() > largest)
                gather(next, largest, found);
            else if (next.secrets.size() > 2 && next.guessesLeft > 1)
                found.push_back(std::move(next));
        }
    }

    bool improve(const Branch& branch, Pass pass, int threads) {
        if (budget_.spent())
            return false;
        const SearchOptions options{.width = pass.width, .solvedUpTo = pass.solvedUpTo, .table = &table_};
        OptimalSearch search(space_, memo_, {budget_.deadline, budget_.stopped, threads}, options);
        const Cost before = branch.tree->cost(branch.guessesLeft);
        const std::optional<Choice> choice =
            search.best({branch.secrets, branch.guessesLeft}, branch.symmetry, before);
        if (!choice)
            return !search.gaveUp();
        // The memo has the costs, so finding their guesses again takes little time.
        OptimalSearch again(space_, memo_, {}, options);
        GuessScorer scorer(space_);
        Tree tree{0, branch.tree->slot, branch.tree->secrets};
        grow(space_, {&tree, branch.secrets, branch.symmetry, branch.guessesLeft}, [&](const Branch& each) {
            if (each.tree == &tree)
                return choice->guess;
            return each.guessesLeft > 0
                       ? again.best({each.secrets, each.guessesLeft}, each.symmetry).value().guess
                       : chooseBy(Heuristic::Parts, space_, each.secrets, each.symmetry, scorer);
        });
        if (tree.cost(branch.guessesLeft) < before)
            *branch.tree = std::move(tree);
        return true;
    }

    const Space& space_;
    const Budget& budget_;
    AnswerTable table_;
    Memo memo_;
};

} // namespace

Strategy strategyBy(Heuristic heuristic, const Space& space, const Budget& budget) {
    Strategy strategy;
    std::atomic<bool> cutShort = false;
    const auto choose = [&](const Branch& branch, GuessScorer& scorer) {
        if (!cutShort && !budget.spent())
            return chooseBy(heuristic, space, branch.secrets, branch.symmetry, scorer);
        cutShort = true;
        return branch.secrets[branch.secrets.size() * 5 / 13];
    };
    // The first two levels are built apart, which gives enough branches to keep the threads busy.
    std::vector<Branch> branches{rootOf(space, strategy.tree, unlimited)};
    for (int depth = 0; depth < 2; ++depth) {
        forEachInParallel(branches, {.threads = budget.threads}, [&](const Branch& branch) {
            GuessScorer scorer(space);
            branch.tree->guess = choose(branch, scorer);
        });
        for (const Branch& branch : std::exchange(branches, {}))
            std::ranges::move(branchesOf(space, branch), std::back_inserter(branches));
    }
    forEachInParallel(branches, budget, [&](const Branch& branch) {
        GuessScorer scorer(space);
        grow(space, branch, [&](const Branch& each) { return choose(each, scorer); });
    });
    strategy.cutShort = cutShort;
    return strategy;
}

Strategy optimalStrategy(const Space& space, int limit, const Budget& budget) {
    constexpr int every = everyGuess;
    constexpr int small = mostToWeigh;
    constexpr std::size_t whole = SIZE_MAX;
    const std::size_t size = space.all().codes.size();
    const std::vector<Pass> passes =
        size <= 3200
            ? std::vector<Pass>{{size - 1, 3}, {whole, every}}
            : std::vector<Pass>{{40, 4},        {200, 4},          {1000, 4},          {whole, 2},
                                {small, every}, {whole, 5, small}, {whole, 25, small}, {size - 1, every},
                                {whole, every}};
    Strategy strategy = strategyBy(Heuristic::Parts, space, budget);
    const Branch root = rootOf(space, strategy.tree, limit);
    Improver improver(space, budget);
    strategy.proved = std::ranges::all_of(passes, [&](Pass pass) { return improver.run(root, pass); });
    strategy.cutShort = !strategy.proved;
    return strategy;
}

} // namespace parlor::code
