// Minesweeper's coach: no-guess boards beside those of sgt-mines, and the time for a hint.
//   parlor-bench-mines PATH-OF-SGT-MINES

#include "games/mines/coach/hint.h"
#include "games/mines/coach/no_guess.h"
#include "games/mines/coach/player.h"
#include "games/mines/words/hints.h"

#include <fmt/core.h>

#include <cstdlib>
#include <numeric>

namespace {

using namespace parlor;
using namespace parlor::mines;

template <class Work>
double millisecondsFor(Work work) {
    const Instant start = monotonicNow();
    work();
    return std::chrono::duration<double, std::milli>(monotonicNow() - start).count();
}

void report(const char* what, std::vector<double> times) {
    if (times.empty())
        return;
    std::ranges::sort(times);
    fmt::print("{}: mean {:.2f} ms, median {:.2f}, p99 {:.2f}, worst {:.1f}, of {}\n", what,
               std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size()),
               times[times.size() / 2], times[times.size() * 99 / 100], times.back(), times.size());
}

void timeNoGuess(const char* what, Board board, int count) {
    Random random(1);
    std::vector<double> times;
    for (int dealt = 0; dealt < count; ++dealt) {
        const Deal wish{board, FirstClick::Opening, random.nextSeed(),
                        board.size.cellAt(random.below(board.size.area()))};
        times.push_back(millisecondsFor([&] { findNoGuessDeal(wish, {}); }));
    }
    report(what, times);
}

/// From a position to the hint's sentences, with nothing kept from the last one.
Hint timeHint(const Position& position, std::vector<double>& times) {
    Hint hint;
    times.push_back(millisecondsFor([&] {
        Solver solver;
        hint = hintFor(position, solver.analyze(position), solver, {FirstClick::Safe});
        hintSteps(hint, Medium::Window);
    }));
    return hint;
}

void timeExpertHints() {
    std::vector<double> times;
    std::vector<double> guessTimes;
    for (Seed seed = 0; seed < 1000; ++seed) {
        Game game({boardOf(Level::Expert), FirstClick::Safe, seed});
        while (game.outcome() == Outcome::Playing) {
            const Hint hint = timeHint(positionOf(game), times);
            if (hint.kind == Hint::Kind::Guess)
                guessTimes.push_back(times.back());
            game.play({Action::Open, hint.cell});
        }
    }
    report("A hint on Expert", times);
    report("  where it is a guess", guessTimes);
}

/// A lucky player opens safe cells, some of them proved and some not, which leaves long and ragged frontiers.
void timeLargeHints() {
    constexpr Board board{{200, 200}, 8250};
    std::vector<double> times;
    for (Seed seed = 0; seed < 3; ++seed) {
        Random random(seed);
        Game game({board, FirstClick::Opening, seed});
        game.play({Action::Open, {100, 100}});
        Solver solver;
        while (game.outcome() == Outcome::Playing) {
            timeHint(positionOf(game), times);
            std::vector<Cell> cells = solver.analyze(positionOf(game)).safe;
            const bool stuck = cells.empty();
            for (int lucky = 0; lucky < (stuck ? 2000 : 3); ++lucky)
                cells.push_back(board.size.cellAt(random.below(board.size.area())));
            for (const Cell cell : cells)
                if (game.layout()[cell] != mine && !game.refusal({Action::Open, cell}))
                    game.play({Action::Open, cell});
        }
    }
    report("A hint on 200x200 with 8,250 mines", times);
}

} // namespace

int main(int count, char** words) {
    constexpr int boards = 2000;
    timeNoGuess("A no-guess Expert board", boardOf(Level::Expert), boards);
    if (count > 1) {
        const std::string command = fmt::format("'{}' --generate {} 30x16n99 >/dev/null", words[1], boards);
        int status = 0;
        const double time = millisecondsFor([&] { status = std::system(command.c_str()); });
        if (status != 0)
            return 1;
        fmt::print("  by sgt-mines: mean {:.2f} ms\n", time / boards);
    }
    timeNoGuess("A no-guess 30x16 board with 150 mines", {{30, 16}, 150}, 20);
    timeNoGuess("A no-guess 200x200 board with 8,250 mines", {{200, 200}, 8250}, 10);
    timeExpertHints();
    timeLargeHints();
}
