#include "core/statistics.h"
#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/play/bubbles_play.h"
#include "games/code/play/code_play.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/play/mice_play.h"
#include "games/mines/play/mines_play.h"
#include "play/daily.h"
#include "play/programs.h"

#include <gmock/gmock.h>

namespace parlor::play {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Controller : public testing::Test {
protected:
    template <class Play = code::CodePlay>
    std::unique_ptr<Program<Play>> start() {
        return std::make_unique<Program<Play>>(
            folder, [this] { return ++seed; }, today);
    }
    template <class Play>
    static void newGame(Program<Play>& program, const std::string& choice = {}) {
        agree(program.controller.newGame(program.play().newDeal(choice)));
    }
    static void guess(Program<code::CodePlay>& program, bool right) {
        const code::Game& game = program.play().game();
        code::Code secret = code::secretFor(game.settings(), game.seed());
        secret[0] = (secret[0] + (right ? 0 : 1)) % 6;
        program.controller.move(game.moveText(secret));
        program.store.flush();
    }
    static void lose(Program<code::CodePlay>& program) {
        while (program.controller.takesMoves())
            guess(program, false);
    }
    static Totals totals(const Program<code::CodePlay>& program) {
        return totalsOf(byVariant(store::History(program.store).results(code::kind()))["4x6"], code::kind());
    }
    GameId dailyId() const { return code::kind().daily.deal(today); }

    test::TempFolder folder;
    Seed seed = 0;
    Day today = *parseDay("2026-03-01");
};

TEST_F(Controller, AGameThatIsGivenUpEndsTheStreakUntilItIsTakenUpAndWon) {
    const auto program = start();
    newGame(*program);
    guess(*program, true);
    newGame(*program);
    for (int row = 0; row < 9; ++row)
        guess(*program, false);
    newGame(*program);
    Totals now = totals(*program);
    EXPECT_EQ(std::tuple(now.games, now.abandoned, now.streak, now.winRate()), std::tuple(1, 1, 0, 1.0));
    EXPECT_FALSE(program->store.unfinished("code"));

    program->controller.resume(
        store::History(program->store).loadStored(program->history(Outcome::Abandoned).at(0).number));
    EXPECT_TRUE(program->controller.session().paused());
    EXPECT_THAT(program->store.unfinished("code").value().record.steps, SizeIs(9));
    guess(*program, true);
    now = totals(*program);
    EXPECT_EQ(std::tuple(now.games, now.abandoned, now.streak), std::tuple(2, 0, 2));
}

TEST_F(Controller, AFirstClickARestartAndPracticeAreJustDropped) {
    const auto sweeper = start<mines::MinesPlay>();
    newGame(*sweeper, "expert");
    sweeper->controller.move("open 4 4");
    newGame(*sweeper);

    const auto runner = start<mice::MicePlay>();
    newGame(*runner);
    runner->controller.move("R*30");
    agree(runner->controller.retry());

    const auto breaker = start();
    newGame(*breaker);
    guess(*breaker, false);
    guess(*breaker, true);
    agree(breaker->controller.undo());
    newGame(*breaker);

    sweeper->store.flush();
    runner->store.flush();
    EXPECT_THAT(breaker->history(Outcome::Abandoned), IsEmpty());
    breaker->catchUp();
    for (const char* game : {"mines", "mice", "code"})
        EXPECT_THAT(breaker->store.unfinishedGames(game), IsEmpty()) << game;
}

TEST_F(Controller, ADealThatWasLostElsewhereMeanwhileDoesNotRank) {
    const auto window = start();
    const auto terminal = start();
    newGame(*window);
    terminal->controller.openId(window->controller.session().id());
    lose(*terminal);
    guess(*window, true);
    EXPECT_TRUE(window->history().at(0).record.assisted);
    EXPECT_THAT(window->store.best("code.4x6", 1), IsEmpty());
}

TEST_F(Controller, NorDoesAMinefieldWhoseIdWasCopiedBeforeItsFirstClick) {
    const auto window = start<mines::MinesPlay>();
    const auto terminal = start<mines::MinesPlay>();
    newGame(*window);
    terminal->controller.openId(window->controller.session().id());
    terminal->store.flush();
    window->controller.move("open 4 4");
    const mines::Layout layout = window->play().game().layout();
    forEachCell(layout.size(), [&](Cell cell) {
        if (layout[cell] != mines::mine && window->play().game().sight(cell) == mines::Sight::Covered)
            window->controller.move(mines::Game::moveText({mines::Action::Open, cell}));
    });
    EXPECT_EQ(window->controller.session().outcome(), Outcome::Won);
    EXPECT_FALSE(window->controller.ranks() || window->controller.award().entry);
}

TEST_F(Controller, NorAGameThatAnotherProgramResumedAndLost) {
    const auto window = start();
    newGame(*window);
    guess(*window, false);
    const auto terminal = start();
    terminal->controller.resume(terminal->store.unfinished("code").value());
    lose(*terminal);
    guess(*window, true);
    EXPECT_FALSE(window->controller.ranks());
}

TEST_F(Controller, TodaysIdIsTheDaysFirstTryAndASecondOneIsAssisted) {
    const auto program = start();
    program->controller.openId(dailyId());
    EXPECT_EQ(program->controller.day(), today);
    guess(*program, false);
    guess(*program, true);
    EXPECT_TRUE(program->controller.ranks());
    program->controller.playDaily(today);
    guess(*program, true);
    EXPECT_FALSE(program->controller.ranks());
    EXPECT_EQ(dailyResultText(program->store.dailyTry(today, "code").value(), code::kind()), "2 guesses");
}

TEST_F(Controller, ADealThatWasSeenBeforeItsDayIsAnAssistedTry) {
    const auto program = start();
    program->controller.openId(code::kind().daily.deal(today + std::chrono::days(1)));
    today += std::chrono::days(1);
    program->controller.playDaily(today);
    guess(*program, true);
    EXPECT_EQ(dailyResultText(program->store.dailyTry(today, "code").value(), code::kind()),
              "1 guess, with help");
}

TEST_F(Controller, TwoWindowsOnTodaysDealCannotTurnALossIntoAWin) {
    const auto one = start();
    const auto other = start();
    one->controller.playDaily(today);
    other->controller.playDaily(today);
    lose(*one);
    guess(*other, true);
    other->catchUp();
    EXPECT_EQ(other->store.dailyTry(today, "code").value().outcome, Outcome::Lost);
    EXPECT_FALSE(other->controller.ranks());
}

TEST_F(Controller, TheDaysTryOutlastsANewGameAfterARestartAndALookAtTheNextDays) {
    const Day first = today;
    auto program = start();
    program->controller.playDaily(today);
    guess(*program, false);
    program = start();
    newGame(*program);
    guess(*program, false);
    today += std::chrono::days(1);
    program->controller.playDaily(today);
    std::vector<std::string> names;
    for (const store::PackedGame& game : program->store.unfinishedGames("code"))
        names.push_back(unfinishedName(program->store, code::kind(), game, today));
    EXPECT_THAT(names, ElementsAre("4 places, 6 symbols", "The deal of 2026-03-01"));
    program->controller.resume(store::unpacked(program->store.unfinishedGames("code").back()));
    guess(*program, true);
    EXPECT_TRUE(program->store.dailyTry(first, "code").value().counts());
}

TEST_F(Controller, GivingUpTheDaysTryNeedsConfirmationAndItStaysSpent) {
    const auto program = start();
    program->controller.playDaily(today);
    guess(*program, false);
    const Request request = program->controller.newGame(program->play().newDeal(""));
    ASSERT_TRUE(request && request->cost == Confirmation::Cost::DailyTry);
    EXPECT_EQ(program->controller.session().id(), dailyId());
    request->proceed();
    program->controller.resume(
        store::History(program->store).loadStored(program->history(Outcome::Abandoned).at(0).number));
    guess(*program, true);
    EXPECT_EQ(dailyResultText(program->store.dailyTry(today, "code").value(), code::kind()), "Given up");
}

TEST_F(Controller, ThePlatformersDailyStartsOnlyFromHomeAndItsLevelCountsOnEveryTry) {
    const auto program = start<mice::MicePlay>();
    for (int round = 0; round < 2; ++round) {
        program->controller.openId(mice::kind().daily.deal(today));
        program->controller.move("R*30");
        EXPECT_TRUE(program->controller.ranks() && !program->controller.day());
    }
    program->controller.playDaily(today);
    EXPECT_EQ(program->controller.day(), today);
}

TEST_F(Controller, NewGameInAPuzzleLeadsToAPuzzle) {
    const auto program = start<bubbles::BubblesPlay>();
    newGame(*program, "puzzle");
    newGame(*program);
    EXPECT_EQ(bubbles::puzzleNumberOf(program->play().game().deal()), 2);
}

class Task : public testing::Test {
protected:
    void deliverAll() {
        while (task.busy()) {
            std::unique_lock lock(mutex);
            arrived.wait(lock, [this] { return !posted.empty(); });
            const std::vector<std::function<void()>> due = std::exchange(posted, {});
            lock.unlock();
            for (const std::function<void()>& work : due)
                work();
        }
    }

    std::mutex mutex;
    std::condition_variable arrived;
    std::vector<std::function<void()>> posted;
    std::vector<std::string> results;
    Runner runner{[this](std::function<void()> work) {
                      const std::scoped_lock lock(mutex);
                      posted.push_back(std::move(work));
                      arrived.notify_all();
                  },
                  [this](const std::string& cause) { results.push_back("failed: " + cause); }};
    BackgroundTask task{runner, Milliseconds(0)};
};

TEST_F(Task, ASearchThatThrowsIsReportedAndEndsTheWait) {
    task.run([](const Budget&) -> int { throw std::runtime_error("out of luck"); },
             [this](int) { results.emplace_back("done"); });
    deliverAll();
    EXPECT_THAT(results, ElementsAre("failed: out of luck"));
}

TEST_F(Task, ALaterSearchStopsAnEarlierOneWhoseResultNeverArrives) {
    const auto take = [this](const char* result) { results.emplace_back(result); };
    task.run(
        [](const Budget& budget) {
            for (budget.report(0.5); !budget.spent();)
                std::this_thread::yield();
            return "first";
        },
        take);
    while (task.progress() < 0.5)
        std::this_thread::yield();
    task.run([](const Budget&) { return "second"; }, take);
    deliverAll();
    EXPECT_THAT(results, ElementsAre("second"));
}

} // namespace
} // namespace parlor::play
