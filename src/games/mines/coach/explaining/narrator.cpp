#include "games/mines/coach/explaining/narrator.h"

#include <map>
#include <set>

namespace parlor::mines {
namespace {

using Cells = std::vector<Cell>;

Cells without(const Cells& cells, const Cells& others) {
    Cells rest;
    std::ranges::copy_if(cells, std::back_inserter(rest),
                         [&](Cell cell) { return std::ranges::count(others, cell) == 0; });
    return rest;
}

bool areSideBySide(Cell one, Cell other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y) == 1;
}

Pattern patternOf(const Inference& step) {
    if (step.rule == Rule::OneTwoOne || step.rule == Rule::OneTwoTwoOne)
        return step.rule == Rule::OneTwoOne ? Pattern::OneTwoOne : Pattern::OneTwoTwoOne;
    if ((step.rule != Rule::Subset && step.rule != Rule::Overlap) || step.numbers[0].need != 1 ||
        step.numbers[1].need > 2 || !areSideBySide(step.numbers[0].cell, step.numbers[1].cell))
        return Pattern::None;
    return step.rule == Rule::Subset ? Pattern::OneOne : Pattern::OneTwo;
}

class Narrator {
public:
    Narrator(Prover& prover, Size size, const Prover::Numbers& numbers, Cell cell)
        : prover_(prover), size_(size), numbers_(numbers), result_{cell} {}

    Deduction tell() {
        while (!facts_.contains(result_.cell)) {
            std::optional<Inference> step = fromOneNumber();
            if (!step)
                step = fromTwoNumbers();
            if (step && patternOf(*step) == Pattern::OneTwo)
                step = asLongerPattern(*step).value_or(*step);
            result_.steps.push_back(step ? *step : bySupposing());
            learn(result_.steps.back());
        }
        dropDetours();
        for (const Inference& step : result_.steps) {
            result_.pattern = std::max(result_.pattern, patternOf(step));
            for (const Inference::Number& number : step.numbers)
                if (std::ranges::count(result_.numbers, number.cell) == 0)
                    result_.numbers.push_back(number.cell);
        }
        return result_;
    }

private:
    /// A number, less what the steps so far have settled.
    struct Rest {
        Inference::Number number;
        Cells open;
    };

    Rest restOf(int index) const {
        const Prover::Number& number = prover_.number(index);
        Rest rest{{number.cell, number.value, number.value}};
        for (const int covered : number.covered) {
            if (const auto known = facts_.find(size_.cellAt(covered)); known == facts_.end())
                rest.open.push_back(size_.cellAt(covered));
            else if (known->second == Fact::Mine)
                --rest.number.need;
        }
        return rest;
    }

    void learn(const Inference& step) {
        for (const Cell cell : step.mines)
            facts_[cell] = Fact::Mine;
        for (const Cell cell : step.safe)
            facts_[cell] = Fact::Safe;
    }

    std::optional<Inference> fromOneNumber() const {
        for (const bool safe : {false, true})
            for (const int index : numbers_)
                if (const auto [number, open] = restOf(index);
                    !open.empty() && number.need == (safe ? 0 : std::ssize(open)))
                    return safe ? Inference{Rule::AllSafe, {number}, {}, open}
                                : Inference{Rule::AllMines, {number}, open};
        return std::nullopt;
    }

    std::optional<Inference> fromTwoNumbers() const {
        constexpr std::size_t mostPaired = 60;
        std::vector<Rest> rests;
        for (const int index : std::span(numbers_).first(std::min(numbers_.size(), mostPaired)))
            rests.push_back(restOf(index));
        for (const Rest& first : rests) {
            for (const Rest& second : rests) {
                const Cells safe = without(first.open, second.open);
                const Cells mines = without(second.open, first.open);
                if (safe.size() < first.open.size() && safe.size() + mines.size() > 0 &&
                    second.number.need - first.number.need == std::ssize(mines))
                    return Inference{mines.empty() ? Rule::Subset : Rule::Overlap,
                                     {first.number, second.number},
                                     mines,
                                     safe};
            }
        }
        return std::nullopt;
    }

    /// The 1-2-1 or 1-2-2-1 along a straight wall that starts with this 1-2, if it settles the cell.
    std::optional<Inference> asLongerPattern(const Inference& pair) {
        const Cell start = pair.numbers[0].cell;
        const Cell along{pair.numbers[1].cell.x - start.x, pair.numbers[1].cell.y - start.y};
        Inference pattern;
        Prover::Numbers used;
        for (const Inference& step : result_.steps)
            for (const Inference::Number& number : step.numbers)
                used.push_back(*prover_.numberAt(number.cell));
        std::set<Cell> wall;
        for (int place = 0; place < 3 || (place == 3 && pattern.numbers.back().need == 2); ++place) {
            const std::optional<int> index =
                prover_.numberAt({start.x + along.x * place, start.y + along.y * place});
            if (!index)
                return std::nullopt;
            const Rest rest = restOf(*index);
            used.push_back(*index);
            pattern.numbers.push_back(rest.number);
            wall.insert(rest.open.begin(), rest.open.end());
        }
        const auto sideOf = [&](Cell cell) { return along.x != 0 ? cell.y : cell.x; };
        if (pattern.numbers.back().need != 1 ||
            std::ranges::any_of(wall, [&](Cell cell) { return sideOf(cell) != sideOf(*wall.begin()); }))
            return std::nullopt;

        pattern.rule = pattern.numbers.size() == 3 ? Rule::OneTwoOne : Rule::OneTwoTwoOne;
        for (const Cell cell : wall) {
            if (prover_.proves(used, cell, Fact::Safe))
                pattern.safe.push_back(cell);
            else if (prover_.proves(used, cell, Fact::Mine))
                pattern.mines.push_back(cell);
        }
        return std::ranges::count(pattern.safe, result_.cell) > 0 ? std::optional(pattern) : std::nullopt;
    }

    Inference bySupposing() {
        Inference step{.rule = Rule::EveryCase, .safe = {result_.cell}};
        for (const int index : numbers_)
            if (const Rest rest = restOf(index); !rest.open.empty())
                step.numbers.push_back(rest.number);

        const std::map<Cell, Fact> known = facts_;
        facts_[result_.cell] = Fact::Mine;
        Inference follows;
        for (std::optional<Inference> next = Inference{}; next && step.rule == Rule::EveryCase;
             next = fromOneNumber()) {
            learn(*next);
            std::ranges::copy(next->mines, std::back_inserter(follows.mines));
            std::ranges::copy(next->safe, std::back_inserter(follows.safe));
            const auto broken = std::ranges::find_if(step.numbers, [this](const Inference::Number& number) {
                const Rest rest = restOf(*prover_.numberAt(number.cell));
                return rest.number.need < 0 || rest.number.need > std::ssize(rest.open);
            });
            if (broken == step.numbers.end())
                continue;
            step.rule = Rule::Supposition;
            result_.overfills = restOf(*prover_.numberAt(broken->cell)).number.need < 0;
            result_.supposedMines = follows.mines;
            result_.supposedSafe = follows.safe;
            std::rotate(step.numbers.begin(), broken, broken + 1);
        }
        facts_ = known;
        return step;
    }

    /// Keeps the steps that settle the cell, or a cell of a number in a later step that is kept.
    void dropDetours() {
        std::set<Cell> needed{result_.cell};
        const auto isNeeded = [&](Cell cell) { return needed.contains(cell); };
        for (auto step = result_.steps.end(); step != result_.steps.begin();) {
            --step;
            if (std::ranges::none_of(step->mines, isNeeded) && std::ranges::none_of(step->safe, isNeeded)) {
                step = result_.steps.erase(step);
                continue;
            }
            for (const Inference::Number& number : step->numbers)
                forEachNeighbour(size_, number.cell, [&](Cell next) { needed.insert(next); });
        }
    }

    Prover& prover_;
    Size size_;
    const Prover::Numbers& numbers_;
    std::map<Cell, Fact> facts_;
    Deduction result_;
};

} // namespace

Deduction narrate(Prover& prover, Size size, const Prover::Numbers& numbers, Cell cell) {
    return Narrator(prover, size, numbers, cell).tell();
}

} // namespace parlor::mines
