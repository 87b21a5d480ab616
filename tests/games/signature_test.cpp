#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/rules/deal.h"
#include "games/code/coach/advice.h"
#include "games/mines/coach/no_guess.h"
#include "games/mines/coach/player.h"

#include <gmock/gmock.h>

// Each solver's exact result on a fixed workload, which is the same on every system. A change that is meant
// only to move code or to save time must leave these alone. One that makes a solver stronger updates them.
namespace parlor {
namespace {

Budget allCores() {
    return {.threads = coreCount()};
}

TEST(SolverSignature, Minesweeper) {
    using namespace mines;
    const Board expert = boardOf(Level::Expert);
    EXPECT_EQ(playMany({expert, FirstClick::Safe, 1}, 400, allCores()).wins, 161);
    EXPECT_EQ(playMany({expert, FirstClick::Opening, 1}, 400, allCores()).wins, 221);
    EXPECT_EQ(
        idOf(findNoGuessDeal({expert, FirstClick::Opening, 1, Cell{3, 3}, true}, allCores()).value()).text(),
        "mines25y51ydwv90r827");
}

TEST(SolverSignature, BubbleBreaker) {
    using namespace bubbles;
    const Board board = fillBoard({{}, 1});
    EXPECT_EQ(parLine(board, Scoring::Classic, allCores()).score, 1000);
    EXPECT_EQ(parLine(board, Scoring::SameGame, allCores()).score, 1616);
}

TEST(SolverSignature, CodeMaster) {
    using namespace code;
    const auto bestAfter = [](const Settings& settings, const std::vector<Row>& rows) {
        return Adviser(settings).adviseOn({settings, rows}, allCores()).best;
    };
    EXPECT_EQ(bestAfter({}, {{{0, 0, 1, 1}, {1, 0}}}).guess, (Code{0, 2, 2, 3}));
    EXPECT_EQ(bestAfter({6, {0, 10}}, {{{0, 0, 1, 1, 2, 2}, {1, 1}}, {{3, 3, 4, 4, 5, 5}, {0, 2}}}).guess,
              (Code{0, 4, 1, 3, 6, 7}));
    EXPECT_EQ(bestAfter({}, {}).cost, 5625);
}

} // namespace
} // namespace parlor
