#include "games/mines/coach/positions.h"

#include <gmock/gmock.h>

#include <map>

namespace parlor::mines {
namespace {

/// Perfect play with no shortcut: every cell, in every order.
class Exhaustive {
public:
    explicit Exhaustive(const Position& position) : layouts_(allLayoutsOf(position)) {
        for (std::size_t index = 0; index < layouts_.size(); ++index)
            all_.push_back(index);
    }
    int count() const { return static_cast<int>(all_.size()); }
    int wins() { return wins(all_); }
    int winsAfter(Cell cell) { return winsAfter(all_, cell); }

private:
    using Set = std::vector<std::size_t>;

    int winsAfter(const Set& set, Cell cell) {
        std::map<int, Set> parts;
        for (const std::size_t index : set)
            if (layouts_[index][cell] != mine)
                parts[layouts_[index][cell]].push_back(index);
        int sum = 0;
        for (const auto& [number, part] : parts)
            sum += part.size() == set.size() ? 0 : wins(part);
        return sum;
    }

    int wins(const Set& set) {
        if (const auto known = known_.find(set); known != known_.end())
            return known->second;
        int best = 1;
        forEachCell(layouts_[0].size(), [&](Cell cell) { best = std::max(best, winsAfter(set, cell)); });
        return known_[set] = best;
    }

    std::vector<Layout> layouts_;
    Set all_;
    std::map<Set, int> known_;
};

TEST(MinesGuessing, EveryExactMotiveWinsAsManyLayoutsAsExhaustiveSearch) {
    Random random(1);
    Solver solver;
    std::map<Motive, int> seen;
    for (int round = 0; round < 30'000; ++round) {
        const Size size{3 + random.below(4), 2 + random.below(4)};
        const Position position = scattered({size, size.area() / 3}, 55 + random.below(40), random);
        if (!solver.analyze(position).safe.empty() || !solver.anyUncertain() ||
            solver.census().log2Layouts() > 5.5 || std::ranges::none_of(position.sights, isNumber))
            continue;
        const Advice advice = solver.advise();
        if (++seen[advice.motive] > 150)
            continue;
        Exhaustive truth(position);
        ASSERT_EQ(truth.winsAfter(advice.cell), truth.wins()) << round;
        if (advice.motive != Motive::Endgame)
            continue;
        ASSERT_DOUBLE_EQ(advice.winChance, 1.0 * truth.wins() / truth.count());
        forEachCell(size, [&](Cell cell) {
            if (solver.knowledge().unknown(solver.knowledge().spotOf(cell))) {
                ASSERT_DOUBLE_EQ(solver.compare(cell).worth, 1.0 * truth.winsAfter(cell) / truth.wins())
                    << round;
            }
        });
    }
    for (const Motive motive : {Motive::CoinFlip, Motive::FreeGuess, Motive::Sealed, Motive::Endgame})
        EXPECT_GT(seen[motive], 10) << static_cast<int>(motive);
}

TEST(MinesGuessing, StartsInACornerUnlessAZeroIsCertain) {
    EXPECT_EQ(firstMoveOn({30, 16}, FirstClick::Safe), (Cell{0, 0}));
    EXPECT_EQ(firstMoveOn({30, 16}, FirstClick::Opening), (Cell{3, 3}));
    EXPECT_EQ(firstMoveOn({2, 2}, FirstClick::Opening), (Cell{1, 1}));
}

TEST(MinesGuessing, TheBenchmarksPlayerWinsTheSameGamesAsOneThatAsksAtEveryMove) {
    Solver solver;
    int wins = 0;
    for (Seed seed = 0; seed < 60; ++seed) {
        const Deal deal{boardOf(Level::Expert), FirstClick::Safe, seed, Cell{0, 0}};
        Game game(deal);
        while (game.outcome() == Outcome::Playing) {
            const std::vector<Cell> safe = solver.analyze(positionOf(game)).safe;
            for (const Cell cell : safe.empty() ? std::vector{solver.advise().cell} : safe)
                if (!game.refusal({Action::Open, cell}))
                    game.play({Action::Open, cell});
            ASSERT_TRUE(safe.empty() || game.outcome() != Outcome::Lost);
        }
        Census room;
        EXPECT_EQ(solverWins(deal, solver, room), game.outcome() == Outcome::Won) << seed;
        wins += game.outcome() == Outcome::Won ? 1 : 0;
    }
    EXPECT_GT(wins, 10);
}

TEST(MinesGuessing, TheNetworkBeatsTakingTheSafestCell) {
    Solver solver(Network::builtIn(), {.secondLooks = 0});
    double gain = 0;
    constexpr int games = 2500;
    for (Seed seed = 0; seed < games; ++seed) {
        const Deal deal{{{12, 12}, 30}, FirstClick::Safe, seed, Cell{0, 0}};
        Table table(layMines(deal));
        Knowledge knowledge(deal.board.size, deal.board.mines);
        Census census;
        for (Cell cell = *deal.first; openAndDeduce(table, knowledge, census, cell) && !table.cleared();)
            cell = knowledge.cellOf(safestOf(knowledge, [&](Spot spot) { return census.chance(spot); }));
        Census room;
        gain += (solverWins(deal, solver, room) ? 1 : 0) - (table.cleared() ? 1 : 0);
    }
    EXPECT_GT(gain / games, 0.01);
}

TEST(MinesGuessing, SearchingCloseCallsWinsMoreLayoutsThanTheNetworkAlone) {
    Solver perfect;
    Solver searching(Network::builtIn(), {.mostLayouts = 1});
    Solver glancing(Network::builtIn(), {.mostLayouts = 1, .secondLooks = 0});
    Random random(2);
    const auto lossOf = [&](Solver& solver, const Position& position) {
        solver.analyze(position);
        return 1 - perfect.compare(solver.advise().cell).worth;
    };
    double searchingLoss = 0;
    double glancingLoss = 0;
    for (int found = 0; found < 150;) {
        const Position position = scattered({{6, 5}, 8}, 30 + random.below(40), random);
        if (!perfect.analyze(position).safe.empty() || !perfect.anyUncertain() ||
            std::abs(perfect.census().log2Layouts() - 7.5) > 1.5 ||
            perfect.advise().motive != Motive::Endgame)
            continue;
        ++found;
        searchingLoss += lossOf(searching, position);
        glancingLoss += lossOf(glancing, position);
    }
    EXPECT_LT(searchingLoss, 0.8 * glancingLoss);
}

TEST(MinesGuessing, APlyGoesOnAtASafeCellExactlyIfOneCanShowSeveralNumbers) {
    Random random(3);
    Solver solver;
    Ply ply;
    std::array<int, 2> seen{};
    for (int round = 0; round < 1500; ++round) {
        Position position = scattered({{5, 4}, 6}, 40 + random.below(30), random);
        const Cell cell = position.size().cellAt(random.below(position.size().area()));
        if (!solver.analyze(position).safe.empty() ||
            !solver.knowledge().unknown(solver.knowledge().spotOf(cell)))
            continue;
        const int number = layoutOf(position.size(), solver.drawMines(random))[cell];
        const Spot spot = solver.knowledge().spotOf(cell);
        if (number == mine || !ply.follow(solver.knowledge(), spot, number + solver.knowledge().need(spot)))
            continue;
        position.sights[cell] = static_cast<Sight>(number);
        const std::vector<Layout> layouts = allLayoutsOf(position);
        const auto tells = [&](Cell safe) {
            return std::ranges::any_of(
                layouts, [&](const Layout& layout) { return layout[safe] != layouts[0][safe]; });
        };
        const bool goesOn = std::ranges::any_of(solver.analyze(position).safe, tells);
        ASSERT_EQ(ply.tellingCell().has_value(), goesOn) << round;
        ASSERT_TRUE(!goesOn || tells(ply.knowledge().cellOf(*ply.tellingCell()))) << round;
        ++seen.at(goesOn ? 1 : 0);
    }
    EXPECT_THAT(seen, testing::Each(testing::Gt(20)));
}

TEST(MinesGuessing, ATurnedOrMirroredPositionHasTheSamePatches) {
    const auto patchesOf = [](Size size, Cell corner, Cell guess) {
        Knowledge knowledge(size, 20);
        knowledge.learnNumber(knowledge.spotOf(corner), 1);
        Census census;
        census.take(knowledge);
        Lookahead lookahead;
        lookahead.begin(knowledge, census);
        lookahead.open(knowledge.spotOf(guess));
        lookahead.show(0);
        return PatchCutter(knowledge).cut(lookahead);
    };
    // The zero has five safe neighbours, and the corner three that are uncertain.
    const std::vector<Patch> patches = patchesOf({12, 10}, {0, 0}, {3, 0});
    EXPECT_EQ(patches.size(), 8);
    EXPECT_EQ(std::ranges::count(patches, 0, Network::layerFor), 5);
    EXPECT_THAT(patchesOf({12, 10}, {11, 9}, {8, 9}), testing::UnorderedElementsAreArray(patches));
    EXPECT_THAT(patchesOf({10, 12}, {9, 0}, {9, 3}), testing::UnorderedElementsAreArray(patches));
}

TEST(MinesGuessing, ATallyDoesNotDependOnTheThreads) {
    const Deal deal{boardOf(Level::Intermediate), FirstClick::Safe, 9};
    const Tally alone = playMany(deal, 200, {.threads = 1});
    EXPECT_EQ(alone.games, 200);
    EXPECT_EQ(playMany(deal, 200, {.threads = 3}).wins, alone.wins);
    EXPECT_NEAR((Tally{250'000, 103'000}).interval().first, 0.41007, 1e-5);
}

TEST(MinesGuessing, PlaysBoardsOfAnyShapeAndDensityToTheirEnd) {
    for (const Board board :
         {Board{{2, 2}, 3}, {{2, 200}, 60}, {{9, 9}, 60}, {{60, 60}, 760}, {{200, 200}, 1}})
        EXPECT_EQ(playMany({board, FirstClick::Opening, 1}, 8, {}).games, 8);
    EXPECT_EQ(playMany({{{2, 2}, 3}}, 5, {}).wins, 5);
}

} // namespace
} // namespace parlor::mines
