#include "games/mines/coach/guessing/lookahead.h"
#include "games/mines/coach/positions.h"
#include "games/mines/words/percent.h"

#include <gmock/gmock.h>

#include <map>
#include <numeric>

namespace parlor::mines {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

double shareWithMine(const std::vector<Layout>& layouts, Cell cell) {
    return static_cast<double>(
               std::ranges::count_if(layouts, [&](const Layout& layout) { return layout[cell] == mine; })) /
           static_cast<double>(layouts.size());
}

double sumOf(const Analysis& analysis) {
    return std::accumulate(analysis.chances.begin(), analysis.chances.end(), 0.0);
}

TEST(MinesChances, EqualBruteForceOnThousandsOfSmallPositions) {
    Random random(1);
    Solver solver;
    for (int round = 0; round < 4000; ++round) {
        const Position position = smallPosition(random);
        const std::vector<Layout> layouts = allLayoutsOf(position);
        const Analysis& analysis = solver.analyze(position);
        ASSERT_TRUE(analysis.exact);
        std::vector<Cell> safe;
        std::vector<Cell> mines;
        forEachCell(position.size(), [&](Cell cell) {
            const double share = shareWithMine(layouts, cell);
            ASSERT_NEAR(analysis.chances[cell], share, 1e-12) << round;
            if (!isNumber(position.sights[cell]) && (share == 0 || share == 1))
                (share == 0 ? safe : mines).push_back(cell);
        });
        ASSERT_EQ(analysis.safe, safe) << round;
        ASSERT_EQ(analysis.mines, mines) << round;
    }
}

TEST(MinesChances, APositionIsRefusedExactlyIfNoLayoutFitsIt) {
    Random random(2);
    Solver solver;
    int impossible = 0;
    for (int round = 0; round < 2000; ++round) {
        Position position = smallPosition(random);
        if (round % 2 == 0)
            position.sights[position.size().cellAt(random.below(position.size().area()))] =
                static_cast<Sight>(random.below(4));
        else
            position.mines = std::max(position.mines + random.below(5) - 2, 0);
        if (allLayoutsOf(position).empty()) {
            ++impossible;
            ASSERT_THROW(solver.analyze(position), Impossible) << round;
        } else {
            ASSERT_NO_THROW(solver.analyze(position)) << round;
        }
    }
    EXPECT_GT(impossible, 300);
}

TEST(MinesChances, FlagsCountAsCovered) {
    EXPECT_EQ(Analysis(Solver().analyze(drawn(2, {"1FH", "HHF", "HHH"}))).chances,
              Solver().analyze(drawn(2, {"1HH", "HHH", "HHH"})).chances);
}

TEST(MinesChances, TheMineCountCanSettleWhatTheNumbersCannot) {
    EXPECT_THAT(Solver().analyze(drawn(1, {"1HH", "HHH"})).safe, ElementsAre(Cell{2, 0}, Cell{2, 1}));
    EXPECT_THAT(Solver().analyze(drawn(2, {"1HH", "HHH"})).safe, IsEmpty());
}

TEST(MinesChances, ATinyChanceIsNotCalledCertain) {
    // The two 4s need four mines if they share them all, and eight if they share none.
    Position position{Grid<Sight>({200, 200}, Sight::Covered), 6};
    position.sights[{100, 100}] = position.sights[{101, 100}] = static_cast<Sight>(4);
    Solver solver;
    const Analysis& analysis = solver.analyze(position);
    EXPECT_THAT(analysis.safe, IsEmpty());
    EXPECT_THAT(analysis.mines, IsEmpty());
    EXPECT_GT((analysis.chances[{100, 99}]), 0.999);
    EXPECT_EQ(wholePercent(analysis.chances[{100, 99}]), 99);
    EXPECT_EQ(wholePercent(analysis.chances[{0, 0}]), 1);
    EXPECT_EQ(percentText(analysis.chances[{0, 0}]), "under 0.1%");
    EXPECT_EQ(percentText(analysis.chances[{100, 99}]), "over 99.9%");
}

TEST(MinesChances, StayExactOnTheLargestBoardWithThousandsOfRegions) {
    Random random(3);
    const Position position = scattered({{200, 200}, 8250}, 6, random);
    Solver solver;
    const Analysis& analysis = solver.analyze(position);
    EXPECT_TRUE(analysis.exact);
    EXPECT_GT(solver.census().frontier().regionCount(), 500);
    EXPECT_NEAR(sumOf(analysis), 8250, 1e-6);
}

TEST(MinesChances, ATooHardPositionIsEstimatedAndSaysSo) {
    const Layout layout = layMines({{{60, 60}, 900}, FirstClick::Safe, 4, Cell{0, 0}});
    Table table(layout);
    forEachCell(layout.size(), [&](Cell cell) {
        if (cell.x % 2 == 0 && cell.y % 2 == 0)
            table.open(cell);
    });
    Solver solver;
    const Analysis& analysis = solver.analyze(table.position(), 100'000);
    EXPECT_FALSE(analysis.exact);
    EXPECT_NEAR(sumOf(analysis), 900, 9);
    EXPECT_FALSE(analysis.safe.empty());
    for (const Cell cell : analysis.safe)
        EXPECT_NE(layout[cell], mine);
    for (const Cell cell : analysis.mines)
        EXPECT_EQ(layout[cell], mine);
}

TEST(MinesChances, EstimatesComeCloseWhereTheTruthIsKnown) {
    Random random(5);
    double error = 0;
    int estimated = 0;
    for (int round = 0; round < 40; ++round) {
        const Position position = scattered({{14, 12}, 40}, 25, random);
        const Analysis rough = Solver().analyze(position, 0);
        const Analysis truth = Solver().analyze(position);
        if (rough.exact || !truth.exact)
            continue;
        ++estimated;
        forEachCell(position.size(), [&](Cell cell) {
            error += std::abs(rough.chances[cell] - truth.chances[cell]) / position.size().area();
        });
    }
    ASSERT_GT(estimated, 5);
    EXPECT_LT(error / estimated, 0.02);
}

TEST(MinesChances, DrawsEachFittingLayoutAsOften) {
    const Position position = drawn(3, {"H1HHH", "HHH2H"});
    Solver solver;
    solver.analyze(position);
    Random random(6);
    std::map<std::vector<Cell>, int> counts;
    const std::vector<Layout> layouts = allLayoutsOf(position);
    for (std::size_t draw = 0; draw < 1000 * layouts.size(); ++draw)
        ++counts[solver.drawMines(random)];
    EXPECT_EQ(counts.size(), layouts.size());
    for (const Layout& layout : layouts)
        EXPECT_NEAR(counts[minesOf(layout)], 1000, 130);
}

TEST(MinesChances, LookingAheadGivesWhatCountingAgainGives) {
    Random random(7);
    Solver solver;
    Lookahead lookahead;
    int compared = 0;
    int safeCells = 0;
    for (int round = 0; round < 600; ++round) {
        const Position position = scattered({{8, 6}, 6 + random.below(10)}, 15 + random.below(40), random);
        solver.analyze(position);
        const Knowledge& knowledge = solver.knowledge();
        const Cell cell = position.size().cellAt(random.below(position.size().area()));
        const Spot spot = knowledge.spotOf(cell);
        if (!knowledge.unknown(spot) && knowledge.fact(spot) != Fact::Safe)
            continue;
        safeCells += knowledge.unknown(spot) ? 0 : 1;
        lookahead.begin(knowledge, solver.census());
        lookahead.open(spot);
        for (int shown = 0; shown <= knowledge.unknownAround(spot); ++shown) {
            Position next = position;
            next.sights[cell] = static_cast<Sight>(shown - knowledge.need(spot));
            Solver again;
            if (lookahead.likelihood(shown) == 0) {
                ASSERT_THROW(again.analyze(next), Impossible);
                continue;
            }
            const Analysis& truth = again.analyze(next);
            ASSERT_NEAR(std::log2(lookahead.likelihood(shown)),
                        again.census().log2Layouts() - solver.census().log2Layouts(), 1e-9);
            lookahead.show(shown);
            ++compared;
            forEachCell(position.size(), [&](Cell each) {
                if (knowledge.unknown(knowledge.spotOf(each))) {
                    ASSERT_NEAR(lookahead.chance(knowledge.spotOf(each)), truth.chances[each], 1e-9) << round;
                }
            });
        }
    }
    EXPECT_GT(compared, 500);
    EXPECT_GT(safeCells, 30);
}

} // namespace
} // namespace parlor::mines
