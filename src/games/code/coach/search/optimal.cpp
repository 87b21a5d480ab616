#include "games/code/coach/search/optimal.h"

#include "games/code/coach/search/candidates.h"
#include "games/code/coach/search/heuristics.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace parlor::code {
namespace {

/// Below this many secrets for each answer, the slower `weigh` is skipped: hardly any part is too large for
/// two more guesses.
constexpr int worthWeighing = 3;
constexpr int largeEnoughToShare = 60;
/// Sets up to this size are checked for a member that tells all others apart. Larger ones seldom have one.
constexpr int worthAQuickLook = 8;

/// A lower bound on a set's cost: as if every guess made the most parts, all of equal size.
Cost floorOf(int secrets, int guessesLeft, int mostParts, int answers) {
    Cost cost = 0;
    Cost found = 0;
    for (int guess = 0; found < secrets; ++guess) {
        if (guess == guessesLeft)
            return cost + (secrets - found) * missed;
        cost += secrets - found;
        found = guess == 0 ? 1 : std::min(std::max(mostParts, 2) * found, 1 + (answers - 1) * found);
    }
    return cost;
}

/// A lower bound on a guess's cost, from how many secrets can be found within one, two and three guesses.
Cost floorAfter(int secrets, int guessesLeft, int mayWin, int parts, int excess) {
    if (guessesLeft == 2)
        return 2 * secrets - mayWin + (secrets - parts) * missed;
    return 3 * secrets - mayWin - parts + excess * (guessesLeft == 3 ? missed : 1);
}

struct Part {
    Problem problem;
    Bound bound;
    std::optional<Fingerprint> fingerprint;
};

/// Splits one set of secrets by one guess after another, reusing its buffers.
class Splitter {
public:
    Splitter(const Space& space, Codes secrets) : space_(space), secrets_(secrets), sorted_(secrets.size()) {
        planes_.fill(secrets, space.length());
    }

    const Sizes& measure(Packed guess) {
        space_.score(planes_, guess, slots_);
        sizes_ = {};
        for (std::size_t index = 0; index < secrets_.size(); ++index)
            ++sizes_[slots_[index]];
        return sizes_;
    }

    /// The last guess's parts of more than two secrets, the largest first. Smaller ones need no search.
    std::span<Part> partsOverTwo(int guessesLeft, int mostParts) {
        Sizes next{};
        std::exclusive_scan(sizes_.begin(), sizes_.begin() + space_.answerSlots(), next.begin(), 0);
        std::size_t count = 0;
        for (int slot = 0; slot < space_.winningSlot(); ++slot)
            if (sizes_[slot] > 2)
                parts_[count++] = {
                    {Codes(sorted_).subspan(next[slot], sizes_[slot]), guessesLeft, mostParts}};
        for (std::size_t index = 0; index < secrets_.size(); ++index)
            sorted_[next[slots_[index]]++] = secrets_[index];
        const std::span parts = std::span(parts_).first(count);
        std::ranges::sort(parts, std::greater{},
                          [](const Part& part) { return part.problem.secrets.size(); });
        return parts;
    }

private:
    const Space& space_;
    Codes secrets_;
    Planes planes_;
    std::vector<std::uint8_t> slots_;
    Sizes sizes_{};
    std::vector<Packed> sorted_;
    std::array<Part, mostSlots> parts_;
};

} // namespace

/// One thread's part of the search. A cost at or above the cutoff is only a lower bound.
class OptimalSearch::Worker {
public:
    Worker(OptimalSearch& search, int threads)
        : search_(search), space_(search.space_), threads_(threads), scorer_(space_, search.options_.table) {}

    Choice choose(Problem problem, Cost floor, const Symmetry& symmetry, Cost cutoff) {
        Candidates candidates = candidatesFor(problem, symmetry, cutoff);
        Choice best{0, cutoff};
        Splitter splitter(space_, problem.secrets);
        while (best.cost > floor && !search_.gaveUp_) {
            const std::optional<Candidate> next = candidates.next(best.cost);
            if (!next)
                break;
            if (const Cost cost = costOf(problem, splitter, next->guess, symmetry, best.cost);
                cost < best.cost)
                best = {next->guess, cost};
            if (constexpr int worthSharing = 6; threads_ > 1 && best.cost > floor &&
                                                candidates.left() > worthSharing &&
                                                std::ssize(problem.secrets) > largeEnoughToShare)
                return share(problem, symmetry, candidates, best);
        }
        return best;
    }

    /// A guess's cost. The parts' bounds are raised in three ever slower passes, stopping at the cutoff.
    Cost costOf(const Problem& problem, Splitter& splitter, Packed guess, const Symmetry& symmetry,
                Cost cutoff) {
        const int left = oneFewer(problem.guessesLeft);
        const auto floorFor = [&](std::size_t size) {
            return floorOf(static_cast<int>(size), left, problem.mostParts, space_.answerSlots() - 1);
        };
        const Sizes& sizes = splitter.measure(guess);
        Cost cost = std::ssize(problem.secrets);
        spend(cost);
        for (int slot = 0; slot < space_.winningSlot(); ++slot)
            cost += floorFor(sizes[slot]);
        if (cost >= cutoff || left <= 1)
            return cost;
        const std::span<Part> parts = splitter.partsOverTwo(left, problem.mostParts);

        for (Part& part : parts) {
            const Cost floor = floorFor(part.problem.secrets.size());
            estimate(part);
            part.bound.least = std::max(part.bound.least, floor);
            if ((cost += part.bound.least - floor) >= cutoff)
                return cost;
        }
        // The largest comes last, when the others have left it the tightest cutoff.
        std::ranges::reverse(parts);
        std::optional<Symmetry> next;
        for (const Part& part : parts) {
            if (part.bound.exact)
                continue;
            if (!next)
                next = symmetry.after(guess);
            const Cost partCutoff = cutoff - cost + part.bound.least;
            const Cost found = choose(part.problem, part.bound.least, *next, partCutoff).cost;
            if (search_.gaveUp_)
                return cutoff;
            search_.memo_.keep(*part.fingerprint, {found, found < partCutoff});
            if ((cost += found - part.bound.least) >= cutoff)
                break;
        }
        return cost;
    }

    /// Sets the part's bound from the memo, or else from the best single guess.
    void estimate(Part& part) {
        const auto [secrets, left, mostParts] = part.problem;
        const int count = static_cast<int>(secrets.size());
        if (count <= mostParts + 1 && count <= worthAQuickLook) {
            // If a member separates all or nearly all of the set, no other guess can do better.
            scorer_.of(secrets, secrets);
            if (const int parts = scorer_.countParts().mostParts; parts >= count - (left > 2 ? 1 : 0)) {
                part.bound = {3 * count - 1 - parts, true};
                return;
            }
        }
        part.fingerprint = fingerprintOf(
            space_, secrets, std::uint64_t{1} * widthFor(secrets) * 128 + (left >= count ? unlimited : left));
        if (const std::optional<Bound> known = search_.memo_.find(*part.fingerprint)) {
            part.bound = *known;
            return;
        }
        if (count > mostToWeigh && left > 2)
            return;
        const Extremes extremes = tryAll(part.problem);
        Cost least = 3 * count - space_.answerSlots() - 1 + extremes.leastPenalty;
        if (left <= 3) {
            least = noCutoff;
            for (int index = 0; index < scorer_.guessCount(); ++index)
                least = std::min(least, floorOfGuess(part.problem, index));
        }
        part.bound = {least, left == 2 || least == 2 * count};
        search_.memo_.keep(*part.fingerprint, part.bound);
    }

private:
    int widthFor(Codes secrets) const {
        return std::ssize(secrets) <= search_.options_.solvedUpTo ? everyGuess : search_.options_.width;
    }

    void spend(std::int64_t work) {
        constexpr std::int64_t betweenChecks = 200'000;
        if ((unreported_ += work) < betweenChecks)
            return;
        if ((search_.workLeft_ -= std::exchange(unreported_, 0)) < 0 || search_.budget_.spent())
            search_.gaveUp_ = true;
    }

    Extremes tryAll(const Problem& problem) {
        const auto count = std::ssize(problem.secrets);
        scorer_.ofAll(problem.secrets);
        spend(scorer_.work());
        return count < worthWeighing * space_.answerSlots() || count > mostToWeigh || problem.guessesLeft == 2
                   ? scorer_.countParts()
                   : scorer_.weigh(std::min(problem.mostParts, space_.answerSlots() - 1));
    }

    Cost floorOfGuess(const Problem& problem, int index) const {
        return floorAfter(static_cast<int>(problem.secrets.size()), problem.guessesLeft,
                          scorer_.mayWin(index), scorer_.parts(index), scorer_.excess(index));
    }

    /// The guesses worth trying. It also sets the problem's `mostParts`.
    Candidates candidatesFor(Problem& problem, const Symmetry& symmetry, Cost cutoff) {
        std::vector<Candidate> all;
        if (std::ssize(problem.secrets) > mostToWeigh) {
            all = candidatesForMany(problem, symmetry);
        } else {
            problem.mostParts = tryAll(problem).mostParts;
            all.reserve(scorer_.guessCount());
            for (int index = 0; index < scorer_.guessCount(); ++index)
                if (const Cost floor = floorOfGuess(problem, index);
                    floor < cutoff && scorer_.parts(index) > 1)
                    all.push_back({2 * floor - scorer_.mayWin(index), scorer_.listedGuess(index), floor});
            spend(scorer_.guessCount() / 4 + std::ssize(all));
        }
        return {space_,
                std::move(all),
                scorer_.trueNames(),
                symmetry,
                space_.symbolsIn(problem.secrets),
                widthFor(problem.secrets)};
    }

    std::vector<Candidate> candidatesForMany(Problem& problem, const Symmetry& symmetry) {
        const std::vector<Packed> guesses = symmetry.firstOfEachKind(problem.secrets);
        spend(4 * std::ssize(space_.all().codes));
        scorer_.of(guesses, problem.secrets);
        std::vector<Candidate> candidates;
        problem.mostParts = 0;
        for (int index = 0; index < scorer_.guessCount() && !search_.gaveUp_; ++index) {
            const Sizes sizes = scorer_.sizesOf(index);
            const int parts = mostSlots - static_cast<int>(std::ranges::count(sizes, 0));
            problem.mostParts = std::max(problem.mostParts, parts);
            if (parts > 1)
                candidates.push_back({disorderOf(sizes), guesses[index], 0});
            spend(std::ssize(problem.secrets) * 3 / lanes);
        }
        return candidates;
    }

    Choice share(const Problem& problem, const Symmetry& symmetry, Candidates& candidates, Choice best) {
        std::mutex guard;
        inParallel(threads_, [&](int /*thread*/) {
            Worker worker(search_, 1);
            Splitter splitter(space_, problem.secrets);
            for (std::unique_lock lock(guard); !search_.gaveUp_;) {
                const std::optional<Candidate> next = candidates.next(best.cost);
                if (!next)
                    break;
                const Choice tried{next->guess, best.cost};
                lock.unlock();
                const Cost cost = worker.costOf(problem, splitter, tried.guess, symmetry, tried.cost);
                lock.lock();
                best = cost < best.cost ? Choice{tried.guess, cost} : best;
            }
        });
        return best;
    }

    OptimalSearch& search_;
    const Space& space_;
    int threads_;
    GuessScorer scorer_;
    std::int64_t unreported_ = 0;
};

OptimalSearch::OptimalSearch(const Space& space, Memo& memo, Budget budget, const SearchOptions& options)
    : space_(space), memo_(memo), budget_(std::move(budget)), options_(options), workLeft_(options.mostWork) {
}

std::optional<Choice> OptimalSearch::best(const Problem& problem, const Symmetry& symmetry, Cost cutoff) {
    const int count = static_cast<int>(problem.secrets.size());
    Choice choice{problem.secrets[0], floorOf(count, problem.guessesLeft, 2, 2)};
    if (count > 2 && problem.guessesLeft > 1) {
        Worker worker(*this, budget_.threads);
        Part whole{problem};
        worker.estimate(whole);
        const Cost tight = whole.bound.exact ? std::min(cutoff, whole.bound.least + 1) : cutoff;
        choice = worker.choose(problem, whole.bound.least, symmetry, tight);
        // A narrow search may miss the cost that the memo holds for a renamed set, so retry.
        if (choice.cost == tight && tight < cutoff)
            choice = worker.choose(problem, 0, symmetry, cutoff);
    }
    return choice.cost < cutoff && !gaveUp_ ? std::optional(choice) : std::nullopt;
}

std::optional<Cost> OptimalSearch::costOf(const Problem& problem, const Symmetry& symmetry, Packed guess) {
    Splitter splitter(space_, problem.secrets);
    const Cost cost = Worker(*this, budget_.threads).costOf(problem, splitter, guess, symmetry, noCutoff);
    return gaveUp_ ? std::nullopt : std::optional(cost);
}

} // namespace parlor::code
