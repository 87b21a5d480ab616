// Code Master's solver and hints. Times are CPU seconds, summed over all cores.

#include "core/text.h"
#include "games/code/coach/dealer.h"
#include "games/code/coach/search/strategy.h"
#include "games/code/play/code_play.h"
#include "games/code/words/steps.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>

namespace {

using namespace parlor;
using namespace parlor::code;

template <class Work>
double secondsFor(Work work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

Settings settingsOf(int length, int symbols, bool repeats = true) {
    return {length, {0, symbols}, Settings().guesses, repeats};
}

void timeTree(const std::string& name, const Settings& settings, std::optional<Heuristic> heuristic,
              int limit = unlimited) {
    Strategy found;
    const double seconds = secondsFor([&] {
        const Space space(settings);
        const Budget budget{.threads = coreCount()};
        found = heuristic ? strategyBy(*heuristic, space, budget) : optimalStrategy(space, limit, budget);
    });
    fmt::print("{}x{} {}: {}, worst {}{}, in {:.3f} s\n", settings.length, settings.range.count, name,
               found.tree.cost(), found.tree.worst(), found.proved ? ", proved" : "", seconds);
}

/// Each game opens with up to two random guesses, and then follows the hints.
void timeHints(const Settings& settings, int games) {
    Random random(1);
    std::vector<double> times;
    int proved = 0;
    for (int round = 0; round < games; ++round) {
        for (Game game(settings, random.next()); game.outcome() == Outcome::Playing;) {
            Advice advice;
            times.push_back(secondsFor([&] {
                advice = analyse(situationOf(game), Knowledge::atFirst(settings), {.threads = coreCount()})
                             .advice.value();
            }));
            proved += advice.best.cost ? 1 : 0;
            game.play(game.guessesMade() < round % 3 ? secretFor(settings, random.next())
                                                     : advice.best.guess);
        }
    }
    std::ranges::sort(times);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print(
        "A hint on {}x{}: median {:.1f} ms, worst {:.1f} ms, of {}, with {} proved best; {} MB so far\n",
        settings.length, settings.range.count, 1000 * times[times.size() / 2], 1000 * times.back(),
        times.size(), proved, usage.ru_maxrss / 1024);
}

/// The whole chain from the given rows to the code, with its words.
void timeSteps(const Settings& wanted, int games) {
    Settings settings = wanted;
    settings.mode = Mode::Deduce;
    std::vector<double> times;
    int steps = 0;
    int onFewRows = 0;
    for (int seed = 0; seed < games; ++seed) {
        const Game game = dealGame(settings, seed);
        const StepWording words({settings.range, Notation::Letters}, game.rows());
        times.push_back(secondsFor([&] {
            for (const ReasoningStep& step :
                 analyse(situationOf(game), Knowledge::atFirst(settings), {}).steps) {
                words.of(step);
                ++steps;
                onFewRows += rowsIn(step.rows()).size() <= 2 ? 1 : 0;
            }
        }));
    }
    std::ranges::sort(times);
    fmt::print("A Deduce hint on {}x{}: median {:.1f} ms, worst {:.1f} ms, of {}; {:.1f}% of {} steps cite "
               "at most two rows\n",
               settings.length, settings.range.count, 1000 * times[times.size() / 2], 1000 * times.back(),
               games, 100.0 * onFewRows / steps, steps);
}

} // namespace

int main() {
    timeSteps(settingsOf(4, 6), 1000);
    timeSteps(settingsOf(6, 10), 100);
    timeHints(settingsOf(4, 6), 1000);
    timeHints(settingsOf(6, 10), 24);
    timeTree("knuth", settingsOf(4, 6), Heuristic::Knuth);
    timeTree("parts", settingsOf(4, 6), Heuristic::Parts);
    timeTree("optimal", settingsOf(4, 6), std::nullopt);
    timeTree("optimal within 5", settingsOf(4, 6), std::nullopt, 5);
    timeTree("optimal", settingsOf(4, 7), std::nullopt);
    timeTree("optimal", settingsOf(5, 5), std::nullopt);
    timeTree("parts", settingsOf(5, 8), Heuristic::Parts);
    timeTree("optimal", settingsOf(4, 8), std::nullopt);
    timeTree("optimal without repeats", settingsOf(4, 10, false), std::nullopt);
}
