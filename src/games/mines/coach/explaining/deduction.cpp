#include "games/mines/coach/explaining/deduction.h"

#include "games/mines/coach/explaining/case_search.h"
#include "games/mines/coach/explaining/group_search.h"
#include "games/mines/coach/explaining/plain_rules.h"

#include <set>

namespace parlor::mines {
namespace {

int distanceBetween(Cell one, Cell other) {
    return std::max(std::abs(one.x - other.x), std::abs(one.y - other.y));
}

bool areSideBySide(Cell one, Cell other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y) == 1;
}

Method methodOf(const Inference& step) {
    if (step.minesLeft)
        return Method::Count;
    if (step.rule >= Rule::Groups)
        return Method::Chain;
    return step.rule >= Rule::OneTwoOne ? Method::Pair : Method::Single;
}

/// Whether the numbers of the harder steps stand along two walls.
bool turnsACorner(const std::vector<Inference>& steps) {
    std::vector<Cell> numbers;
    for (const Inference& step : steps)
        for (const Inference::Number& number :
             step.rule == Rule::AllMines ? std::span(step.numbers).first(0) : std::span(step.numbers))
            numbers.push_back(number.cell);
    const auto has = [&](int x, int y) { return std::ranges::count(numbers, Cell{x, y}) > 0; };
    return std::ranges::any_of(numbers, [&](Cell cell) {
        return (has(cell.x - 1, cell.y) || has(cell.x + 1, cell.y)) &&
               (has(cell.x, cell.y - 1) || has(cell.x, cell.y + 1));
    });
}

void classify(Deduction& deduction) {
    int pairs = 0;
    int harder = 0;
    for (const Inference& step : deduction.steps) {
        deduction.method = std::max(deduction.method, methodOf(step));
        harder += step.rule > Rule::Groups ? 2 : static_cast<int>(step.rule == Rule::Groups);
        if (methodOf(step) != Method::Pair)
            continue;
        ++pairs;
        if (patternOf(step) < deduction.pattern)
            continue;
        deduction.pattern = patternOf(step);
        deduction.reduced = std::ranges::any_of(
            step.numbers, [](const Inference::Number& number) { return number.need != number.value; });
    }
    if (deduction.method == Method::Count)
        deduction.pattern = Pattern::MineCount;
    else if ((harder == 0 ? pairs == 2 : harder == 1 && pairs == 0) && turnsACorner(deduction.steps))
        deduction.pattern = Pattern::Corner;
    else if (harder > 0)
        deduction.pattern = Pattern::Chain;
    deduction.reduced = deduction.reduced && deduction.pattern < Pattern::Overlap;
}

/// Joins the steps in which a number has just as many covered cells as it shows, and puts them first.
std::vector<Inference> withPlainMinesFirst(std::vector<Inference> steps, const Prover& prover) {
    Inference plain;
    std::erase_if(steps, [&](const Inference& step) {
        if (step.rule != Rule::AllMines || &step == &steps.back())
            return false;
        const Prover::Number& number = prover.number(prover.numberAt(step.numbers[0].cell).value());
        if (number.value != number.covered.size())
            return false;
        plain.numbers.push_back(step.numbers[0]);
        for (const Cell cell : step.mines)
            if (std::ranges::find(plain.mines, cell) == plain.mines.end())
                plain.mines.push_back(cell);
        return true;
    });
    if (!plain.numbers.empty())
        steps.insert(steps.begin(), std::move(plain));
    return steps;
}

/// Tries each method only where the easier ones have nothing more to give.
class Reasoner {
public:
    Reasoner(const Position& position, std::span<const Cell> goals, std::span<const Cell> givenMines,
             std::optional<Cell> near)
        : position_(position), goals_(goals.begin(), goals.end()), givenMines_(givenMines), near_(near),
          notebook_(position, givenMines) {
        if (near)
            std::ranges::stable_sort(goals_, {}, [&](Cell cell) { return distanceBetween(cell, *near); });
    }

    Deduction run() {
        std::optional<Cell> goal;
        for (; !goal; goal = easiestSettledGoal()) {
            noteSingles(notebook_);
            if (notebook_.settle())
                continue;
            notePairs(notebook_);
            if (notebook_.settle())
                continue;
            noteHarderSteps();
            notebook_.settle();
        }
        Deduction deduction{.cell = *goal,
                            .steps = withPlainMinesFirst(notebook_.stepsFor(*goal), notebook_.prover()),
                            .givenMines = {givenMines_.begin(), givenMines_.end()}};
        std::set<Cell> cited;
        for (const Inference& step : deduction.steps)
            for (const Inference::Number& number : step.numbers)
                if (cited.insert(number.cell).second)
                    deduction.numbers.push_back(number.cell);
        classify(deduction);
        return deduction;
    }

private:
    std::optional<Cell> easiestSettledGoal() const {
        // A step less to read is worth a look this many cells further off.
        constexpr int cellsPerEffort = 4;
        std::optional<std::pair<int, Cell>> best;
        for (const Cell cell : goals_) {
            const std::optional<int> effort = notebook_.effortFor(cell);
            const int score =
                effort.value_or(0) * cellsPerEffort + distanceBetween(cell, near_.value_or(cell));
            if (effort && (!best || score < best->first))
                best = {score, cell};
        }
        return best ? std::optional(best->second) : std::nullopt;
    }

    /// Finds the nearest few goals that need no mine count, or else the nearest few that do.
    void chooseHardGoals() {
        constexpr std::size_t mostGoals = 8;
        Census census;
        for (const MineCount mineCount : {MineCount::Ignored, MineCount::Used}) {
            Knowledge knowledge(position_);
            for (const Cell cell : givenMines_)
                knowledge.learnMine(knowledge.spotOf(cell));
            do
                knowledge.deduce();
            while (census.take(knowledge, usualEdges, mineCount) == Counted::TooHard &&
                   census.teach(knowledge));
            census.teach(knowledge);
            for (const Cell cell : goals_)
                if (!knowledge.unknown(knowledge.spotOf(cell)) && hardGoals_.size() < mostGoals)
                    hardGoals_.emplace_back(cell, knowledge.fact(knowledge.spotOf(cell)));
            mineCount_ = mineCount;
            if (!hardGoals_.empty())
                return;
        }
        // In a position too tangled to count, the solver proves a cell from the numbers near it.
        mineCount_ = MineCount::Ignored;
        Prover& prover = notebook_.prover();
        const Cell cell = goals_.front();
        const bool isMine = prover.proves(prover.numbersNear(cell, numbersNearAGoal), cell, Fact::Mine);
        hardGoals_.emplace_back(cell, isMine ? Fact::Mine : Fact::Safe);
    }

    Prover::Numbers numbersInFocus() const {
        std::set<int> numbers;
        for (int index = 0; index < notebook_.prover().numberCount() && mineCount_ == MineCount::Used;
             ++index)
            numbers.insert(index);
        for (const auto& [cell, fact] : hardGoals_)
            for (const int index : notebook_.prover().numbersNear(cell, numbersNearAGoal))
                numbers.insert(index);
        return {numbers.begin(), numbers.end()};
    }

    void noteHarderSteps() {
        if (hardGoals_.empty())
            chooseHardGoals();
        GroupSearch groups(notebook_, numbersInFocus());
        if (!groups.noteChains() && (mineCount_ != MineCount::Used || !groups.noteCount()) &&
            !noteCases(notebook_, hardGoals_, mineCount_))
            noteEveryWay(notebook_, hardGoals_.front(), mineCount_);
    }

    static constexpr std::size_t numbersNearAGoal = 40;

    const Position& position_;
    std::vector<Cell> goals_;
    std::span<const Cell> givenMines_;
    std::optional<Cell> near_;
    Notebook notebook_;
    std::vector<std::pair<Cell, Fact>> hardGoals_;
    MineCount mineCount_ = MineCount::Ignored;
};

} // namespace

Pattern patternOf(const Inference& step) {
    if (step.rule == Rule::OneTwoOne || step.rule == Rule::OneTwoTwoOne)
        return step.rule == Rule::OneTwoOne ? Pattern::OneTwoOne : Pattern::OneTwoTwoOne;
    if ((step.rule != Rule::Subset && step.rule != Rule::Overlap) || step.numbers[0].need != 1 ||
        step.numbers[1].need > 2 || !areSideBySide(step.numbers[0].cell, step.numbers[1].cell))
        return Pattern::Overlap;
    return step.rule == Rule::Subset ? Pattern::OneOne : Pattern::OneTwo;
}

Deduction easiestDeduction(const Position& position, std::span<const Cell> goals,
                           std::span<const Cell> givenMines, std::optional<Cell> near) {
    return Reasoner(position, goals, givenMines, near).run();
}

} // namespace parlor::mines
