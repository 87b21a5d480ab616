#include "core/replay_file.h"
#include "core/session.h"
#include "games/bubbles/play/kind.h"
#include "games/code/coach/dealer.h"
#include "games/code/play/kind.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/play/kind.h"
#include "games/mines/play/kind.h"
#include "store/game_saver.h"
#include "store/history.h"
#include "support/files.h"

#include <gmock/gmock.h>

// What every game owes the session. A new game adds one small struct to the list at the end of these.
namespace parlor {
namespace {

struct Mines {
    using Rules = mines::Game;
    static constexpr auto kind = &mines::kind;
    static constexpr auto fromId = &Rules::fromId;
    static Rules deal(Random& random) {
        const Size size{2 + random.below(9), 2 + random.below(9)};
        return Rules({{size, 1 + random.below(size.area() / 4)},
                      static_cast<mines::FirstClick>(random.below(2)),
                      random.next()});
    }
    static Rules::Move move(Random& random, const Rules& game) {
        return {static_cast<mines::Action>(random.below(4)),
                {random.below(game.size().width + 2) - 1, random.below(game.size().height + 1)}};
    }
};

struct Bubbles {
    using Rules = bubbles::Game;
    static constexpr auto kind = &bubbles::kind;
    static constexpr auto fromId = &Rules::fromId;
    static Rules deal(Random& random) {
        return Rules({{{2 + random.below(9), 2 + random.below(9)},
                       2 + random.below(6),
                       static_cast<bubbles::Scoring>(random.below(2))},
                      random.next()});
    }
    static Rules::Move move(Random& random, const Rules& game) {
        return {random.below(game.board().size().width + 1),
                random.below(game.board().size().height + 2) - 1};
    }
};

struct CodeMaster {
    using Rules = code::Game;
    static constexpr auto kind = &code::kind;
    static constexpr auto fromId = &Rules::fromId;
    static Rules deal(Random& random) {
        code::Settings settings{3 + random.below(3), code::rangeChoices.at(random.below(8)),
                                1 + random.below(15), random.below(3) > 0,
                                static_cast<code::Mode>(random.below(3))};
        settings.repeats = settings.repeats || !settings.hasCodes();
        return code::dealGame(settings, random.next());
    }
    static Rules::Move move(Random& random, const Rules& game) {
        code::Code guess(game.settings().length - (random.below(8) == 0 ? 1 : 0));
        for (code::Symbol& symbol : guess)
            symbol = random.below(game.settings().range.count);
        if (game.settings().mode != code::Mode::Answer)
            return guess;
        const code::Answer answer{random.below(game.settings().length + 1), random.below(2)};
        return random.below(3) == 0 ? Rules::Move::correction(random.below(3), answer)
                                    : Rules::Move(guess, answer);
    }
};

struct Mice {
    using Rules = mice::Run;
    static constexpr auto kind = &mice::kind;
    static Rules fromId(const GameId& id) { return Rules(mice::builtInLevel(mice::builtInNumberOf(id))); }
    static Rules deal(Random& random) {
        return Rules(mice::builtInLevel(1 + random.below(mice::builtInCount())));
    }
    static Rules::Move move(Random& random, const Rules& /*game*/) {
        return {{random.below(4) == 0, random.below(2) == 0, random.below(2) == 0, random.below(4) == 0},
                1 + random.below(30)};
    }
};

template <class Subject>
class Conformance : public testing::Test {
protected:
    using Rules = typename Subject::Rules;
    static constexpr int games = 60;

    /// Random moves, legal or not, a second apart, until the game ends or `most` have been tried.
    void playOn(Session<Rules>& session, int most) {
        for (int tried = 0; tried < most && !session.over(); ++tried) {
            const Rules before = session.game();
            const auto move = Subject::move(random, before);
            now += std::chrono::seconds(1);
            const bool made = session.play(move, now).has_value();
            ASSERT_EQ(made, !before.refusal(move));
            ASSERT_EQ(made, session.game() != before) << "a move, and only a move, changes the game";
        }
    }

    Random random{2024};
    Instant now{};
};

using Games = testing::Types<Mines, Bubbles, CodeMaster, Mice>;
TYPED_TEST_SUITE(Conformance, Games, );

TYPED_TEST(Conformance, AnIdAndItsMovesGiveTheSameStateAgain) {
    for (int game = 0; game < this->games; ++game) {
        Session session(TypeParam::deal(this->random));
        const std::string idWhenDealt = session.game().id().text();
        this->playOn(session, this->random.below(300));
        for (const std::string& id : {idWhenDealt, upperCase(session.game().id().text())}) {
            const auto again =
                decltype(session)::replay(TypeParam::fromId(GameId::parse(id)), session.steps());
            ASSERT_TRUE(again.game() == session.game()) << id;
            ASSERT_EQ(again.steps(), session.steps());
        }
    }
}

TYPED_TEST(Conformance, AFinishedGameTakesNoMoveAndItsClockStands) {
    int finished = 0;
    for (int game = 0; game < this->games / 4; ++game) {
        Session session(TypeParam::deal(this->random));
        ASSERT_FALSE(session.over());
        ASSERT_EQ(session.elapsed(this->now), Milliseconds(0));
        this->playOn(session, 2000);
        if (!session.over())
            continue;
        ++finished;
        const auto move = TypeParam::move(this->random, session.game());
        EXPECT_FALSE(session.play(move, this->now));
        EXPECT_EQ(session.elapsed(this->now + std::chrono::hours(1)), session.elapsed(this->now));

        std::vector<Step> tooMany = session.steps();
        tooMany.push_back({tooMany.back().at, session.game().moveText(move)});
        EXPECT_THAT(test::errorOf(
                        [&] { decltype(session)::replay(TypeParam::fromId(session.game().id()), tooMany); }),
                    testing::HasSubstr("cannot be made"));
    }
    EXPECT_GT(finished, this->games / 8);
}

TYPED_TEST(Conformance, APausedGameTakesNoMoveAndNoTime) {
    Session session(TypeParam::deal(this->random));
    while (!session.underWay()) {
        session = Session(TypeParam::deal(this->random));
        this->playOn(session, 3);
    }
    const Milliseconds before = session.elapsed(this->now);
    session.pause(this->now);
    for (int tried = 0; tried < 50; ++tried)
        EXPECT_FALSE(session.play(TypeParam::move(this->random, session.game()), this->now));
    session.resume(this->now + std::chrono::hours(1));
    EXPECT_EQ(session.elapsed(this->now + std::chrono::hours(1) + Milliseconds(5)),
              before + Milliseconds(RealTime<typename TypeParam::Rules> ? 0 : 5));
}

TYPED_TEST(Conformance, UndoGivesTheGameWithoutItsLastMoveAndRedoPutsItBack) {
    for (int game = 0; game < this->games / 4; ++game) {
        Session session(TypeParam::deal(this->random));
        this->playOn(session, 600);
        const auto end = session.game();
        const std::vector<Step> steps = session.steps();
        ASSERT_EQ(session.canUndo(), !RealTime<typename TypeParam::Rules> && !steps.empty());
        for (std::size_t left = steps.size(); session.canUndo();) {
            session.undo(this->now);
            ASSERT_TRUE(session.game() ==
                        decltype(session)::replay(end.asDealt(), std::span(steps).first(--left)).game());
        }
        while (session.canRedo())
            session.redo(this->now);
        ASSERT_TRUE(session.game() == end);
    }
}

TYPED_TEST(Conformance, WhatIsPlayedIsStoredExportedAndVerifiedWhole) {
    const test::TempFolder folder;
    store::Store store(folder.path());
    store::GameSaver saver(store);
    const std::vector kinds{TypeParam::kind()};
    int finished = 0;
    for (int game = 0; game < this->games / 3; ++game) {
        Session session(TypeParam::deal(this->random));
        Record facts{.game = kinds[0].key, .assisted = true};
        if constexpr (RealTime<typename TypeParam::Rules>)
            facts.level = mice::levelCsv(session.game().level());
        saver.begin(facts);
        for (const int tries : {5, 20, 2000}) {
            session.undo(this->now);
            this->playOn(session, tries);
        }
        saver.save(session, summaryOf(session), this->now);
        if (!session.over())
            continue;
        ++finished;
        const store::History history(store);
        const Record stored = history.load(history.list({}).front().number);
        ASSERT_EQ(stored, saver.record());
        Record shared = readReplay({"replay", replayText(stored)});
        ASSERT_EQ(flawOf(shared, kinds), std::nullopt);
        shared.summary = kinds[0].judge(shared);
        ASSERT_EQ(shared, stored);
        shared.steps.pop_back();
        ASSERT_TRUE(flawOf(shared, kinds));
    }
    EXPECT_GT(finished, this->games / 6);
}

TYPED_TEST(Conformance, NonsenseIsNoMove) {
    const auto game = TypeParam::deal(this->random);
    for (const char* text : {"???", "open 1", "pop x y", "R*x", "\xFF\xFE"})
        EXPECT_THROW(game.parseMove(text), InputError) << text;
}

} // namespace
} // namespace parlor
