#include "games/mines/coach/drills.h"
#include "games/mines/play/mines_play.h"
#include "games/mines/play/mines_tutor.h"
#include "games/mines/rules/bbbv.h"
#include "games/mines/words/lessons.h"
#include "play/game_controller.h"
#include "play/trainer.h"
#include "store/backup.h"
#include "store/restore.h"
#include "support/files.h"

#include <gmock/gmock.h>

namespace parlor::mines {
namespace {

using play::Trainer;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

Hint hintOn(const Game& game) {
    Solver solver;
    return hintFor(positionOf(game), solver.analyze(positionOf(game)), solver, {});
}

void expectTakes(Skill skill, const Deal& deal) {
    const Game game(deal);
    const Hint hint = hintOn(game);
    const BbbvProgress bbbv = bbbvProgressOf(game);
    if (skill == Skill::Chording)
        EXPECT_LT(fewestClicks(game).clicks(), bbbv.whole - bbbv.solved);
    else if (skill == Skill::Guessing)
        EXPECT_EQ(hint.kind, Hint::Kind::Guess);
    else
        EXPECT_EQ(hint.deduction ? keyOf(skillOf(*hint.deduction)) : "none", keyOf(skill));
    for (const Cell cell : deal.exposed)
        forEachNeighbour(game.size(), cell, [&](Cell next) {
            EXPECT_TRUE(game.layout()[cell] != 0 || isNumber(game.sight(next)))
                << "No game leaves this beside a zero.";
        });
}

TEST(MinesCourse, EachBoardOfALessonAndOfADrillTakesTheSkillThatItIsFor) {
    const std::vector<Lesson> all = lessons();
    ASSERT_THAT(all, SizeIs(skillCount));
    for (int index = 0; index < skillCount; ++index) {
        const auto skill = static_cast<Skill>(index);
        EXPECT_EQ(all[index].skill, skill);
        for (const LessonBoard& board : all[index].boards) {
            SCOPED_TRACE(board.teaching);
            expectTakes(skill, board.deal);
        }
        std::set<std::string> drills;
        for (Seed seed = 0; seed < 20; ++seed) {
            const Deal deal = drillFor(skill, seed);
            expectTakes(skill, deal);
            drills.insert(idOf(deal).text());
        }
        EXPECT_THAT(drills, SizeIs(20));
    }
}

class MinesTrainer : public testing::Test {
protected:
    const Game& game() const { return trainer.tutor<MinesTutor>().session().game(); }
    void answerRightly(Milliseconds after = Milliseconds(1000)) {
        now += after;
        for (const int asked = trainer.asked();
             trainer.state() == Trainer::State::Asking && trainer.asked() == asked;) {
            trainer.attempt(Game::moveText(trainer.tutor<MinesTutor>().showsMines()
                                               ? fewestClicks(game()).moves.front()
                                               : Game::Move{Action::Open, hintOn(game()).cell}));
            ASSERT_NE(trainer.answer().value_or(play::Answer()).kind, play::Answer::Kind::Wrong);
        }
    }
    void openAMine() {
        for (const Cell cell : game().deal().mines)
            if (game().sight(cell) == Sight::Covered)
                return trainer.attempt(Game::moveText({Action::Open, cell}));
    }
    void loseAGame() {
        play::GameController controller(std::make_unique<MinesPlay>(environment));
        ASSERT_FALSE(controller.newGame({"mines11s212"}));
        for (const char* move : {"open 4 4", "open 4 0", "open 4 1"}) {
            now += Milliseconds(2000);
            controller.move(move);
        }
    }

    test::TempFolder folder;
    store::Store store{folder / "data"};
    Instant now{};
    Seed seed = 0;
    Day today = parseDay("2026-03-01").value();
    play::Environment environment{store, Medium::Window, [this] { return now; },
                                  [this] { return seed += 100; }, [this] { return today; }};
    Trainer trainer{environment, "mines", std::make_unique<MinesTutor>(Medium::Window)};
};

TEST_F(MinesTrainer, EveryLessonCanBePlayedThroughAndIsThenTicked) {
    for (std::size_t topic = 0; topic < trainer.topics().size(); ++topic) {
        EXPECT_FALSE(trainer.course()[topic].lessonDone);
        for (trainer.startLesson(topic); trainer.state() != Trainer::State::Finished; trainer.next()) {
            answerRightly();
            ASSERT_EQ(trainer.state(), Trainer::State::Solved) << topic;
        }
        EXPECT_TRUE(trainer.course()[topic].lessonDone);
    }
}

TEST_F(MinesTrainer, AWrongMoveInALessonIsNotMadeAndCanBeTriedAgain) {
    trainer.startLesson(static_cast<std::size_t>(Skill::OneTwoOne));
    const Game before = game();
    trainer.attempt("open 3 1");
    EXPECT_EQ(lineOf(trainer.words()),
              "Try again. The numbers prove that a mine. Open 3 cells that are certainly safe.");
    trainer.attempt("open 0 0"); // Safe by luck only.
    EXPECT_THAT(lineOf(trainer.words()), HasSubstr("there is a cell with none"));
    trainer.attempt("flag 1 0");
    EXPECT_THAT(lineOf(trainer.words()), HasSubstr("Nothing proves that a mine yet"));
    EXPECT_EQ(game(), before);
    answerRightly();
    EXPECT_EQ(trainer.solved(), 0);
}

TEST_F(MinesTrainer, ADrillRunsForAMinuteOfAskingAndAMissCostsTime) {
    trainer.startDrill(static_cast<std::size_t>(Skill::OneOne));
    for (int solved = 0; solved < 5; ++solved)
        answerRightly(Milliseconds(2000));
    openAMine();
    EXPECT_EQ(trainer.state(), Trainer::State::Explaining);
    now += std::chrono::minutes(5);
    EXPECT_EQ(trainer.timeLeft(), std::chrono::seconds(45));
    trainer.next();
    trainer.setPaused(true);
    now += std::chrono::minutes(5);
    trainer.setPaused(false);
    EXPECT_FALSE(trainer.checkTime());
    now += std::chrono::seconds(45);
    trainer.attempt("open 0 0");
    EXPECT_EQ(trainer.state(), Trainer::State::Finished);
    const play::CourseEntry entry = trainer.course().at(1);
    EXPECT_EQ(entry.bestDrill, 5);
    EXPECT_EQ(play::tallyText(entry.record.inDrills), "2.0 s, 83% of 6");
}

TEST_F(MinesTrainer, TheWeakestTopicComesBackOnALaterDayAndAFluentOneDoesNot) {
    for (const auto& [skill, seconds] : {std::pair{Skill::OneOne, 1}, {Skill::OneTwo, 9}}) {
        trainer.startDrill(static_cast<std::size_t>(skill));
        for (int solved = 0; solved < 4; ++solved)
            answerRightly(std::chrono::seconds(seconds));
    }
    EXPECT_TRUE(trainer.agenda().empty());
    ++today;
    EXPECT_THAT(trainer.agenda().topics, ElementsAre(testing::Field(&play::Topic::key, "1-2")));
    for (trainer.startPractice(trainer.agenda()); trainer.state() != Trainer::State::Finished; trainer.next())
        answerRightly();
    EXPECT_TRUE(trainer.agenda().empty());
}

TEST_F(MinesTrainer, AGamesMistakeComesBackAtGrowingIntervalsUntilItIsLearned) {
    loseAGame();
    EXPECT_GT(trainer.course().front().record.inGames.tries, 0);
    std::vector<int> days;
    for (int day = 0; day < 30; ++day, ++today) {
        const play::Agenda agenda{trainer.agenda().mistakes};
        if (agenda.empty())
            continue;
        days.push_back(day);
        trainer.startPractice(agenda);
        EXPECT_EQ(game().sight({4, 1}), Sight::Covered);
        EXPECT_TRUE(isNumber(game().sight({4, 0})));
        days.size() == 2 ? trainer.reveal() : answerRightly();
    }
    EXPECT_THAT(days, ElementsAre(1, 4, 5, 8, 15));
}

TEST_F(MinesTrainer, ABackupCarriesThePracticeAndASecondRestoreCountsNothingTwice) {
    loseAGame();
    trainer.startDrill(0);
    answerRightly();
    const std::array kinds{kind()};
    store::backUp(store, folder / "backup.db", kinds);
    store::Store other(folder / "other");
    for (int round = 0; round < 2; ++round)
        store::restore(other, folder / "backup.db", "backup", kinds);
    const play::PracticeRecord record =
        play::PracticeLog({.store = other, .today = [this] { return today + std::chrono::days(1); }}, "mines")
            .read();
    EXPECT_EQ(record.topics.at("counting").inDrills.tries, 1);
    EXPECT_THAT(record.dueMistakes, SizeIs(1));
}

TEST_F(MinesTrainer, AnAssistedGameCountsForNothing) {
    play::GameController controller(std::make_unique<MinesPlay>(environment));
    controller.openId(GameId::parse("mines11s212"));
    for (const char* move : {"open 4 4", "open 4 0", "open 4 1"})
        controller.move(move);
    ++today;
    EXPECT_THAT(play::PracticeLog(environment, "mines").read().topics, IsEmpty());
    EXPECT_TRUE(trainer.agenda().empty());
}

} // namespace
} // namespace parlor::mines
