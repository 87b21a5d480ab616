// Trains the network that judges Minesweeper positions, by self-play from nothing.
//   parlor-train-mines OUT [ROUNDS]
// Each round plays some games with the network so far, and fits it to the lessons of the later rounds.

#include "core/text.h"
#include "core/text_file.h"
#include "mines_fitter.h"

#include <fmt/core.h>

#include <mutex>

namespace {

using namespace parlor;
using namespace parlor::mines;

/// Mostly Expert, with enough else that the network also suits other boards.
Deal dealFor(int game, Random& random) {
    Deal deal{boardOf(Level::Expert), game % 3 == 0 ? FirstClick::Opening : FirstClick::Safe,
              random.nextSeed()};
    if (game % 20 == 0)
        deal.board = boardOf(game % 40 == 0 ? Level::Beginner : Level::Intermediate);
    if (game % 20 == 1) {
        deal.board.size = {8 + random.below(23), 8 + random.below(13)};
        deal.board.mines = deal.board.size.area() * (14 + random.below(13)) / 100;
    }
    deal.first = firstMoveOn(deal.board.size, deal.firstClick);
    return deal;
}

/// Returns about how often Expert is won from a safe corner.
double playRound(const Network& network, Seed seed, std::deque<Lesson>& lessons) {
    constexpr int games = 10'000;
    std::mutex mutex;
    double sum = 0;
    int counted = 0;
    inParallel(coreCount(), [&](int thread) {
        Random random(seed + thread);
        Pupil pupil(network, random.next());
        for (int game = 0; game < games / coreCount(); ++game) {
            const Deal deal = dealFor(game, random);
            std::vector<Lesson> learned;
            const double chance = pupil.play(deal, learned);
            const std::scoped_lock lock(mutex);
            std::ranges::move(learned, std::back_inserter(lessons));
            const bool counts = deal.board == boardOf(Level::Expert) && deal.firstClick == FirstClick::Safe;
            sum += counts ? chance : 0;
            counted += counts ? 1 : 0;
        }
    });
    return sum / counted;
}

} // namespace

int main(int count, char** words) {
    const std::optional<int> rounds = count > 2 ? parseInt(words[2]) : 80;
    if (count < 2 || !rounds) {
        fmt::print(stderr, "Usage: parlor-train-mines OUT [ROUNDS]\n");
        return 2;
    }
    // Seeds of its own, so that no benchmark plays a deal that it was trained on.
    Random random(0x7261'696E'696E'6700U);
    Network start;
    Network::forEachRow(start, [&](std::span<float> row) {
        for (float& weight : row)
            weight = static_cast<float>(randomShare(random) - 0.5) * 0.2F;
    });

    Fitter fitter(start);
    std::deque<Lesson> lessons;
    for (int round = 0; round < *rounds; ++round) {
        const std::size_t before = lessons.size();
        const double wins = playRound(fitter.network(), random.next(), lessons);
        const std::size_t fresh = lessons.size() - before;
        // Old lessons carry the errors of an old network, and many are needed only near the end.
        while (lessons.size() > fresh * (2 + round / 5))
            lessons.pop_front();
        const float rate = 0.002F * static_cast<float>(*rounds - round) / static_cast<float>(*rounds);
        const double error = fitter.fit(lessons, 5 * static_cast<std::int64_t>(fresh), rate, random.next());
        writeTextFile(words[1], fitter.network().text());
        fmt::print("Round {}: about {:.2f}% of Expert games won, and an error of {:.4f}\n", round + 1,
                   100 * wins, error);
        std::fflush(stdout);
    }
}
