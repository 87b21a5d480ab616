#include "games/mines/coach/clicks/click_audit.h"
#include "games/mines/coach/positions.h"
#include "games/mines/formats/board_link.h"
#include "games/mines/rules/bbbv.h"
#include "support/files.h"

#include <gmock/gmock.h>

#include <fstream>
#include <unordered_set>

namespace parlor::mines {
namespace {

using testing::ElementsAre;
using testing::Pair;

/// Tries every open, flag and chord, breadth first, on a board of bits. It shares no code with the coach.
class EveryWay {
public:
    explicit EveryWay(const Game& game) : layout_(layMines(game.deal())), around_(layout_.size().area()) {
        forEachCell(layout_.size(), [&](Cell cell) {
            forEachNeighbour(layout_.size(), cell,
                             [&](Cell next) { around_[layout_.size().indexOf(cell)] |= bitOf(next); });
            (layout_[cell] == mine ? mines_ : safe_) |= bitOf(cell);
            start_.first |= isNumber(game.sight(cell)) ? bitOf(cell) : 0;
            start_.second |= game.sight(cell) == Sight::Flag ? bitOf(cell) : 0;
        });
    }

    int fewestClicks() {
        std::vector<State> states{start_};
        for (int clicks = 0;; ++clicks) {
            std::vector<State> next;
            for (const State& state : states) {
                if (state.first == safe_)
                    return clicks;
                for (std::size_t cell = 0; cell < around_.size(); ++cell)
                    click(state, cell, next);
            }
            states = std::move(next);
        }
    }

private:
    /// The exposed cells, and the flags.
    using State = std::pair<unsigned, unsigned>;

    unsigned bitOf(Cell cell) const { return 1U << layout_.size().indexOf(cell); }
    int numberAt(std::size_t cell) const { return layout_[layout_.size().cellAt(static_cast<int>(cell))]; }

    void click(State state, std::size_t cell, std::vector<State>& next) {
        const auto [exposed, flags] = state;
        const unsigned bit = 1U << cell;
        const auto offer = [&](State reached) {
            if ((reached.first & mines_) == 0 &&
                seen_.insert(std::uint64_t{reached.first} << 32U | reached.second).second)
                next.push_back(reached);
        };
        if ((exposed & bit) != 0) {
            if (std::popcount(flags & around_[cell]) == numberAt(cell))
                offer(opened(state, around_[cell]));
            return;
        }
        offer(opened(state, bit));
        // Flags on safe cells multiply the states, so only the smallest boards get them.
        if (((mines_ | flags) & bit) != 0 || around_.size() <= 9)
            offer({exposed, flags ^ bit});
    }

    State opened(State state, unsigned cells) const {
        for (cells &= ~(state.first | state.second); cells != 0; cells &= ~(state.first | state.second)) {
            const auto cell = static_cast<std::size_t>(std::countr_zero(cells));
            state.first |= 1U << cell;
            cells |= numberAt(cell) == 0 ? around_[cell] : 0;
        }
        return state;
    }

    Layout layout_;
    std::vector<unsigned> around_;
    unsigned mines_ = 0;
    unsigned safe_ = 0;
    State start_;
    std::unordered_set<std::uint64_t> seen_;
};

bool wins(Game game, const ClickLine& line) {
    for (const Game::Move& move : line.moves) {
        if (game.refusal(move))
            return false;
        game.play(move);
    }
    return game.outcome() == Outcome::Won;
}

Deal randomDeal(Board board, Random& random) {
    return dealOf(layMines(
        {board, FirstClick::Safe, random.next(), board.size.cellAt(random.below(board.size.area()))}));
}

TEST(MinesClicks, EqualASearchOfEveryWayOnHundredsOfTinyBoards) {
    constexpr std::array<Size, 7> sizes{{{3, 3}, {4, 3}, {3, 5}, {4, 4}, {8, 2}, {6, 3}, {5, 4}}};
    Random random(1);
    int chordsPay = 0;
    for (std::size_t round = 0; round < 700; ++round) {
        const Size size = sizes.at(round % sizes.size());
        Game game(randomDeal({size, 1 + random.below(size.area() / 4)}, random));
        // Some start from a position, with right flags.
        for (int move = round % 3 == 0 ? 3 : 0; move > 0; --move) {
            const Cell cell = size.cellAt(random.below(size.area()));
            const Game::Move made{layMines(game.deal())[cell] == mine ? Action::Flag : Action::Open, cell};
            if (!game.refusal(made))
                game.play(made);
        }
        const ClickLine line = fewestClicks(game);
        ASSERT_TRUE(line.optimal && wins(game, line)) << round;
        ASSERT_EQ(line.clicks(), EveryWay(game).fewestClicks()) << round;
        chordsPay += std::ranges::count(line.moves, Action::Chord, &Game::Move::action) > 0 ? 1 : 0;
    }
    EXPECT_GT(chordsPay, 200);
}

TEST(MinesClicks, AreTheSameOnAnExpertBoardTurnedAnyWay) {
    Random random(2);
    for (int round = 0; round < 15; ++round) {
        const Deal deal = randomDeal(boardOf(Level::Expert), random);
        std::vector<Cell> turned;
        for (const Cell cell : deal.mines)
            turned.push_back({15 - cell.y, 29 - cell.x});
        const Game other(dealOf(layoutOf({16, 30}, turned)));
        const ClickLine line = fewestClicks(Game(deal));
        const ClickLine again = fewestClicks(other);
        ASSERT_TRUE(line.optimal && again.optimal && wins(Game(deal), line) && wins(other, again));
        ASSERT_EQ(line.clicks(), again.clicks());
    }
}

TEST(MinesClicks, OutOfBudgetOrOnAWideBoardTheBestSoFarStillWinsAndIsNotCalledOptimal) {
    Random random(3);
    for (const auto& [board, stopped] :
         {std::pair{boardOf(Level::Expert), true}, {{{200, 200}, 8250}, true}, {{{40, 40}, 330}, false}}) {
        const Game game(randomDeal(board, random));
        const ClickLine line = fewestClicks(game, {.stopped = [stop = stopped] { return stop; }});
        EXPECT_FALSE(line.optimal);
        EXPECT_TRUE(wins(game, line));
        EXPECT_LT(line.clicks(), bbbvOf(layMines(game.deal())) * 3 / 4);
    }
}

TEST(MinesClicks, TheSampleBoardsHaveTheirProvedValues) {
    const std::optional<std::string> file = test::sample("mines/fewest-clicks.tsv");
    if (!file)
        GTEST_SKIP() << "PARLOR_SAMPLES_DIR is not set";
    std::ifstream table(*file);
    std::string link;
    std::getline(table, link);
    int boards = 0;
    for (int clicks = 0, bbbv = 0; table >> link >> clicks >> bbbv; ++boards) {
        const Game game(ziniLinkIn({"link", link}).value());
        const ClickLine line = fewestClicks(game);
        EXPECT_TRUE(line.optimal && wins(game, line));
        EXPECT_EQ(line.clicks(), clicks) << link;
    }
    EXPECT_GT(boards, 10);
}

TEST(MinesClicks, AnAuditFindsWastedClicksUnusedFlagsAndTheChordsThatWouldHavePaid) {
    // *...*..*
    // *..**..*    A chord on the 1 at 2,1 would open its seven other neighbours.
    // *...*..*
    const Layout layout =
        layoutOf({8, 3}, {{0, 0}, {4, 0}, {7, 0}, {0, 1}, {3, 1}, {4, 1}, {7, 1}, {0, 2}, {4, 2}, {7, 2}});
    Record record{.id = idOf(dealOf(layout)).text()};
    for (const char* move : {"open 2 1", "flag 7 0", "flag 5 0", "flag 5 0", "open 6 2", "undo", "open 1 0",
                             "open 1 1", "open 1 2", "open 2 0", "open 3 0"})
        record.steps.push_back({{}, move});
    const ClickAudit audit = auditClicks(StandingMoves(record), {{2, 1}}, {});
    EXPECT_THAT(audit.wasted, ElementsAre(Pair(Cell{2, 1}, 1), Pair(Cell{5, 0}, 2)));
    EXPECT_THAT(audit.unusedFlags, ElementsAre(Cell{7, 0}));
    EXPECT_THAT(audit.missedChords, ElementsAre(Pair(Cell{2, 1}, 3)));
}

} // namespace
} // namespace parlor::mines
