#include "games/mines/coach/positions.h"
#include "games/mines/words/hints.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace parlor::mines {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

Hint hintOn(const Position& position) {
    Solver solver;
    return hintFor(position, solver.analyze(position), solver, {FirstClick::Safe});
}

/// Whether the numbers can all be met with these cells as given. It shares no code with the coach.
bool canBeMet(const Position& position, std::span<const Cell> numbers, const std::map<Cell, bool>& isMine) {
    if (numbers.empty())
        return true;
    std::vector<Cell> open;
    int need = static_cast<int>(position.sights[numbers[0]]);
    forEachNeighbour(position.size(), numbers[0], [&](Cell cell) {
        if (isMine.contains(cell))
            need -= isMine.at(cell) ? 1 : 0;
        else if (!isNumber(position.sights[cell]))
            open.push_back(cell);
    });
    for (unsigned bits = 0; bits < 1U << open.size(); ++bits) {
        if (std::popcount(bits) != need)
            continue;
        std::map<Cell, bool> more = isMine;
        for (std::size_t index = 0; index < open.size(); ++index)
            more[open[index]] = (bits >> index & 1U) != 0;
        if (canBeMet(position, numbers.subspan(1), more))
            return true;
    }
    return false;
}

/// Each step must follow from the numbers that it cites and the steps before it.
void expectSound(const Position& position, const Deduction& deduction) {
    std::map<Cell, bool> known;
    for (const Inference& step : deduction.steps) {
        std::vector<Cell> numbers;
        for (const Inference::Number& number : step.numbers) {
            numbers.push_back(number.cell);
            EXPECT_EQ(number.value, static_cast<int>(position.sights[number.cell]));
        }
        for (const bool isMine : {true, false}) {
            for (const Cell cell : isMine ? step.mines : step.safe) {
                std::map<Cell, bool> otherwise = known;
                otherwise[cell] = !isMine;
                EXPECT_FALSE(canBeMet(position, numbers, otherwise));
                known[cell] = isMine;
            }
        }
    }
    EXPECT_TRUE(known.contains(deduction.cell) && !known.at(deduction.cell));
    EXPECT_FALSE(canBeMet(position, deduction.numbers, {{deduction.cell, true}}));
}

/// The mines that it takes as known must be, and the cited numbers with the count must do the rest.
void expectSoundCount(const Position& position, const Deduction& deduction) {
    std::vector<Cell> numbers;
    std::vector<Cell> free;
    forEachCell(position.size(), [&](Cell cell) {
        if (isNumber(position.sights[cell]))
            numbers.push_back(cell);
        else if (std::ranges::count(deduction.knownMines, cell) == 0)
            free.push_back(cell);
    });
    for (const Cell cell : deduction.knownMines)
        EXPECT_FALSE(canBeMet(position, numbers, {{cell, false}}));
    EXPECT_EQ(deduction.minesLeft, position.mines - std::ssize(deduction.knownMines));
    for (unsigned bits = 0; bits < 1U << free.size(); ++bits) {
        if (std::popcount(bits) != deduction.minesLeft)
            continue;
        std::vector<Cell> mines = deduction.knownMines;
        for (std::size_t index = 0; index < free.size(); ++index)
            if ((bits >> index & 1U) != 0)
                mines.push_back(free[index]);
        const Layout layout = layoutOf(position.size(), mines);
        if (std::ranges::all_of(deduction.numbers, [&](Cell cell) {
                return layout[cell] == static_cast<int>(position.sights[cell]);
            })) {
            for (const Cell cell : deduction.steps.back().safe)
                EXPECT_NE(layout[cell], mine);
        }
    }
}

TEST(MinesHints, TheCitedNumbersSufficeAtEveryMoveOfWholeExpertGames) {
    std::map<Rule, int> rules;
    for (Seed seed = 0; seed < 40; ++seed) {
        Game game({boardOf(Level::Expert), FirstClick::Opening, seed, Cell{3, 3}});
        game.play({Action::Open, {3, 3}});
        while (game.outcome() == Outcome::Playing) {
            const Position position = positionOf(game);
            const Hint hint = hintOn(position);
            if (hint.deduction && hint.deduction->pattern != Pattern::MineCount) {
                expectSound(position, *hint.deduction);
                for (const Inference& step : hint.deduction->steps)
                    ++rules[step.rule];
            }
            ASSERT_FALSE(HasFailure()) << seed << ' ' << explanationOf(hint);
            game.play({Action::Open, hint.cell});
        }
    }
    for (const Rule rule : {Rule::AllMines, Rule::AllSafe, Rule::Subset, Rule::Overlap, Rule::OneTwoOne,
                            Rule::OneTwoTwoOne, Rule::Supposition})
        EXPECT_GT(rules[rule], 0) << static_cast<int>(rule);
}

TEST(MinesHints, NoFewerNumbersProveAnyCellSafe) {
    Random random(1);
    int counts = 0;
    int longer = 0;
    for (int round = 0; round < 2500; ++round) {
        const Position position = scattered({{5, 4}, 4 + random.below(4)}, 45, random);
        const Hint hint = hintOn(position);
        if (!hint.deduction || std::ranges::count_if(position.sights, isNumber) < 5)
            continue;
        const Deduction& deduction = *hint.deduction;
        const bool byCount = deduction.pattern == Pattern::MineCount;
        (byCount ? expectSoundCount : expectSound)(position, deduction);
        counts += byCount ? 1 : 0;
        longer += deduction.numbers.size() > 3 ? 1 : 0;
        if (deduction.pattern == Pattern::OneTwoOne || deduction.pattern == Pattern::OneTwoTwoOne)
            continue;
        std::vector<Cell> numbers;
        forEachCell(position.size(), [&](Cell cell) {
            if (isNumber(position.sights[cell]))
                numbers.push_back(cell);
        });
        const std::vector<Cell> safe = Solver().analyze(position).safe;
        for (unsigned bits = 0; bits < 1U << numbers.size(); ++bits) {
            if (std::popcount(bits) != (byCount ? std::ssize(numbers) : std::ssize(deduction.numbers) - 1))
                continue;
            std::vector<Cell> fewer;
            std::ranges::copy_if(numbers, std::back_inserter(fewer), [&](const Cell& cell) {
                return (bits >> (&cell - numbers.data()) & 1U) != 0;
            });
            for (const Cell cell : safe)
                ASSERT_TRUE(canBeMet(position, fewer, {{cell, true}})) << round;
        }
    }
    EXPECT_GT(counts, 20);
    EXPECT_GT(longer, 5);
}

TEST(MinesHints, NamesTheFourPatternsAndTheCount) {
    const Hint oneOne = hintOn(drawn(3, {"HHHHH", "HHHHH", "11HHH"}));
    EXPECT_EQ(explanationOf(oneOne),
              "The 1-1 pattern. Wherever the 1 at 0,2 gets its mine, it also touches the 1 at 1,2. That is "
              "all 1,2 needs, so the rest around 1,2 is safe. Open 2,1.");
    EXPECT_THAT(explanationOf(hintOn(drawn(5, {"HHHHHH", "HHHHHH", "H123HH"}))),
                HasSubstr("The 1-2 pattern"));

    const Hint three = hintOn(drawn(4, {"HHHHHHH", "HHHHHHH", "H11211H"}));
    EXPECT_EQ(three.deduction->pattern, Pattern::OneTwoOne);
    EXPECT_THAT(three.deduction->steps.back().mines, UnorderedElementsAre(Cell{2, 1}, Cell{4, 1}));
    EXPECT_THAT(explanationOf(three), HasSubstr("The 1-2-1 pattern"));
    const Hint four = hintOn(drawn(6, {"HHHHHHHH", "HHHHHHHH", "H112211H"}));
    EXPECT_THAT(four.deduction->steps.back().mines, UnorderedElementsAre(Cell{3, 1}, Cell{4, 1}));
    EXPECT_THAT(explanationOf(four), HasSubstr("The 1-2-2-1 pattern"));

    EXPECT_EQ(explanationOf(hintOn(drawn(1, {"1HH", "HHH"}))),
              "The mine count. Look at the number at 0,0. Then count how many mines are left. There is just "
              "1 mine. This number takes them all, so the cells away from it are safe. Open 2,0.");
}

TEST(MinesHints, GiveAwayOneThingAtATime) {
    const std::vector<HintStep> steps =
        hintSteps(hintOn(drawn(3, {"HHHHH", "HHHHH", "11HHH"})), Medium::Text);
    ASSERT_EQ(steps.size(), 3U);
    EXPECT_EQ(lineOf(steps[0]), "There is a safe cell. No need to guess: 2 cells can be proved safe.");
    EXPECT_EQ(lineOf(steps[1]), "Where to look. Look at the numbers at 1,2 and 0,2.");
}

TEST(MinesHints, NeverTrustAFlagAndPointOutAWrongOne) {
    EXPECT_EQ(hintOn(drawn(3, {"1FH", "HHH", "HHH"})).kind, Hint::Kind::Guess);
    const Hint wrong = hintOn(drawn(3, {"HHHHH", "HHHHH", "11FHH"}));
    EXPECT_EQ(wrong.kind, Hint::Kind::WrongFlag);
    EXPECT_THAT(explanationOf(wrong), HasSubstr("Take the flag off 2,2"));
    const Hint tooMany = hintOn(drawn(3, {"1FH", "FHH", "HHH"}));
    EXPECT_EQ(tooMany.kind, Hint::Kind::TooManyFlags);
    EXPECT_EQ(tooMany.cell, (Cell{0, 0}));
}

TEST(MinesHints, WithNoSafeCellSaySoAndGiveTheBestGuessAndWhy) {
    EXPECT_THAT(explanationOf(hintOn(drawn(1, {"HH", "11", "00"}))),
                testing::AllOf(HasSubstr("No cell is safe"), HasSubstr("50%"), HasSubstr("coin flip")));
    Position expert{Grid<Sight>({30, 16}, Sight::Covered), 99};
    EXPECT_EQ(hintOn(expert).kind, Hint::Kind::Start);
    expert.sights[{0, 0}] = static_cast<Sight>(3);
    EXPECT_THAT(explanationOf(hintOn(expert)), HasSubstr("shows a next safe cell"));
    EXPECT_EQ(hintOn(drawn(1, {"1H", "11"})).kind, Hint::Kind::Finished);
}

} // namespace
} // namespace parlor::mines
