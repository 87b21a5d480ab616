#include "games/bubbles/play/bubbles_play.h"
#include "games/code/play/code_play.h"
#include "games/mice/play/mice_play.h"
#include "games/mines/play/mines_play.h"
#include "play/programs.h"
#include "support/levels.h"

#include <gmock/gmock.h>

// What the controller owes every game. A new game adds one small struct to the list at the end of these.
namespace parlor::play {
namespace {

struct Mines {
    using Play = mines::MinesPlay;
    static DealSpec deal(Seed seed) {
        return {mines::idOf({{{5, 4}, 4}, mines::FirstClick::Safe, seed}).text()};
    }
    static std::string move(Random& random, const Play& play) {
        const Size size = play.game().size();
        return mines::Game::moveText({random.below(6) == 0 ? mines::Action::Flag : mines::Action::Open,
                                      size.cellAt(random.below(size.area()))});
    }
};

struct Bubbles {
    using Play = bubbles::BubblesPlay;
    static DealSpec deal(Seed seed) { return {bubbles::idOf({{{5, 4}, 3}, seed}).text()}; }
    static std::string move(Random& random, const Play& play) {
        const auto areas = bubbles::areasOn(play.game().board());
        return bubbles::Game::moveText(areas.at(random.below(static_cast<int>(areas.size()))).front());
    }
};

struct CodeMaster {
    using Play = code::CodePlay;
    static DealSpec deal(Seed seed) { return {code::Game({3, {0, 3}, 5}, seed).id().text()}; }
    static std::string move(Random& random, const Play& play) {
        std::string guess;
        while (std::ssize(guess) < play.game().settings().length)
            guess += static_cast<char>('A' + random.below(3));
        return guess;
    }
};

struct Mice {
    using Play = mice::MicePlay;
    static DealSpec deal(Seed seed) {
        const std::string way(3 + seed % 5, '.');
        return mice::dealOf(
            test::drawnLevel({".." + way, '@' + way + '$', std::string(way.size() + 2, '#')}));
    }
    static std::string move(Random& random, const Play& /*play*/) {
        return random.below(4) == 0 ? "L*5" : "R*15";
    }
};

/// Two programs on one store, and what is known of each deal from the outside.
template <class Subject>
class TwoPrograms {
public:
    using Player = Program<typename Subject::Play>;

    explicit TwoPrograms(Seed seed) : random_(seed) {}

    void takeAStep() {
        Player& player = random_.below(3) == 0 ? other_ : one_;
        const int roll = player.controller.mode() == Mode::Idle ? 0 : random_.below(40);
        using Step = void (TwoPrograms::*)(Player&);
        constexpr std::array<Step, 14> steps{
            &TwoPrograms::giveUp, &TwoPrograms::giveUp,   &TwoPrograms::giveUp, &TwoPrograms::undo,
            &TwoPrograms::redo,   &TwoPrograms::hint,     &TwoPrograms::watch,  &TwoPrograms::playOn,
            &TwoPrograms::resume, &TwoPrograms::resume,   &TwoPrograms::takeUp, &TwoPrograms::retry,
            &TwoPrograms::copyId, &TwoPrograms::playDaily};
        const bool idle =
            !player.controller.takesMoves() && !player.controller.watching() && random_.below(2) == 0;
        (this->*(roll < std::ssize(steps) ? steps.at(roll)
                                          : (idle ? &TwoPrograms::giveUp : &TwoPrograms::move)))(player);
        player.controller.save();
        for (const Player* each : {&player, &one_, &other_})
            each->catchUp();
        checkDailyTry();
    }

    void checkWhatIsKept() const {
        EXPECT_EQ(std::ssize(one_.history()), ranked + unranked);
        const store::History history(one_.store);
        for (const store::Listing& game : history.list({.withAbandoned = true}))
            EXPECT_EQ(flawOf(history.load(game.number), std::span(&one_.play().kind(), 1)), std::nullopt)
                << game.number;
    }

    int ranked = 0;
    int unranked = 0;
    int givenUp = 0;

private:
    struct Knowledge {
        /// Some try at it had help, or was not the first.
        bool seen = false;
        /// Whether it was seen depends on an order that this model does not follow.
        bool unsure = false;
        /// Of the try that moved last.
        std::vector<parlor::Step> steps;
    };

    Knowledge& knownOf(const Player& player) { return deals_[player.play().dealKey()]; }

    void move(Player& player) {
        GameController& controller = player.controller;
        if (!controller.takesMoves())
            return;
        const bool helped = controller.record().assisted;
        const bool isBehind = knownOf(player).steps != controller.session().steps();
        try {
            controller.move(Subject::move(random_, player.play()));
        } catch (const InputError&) {
            return;
        }
        Knowledge& known = knownOf(player);
        // A branch that has hardly begun may be dropped, and leave no trace.
        (player.play().worthKeeping() ? known.seen : known.unsure) |= isBehind;
        known.steps = controller.session().steps();
        if (!controller.session().over())
            return;
        ++(controller.ranks() ? ranked : unranked);
        if (!player.play().isPuzzle() || known.seen || !known.unsure) {
            ASSERT_EQ(controller.ranks(), player.play().isPuzzle() ? !known.seen : !helped)
                << controller.record().id;
        }
        ASSERT_TRUE(controller.ranks() || !controller.award().entry);
    }

    void giveUp(Player& player) {
        const GameController& controller = player.controller;
        const DealSpec next = Subject::deal(random_.nextSeed());
        const Record before = controller.record();
        const bool isLatest = !player.play().isPuzzle() || (knownOf(player).steps == before.steps &&
                                                            !knownOf(player).seen && !knownOf(player).unsure);
        const bool kept = controller.takesMoves() && controller.ranks() && player.play().worthKeeping() &&
                          next.id != before.id && isLatest;
        const bool costsTheDay =
            controller.day() && controller.ranks() && controller.takesMoves() && !before.steps.empty();
        const Request request = player.controller.newGame(next);
        ASSERT_TRUE(costsTheDay || !request);
        agree(request);
        ASSERT_TRUE(controller.ranks() && controller.session().steps().empty());
        if (!kept || (!player.play().isPuzzle() && resumed_))
            return;
        ++givenUp;
        const std::vector<store::Listing> abandoned = player.history(Outcome::Abandoned);
        ASSERT_TRUE(std::ranges::any_of(abandoned, [&](const store::Listing& game) {
            return store::History(player.store).load(game.number).steps == before.steps;
        }));
    }

    void undo(Player& player) {
        knownOf(player).seen |= player.controller.canUndo();
        agree(player.controller.undo());
    }
    void redo(Player& player) { player.controller.redo(); }
    void hint(Player& player) {
        // The platformer's and the usual board's searches take too long to run hundreds of times.
        if (player.controller.canHint() && player.play().isPuzzle() &&
            player.play().session().id().text().size() < 30 && hints_++ < 12) {
            agree(player.controller.hint());
            ASSERT_EQ(player.controller.hintStep().has_value(), true);
        } else {
            agree(player.controller.help([] {}));
        }
        knownOf(player).seen |= player.controller.takesMoves();
        ASSERT_FALSE(player.controller.takesMoves() && player.controller.ranks());
    }

    void watch(Player& player) {
        const std::vector<store::Listing> games =
            store::History(player.store).list({.withAbandoned = true}, 0, 3);
        if (games.empty())
            return;
        const Record record =
            store::History(player.store).load(games.at(random_.below(static_cast<int>(games.size()))).number);
        player.controller.watch(record);
        knownOf(player).seen = true;
        const std::size_t before = player.history().size();
        player.controller.seek({.jumped = true});
        player.controller.seek({record.steps.size(), record.time, false});
        ASSERT_EQ(player.controller.session().outcome(), byTheRules(record.summary.outcome));
        ASSERT_EQ(player.history().size(), before) << "A replay stores nothing.";
        player.controller.seek({record.steps.size() / 2, record.time / 2, true});
    }
    void playOn(Player& player) {
        const bool could = player.controller.watching() && !player.controller.session().over();
        player.controller.playOn();
        ASSERT_TRUE(!could || (player.controller.takesMoves() && !player.controller.ranks()));
    }

    void resume(Player& player) {
        if (const std::optional<store::StoredGame> stored =
                player.store.unfinished(player.play().kind().key)) {
            resumed_ = true;
            ASSERT_EQ(player.controller.resume(*stored), std::nullopt);
            ASSERT_EQ(player.controller.session().steps(), stored->record.steps);
        }
    }
    void takeUp(Player& player) {
        const std::vector<store::Listing> abandoned = player.history(Outcome::Abandoned);
        if (abandoned.empty())
            return;
        resumed_ = true;
        player.controller.resume(store::History(player.store).loadStored(abandoned.front().number));
        const Player& second = &player == &one_ ? other_ : one_;
        knownOf(player).unsure |= second.play().dealKey() == player.play().dealKey();
        ASSERT_EQ(player.history(Outcome::Abandoned).size() + 1, abandoned.size());
        ASSERT_FALSE(player.controller.day() &&
                     player.store.dailyTry(*player.controller.day(), player.play().kind().key)->ended());
    }

    void retry(Player& player) {
        if (!player.controller.canRetry())
            return;
        agree(player.controller.retry());
        knownOf(player).seen = true;
    }
    void copyId(Player& player) {
        const Player& from = random_.below(2) == 0 ? one_ : other_;
        if (from.controller.mode() == Mode::Idle)
            return;
        const Record shown = from.controller.record();
        player.controller.open({from.controller.session().id().text(), shown.level, shown.levelName});
        noteDeal(player);
    }
    void playDaily(Player& player) {
        if (random_.below(3) == 0)
            today_ += std::chrono::days(1);
        player.controller.playDaily(today_);
        noteDeal(player);
    }
    /// Only the day's first try is no second look at a deal.
    void noteDeal(const Player& player) {
        resumed_ = resumed_ || !player.controller.session().steps().empty();
        knownOf(player).seen |= !player.controller.day();
    }

    void checkDailyTry() {
        const std::optional<store::DailyTry> now = other_.store.dailyTry(today_, one_.play().kind().key);
        if (!now)
            return;
        const store::DailyTry before =
            std::exchange(dailyTries_.try_emplace(today_, *now).first->second, *now);
        ASSERT_EQ(now->uuid, before.uuid);
        ASSERT_TRUE(before.open ||
                    (!now->open && now->outcome == before.outcome && now->score == before.score));
    }

    test::TempFolder folder_;
    Random random_;
    Day today_ = *parseDay("2026-03-01");
    Player one_{folder_, freshSeed, today_};
    Player other_{folder_, freshSeed, today_};
    std::map<std::string, Knowledge> deals_;
    std::map<Day, store::DailyTry> dailyTries_;
    int hints_ = 0;
    /// From then on the other program may have taken a run over.
    bool resumed_ = false;
};

template <class Subject>
class ControllerConformance : public testing::Test {};

using Games = testing::Types<Mines, Bubbles, CodeMaster, Mice>;
TYPED_TEST_SUITE(ControllerConformance, Games, );

TYPED_TEST(ControllerConformance, OnlyAFirstTryWithoutHelpRanksAndEveryGameIsKept) {
    int ranked = 0;
    int unranked = 0;
    int givenUp = 0;
    for (Seed seed = 1; seed <= 12; ++seed) {
        TwoPrograms<TypeParam> programs(seed);
        for (int step = 0; step < 250; ++step) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step);
            programs.takeAStep();
            ASSERT_FALSE(this->HasFailure());
        }
        programs.checkWhatIsKept();
        ranked += programs.ranked;
        unranked += programs.unranked;
        givenUp += programs.givenUp;
    }
    EXPECT_GT(std::min({ranked, unranked, givenUp}), 3);
}

} // namespace
} // namespace parlor::play
