// Trains the network that judges Minesweeper positions, by self-play from nothing.
//   parlor-train-mines OUT [ROUNDS [GAMES [START]]]
// Each round plays GAMES games with the network so far, and fits it to what came of each guess.

#include "core/text.h"
#include "core/text_file.h"
#include "games/mines/coach/player.h"

#include <fmt/core.h>

#include <atomic>
#include <cmath>
#include <mutex>
#include <ranges>

namespace {

using namespace parlor;
using namespace parlor::mines;

/// A position right after a guess, and the chance to win that the rest of its game showed.
struct Lesson {
    Features features;
    float target;
};

struct Turn {
    double safety = 1;
    /// The network's estimates: before the guess, and once it has shown its number.
    double before = 0;
    double after = 0;
    std::optional<Features> features;
};

/// How much a lesson trusts the rest of its game over the network's estimate at the next guess.
constexpr double hindsight = 0.8;
/// A guess this much worse than the best is tried 1/e as often.
constexpr double curiosity = 0.012;

class Pupil {
public:
    Pupil(const Network& network, Seed seed)
        : network_(network), solver_(network, {.secondLooks = 0}), random_(seed) {}

    /// A guess that hits a mine is made again on a layout where it does not, so that every game reaches its
    /// end. Returns an estimate of the chance to win, which errs high by what the network makes of its own
    /// noise.
    double play(const Deal& deal, std::vector<Lesson>& lessons) {
        Table table(layMines(deal));
        Knowledge knowledge(deal.board.size, deal.board.mines);
        std::vector<Turn> turns;
        double ending = 1;
        for (openAndDeduce(table, knowledge, census_, *deal.first); !table.cleared();) {
            const Position position = table.position();
            const Analysis& analysis = solver_.analyze(position);
            if (!analysis.exact)
                return 0;
            const Advice advice = solver_.advise();
            if (advice.motive == Motive::Endgame) {
                ending = advice.winChance;
                break;
            }
            const Cell cell = advice.motive == Motive::BestWinChance ? tryOut(advice) : advice.cell;
            while (!table.open(cell))
                table = tableFor(position);
            turns.push_back({1 - analysis.chances[cell]});
            if (advice.motive == Motive::BestWinChance)
                judge(turns.back(), advice, cell, *table.open(cell));
            openAndDeduce(table, knowledge, census_, cell);
        }

        double target = ending;
        for (const auto& turn : std::views::reverse(turns)) {
            if (turn.features)
                lessons.push_back({*turn.features, static_cast<float>(target)});
            const auto earlier = [&](double later, double trust) {
                return turn.before + turn.safety * (turn.before > 0 ? trust : 1) * (later - turn.after);
            };
            target = earlier(target, hindsight);
            ending = earlier(ending, 1);
        }
        return ending;
    }

private:
    Cell tryOut(const Advice& advice) {
        double best = -1e9;
        Spot chosen = 0;
        for (const Guess& guess : solver_.guesser().weighed()) {
            const double luck = -std::log(-std::log(randomShare(random_) + 1e-300));
            if (const double rank = std::log(guess.winChance / advice.winChance) + curiosity * luck;
                rank > best) {
                best = rank;
                chosen = guess.spot;
            }
        }
        return solver_.knowledge().cellOf(chosen);
    }

    Table tableFor(const Position& position) {
        Table table(layoutOf(position.size(), solver_.drawMines(random_)));
        forEachCell(position.size(), [&](Cell cell) {
            if (isNumber(position.sights[cell]))
                table.open(cell);
        });
        return table;
    }

    void judge(Turn& turn, const Advice& advice, Cell cell, int number) {
        const Knowledge& knowledge = solver_.knowledge();
        const Spot spot = knowledge.spotOf(cell);
        const int shown = number + knowledge.need(spot);
        lookahead_.begin(knowledge, solver_.census());
        FeatureExtractor extractor(knowledge, solver_.census(), lookahead_);
        lookahead_.open(spot);
        extractor.focus();
        lookahead_.show(shown);
        const FeatureExtractor::NextPosition nextPosition = extractor.describe(shown);
        turn.before = advice.winChance;
        turn.after = nextPosition.solved ? 1 : network_.think(nextPosition.features).winChance;
        if (!nextPosition.solved)
            turn.features = nextPosition.features;
    }

    const Network& network_;
    Solver solver_;
    Census census_;
    Lookahead lookahead_;
    Random random_;
};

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

void playRound(const Network& network, int games, Seed seed, std::vector<Lesson>& lessons) {
    std::vector<std::vector<Lesson>> learned(coreCount());
    std::mutex mutex;
    double sum = 0;
    int counted = 0;
    inParallel(coreCount(), [&](int thread) {
        Random random(seed + thread);
        Pupil pupil(network, random.next());
        for (int game = 0; game < games / coreCount(); ++game) {
            const Deal deal = dealFor(game, random);
            const double chance = pupil.play(deal, learned[thread]);
            const std::scoped_lock lock(mutex);
            const bool counts = deal.board == boardOf(Level::Expert) && deal.firstClick == FirstClick::Safe;
            sum += counts ? chance : 0;
            counted += counts ? 1 : 0;
        }
    });
    for (const std::vector<Lesson>& own : learned)
        lessons.insert(lessons.end(), own.begin(), own.end());
    fmt::print("Expert from a safe corner: about {:.2f}%. Lessons: {}\n", 100 * sum / counted,
               lessons.size());
}

/// Adds one layer's part of the gradient, and gives the errors of its inputs.
template <int Inputs, int Outputs>
std::array<float, Inputs> backThrough(const Network::Layer<Inputs, Outputs>& layer,
                                      Network::Layer<Inputs, Outputs>& gradient,
                                      const std::array<float, std::size_t{Inputs}>& inputs,
                                      const std::array<float, std::size_t{Outputs}>& errors) {
    std::array<float, Inputs> earlier{};
    for (int input = 0; input <= Inputs; ++input) {
        const float value = input < Inputs ? inputs[input] : 1;
        for (int output = 0; output < Outputs; ++output)
            gradient.weights[input][output] += value * errors[output];
    }
    for (int input = 0; input < Inputs && Inputs != featureCount; ++input) {
        for (int output = 0; output < Outputs; ++output)
            earlier[input] += layer.weights[input][output] * errors[output];
        // The slope of the rectifier, from its value.
        earlier[input] *= inputs[input] * inputs[input] / (inputs[input] * inputs[input] + 0.25F);
    }
    return earlier;
}

std::vector<float*> weightsOf(Network& network) {
    std::vector<float*> weights;
    Network::forEachRow(network, [&](std::span<float> row) {
        for (float& weight : row)
            weights.push_back(&weight);
    });
    return weights;
}

/// Adam on the cross-entropy, with a rate that falls to nothing.
void fit(Network& network, std::span<const Lesson> lessons, std::int64_t steps, Random& random) {
    constexpr int batch = 256;
    Network gradient;
    const std::vector<float*> weights = weightsOf(network);
    const std::vector<float*> slopes = weightsOf(gradient);
    std::vector<float> mean(weights.size());
    std::vector<float> square(weights.size(), 1);
    for (std::int64_t step = 0; step < steps; ++step) {
        for (int taken = 0; taken < batch; ++taken) {
            const Lesson& lesson = lessons[random.below(static_cast<int>(lessons.size()))];
            const Network::Activations activations = network.think(lesson.features);
            const auto second = backThrough(network.last, gradient.last, activations.second,
                                            {activations.winChance - lesson.target});
            backThrough(network.first, gradient.first, lesson.features,
                        backThrough(network.second, gradient.second, activations.first, second));
        }
        const float rate = 0.003F * static_cast<float>(steps - step) / static_cast<float>(steps);
        for (std::size_t index = 0; index < weights.size(); ++index) {
            const float slope = std::exchange(*slopes[index], 0);
            mean[index] += 0.1F * (slope - mean[index]);
            square[index] += 0.002F * (slope * slope - square[index]);
            *weights[index] -=
                rate * (mean[index] / (std::sqrt(square[index]) + 1e-4F) + 0.004F * *weights[index]);
        }
    }
}

} // namespace

int main(int count, char** words) {
    if (count < 2) {
        fmt::print(stderr, "Usage: parlor-train-mines OUT [ROUNDS [GAMES [START]]]\n");
        return 2;
    }
    const int rounds = count > 2 ? parseInt(words[2]).value_or(1) : 8;
    const int games = count > 3 ? parseInt(words[3]).value_or(1000) : 200'000;
    // Seeds of its own, so that no benchmark plays a deal that it was trained on.
    Random random(0x7261'696E'696E'6700U + games);
    Network network;
    if (count > 4)
        network = Network::parse(readTextFile(words[4]).text);
    else
        for (float* weight : weightsOf(network))
            *weight = static_cast<float>(randomShare(random) - 0.5) * 0.3F;

    std::vector<Lesson> lessons;
    for (int round = 0; round < rounds; ++round) {
        // Early rounds teach little that lasts, so they are short, and soon forgotten.
        const int shortened = count > 4 ? 0 : std::max(4 - round, 0);
        if (shortened > 0 || (count <= 4 && round == 4))
            lessons.clear();
        playRound(network, games >> shortened, random.next(), lessons);
        fit(network, lessons, std::max<std::int64_t>(std::ssize(lessons) / 40, 8000), random);
        writeTextFile(words[1], network.text());
        std::fflush(stdout);
    }
}
