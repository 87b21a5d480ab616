// Bubble Breaker's coach.
//   parlor-bench-bubbles FOLDER [SECONDS...]   the total over the folder's boards, in samegame scoring
//   parlor-bench-bubbles coach                 how long par, a hint and a review take
//   parlor-bench-bubbles usual                 the mean scores that scale the banners

#include "core/text.h"
#include "games/bubbles/coach/guide.h"
#include "games/bubbles/coach/judgement.h"
#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/formats/rows.h"

#include <fmt/format.h>
#include <sys/resource.h>

#include <filesystem>
#include <set>

namespace {

using namespace parlor;
using namespace parlor::bubbles;

template <class Work>
double secondsFor(Work work) {
    const Instant start = monotonicNow();
    work();
    return std::chrono::duration<double>(monotonicNow() - start).count();
}

void solveFolder(const std::filesystem::path& folder, double seconds) {
    std::vector<int> scores;
    int total = 0;
    int cleared = 0;
    for (const std::filesystem::path& path :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator(folder), {})) {
        if (path.extension() != ".txt")
            continue;
        Game game(dealOf(readBoard(readTextFile(path)), Scoring::SameGame));
        const Line line =
            solve(game.board(), Scoring::SameGame, {.deadline = deadlineIn(seconds), .threads = coreCount()});
        for (const Cell move : line.moves)
            if (!game.refusal(move))
                game.play(move);
        if (game.outcome() != Outcome::Finished || game.score() != line.score)
            throw InputError({path}, "The line does not replay to its score.");
        scores.push_back(line.score);
        total += line.score;
        cleared += line.cleared ? 1 : 0;
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{} s a board: {} in all, {} of {} cleared; {} MB so far\n  {}\n", seconds, total, cleared,
               scores.size(), usage.ru_maxrss / 1024, fmt::join(scores, " "));
    std::fflush(stdout);
}

void printTimes(const char* name, std::vector<double> times) {
    std::ranges::sort(times);
    fmt::print("  {}: median {:.3f} s, worst {:.3f} s, of {}\n", name, times[times.size() / 2], times.back(),
               times.size());
}

/// Each deal is played by hints that know nothing of its par, and a careless game of it is reviewed.
void timeCoach(const Settings& settings, int games) {
    const Budget budget{.threads = coreCount()};
    std::vector<double> pars;
    std::vector<double> hints;
    std::vector<double> reviews;
    std::vector<double> shares;
    for (int seed = 1; seed <= games; ++seed) {
        Game game({settings, static_cast<Seed>(seed)});
        Line par;
        pars.push_back(secondsFor([&] { par = parLine(game.board(), settings.scoring, budget); }));
        std::vector<Step> steps;
        for (const Cell move : lineOf(game.board(), settings.scoring, {}).moves)
            steps.push_back({{}, Game::moveText(move)});
        reviews.push_back(secondsFor([&] { assess(game, steps, par, budget); }));
        for (Guide guide(settings.scoring); game.outcome() == Outcome::Playing;) {
            Advice advice;
            hints.push_back(secondsFor([&] { advice = guide.adviseOn(game.board(), budget); }));
            guide.remember(game.board(), advice.line);
            game.play(advice.line.moves.front());
        }
        shares.push_back(100.0 * game.score() / par.score);
    }
    fmt::print("{}x{}: following the hints scores {:.0f} percent of par\n", settings.size.width,
               settings.size.height, fmt::join(shares, ", "));
    printTimes("Par", pars);
    printTimes("A hint", hints);
    printTimes("A review", reviews);
}

/// Without the bonus for clearing, which would swamp a small board's banners.
void printUsualScores(Scoring scoring) {
    for (int colours = fewestColours; colours <= mostColours; ++colours) {
        std::vector<int> means;
        for (const Size size : {Size{5, 5}, Size{11, 12}, Size{15, 15}, Size{30, 30}}) {
            const int games = 3600 / size.area();
            int total = 0;
            for (int seed = 0; seed < games; ++seed) {
                Board board = fillBoard({{size, colours, scoring}, static_cast<Seed>(seed)});
                for (const Cell move : solve(board, scoring, {}, {std::int64_t{3000} * size.area()}).moves)
                    total += popAt(board, scoring, move);
            }
            means.push_back(total / games);
        }
        fmt::print("{{{}}}, ", fmt::join(means, ", "));
    }
    fmt::print("\n");
}

} // namespace

int main(int count, char** words) try {
    const std::string part = count > 1 ? words[1] : "coach";
    if (part == "coach") {
        timeCoach({}, 10);
        timeCoach({{largestSide, largestSide}}, 1);
    } else if (part == "usual") {
        printUsualScores(Scoring::Classic);
        printUsualScores(Scoring::SameGame);
    } else {
        for (const char* seconds :
             count > 2 ? std::vector<const char*>(words + 2, words + count) : std::vector{"1", "10", "60"})
            solveFolder(part, std::stod(seconds));
    }
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
