#include "core/replay_file.h"
#include "games/bubbles/play/bubbles_play.h"
#include "games/code/play/code_play.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/play/mice_play.h"
#include "games/mines/play/mines_play.h"
#include "play/daily.h"
#include "play/programs.h"
#include "play/routing.h"

#include <gmock/gmock.h>

namespace parlor::play {
namespace {

using testing::HasSubstr;
using testing::Not;

void finish(Program<code::CodePlay>& program) {
    const code::Game& game = program.play().game();
    program.controller.move(game.moveText(code::secretFor(game.settings(), game.seed())));
}

void finish(Program<bubbles::BubblesPlay>& program) {
    while (program.controller.takesMoves())
        program.controller.move(
            bubbles::Game::moveText(bubbles::areasOn(program.play().game().board()).front().front()));
}

void finish(Program<mines::MinesPlay>& program) {
    const mines::Game& game = program.play().game();
    program.controller.move("open 4 4");
    forEachCell(game.size(), [&](Cell cell) {
        if (const mines::Game::Move move{mines::Action::Open, cell};
            game.layout()[cell] != mines::mine && !game.refusal(move))
            program.controller.move(mines::Game::moveText(move));
    });
}

void finish(Program<mice::MicePlay>& program) {
    for (const mice::Input& input : mice::builtInRoute(program.play().levelNumber()))
        program.controller.move(mice::Run::moveText(input));
}

template <class Play>
class Challenges : public testing::Test {
protected:
    std::string sharedGame() {
        agree(sender.controller.newGame(sender.play().newDeal("")));
        finish(sender);
        return sender.controller.share(kinds);
    }
    Challenge challengeOf(const std::string& message) const {
        return challengeIn(message, gameIdIn(message, kinds).value()).value();
    }
    int resultsOfReceiver() const {
        int count = 0;
        for (const ResultRun& run : store::History(receiver.store).results(kinds[0]))
            count += static_cast<int>(run.results.size());
        return count;
    }

    test::TempFolder here;
    test::TempFolder there;
    Day today = *parseDay("2026-03-01");
    Program<Play> sender{here, [] { return 7; }, today};
    Program<Play> receiver{there, [] { return 8; }, today};
    std::vector<GameKind> kinds{sender.play().kind()};
};

using Plays = testing::Types<mines::MinesPlay, bubbles::BubblesPlay, code::CodePlay, mice::MicePlay>;
TYPED_TEST_SUITE(Challenges, Plays);

TYPED_TEST(Challenges, AFirstTryInAnotherFolderIsNotAssistedAndCountsForNothing) {
    const Challenge challenge = this->challengeOf(this->sharedGame());
    GameController& controller = this->receiver.controller;
    EXPECT_EQ(challenge.toBeat, showingOf(this->sender.controller.record()));
    controller.accept(challenge);
    finish(this->receiver);
    ASSERT_TRUE(controller.session().over());
    ASSERT_NE(controller.challenge(), nullptr);
    EXPECT_EQ(standingText(showingOf(controller.record()), *controller.challenge(), this->kinds[0]),
              "It is a draw.");
    EXPECT_FALSE(controller.record().assisted);
    EXPECT_FALSE(controller.award().entry);
    EXPECT_TRUE(this->receiver.history().at(0).record.isChallenge());
    EXPECT_EQ(this->resultsOfReceiver(), 0);
    EXPECT_TRUE(store::History(this->receiver.store).bests(this->kinds[0].key).empty());

    for (GameController* again : {&controller, &this->sender.controller}) {
        again->accept(challenge);
        EXPECT_EQ(again->record().assisted, again->play().isPuzzle());
    }
}

TYPED_TEST(Challenges, OnTodaysDealItIsTheTryOfTheDay) {
    while (!this->sender.play().isPuzzle() &&
           this->kinds[0].daily.deal(this->today).text() != this->sender.play().newDeal("").id)
        this->today += std::chrono::days(1);
    const Challenge challenge{this->kinds[0].daily.deal(this->today), {Outcome::Lost}};
    this->receiver.controller.accept(challenge);
    EXPECT_EQ(this->receiver.controller.day(), this->today);
    EXPECT_NE(this->receiver.controller.challenge(), nullptr);
    EXPECT_TRUE(this->receiver.controller.ranks());
    EXPECT_FALSE(this->receiver.controller.answerTo(challenge));
    finish(this->receiver);
    EXPECT_EQ(this->receiver.controller.answerTo(challenge).has_value(), this->receiver.play().isPuzzle());
}

TYPED_TEST(Challenges, AReplayIsRacedAndCompared) {
    this->sharedGame();
    const Record theirs = readReplay({"game.parlor", replayText(this->sender.controller.record())});
    this->receiver.controller.accept(raceAgainst(theirs));
    finish(this->receiver);
    const Comparison moves = compareMoves(this->receiver.controller.record(), theirs, this->kinds[0]);
    EXPECT_EQ(moves.own.size(), theirs.steps.size());
    EXPECT_EQ(moves.own, moves.other);
    EXPECT_EQ(moves.summary(), "You both made the same moves.");
    EXPECT_EQ(storedChallenge(this->receiver.store, GameId::parse(theirs.id))->game->steps, theirs.steps);
}

using CodeChallenges = Challenges<code::CodePlay>;

TEST_F(CodeChallenges, TheSharedLinesHaveTheSignsAndNoGuess) {
    sender.controller.open({code::Game({}, 1).id().text()}, Origin::Random);
    for (const char* guess : {"BCAA", "BECF"})
        sender.controller.move(guess);
    const std::string text =
        sender.controller.share(kinds, [](const std::string& code) { return "site/#" + code; });
    EXPECT_THAT(text, HasSubstr("2 guesses, 0.0 s\nO X - -\nO O O O\nCan you beat it? site/#code1"));
    EXPECT_THAT(text, Not(HasSubstr("BECF")));
    EXPECT_EQ(challengeOf(text).toBeat.score, 2);
}

TEST_F(CodeChallenges, AMistypedResultIsRefusedAndANegativeScoreIsKept) {
    const Challenge challenge{code::Game({}, 1).id(), {Outcome::Finished, -225, Milliseconds(61'234), true}};
    std::string code = challenge.code();
    EXPECT_EQ(challengeOf("Look: " + code + '.').toBeat, challenge.toBeat);
    code.back() = code.back() == '0' ? '1' : '0';
    EXPECT_THROW(challengeOf(code), InputError);
}

TEST_F(CodeChallenges, AnUnfinishedOneKeepsItsFriendAndItsStandingAfterARestart) {
    receiver.controller.accept(challengeOf(sharedGame()));
    receiver.controller.move("AAAA");
    receiver.store.flush();
    Program<code::CodePlay> later(
        there, [] { return 9; }, today);
    later.controller.resume(later.store.unfinished("code").value());
    finish(later);
    ASSERT_NE(later.controller.challenge(), nullptr);
    EXPECT_EQ(standingText(showingOf(later.controller.record()), *later.controller.challenge(), kinds[0]),
              "Your friend did better.");
    EXPECT_FALSE(later.controller.record().assisted);
    EXPECT_FALSE(later.controller.ranks());
}

TEST_F(CodeChallenges, ALateTryIsMarkedAndMendsNoStreak) {
    const Day first = today;
    for (int day = 0; day < 31; ++day, today += std::chrono::days(1)) {
        if (day == 10)
            continue;
        sender.controller.playDaily(today);
        finish(sender);
    }
    const Day missed = first + std::chrono::days(10);
    sender.controller.playDaily(missed);
    finish(sender);
    EXPECT_EQ(dailyResultText(sender.store.dailyTry(missed, "code").value(), kinds[0]), "1 guess, late");
    EXPECT_EQ(DailyMarks(sender.store).textOf(sender.controller.record()), "Daily, late");
    EXPECT_EQ(std::pair(dailyStreak(sender.store, today, kinds), bestDailyStreak(sender.store)),
              std::pair(20, 20));
    EXPECT_EQ(dailyStreak(sender.store, missed, kinds), 10);
    EXPECT_EQ(store::History(sender.store).gameOf(*sender.store.dailyTry(missed, "code"))->id,
              sender.controller.record().id);
    EXPECT_THROW(sender.controller.playDaily(today + std::chrono::days(1)), InputError);
}

TEST_F(CodeChallenges, TomorrowsDealWaitsForItsDay) {
    const Challenge challenge{kinds[0].daily.deal(today + std::chrono::days(1)), {Outcome::Lost}};
    EXPECT_THROW(receiver.controller.accept(challenge), InputError);
    today += std::chrono::days(1);
    receiver.controller.accept(challenge);
    EXPECT_TRUE(receiver.controller.ranks());
}

TEST_F(CodeChallenges, ResultsThatReadTheSameAreADraw) {
    const Challenge challenge{kinds[0].daily.deal(today), {Outcome::Won, 2, Milliseconds(620)}};
    EXPECT_EQ(standingText({Outcome::Won, 2, Milliseconds(610)}, challenge, kinds[0]), "It is a draw.");
    EXPECT_EQ(standingText({Outcome::Won, 2, Milliseconds(410)}, challenge, kinds[0]),
              "You beat your friend!");
}

TEST_F(CodeChallenges, SkillIsStoredWithAResult) {
    sharedGame();
    EXPECT_GT(sender.history().at(0).record.summary.figures["skill"], 0);
}

} // namespace
} // namespace parlor::play
