#include "games/code/coach/puzzles.h"

#include "core/text.h"
#include "games/code/coach/dealer.h"

#include <algorithm>

namespace parlor::code {
namespace {

// A game ID on each line, as `parlor-make-code-puzzles` prints them.
constexpr std::string_view puzzlesText =
#include "code-puzzles.txt.inc"
    ;

const std::vector<std::string_view>& puzzleIds() {
    static const std::vector<std::string_view> ids = splitWords(puzzlesText);
    return ids;
}

} // namespace

Game puzzleGame(int number) {
    return Game::fromId(GameId::parse(puzzleIds().at(number - 1)));
}

const PuzzleGrade& gradeOfPuzzle(int number) {
    return puzzleGrades.at((number - 1) / puzzlesOfAGrade);
}

std::optional<int> puzzleNumberOf(std::string_view id) {
    const auto found = std::ranges::find(puzzleIds(), id);
    return found == puzzleIds().end() ? std::nullopt
                                      : std::optional(static_cast<int>(found - puzzleIds().begin()) + 1);
}

std::vector<ReasoningStep> solutionOf(const Game& game) {
    const Space space(game.settings());
    return Reasoner(space, game.rows()).steps(Knowledge::atFirst(game.settings()));
}

Game dealOfGrade(const PuzzleGrade& grade, Random& random) {
    const Settings settings{.length = grade.length, .range = {0, grade.symbols}, .mode = Mode::Deduce};
    // Two rows seldom make a puzzle worth the name.
    constexpr int fewestRows = 3;
    while (true) {
        Game game = dealGame(settings, random.nextSeed());
        if (game.givenCount() >= fewestRows &&
            std::ranges::max(solutionOf(game), {}, &ReasoningStep::method).method() == grade.method)
            return game;
    }
}

} // namespace parlor::code
