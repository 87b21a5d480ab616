#include "games/mines/coach/daily.h"

#include "games/mines/coach/solver.h"

namespace parlor::mines {
namespace {

bool logicWins(const Deal& deal, Solver& solver) {
    // Far more than an Intermediate board needs, since an estimate would make the deal depend on this solver.
    constexpr std::int64_t edges = 100 * usualEdges;
    Game game(deal);
    for (std::vector<Cell> safe{*deal.first}; !safe.empty();
         safe = solver.analyze(positionOf(game), edges).safe) {
        for (const Cell cell : safe)
            if (!game.refusal({Action::Open, cell}))
                game.play({Action::Open, cell});
        if (game.outcome() == Outcome::Won)
            return true;
    }
    return false;
}

} // namespace

Deal dealOfDay(Day day) {
    Random seeds = seedsOf(day, gameKey);
    Solver solver;
    Deal deal{.board = boardOf(Level::Intermediate),
              .firstClick = FirstClick::Opening,
              .first = Cell{7, 7},
              .noGuess = true};
    do
        deal.seed = seeds.nextSeed();
    while (!logicWins(deal, solver));
    return deal;
}

} // namespace parlor::mines
