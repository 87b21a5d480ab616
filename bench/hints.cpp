// The time of a hint in each game, on a fixed workload. bench/web.js runs it natively and in Chromium.

#include "games/bubbles/coach/guide.h"
#include "games/bubbles/rules/game.h"
#include "games/code/coach/advice.h"
#include "games/mice/coach/prover.h"
#include "games/mice/formats/campaign.h"
#include "games/mines/coach/hint.h"

#include <fmt/core.h>

namespace {

using namespace parlor;

/// `play` follows the hints through some games, and returns how many it took.
void timeHints(std::string_view name, const std::function<int(const Budget&)>& play) {
    const Instant start = monotonicNow();
    const int hints = play({.threads = coreCount()});
    fmt::print("{}: {:.3f} ms\n", name,
               std::chrono::duration<double, std::milli>(monotonicNow() - start).count() / hints);
    std::fflush(stdout);
}

int playMinesweeper(const Budget& /*budget*/) {
    using namespace mines;
    int hints = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        for (Game game({boardOf(Level::Expert), FirstClick::Safe, seed}); game.outcome() == Outcome::Playing;
             ++hints) {
            Solver solver;
            const Position position = positionOf(game);
            game.play(
                {Action::Open, hintFor(position, solver.analyze(position), solver, {FirstClick::Safe}).cell});
        }
    }
    return hints;
}

int playBubbleBreaker(const Budget& budget) {
    using namespace bubbles;
    int hints = 0;
    for (Seed seed = 1; seed <= 2; ++seed) {
        for (Game game({{}, seed}); game.outcome() == Outcome::Playing; ++hints)
            game.play(Guide(Scoring::Classic).adviseOn(game.board(), budget).line.moves.front());
    }
    return hints;
}

int playCodeMaster(const code::Settings& settings, Seed games, const Budget& budget) {
    using namespace code;
    int hints = 0;
    for (Seed seed = 0; seed < games; ++seed) {
        Game game(settings, seed);
        // The best opening is looked up, so each game starts with another.
        for (game.play(secretFor(settings, seed + games)); game.outcome() == Outcome::Playing; ++hints)
            game.play(Adviser(settings).adviseOn(situationOf(game), budget).best.guess);
    }
    return hints;
}

int playTheBlindMice(const Budget& budget) {
    using namespace mice;
    for (int number = 1; number <= builtInCount(); ++number)
        prove(Simulation(builtInLevel(number)), Damage::Allowed, budget);
    return builtInCount();
}

} // namespace

int main() {
    timeHints("Minesweeper, Expert", playMinesweeper);
    timeHints("Bubble Breaker", playBubbleBreaker);
    timeHints("Code Master, 4x6", [](const Budget& budget) { return playCodeMaster({}, 300, budget); });
    timeHints("Code Master, 6x10", [](const Budget& budget) {
        return playCodeMaster({6, {0, 10}}, 4, budget);
    });
    timeHints("The Blind Mice", playTheBlindMice);
}
