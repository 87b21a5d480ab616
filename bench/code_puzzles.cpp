// Makes Code Master's puzzles: parlor-make-code-puzzles > assets/coach/code-puzzles.txt

#include "games/code/coach/puzzles.h"

#include <fmt/core.h>

#include <algorithm>

namespace {

using namespace parlor;
using namespace parlor::code;

/// A step that supposes counts for each of its deductions.
std::size_t effortOf(const Game& game) {
    std::size_t effort = 0;
    for (const ReasoningStep& step : solutionOf(game)) {
        const auto* supposition = std::get_if<Supposition>(&step.reason);
        effort += supposition != nullptr ? 3 + 2 * supposition->chain.size()
                                         : (step.method() == Method::TwoRows ? 3 : 1);
    }
    return effort;
}

} // namespace

int main() {
    constexpr int dealsForEach = 10;
    Random random(1);
    for (const PuzzleGrade& grade : puzzleGrades) {
        std::vector<std::pair<std::size_t, std::string>> deals;
        for (int count = 0; count < puzzlesOfAGrade * dealsForEach; ++count) {
            const Game game = dealOfGrade(grade, random);
            deals.emplace_back(effortOf(game), game.id().text());
        }
        std::ranges::sort(deals);
        for (std::size_t index = 0; index < deals.size(); index += dealsForEach)
            fmt::print("{}\n", deals[index].second);
    }
}
