#include "games/bubbles/coach/search/solver.h"

#include "games/bubbles/coach/search/beam.h"

#include <atomic>
#include <mutex>
#include <set>

namespace parlor::bubbles {
namespace {

/// In bytes. It caps the beam's width, however much time there is.
constexpr std::int64_t memoryForAllThreads = 950'000'000;
/// More work can raise par, but takes longer to find it.
constexpr std::int64_t parWork = 12 * workInASecond / 10;

// A round's work in percent: for each colour scouted, and for the main search.
constexpr int scoutingShare = 3;
constexpr int mainShare = 40;
constexpr std::size_t scoutedColours = 3;

/// How the rest is spent, on searches from later points of the best line.
struct Revision {
    /// How far apart the points are, up to `latestPoint`, in percent of the bubbles popped.
    int step;
    /// The percentage of the round's work for each.
    int share;
    /// The searches take turns with these.
    std::array<Hopes, 2> hopes;
};
constexpr int latestPoint = 75;
/// While the bonus for clearing is still to be won.
constexpr Revision careful{13, 11, {}};
/// A safe line leaves room to gamble. Every other search keeps the second colour for a large area of its own.
constexpr Revision bold{7, 6, {Hopes{.saved = 3}, Hopes{.saved = 3, .second = 7}}};

/// With this few bubbles, a search prunes by the best known score, which may let it prove a line optimal.
constexpr int provableBubbles = 64;

/// A large board of many colours runs out of moves early unless it is played to be cleared, which only the
/// SameGame networks have learned.
const Networks& networksOn(const Board& board, Scoring scoring) {
    const std::set<Colour> colours(board.begin(), board.end());
    const bool jams = bubblesOn(board) > 256 && colours.size() - colours.count(noBubble) > 5;
    return networksFor(jams ? Scoring::SameGame : scoring);
}

/// What the threads have found together.
class Findings {
public:
    explicit Findings(Line line) : best_(std::move(line)), proved_(best_.optimal) {}

    Line best() const {
        const std::lock_guard lock(mutex_);
        return best_;
    }
    void offer(Line line) {
        const std::lock_guard lock(mutex_);
        if (line.score > best_.score)
            best_ = std::move(line);
    }
    void prove() { proved_ = true; }
    bool proved() const { return proved_; }

private:
    mutable std::mutex mutex_;
    Line best_;
    std::atomic<bool> proved_;
};

/// One thread's beam searches. A round picks the colour to save, makes one wide search for it, and then
/// searches again from later and later points of the best line.
class Searcher {
public:
    Searcher(const Board& board, Scoring scoring, Budget budget, std::optional<std::int64_t> work,
             Findings& findings, int number)
        : board_(board), scoring_(scoring), budget_(std::move(budget)), limit_(work), findings_(findings),
          number_(number) {
        budget_.stopped = [outer = budget_.stopped, &findings] {
            return findings.proved() || (outer && outer());
        };
    }

    void run() {
        // Thread 0's first search ignores the deadline: it is brief, and far better than no search.
        const std::optional<Instant> deadline = budget_.deadline;
        if (number_ == 0)
            budget_.deadline.reset();
        workForEachPlace_ = std::max<std::int64_t>(beamSearchFrom({}, 0, noBubble, 1).work, 1);
        budget_.deadline = deadline;
        if (workLeft() > 200 * workForEachPlace_)
            workForEachPlace_ = beamSearchFrom({}, 0, noBubble, 8).work / 8 + 1;
        while (workLeft() > workForEachPlace_ / 8) {
            const std::int64_t work =
                std::min(workLeft(), workForEachPlace_ * widest(board_) * 100 / mainShare);
            if (work > 2 * workForEachPlace_)
                beamSearchFrom({}, 0, scout(work), widthFor(work * mainShare / 100));
            improveEnding(work);
        }
    }

private:
    std::int64_t workLeft() const {
        if (budget_.spent())
            return 0;
        std::int64_t left = limit_ ? *limit_ - done_ : INT64_MAX / 256;
        if (budget_.deadline) {
            const Instant now = monotonicNow();
            const double ahead =
                std::chrono::duration<double>(*budget_.deadline - now) / (now - start_ + Instant(1));
            left = static_cast<std::int64_t>(
                std::min(ahead * static_cast<double>(done_), static_cast<double>(left)));
        }
        return left;
    }

    int widest(const Board& board) const { return widthWithin(board, memoryForAllThreads / budget_.threads); }
    int widthFor(std::int64_t work) const {
        return static_cast<int>(std::clamp<std::int64_t>(work / workForEachPlace_, 1, widest(board_)));
    }

    const Revision& revisionOf(const Line& line) const {
        return scoring_ == Scoring::SameGame && !line.cleared ? careful : bold;
    }

    struct Result {
        int score = INT32_MIN;
        std::int64_t work = 0;
    };

    /// Searches on from the first `kept` moves of the line. `forRecordOnly` is faster, since it prunes all
    /// that cannot beat the best line, but it then reports no lower score.
    Result beamSearchFrom(const Line& line, std::size_t kept, Colour aim, int width,
                          bool forRecordOnly = false) {
        Board board = board_;
        std::vector<Cell> moves(line.moves.begin(), line.moves.begin() + static_cast<int>(kept));
        int earned = 0;
        for (const Cell move : moves)
            earned += popAt(board, scoring_, move);
        Beam beam{{&networksOn(board, scoring_), scoring_, aim}, std::min(width, widest(board))};
        if (forRecordOnly)
            beam.evaluator.hopes = revisionOf(line).hopes.at(passes_ % 2);
        // Each search gets its own salt, since repeating one would find nothing new.
        beam.salt = static_cast<std::uint64_t>(passes_++) * budget_.threads + number_;
        if (forRecordOnly || bubblesOn(board) <= provableBubbles)
            beam.toBeat = findings_.best().score - earned;
        const BeamResult found = beamSearch(board, beam, budget_);
        Result result{.work = found.work};
        if (found.moves) {
            moves.insert(moves.end(), found.moves->begin(), found.moves->end());
            Line whole = lineOf(board_, scoring_, moves);
            result.score = whole.score;
            findings_.offer(std::move(whole));
        }
        if (found.exhaustive && kept == 0)
            findings_.prove();
        done_ += found.work + board_.size().area();
        return result;
    }

    /// Picks the colour to save, by a narrow search for each of the commonest few.
    Colour scout(std::int64_t work) {
        std::vector<std::pair<std::ptrdiff_t, Colour>> counts;
        for (Colour colour = 1; colour <= std::ranges::max(board_); ++colour)
            counts.emplace_back(std::ranges::count(board_, colour), colour);
        std::ranges::sort(counts, std::greater());
        const auto unlikely = [&](const auto& count) { return 5 * count.first < 4 * counts.front().first; };
        counts.erase(std::ranges::find_if(counts, unlikely), counts.end());
        counts.resize(std::min(counts.size(), scoutedColours));
        if (counts.size() == 1 || work * scoutingShare / 100 < workForEachPlace_)
            return noBubble;
        std::pair<int, Colour> best{INT32_MIN, noBubble};
        for (const auto& [count, colour] : counts)
            best = std::max(
                best, {beamSearchFrom({}, 0, colour, widthFor(work * scoutingShare / 100)).score, colour});
        return best.second;
    }

    void improveEnding(std::int64_t work) {
        const std::int64_t bubbles = bubblesOn(board_);
        const int firstStep = revisionOf(findings_.best()).step;
        for (int percent = firstStep - firstStep * (number_ % 2) / 2; percent < latestPoint && workLeft() > 0;
             percent += revisionOf(findings_.best()).step) {
            const Line line = findings_.best();
            Board board = board_;
            std::size_t kept = 0;
            while (kept + 1 < line.moves.size() && 100 * (bubbles - bubblesOn(board)) < percent * bubbles)
                popAt(board, scoring_, line.moves[kept++]);
            // A smaller board has fewer layers, and fewer moves in each.
            const std::int64_t left = bubblesOn(board);
            const std::int64_t each =
                workForEachPlace_ * left * (bubbles + 2 * left) / (3 * bubbles * bubbles) + 1;
            const std::int64_t share = std::min(work * revisionOf(line).share / 100, workLeft() * 3 / 4);
            beamSearchFrom(line, kept, savedAreaOf(board_, line).colour,
                           static_cast<int>(std::clamp<std::int64_t>(share / each, 1, INT32_MAX)), true);
        }
    }

    const Board& board_;
    Scoring scoring_;
    Budget budget_;
    std::optional<std::int64_t> limit_;
    Findings& findings_;
    int number_;
    Instant start_ = monotonicNow();
    std::int64_t done_ = 0;
    /// The work of searching the whole board, per unit of beam width.
    std::int64_t workForEachPlace_ = 1;

    int passes_ = 0;
};

} // namespace

Line solve(const Board& board, Scoring scoring, const Budget& budget, const SolveOptions& options) {
    Findings findings(options.known ? *options.known : lineOf(board, scoring, {}));
    if (!hasMove(board))
        findings.prove();
    if (!findings.proved())
        inParallel(budget.threads, [&](int number) {
            Searcher(board, scoring, budget, options.work, findings, number).run();
        });
    Line best = findings.best();
    best.optimal = findings.proved();
    return best;
}

Line parLine(const Board& board, Scoring scoring, const Budget& budget) {
    return solve(board, scoring, {.stopped = budget.stopped}, {parWork});
}

} // namespace parlor::bubbles
