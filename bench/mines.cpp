// Minesweeper's coach: no-guess boards beside those of sgt-mines, hints, drills, the fewest clicks and
// imports.
//   parlor-bench-mines PATH-OF-SGT-MINES [TABLE-OF-FEWEST-CLICKS]

#include "games/mines/coach/drills.h"
#include "games/mines/coach/hint.h"
#include "games/mines/coach/no_guess.h"
#include "games/mines/coach/player.h"
#include "games/mines/formats/board_link.h"
#include "games/mines/formats/writers.h"
#include "games/mines/play/kind.h"
#include "games/mines/words/hints.h"
#include "store/import.h"
#include "support/files.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <cstdlib>
#include <fstream>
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

void timeNoGuess(const char* what, Board board, int count, std::optional<Method> logic = {}) {
    Random random(1);
    std::vector<double> times;
    for (int dealt = 0; dealt < count; ++dealt) {
        const Deal wish{board,
                        FirstClick::Opening,
                        random.nextSeed(),
                        board.size.cellAt(random.below(board.size.area())),
                        true,
                        {},
                        {},
                        {},
                        logic};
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

void timeDrills() {
    std::vector<double> times;
    for (Seed seed = 0; seed < 100 * skillCount; ++seed)
        times.push_back(millisecondsFor([&] { drillFor(static_cast<Skill>(seed % skillCount), seed); }));
    report("A drill's position", times);
}

long peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

void timeFewestClicks() {
    std::vector<double> times;
    int proved = 0;
    for (Seed seed = 0; seed < 1000; ++seed) {
        const Game game({boardOf(Level::Expert), FirstClick::Safe, seed, Cell{0, 0}});
        times.push_back(millisecondsFor([&] { proved += fewestClicks(game).optimal ? 1 : 0; }));
    }
    report("The fewest clicks of an Expert board", times);
    fmt::print("  proved: {}; peak memory so far: {} MB\n", proved, peakMegabytes());
}

/// The table has a line of headings, and then each board's link, fewest clicks and 3BV.
void timeSampleBoards(const char* path) {
    std::ifstream table(path);
    std::string link;
    std::getline(table, link);
    std::vector<double> times;
    int equal = 0;
    int furthest = 0;
    for (int clicks = 0, bbbv = 0; table >> link >> clicks >> bbbv;) {
        const Game game(ziniLinkIn({path, link}).value());
        ClickLine line;
        times.push_back(millisecondsFor([&] { line = fewestClicks(game); }));
        equal += line.optimal && line.clicks() == clicks ? 1 : 0;
        furthest = std::max(furthest, fewestClicks(game, {.deadline = deadlineIn(1)}).clicks() - clicks);
    }
    report("The fewest clicks of a sample board", times);
    fmt::print("  proved equal to their values: {}; most clicks over after 1 s: {}\n", equal, furthest);
}

/// A win in 80 s, by a pointer that moves every hundredth of a second.
std::string expertReplay(Seed seed) {
    const Game game({boardOf(Level::Expert), FirstClick::Safe, seed, Cell{0, 0}});
    const std::vector<Game::Move> moves = fewestClicks(game, {.deadline = Instant()}).moves;
    Video video{layMines(game.deal())};
    const auto glide = 8000 / std::ssize(moves);
    MouseEvent pointer;
    for (const auto [action, cell] : moves) {
        for (auto left = glide; left > 0; --left) {
            pointer.x += static_cast<int>((cell.x * usualCellSize + 8 - pointer.x) / left);
            pointer.y += static_cast<int>((cell.y * usualCellSize + 8 - pointer.y) / left);
            pointer.at += Milliseconds(10);
            video.events.push_back(pointer);
        }
        const int press = static_cast<int>(Input::LeftPress) + 2 * static_cast<int>(action);
        for (const int input : {press, press + 1})
            video.events.push_back({pointer.at, static_cast<Input>(input), pointer.x, pointer.y});
    }
    video.statedTime = pointer.at;
    return written::avf(video);
}

void timeImport() {
    constexpr Seed replays = 1000;
    const test::TempFolder folder;
    const test::TempFolder data;
    for (Seed seed = 0; seed < replays; ++seed)
        folder.write(fmt::format("{}.avf", seed), expertReplay(seed));
    store::Store store(data.path());
    for (const char* round : {"Importing 1,000 Expert replays", "The same again"}) {
        store::ImportResult result;
        const double time = millisecondsFor([&] {
            result = store::importReplays(store, {folder.path().string()}, std::array{kind()},
                                          {.threads = coreCount()});
        });
        fmt::print("{}: {:.0f} ms. {}\n", round, time, store::importedText(result));
    }
}

} // namespace

int main(int count, char** words) {
    timeFewestClicks();
    if (count > 2)
        timeSampleBoards(words[2]);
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
    for (const Method logic : allMethods)
        timeNoGuess(fmt::format("An Expert board of the grade {}", keyOf(logic)).c_str(),
                    boardOf(Level::Expert), boards, logic);
    timeNoGuess("A no-guess 30x16 board with 150 mines", {{30, 16}, 150}, 20);
    timeNoGuess("A no-guess 200x200 board with 8,250 mines", {{200, 200}, 8250}, 10);
    timeExpertHints();
    timeLargeHints();
    timeDrills();
    timeImport();
}
