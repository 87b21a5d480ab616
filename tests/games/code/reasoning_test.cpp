#include "games/code/coach/dealer.h"
#include "games/code/coach/puzzles.h"
#include "games/code/play/code_play.h"
#include "games/code/words/steps.h"

#include <gmock/gmock.h>

#include <bit>

namespace parlor::code {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

bool admits(const Knowledge& known, const Code& code) {
    for (int place = 0; place < known.length; ++place)
        if (!known.allows(place, code[place]))
            return false;
    const Counts counts = countsOf(code);
    for (int symbol = 0; symbol < known.symbols; ++symbol)
        if (counts[symbol] < known.least[symbol] || counts[symbol] > known.most[symbol])
            return false;
    return true;
}

/// Whether every code that fits what was known, and those rows alone, fits `after`. With none, no code may.
bool follows(const Knowledge& before, RowSet cited, const std::vector<Row>& rows,
             const std::optional<Knowledge>& after) {
    std::vector<Row> some;
    for (const int row : rowsIn(cited))
        some.push_back(rows[row]);
    Code code(before.length);
    const std::function<bool(int)> holdsFrom = [&](int place) {
        if (place == before.length)
            return !admits(before, code) || (after && admits(*after, code)) || !fits(code, some);
        for (code[place] = 0; code[place] < before.symbols; ++code[place])
            if (before.allows(place, code[place]) && !holdsFrom(place + 1))
                return false;
        return true;
    };
    return holdsFrom(0);
}

void check(const std::vector<ReasoningStep>& steps, const Game& game) {
    SCOPED_TRACE(game.id().text());
    Knowledge known = Knowledge::atFirst(game.settings());
    for (const ReasoningStep& step : steps) {
        EXPECT_EQ(step.before, known);
        EXPECT_NE(step.after(), known);
        EXPECT_TRUE(follows(known, step.rows(), game.rows(), step.after()));
        if (const auto* supposition = std::get_if<Supposition>(&step.reason)) {
            for (const Deduction& each : supposition->chain)
                EXPECT_TRUE(follows(each.before, each.argument.rows(), game.rows(),
                                    each.refutes() ? std::nullopt : std::optional(each.concluded)));
        }
        // An empty claim, or an empty list, would leave two spaces or a space before a full stop.
        for (const std::string& text :
             StepWording({game.settings().range, Notation::Letters}, game.rows()).of(step).paragraphs)
            EXPECT_THAT(text,
                        testing::Not(testing::AnyOf(HasSubstr("  "), HasSubstr(" ."), HasSubstr(" ,"))));
        known = step.after();
    }
}

std::vector<std::string> sentencesFor(const std::vector<std::pair<std::string, Answer>>& given) {
    std::vector<Row> rows;
    rows.reserve(given.size());
    for (const auto& [guess, answer] : given)
        rows.push_back({parseCode(guess, {}), answer});
    const Space space({});
    return StepWording({{}, Notation::Letters}, rows)
        .newsText(Reasoner(space, rows).news(Knowledge::atFirst({})));
}

class CodeSteps : public testing::TestWithParam<int> {};

TEST_P(CodeSteps, EachFollowsFromWhatItCitesInEveryRange) {
    Random random(GetParam());
    int steps = 0;
    int onFewRows = 0;
    for (const Range range : rangeChoices) {
        for (int round = 0; round < (GetParam() * range.count > 40 ? 3 : 24); ++round) {
            const bool repeats = round % 3 < 2 || range.count < GetParam();
            const Game game = dealGame({GetParam(), range, 1, repeats, Mode::Deduce}, random.next());
            const std::vector<ReasoningStep> solution = solutionOf(game);
            check(solution, game);
            EXPECT_EQ(solution.back().after().code(), secretFor(game.settings(), game.seed()));
            for (const ReasoningStep& step : solution) {
                ++steps;
                onFewRows += std::popcount(step.rows()) <= 2 ? 1 : 0;
            }
        }
    }
    EXPECT_GT(10 * onFewRows, 9 * steps);
}

INSTANTIATE_TEST_SUITE_P(Lengths, CodeSteps, testing::ValuesIn(lengthChoices));

TEST(CodeReasoning, InAnOpenGameTheStepsReachAllThatTheRowsProve) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Settings settings{3 + round % 3, {0, 6}, 10, round % 4 > 0};
        Game game(settings, random.next());
        for (int row = 0; row <= round % 5 && game.outcome() == Outcome::Playing; ++row)
            game.play(secretFor(settings, random.next()));
        const Space space(settings);
        const std::vector<ReasoningStep> steps = solutionOf(game);
        check(steps, game);
        check(Reasoner(space, game.rows()).news(Knowledge::atFirst(settings)), game);
        EXPECT_EQ((steps.empty() ? Knowledge::atFirst(settings) : steps.back().after()).places,
                  Cases(space, game.rows()).proved().places);
    }
}

TEST(CodeReasoning, TheStepsReachTheCodeInEveryPuzzleAndNeedWhatItsGradeSays) {
    for (int number = 1; number <= puzzleCount; ++number) {
        const Game game = puzzleGame(number);
        const std::vector<ReasoningStep> steps = solutionOf(game);
        check(steps, game);
        EXPECT_EQ(steps.back().after().code(), secretFor(game.settings(), game.seed()));
        EXPECT_EQ(std::ranges::max(steps, {}, &ReasoningStep::method).method(), gradeOfPuzzle(number).method);
        EXPECT_EQ(puzzleNumberOf(game.id().text()), number);
    }
}

TEST(CodeReasoning, AHintTellsWhatTheLastRowAdds) {
    EXPECT_THAT(sentencesFor({{"CDEF", {0, 2}}, {"AABB", {0, 0}}}),
                ElementsAre("Row 2 got no O and no X. So the A and B are not in the code."));
    EXPECT_THAT(
        sentencesFor({{"ABCD", {2, 1}}, {"ABED", {1, 2}}}),
        ElementsAre("Rows 1 and 2 differ only in place 3. Row 1 got one O more. So place 3 holds the C."));
}

TEST(CodeReasoning, AHintGoesOnFromRightNotesAndDropsWrongOnes) {
    const Game game = puzzleGame(30);
    const Code secret = secretFor(game.settings(), game.seed());
    const Knowledge blank = Knowledge::atFirst(game.settings());
    Knowledge noted = blank;
    for (const int place : {0, 1, 2})
        noted.put(place, secret[place]);
    const Analysis onward = analyse(situationOf(game), noted, {});
    EXPECT_EQ(onward.steps.front().before, noted.tidied());
    EXPECT_LT(onward.steps.size(), solutionOf(game).size());
    noted.strike(3, secret[3]);
    const Analysis afresh = analyse(situationOf(game), noted, {});
    EXPECT_TRUE(afresh.notesAreWrong);
    EXPECT_EQ(afresh.steps.front().before, blank);
}

} // namespace
} // namespace parlor::code
