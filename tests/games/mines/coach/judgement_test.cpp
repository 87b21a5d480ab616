#include "core/track.h"
#include "games/mines/coach/positions.h"
#include "games/mines/play/kind.h"
#include "games/mines/words/verdicts.h"

#include <gmock/gmock.h>

namespace parlor::mines {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Judgement judged(const Position& position, const std::string& move) {
    Solver solver;
    return judgeMove(position, Game::parseMove(move), solver);
}

Record recordOf(const std::vector<std::string>& moves) {
    Record record{.game = "mines", .id = "mines11s212"};
    for (const std::string& move : moves)
        record.steps.push_back({Milliseconds(1000 * record.steps.size()), move});
    record.summary = summaryOf(record);
    return record;
}

TEST(MinesJudgement, ALossIsAvoidableNeedlessOrBadLuck) {
    const Position wall = drawn(4, {"HHHHHHH", "HHHHHHH", "H11211H"});
    EXPECT_EQ(lossText(judged(wall, "open 2 1"), Medium::Text),
              "Avoidable: the numbers proved that cell a mine. The cell at 1,1 was safe.");
    EXPECT_EQ(lossText(judged(wall, "open 3 0"), Medium::Text),
              "A needless guess at 29%: the cell at 3,1 was safe.");
    EXPECT_EQ(lossText(judged(drawn(1, {"HH", "11", "00"}), "open 1 0"), Medium::Text),
              "Plain bad luck: you had to guess, and the risk was 50%.");
}

TEST(MinesJudgement, ACoinFlipThatMustBeTakenIsNoMistakeWhileSafeCellsWaitElsewhere) {
    const Position position = drawn(4, {"HH", "11", "00", "00", "11", "HH", "HH", "HH", "HH", "0H"});
    EXPECT_EQ(judged(position, "open 0 0").play, Play::BestGuess);
    EXPECT_EQ(judged(position, "open 0 6").play, Play::NeedlessGuess);
}

TEST(MinesJudgement, AGuessIsGradedByWhatItGaveUp) {
    Position expert{Grid<Sight>({30, 16}, Sight::Covered), 99};
    expert.sights[{0, 0}] = static_cast<Sight>(2);
    EXPECT_EQ(judged(expert, "open 29 15").play, Play::BestGuess);
    const Judgement poor = judged(expert, "open 1 1");
    EXPECT_EQ(poor.play, Play::PoorGuess);
    EXPECT_NEAR(poor.risk, 2.0 / 3, 1e-12);
    EXPECT_NEAR(poor.betterRisk, 97.0 / 476, 1e-12);
}

TEST(MinesJudgement, APoorGuessGivesBothChancesToWinAndWhyTheyDiffer) {
    Position expert{Grid<Sight>({30, 16}, Sight::Covered), 99};
    expert.sights[{0, 0}] = static_cast<Sight>(2);
    const Judgement poor = judged(expert, "open 1 1");
    EXPECT_LT(poor.guesses.value().own.winChance, 0.5 * poor.guesses.value().best.winChance);
    EXPECT_THAT(lossText(poor, Medium::Window),
                testing::AllOf(HasSubstr("Your move wins about"), HasSubstr("and the starred cell about"),
                               HasSubstr("safer, with a risk of 20%")));
}

TEST(MinesJudgement, ARiskierBetterGuessIsExplainedAsOneThatHadToBeMade) {
    const Position position = drawn(99, {"00000000013H2000001H2H10012210", "0111000123HH21121111211012HH21",
                                         "01H11222HH3211H2H22321002H545H", "02233HH22210011212HHH2002H4HHH",
                                         "01H3HH42000122111224H200113HH3", "013H43H33211HH11H1011100012321",
                                         "002H212HHH2232111211000012H210", "00111012433H211001H112211H3H21",
                                         "000000002H423H3211222HH11133H1", "001110124H3H33HH102H3232112H21",
                                         "001H322HH4312H32102H312H23H310", "1234HH23HH22221011212H22HHH211",
                                         "3HH4H63223H3H2113H201122HH222H", "HH33HHH31124H32H5H30001H2HHHHH",
                                         "22113HHH101H33H3HH432112HHHHHH", "00001H3210112H2223HHH101HHHHHH"});
    EXPECT_THAT(verdictOf(judged(position, "open 28 13"), Medium::Text).text,
                HasSubstr("had a risk of 50%, but that guess had to be made sooner or later."));
}

TEST(MinesJudgement, RisksThatRoundAlikeAreNotContrasted) {
    const auto textFor = [](double worth) {
        const Comparison guesses{.own = {.risk = 0.214}, .best = {.risk = 0.206}, .worth = worth};
        return verdictOf({.play = Play::FairGuess, .risk = 0.214, .better = Cell{}, .guesses = guesses},
                         Medium::Text)
            .text;
    };
    EXPECT_THAT(textFor(0.99), HasSubstr("The better cell was slightly safer."));
    EXPECT_THAT(textFor(0.92), HasSubstr("The better cell had a risk of 21% too, but"));
}

TEST(MinesJudgement, ALostGameSaysWhatTimeItWasHeadingFor) {
    const Record record = recordOf(
        {"open 4 4", "open 4 0", "open 5 0", "open 6 0", "open 5 1", "open 6 2", "open 8 1", "open 4 1"});
    ASSERT_EQ(record.summary.outcome, Outcome::Lost);
    const ReviewPart time = reviewOf(record, studyGame(record, {}), Medium::Text).parts.at(0);
    EXPECT_EQ(time.numbers.at("heading_for_ms"),
              record.summary.score * 21 / record.summary.figures["solved"].value());
    EXPECT_EQ(time.numbers.at("left"), 8);
    EXPECT_EQ(time.numbers.at("left_ms"), 7000);
}

TEST(MinesJudgement, AChordRisksAllItsCellsAtOnce) {
    // It survives only if the flag is right, and each of three cells is as likely to be the mine.
    EXPECT_NEAR(judged(drawn(2, {"1FH", "HHH", "HHH"}), "chord 0 0").risk, 2.0 / 3, 1e-12);
    Random random(1);
    for (int compared = 0; compared < 300;) {
        const Position position = smallPosition(random);
        std::vector<Cell> cells;
        forEachCell(position.size(), [&](Cell cell) {
            if (!isNumber(position.sights[cell]) && random.below(3) == 0)
                cells.push_back(cell);
        });
        const std::vector<Layout> layouts = allLayoutsOf(position);
        const auto hits = std::ranges::count_if(layouts, [&](const Layout& layout) {
            return std::ranges::any_of(cells, [&](Cell cell) { return layout[cell] == mine; });
        });
        Solver solver;
        solver.analyze(position);
        ASSERT_NEAR(solver.riskOf(cells), static_cast<double>(hits) / static_cast<double>(layouts.size()),
                    1e-9);
        compared += cells.size() > 1 ? 1 : 0;
    }
}

TEST(MinesJudgement, AChordIsJudgedByItsRiskiestCell) {
    const Judgement chord = judged(drawn(4, {"HHHHHHH", "HFHHHHH", "H11211H"}), "chord 2 2");
    EXPECT_EQ(chord.play, Play::CertainMine);
    EXPECT_EQ(chord.cell, (Cell{2, 1}));
}

TEST(MinesJudgement, AReviewGradesEachMoveAndFollowsUndo) {
    const Record record = recordOf({"open 4 4", "flag 2 5", "flag 4 0", "flag 4 0", "open 4 0", "open 4 1",
                                    "undo", "open 8 0", "open 4 1"});
    const Review review = reviewOf(record, studyGame(record, {}), Medium::Text);
    std::vector<std::string> keys;
    std::ranges::transform(review.verdicts, std::back_inserter(keys), &Verdict::key);
    EXPECT_THAT(keys, ElementsAre("first", "right_flag", "wrong_flag", "note", "safe", "certain_mine",
                                  "needless_guess", "certain_mine"));
    EXPECT_EQ(review.verdicts.back().step, 8U);
    EXPECT_THAT(review.summary, HasSubstr("Avoidable"));
}

TEST(MinesFigures, CountWastedClicksAndPausesFromTheTrack) {
    Record record = recordOf({"open 4 4", "open 4 0", "open 4 1"});
    EXPECT_EQ(record.summary.figures.text(), "bbbv=21 solved=2 clicks=3 flagless=1 opening=1");
    Track track;
    track.note(Note::Start, {});
    track.add({Milliseconds(100), 3, 4, 1});
    track.note(Note::WastedClick, Milliseconds(100));
    track.note(Note::WastedClick, Milliseconds(100));
    record.track = track.text();
    EXPECT_EQ(summaryOf(record).figures.text(), "bbbv=21 solved=2 clicks=5 flagless=1 opening=1 paused=0");
    EXPECT_THAT(*parseTrack(track.text()), ElementsAre(TrackPoint{Milliseconds(100), 3, 4, 1}));

    std::vector<std::string> texts;
    std::ranges::transform(measureTexts(kind(), summaryOf(record)), std::back_inserter(texts),
                           &NamedText::value);
    EXPECT_THAT(texts, ElementsAre("21", "1.00", "40%", "5"));
}

} // namespace
} // namespace parlor::mines
