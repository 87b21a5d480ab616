#include "games/code/coach/openings.h"
#include "games/code/coach/search/strategy.h"
#include "support/kernel_trials.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

namespace parlor::code {
namespace {

Settings settingsOf(int length, int symbols, bool repeats = true) {
    return {length, {0, symbols}, mostGuesses, repeats};
}

/// Plays every secret through the rules' own scoring.
void expectItsTotal(const Tree& tree, const Space& space) {
    Cost total = 0;
    int worst = 0;
    for (const Packed secret : space.all().codes) {
        int guesses = 1;
        for (const Tree* at = &tree; at->guess != secret; ++guesses) {
            ASSERT_TRUE(space.repeats() || !hasRepeat(space.unpacked(at->guess)));
            const auto next = std::ranges::find(
                at->next, slotOf(answerTo(space.unpacked(secret), space.unpacked(at->guess))), &Tree::slot);
            ASSERT_NE(next, at->next.end());
            at = &*next;
        }
        total += guesses;
        worst = std::max(worst, guesses);
    }
    EXPECT_EQ(total, tree.cost());
    EXPECT_EQ(worst, tree.worst());
}

Tree checked(const Strategy& strategy, const Space& space) {
    expectItsTotal(strategy.tree, space);
    return strategy.tree;
}

/// Every guess on every set, with no bound and no symmetry.
class Exhaustive {
public:
    explicit Exhaustive(const Space& space) : codes_(space.all().codes) {
        for (const Packed guess : codes_)
            for (const Packed secret : codes_)
                slots_.push_back(slotOf(answerTo(space.unpacked(secret), space.unpacked(guess))));
    }

    Cost best(Codes secrets, int left) {
        std::vector<std::size_t> numbers;
        for (const Packed secret : secrets)
            numbers.push_back(std::ranges::lower_bound(codes_, secret) - codes_.begin());
        return cost(numbers, left);
    }

private:
    Cost cost(const std::vector<std::size_t>& secrets, int left) {
        if (left == 0 || secrets.size() == 1)
            return left == 0 ? std::ssize(secrets) * missed : 1;
        const auto [known, isNew] = known_.try_emplace({left, secrets}, noCutoff);
        for (std::size_t guess = 0; isNew && guess < codes_.size(); ++guess) {
            std::map<int, std::vector<std::size_t>> parts;
            for (const std::size_t secret : secrets)
                if (secret != guess)
                    parts[slots_[guess * codes_.size() + secret]].push_back(secret);
            Cost sum = std::ssize(secrets);
            for (const auto& [slot, part] : parts)
                sum += part.size() == secrets.size() ? noCutoff : cost(part, oneFewer(left));
            known->second = std::min(known->second, sum);
        }
        return known->second;
    }

    std::vector<Packed> codes_;
    std::vector<int> slots_;
    std::map<std::pair<int, std::vector<std::size_t>>, Cost> known_;
};

void expectRightSizes(const Space& space, Codes guesses, Codes secrets) {
    constexpr int room = 9;
    GuessScorer scorer(space);
    scorer.of(guesses, secrets);
    for (const bool weighs : {false, secrets.size() <= mostToWeigh}) {
        const Extremes extremes = weighs ? scorer.weigh(room) : scorer.countParts();
        Extremes wanted{0, 255};
        for (int index = 0; index < std::ssize(guesses); ++index) {
            Sizes sizes{};
            for (const Packed secret : secrets)
                ++sizes[slotOf(answerTo(space.unpacked(secret), space.unpacked(guesses[index])))];
            int excess = 0;
            for (const int size : sizes)
                excess += weighs ? std::max(size - room, 0) : 0;
            const int parts = mostSlots - static_cast<int>(std::ranges::count(sizes, 0));
            const int wins = std::min(sizes[space.winningSlot()], 1);
            ASSERT_EQ(scorer.sizesOf(index), sizes);
            ASSERT_EQ(space.sizesOf(secrets, guesses[index]), sizes);
            ASSERT_EQ(std::tuple(scorer.parts(index), scorer.mayWin(index), scorer.excess(index)),
                      std::tuple(parts, wins, excess));
            wanted = {std::max(wanted.mostParts, parts),
                      std::min(wanted.leastPenalty, excess + space.answerSlots() + 1 - parts - wins)};
        }
        EXPECT_EQ(std::pair(extremes.mostParts, extremes.leastPenalty),
                  std::pair(wanted.mostParts, wanted.leastPenalty));
    }
}

TEST(CodeScoring, EveryInstructionSetAgreesWithTheRules) {
    Random random(1);
    test::forEachInstructionSet([&](const std::string& set) {
        for (const int length : lengthChoices) {
            for (const auto& [symbols, count] : {std::pair{3, 600}, {6, 255}, {10, 7}}) {
                SCOPED_TRACE(fmt::format("{} {}x{}", set, length, symbols));
                std::vector<Packed> codes(count + 70);
                for (Packed& code : codes)
                    code = packed(secretFor(settingsOf(length, symbols), random.next()));
                expectRightSizes(Space(settingsOf(length, symbols)), Codes(codes).last(75),
                                 Codes(codes).first(count));
            }
        }
    });
}

TEST(CodeSolver, HeuristicsGiveThePublishedTotals) {
    const Space space(settingsOf(4, 6));
    const Tree knuth = checked(strategyBy(Heuristic::Knuth, space, {.threads = 2}), space);
    EXPECT_EQ(std::tuple(knuth.cost(), knuth.worst(), knuth.guess), std::tuple(5801, 5, 0x0011U));
    EXPECT_EQ(checked(strategyBy(Heuristic::Parts, space, {}), space).cost(), 5668);
    EXPECT_EQ(checked(strategyBy(Heuristic::Entropy, space, {}), space).cost(), 5722);
}

TEST(CodeSolver, OptimalGivesThePublishedTotals) {
    for (const auto& [length, symbols, limit, total] : {std::tuple{3, 3, unlimited, 73},
                                                        {3, 4, unlimited, 206},
                                                        {3, 5, unlimited, 451},
                                                        {4, 3, unlimited, 246},
                                                        {4, 4, unlimited, 905},
                                                        {4, 5, unlimited, 2463},
                                                        {4, 6, unlimited, 5625},
                                                        {4, 6, 5, 5626},
                                                        {5, 5, unlimited, 13496},
                                                        {4, 7, unlimited, 11228}}) {
        const Space space(settingsOf(length, symbols));
        const Strategy strategy = optimalStrategy(space, limit, {.threads = 2});
        EXPECT_TRUE(strategy.proved);
        EXPECT_EQ(checked(strategy, space).cost(limit), total);
        if (const std::optional<Choice> opening = openingFor(settingsOf(length, symbols), limit)) {
            Memo memo(20);
            EXPECT_EQ(opening->cost, total);
            EXPECT_EQ(OptimalSearch(space, memo, {})
                          .costOf({space.all().codes, limit}, Symmetry(space), opening->guess),
                      total);
        }
    }
    EXPECT_EQ(openingFor(settingsOf(4, 10, false), 10).value().cost, 26274);
    EXPECT_EQ(openingFor(settingsOf(4, 10), 8).value().cost, 55632);
    EXPECT_FALSE(openingFor(settingsOf(4, 10), 7));
    EXPECT_FALSE(openingFor(settingsOf(4, 6), 4));
}

TEST(CodeSolver, OptimalAgreesWithAnExhaustiveSearchWithAndWithoutALimit) {
    for (const Settings& settings : {settingsOf(3, 2), settingsOf(3, 3), settingsOf(3, 4), settingsOf(5, 2),
                                     settingsOf(4, 4, false), settingsOf(3, 5, false)}) {
        const Space space(settings);
        Exhaustive exhaustive(space);
        for (const int limit : {1, 2, 3, 4, unlimited})
            EXPECT_EQ(checked(optimalStrategy(space, limit, {}), space).cost(limit),
                      exhaustive.best(space.all().codes, limit))
                << settings.length << 'x' << settings.range.count << " within " << limit;
    }
}

TEST(CodeSolver, SoItDoesInTheMiddleOfAGame) {
    Random random(2);
    for (const Settings& settings : {settingsOf(3, 6), settingsOf(4, 4), settingsOf(4, 6, false)}) {
        const Space space(settings);
        Exhaustive exhaustive(space);
        Memo memo(12);
        for (int round = 0; round < 25; ++round) {
            Game game(settings, random.next());
            while (space.fitting(game.rows()).size() > 16)
                game.play(secretFor(settings, random.next()));
            const std::vector<Packed> secrets = space.fitting(game.rows());
            const int left = std::array{2, 3, unlimited}[round % 3];
            EXPECT_EQ(OptimalSearch(space, memo, {})
                          .best({secrets, left}, Symmetry(space, game.rows()))
                          .value()
                          .cost,
                      exhaustive.best(secrets, left));
        }
    }
}

TEST(CodeSolver, OutOfTimeItGivesAWholeTreeAndNoProof) {
    const Space space(settingsOf(5, 6));
    for (const int checks : {0, 3000}) {
        std::atomic<int> asked = 0;
        const Strategy strategy =
            optimalStrategy(space, unlimited, {.stopped = [&] { return ++asked > checks; }, .threads = 2});
        EXPECT_TRUE(!strategy.proved && strategy.cutShort);
        expectItsTotal(strategy.tree, space);
    }
}

} // namespace
} // namespace parlor::code
