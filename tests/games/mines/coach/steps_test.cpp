#include "games/mines/coach/grading.h"
#include "games/mines/coach/no_guess.h"
#include "games/mines/coach/plain_logic.h"
#include "games/mines/coach/positions.h"
#include "games/mines/words/hints.h"
#include "games/mines/words/reasons.h"

#include <gmock/gmock.h>

namespace parlor::mines {
namespace {

using plain::Bound;
using plain::fits;
using plain::Known;
using plain::with;

Bound boundOf(const Group& group) {
    return {group.cells, group.bound == Group::Bound::AtMost ? 0 : group.mines,
            group.bound == Group::Bound::AtLeast ? 8 : group.mines};
}

/// Checks each step of a deduction against what that step cites, and nothing else.
class StepChecker {
public:
    StepChecker(const Position& position, const Deduction& deduction) : position_(position) {
        for (const Cell cell : deduction.givenMines)
            known_[cell] = true;
        for (const Inference& step : deduction.steps)
            check(step);
        EXPECT_TRUE(known_.contains(deduction.cell));
    }

    const Known& known() const { return known_; }

private:
    /// What is settled among the bounds' cells, or all of it for a step that counts.
    Known knownFor(const std::vector<Bound>& bounds, const Inference& step) const {
        Known near;
        for (const Bound& bound : bounds)
            for (const Cell cell : bound.cells)
                if (known_.contains(cell))
                    near[cell] = known_.at(cell);
        return step.minesLeft ? known_ : near;
    }

    static void expectFollows(const Group& group, std::vector<Bound> premises, const Known& known) {
        const Bound claimed = boundOf(group);
        premises.push_back({claimed.cells, 0, claimed.least - 1});
        EXPECT_FALSE(fits(premises, known)) << "too few";
        premises.back() = {claimed.cells, claimed.most + 1, 9};
        EXPECT_FALSE(fits(premises, known)) << "too many";
    }

    /// A step on groups may use its other numbers only through those groups.
    std::vector<Bound> premisesOf(const Inference& step) const {
        std::vector<Bound> numbers;
        for (const auto& [cell, value, need] : step.numbers) {
            numbers.push_back(plain::boundOf(position_, cell));
            EXPECT_EQ(value, numbers.back().most);
            EXPECT_GE(need, value - std::ranges::count(knownFor({numbers.back()}, {}), true,
                                                       &Known::value_type::second));
        }
        const bool byGroups = step.rule == Rule::Groups || step.rule == Rule::Count;
        const bool fillsSources = !step.mines.empty() && !step.safe.empty();
        std::vector<Bound> premises = numbers;
        premises.resize(byGroups && !fillsSources ? static_cast<std::size_t>(step.rule == Rule::Groups)
                                                  : numbers.size());
        for (const Group& group : step.groups) {
            std::vector<Bound> source =
                byGroups ? std::vector{plain::boundOf(position_, group.number)} : numbers;
            if (group.fromEarlierStep)
                source = yielded_.at(group.number);
            if (!step.supposing)
                expectFollows(group, source, knownFor(source, {}));
            premises.push_back(boundOf(group));
        }
        if (!byGroups)
            premises.resize(numbers.size());
        return premises;
    }

    void checkCase(const Inference& step, const std::vector<Bound>& premises) {
        const Case& shown = step.supposing.value();
        Known supposed = knownFor(premises, step);
        for (const auto& [cell, isMine] : shown.supposed)
            supposed[cell] = isMine;
        EXPECT_FALSE(fits(premises, supposed, step.minesLeft ? &position_ : nullptr));
        for (const bool isMine : {true, false})
            for (const Cell cell : isMine ? shown.forcedMines : shown.forcedSafe)
                supposed[cell] = isMine;
        for (const Group& group : step.groups)
            expectFollows(group, {plain::boundOf(position_, group.number)}, supposed);
        if (shown.broken) {
            EXPECT_FALSE(fits({plain::boundOf(position_, *shown.broken)}, supposed));
        }
        // The cases come from splitting in two, so they cover all that there is if their shares add up.
        covered_ = (shown.place == 1 ? 0 : covered_) + 1.0 / (1 << (shown.supposed.size() - 1));
        EXPECT_EQ(covered_ == 1, shown.place == shown.outOf);
        const auto [cell, isMine] = shown.supposed.front();
        EXPECT_EQ(isMine ? step.safe : step.mines, covered_ == 1 ? std::vector{cell} : std::vector<Cell>());
    }

    void check(const Inference& step) {
        const std::vector<Bound> premises = premisesOf(step);
        const Known known = knownFor(premises, step);
        if (step.minesLeft) {
            EXPECT_EQ(*step.minesLeft,
                      position_.mines - std::ranges::count(known_, true, &Known::value_type::second));
        }
        if (step.supposing)
            checkCase(step, premises);
        if (step.yields) {
            expectFollows(*step.yields, premises, known);
            yielded_[step.yields->number].push_back(boundOf(*step.yields));
        }
        for (const bool isMine : {true, false}) {
            for (const Cell cell : isMine ? step.mines : step.safe) {
                EXPECT_TRUE(step.supposing || !fits(premises, with(known, cell, !isMine),
                                                    step.minesLeft ? &position_ : nullptr));
                known_[cell] = isMine;
            }
        }
    }

    const Position& position_;
    Known known_;
    std::map<Cell, std::vector<Bound>> yielded_;
    double covered_ = 0;
};

/// Plays a no-guess game by its hints, flagging the mines that they show or not.
void followHints(const Deal& deal, bool flagging, std::map<Rule, int>& rules) {
    Game game(deal);
    Solver solver;
    std::vector<Cell> safe{deal.first.value()};
    for (game.play({Action::Open, safe[0]}); game.outcome() == Outcome::Playing;) {
        const Position position = positionOf(game);
        const Hint hint = hintFor(position, solver.analyze(position), solver, {}, safe[0]);
        ASSERT_EQ(hint.kind, Hint::Kind::SafeCell);
        const StepChecker checker(position, hint.deduction.value());
        ASSERT_FALSE(testing::Test::HasFailure()) << idOf(deal).text() << ' ' << explanationOf(hint);
        for (const Inference& step : hint.deduction.value().steps) {
            ++rules[step.rule];
            for (const Cell cell : step.mines)
                if (flagging && game.sight(cell) != Sight::Flag)
                    game.play({Action::Flag, cell});
        }
        for (const Cell cell : safe = hint.deduction.value().steps.back().safe)
            if (!game.refusal({Action::Open, cell}))
                game.play({Action::Open, cell});
    }
    EXPECT_EQ(game.outcome(), Outcome::Won);
}

class MinesSteps : public testing::TestWithParam<Seed> {};

TEST_P(MinesSteps, EachFollowsFromWhatItCitesInAQuarterOfAThousandNoGuessExpertGames) {
    std::map<Rule, int> rules;
    for (Seed seed = GetParam(); seed < 1000; seed += 4)
        followHints(
            findNoGuessDeal({boardOf(Level::Expert), FirstClick::Opening, seed, Cell{3, 3}}, {}).value(),
            seed % 8 < 4, rules);
    for (int rule = 0; rule <= static_cast<int>(Rule::Count); ++rule)
        EXPECT_GT(rules[static_cast<Rule>(rule)], 0) << rule;
    EXPECT_EQ(rules[Rule::EveryWay], 0);
}
INSTANTIATE_TEST_SUITE_P(Seeds, MinesSteps, testing::Range(Seed{0}, Seed{4}));

TEST(MinesMethods, AHintTakesTheLeastMethodThatProvesASafeCell) {
    Random random(1);
    Solver solver;
    std::map<Method, int> methods;
    for (int round = 0; round < 1500; ++round) {
        const Position position = scattered({{6, 5}, 8 + random.below(5)}, 30 + random.below(30), random);
        const Hint hint = hintFor(position, solver.analyze(position), solver, {});
        Known mines;
        const auto easiest = plain::easiestSafe(position, mines);
        ASSERT_EQ(hint.deduction.has_value(), easiest.has_value()) << round;
        if (!hint.deduction || !easiest)
            continue;
        const StepChecker checker(position, *hint.deduction);
        ASSERT_EQ(hint.deduction->method, easiest->first) << round << ' ' << explanationOf(hint);
        ++methods[easiest->first];
    }
    for (const Method method : allMethods)
        EXPECT_GT(methods[method], 5) << keyOf(method);
}

TEST(MinesMethods, AnyCertainCellCanBeExplainedWithCasesWhereNothingElseWillDo) {
    Random random(2);
    Solver solver;
    int withSeveralCases = 0;
    for (int round = 0; round < 1500; ++round) {
        const Position position = scattered({{7, 6}, 14 + random.below(5)}, 35 + random.below(20), random);
        const Analysis& analysis = solver.analyze(position);
        for (const bool isMine : {true, false}) {
            for (const Cell cell : isMine ? analysis.mines : analysis.safe) {
                const Deduction deduction = easiestDeduction(position, std::array{cell});
                ASSERT_EQ(StepChecker(position, deduction).known().at(cell), isMine);
                for (const Medium medium : {Medium::Window, Medium::Text})
                    ASSERT_THAT(reasonTexts(deduction, deduction.steps, medium),
                                testing::Each(testing::EndsWith(".")));
                withSeveralCases += deduction.steps.back().supposing.value_or(Case()).outOf > 1 ? 1 : 0;
            }
        }
        ASSERT_FALSE(HasFailure()) << round;
    }
    EXPECT_GT(withSeveralCases, 5);
}

std::optional<Method> plainGradeOf(const Deal& deal) {
    Game game(deal);
    Known mines;
    Method hardest = Method::Single;
    for (game.play({Action::Open, deal.first.value()}); game.outcome() == Outcome::Playing;) {
        const auto easiest = plain::easiestSafe(positionOf(game), mines);
        if (!easiest)
            return std::nullopt;
        hardest = std::max(hardest, easiest->first);
        for (const Cell cell : easiest->second)
            if (!game.refusal({Action::Open, cell}))
                game.play({Action::Open, cell});
    }
    return hardest;
}

TEST(MinesGrades, APlainCheckerConfirmsEachOnEachLevel) {
    Random random(3);
    for (const auto& [level, boards] :
         {std::pair{Level::Beginner, 40}, {Level::Intermediate, 10}, {Level::Expert, 3}}) {
        for (int round = 0; round < boards * std::ssize(allMethods); ++round) {
            const Board board = boardOf(level);
            const Deal deal =
                findNoGuessDeal({.board = board,
                                 .firstClick = round % 3 == 0 ? FirstClick::Safe : FirstClick::Opening,
                                 .seed = random.nextSeed(),
                                 .first = board.size.cellAt(random.below(board.size.area())),
                                 .logic = allMethods.at(round % allMethods.size())},
                                {})
                    .value();
            ASSERT_EQ(dealOf(GameId::parse(idOf(deal).text())), deal);
            ASSERT_EQ(plainGradeOf(deal), allMethods.at(round % allMethods.size())) << idOf(deal).text();
        }
    }
}

TEST(MinesGrades, APlainBoardIsGradedAsThePlainCheckerGradesIt) {
    for (Seed seed = 0; seed < 200; ++seed) {
        const Deal deal{{{8, 8}, 12}, FirstClick::Opening, seed, Cell{3, 3}};
        ASSERT_EQ(logicOf(deal), plainGradeOf(deal)) << seed;
    }
}

TEST(MinesGrades, OneThatASmallBoardCannotHaveIsRefusedAtOnce) {
    const Deal wanted{.board = {{4, 4}, 1}, .first = Cell{0, 0}, .logic = Method::Chain};
    EXPECT_EQ(findNoGuessDeal(wanted, {}), std::nullopt);
    EXPECT_THAT(noFairBoardText(wanted), testing::HasSubstr("Try another grade"));
}

} // namespace
} // namespace parlor::mines
