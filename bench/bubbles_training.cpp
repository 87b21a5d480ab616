// Trains Bubble Breaker's networks by self-play on random boards: parlor-train-bubbles SCORING GAMES > FILE

#include "games/bubbles/coach/line.h"
#include "games/bubbles/coach/search/beam.h"
#include "games/bubbles/rules/deal.h"

#include <fmt/core.h>

#include <cmath>
#include <deque>
#include <span>
#include <utility>

namespace {

using namespace parlor;
using namespace parlor::bubbles;

/// A beam finds ways that greedy play does not. To value positions as a beam would, play in training may buy
/// its way out: near the end it can pop a lone bubble, at this price in points.
constexpr float samegamePrice = 220;
constexpr float classicPrice = 150;
/// Near the end is with no more bubbles than this, beside those of the commonest colour.
constexpr int samegameBuyingFrom = 40;
constexpr int classicBuyingFrom = 25;
constexpr float traceDecay = 0.95F;
constexpr float firstRate = 0.003F;
constexpr int gamesForEachLine = 80;
constexpr int lineWidth = 30;
constexpr int freshOneIn = 8;
constexpr int gamesInBatch = 4;
constexpr int exploringOneIn = 40;

constexpr int featureCount = decltype(Networks::fine)::inputs;

struct Sample {
    Features features;
    float target = 0;
};

/// What brings each feature to a mean of 0 and a spread of 1.
struct Scales {
    std::array<float, featureCount> means{};
    std::array<float, featureCount> factors{};

    explicit Scales(const std::vector<Sample>& samples) {
        for (int input = 0; input < featureCount; ++input) {
            double sum = 0;
            double squares = 0;
            for (const Sample& sample : samples) {
                sum += sample.features.values[input];
                squares += std::pow(sample.features.values[input], 2);
            }
            const auto count = static_cast<double>(samples.size());
            means[input] = static_cast<float>(sum / count);
            factors[input] =
                static_cast<float>(1 / (std::sqrt(squares / count - std::pow(sum / count, 2)) / 2 + 16));
        }
    }
};

/// A network in real numbers, trained by Adam.
template <class Net>
class Learner {
public:
    Learner(const Scales& scales, Random& random) : scales_(scales) {
        for (float& weight : std::span(weights_).first(Net::inputs * Net::hidden))
            weight = static_cast<float>(random.below(2001) - 1000) * 0.001F / std::sqrt(float{Net::inputs});
    }

    void learn(const Sample& sample) {
        std::array<float, Net::inputs + 1> inputs{};
        inputs.back() = 1;
        for (int input = 0; input < Net::inputs; ++input)
            inputs[input] = (sample.features.values[input] - scales_.means[input]) * scales_.factors[input];
        Row hidden{};
        for (int input = 0; input <= Net::inputs; ++input)
            for (int cell = 0; cell < Net::hidden; ++cell)
                hidden[cell] += inputs[input] * weights_[input * Net::hidden + cell];
        const auto& units = sample.features.units;
        float error = static_cast<float>(units[0]) - sample.target;
        for (int unit = 0; unit < unitCount; ++unit)
            for (int cell = 0; cell < Net::hidden; ++cell)
                error += units[unit] * outputScale * weights_[outputAt(unit) + cell] *
                         std::max(hidden[cell], 0.0F);
        // In proportion, or the largest boards would drown the others.
        const float size = 1500 + 0.5F * static_cast<float>(units[0] + units[1]);
        const float pull = std::clamp(error / size, -0.5F, 0.5F) / size;
        Row blame{};
        for (int unit = 0; unit < unitCount; ++unit) {
            for (int cell = 0; cell < Net::hidden; ++cell) {
                const float share = hidden[cell] > 0 ? pull * units[unit] : 0;
                slopes_[outputAt(unit) + cell] += share * hidden[cell];
                blame[cell] += share * weights_[outputAt(unit) + cell];
            }
        }
        for (int input = 0; input <= Net::inputs; ++input)
            for (int cell = 0; cell < Net::hidden; ++cell)
                slopes_[input * Net::hidden + cell] += inputs[input] * blame[cell];
    }

    void step(float rate) {
        for (int index = 0; index < count; ++index) {
            const float slope = std::exchange(slopes_[index], 0);
            momenta_[index] += 0.1F * (slope - momenta_[index]);
            squares_[index] += 0.003F * (slope * slope - squares_[index]);
            weights_[index] -=
                rate * (momenta_[index] / (std::sqrt(squares_[index]) + 1e-6F) + 0.01F * weights_[index]);
        }
    }

    void roundInto(Net& network) const {
        const auto whole = [](float value, int bits) {
            return static_cast<std::int16_t>(
                std::rint(std::clamp(value * static_cast<float>(1 << bits), -32767.0F, 32767.0F)));
        };
        for (int cell = 0; cell < Net::hidden; ++cell) {
            float bias = weights_[Net::inputs * Net::hidden + cell] * (1 << Net::sumBits);
            for (int input = 0; input < Net::inputs; ++input) {
                const std::int16_t weight =
                    whole(weights_[input * Net::hidden + cell] * scales_.factors[input], Net::sumBits);
                network.weights[input / 2][cell][input % 2] = weight;
                bias -= weight * scales_.means[input];
            }
            network.biases[cell] = static_cast<std::int32_t>(bias);
            for (int unit = 0; unit < unitCount; ++unit)
                network.outputs[unit][cell] =
                    whole(weights_[outputAt(unit) + cell] * outputScale, Net::outputBits);
        }
    }

private:
    using Row = std::array<float, Net::hidden>;
    static constexpr int count = (Net::inputs + 1 + unitCount) * Net::hidden;
    static constexpr float outputScale = 0.1F;
    static constexpr int outputAt(int unit) { return (Net::inputs + 1 + unit) * Net::hidden; }

    Scales scales_;
    /// The weights in, the biases, and the weights out.
    std::array<float, count> weights_{};
    std::array<float, count> slopes_{};
    std::array<float, count> momenta_{};
    std::array<float, count> squares_{};
};

/// Plays one game greedily, and values each position by what followed it.
template <class Bits>
class SelfPlay {
public:
    SelfPlay(const Kernels<Bits>& kernels, const Evaluator& evaluator, Random& random)
        : kernels_(kernels), evaluator_(evaluator), random_(random) {}

    void play(const Board& board, std::vector<Sample>& samples) {
        std::vector<Turn> turns;
        for (Bits position = Bits::of(board); position.left > 0;) {
            const std::vector<Option> options = optionsAt(position);
            if (options.empty())
                break;
            const Option& best = *std::ranges::max_element(options, {}, &Option::total);
            const Option& taken = random_.below(exploringOneIn) == 0
                                      ? options[random_.below(static_cast<int>(options.size()))]
                                      : best;
            turns.push_back({position, best.total, best.points, &taken == &best});
            position = taken.position;
        }
        std::optional<float> later;
        for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
            Sample& sample = samples.emplace_back();
            kernels_.describe(turn->position, evaluator_, sample.features);
            sample.target = later && turn->greedy ? std::lerp(turn->total, turn->points + *later, traceDecay)
                                                  : turn->total;
            later = sample.target;
        }
    }

private:
    struct Option {
        Bits position;
        float points = 0;
        /// With what is expected after it.
        float total = 0;
    };
    struct Turn {
        Bits position;
        float total = 0;
        float points = 0;
        bool greedy = false;
    };

    static int colourAt(const Bits& position, int x, int y) {
        int colour = 0;
        if (x >= 0 && y >= 0 && x < Bits::side && y < Bits::side)
            for (int slice = 0; slice < Bits::depth; ++slice)
                colour |= (position.slices[slice][x] >> y & 1) << slice;
        return colour;
    }

    Option optionOf(const Bits& after, float points) const {
        return {after, points,
                points + static_cast<float>(kernels_.appraise(after, evaluator_)) / (1 << valueBits)};
    }

    std::vector<Option> optionsAt(const Bits& position) {
        static std::vector<Child<Bits>> children(Bits::mostMoves);
        const bool classic = evaluator_.scoring == Scoring::Classic;
        const int count = kernels_.expand(position, evaluator_, children.data());
        std::vector<Option> options;
        options.reserve(count + 16);
        if (count == 0) {
            float points = 0;
            for (const int left : position.counts)
                points -= classic || left == 0 ? 0 : static_cast<float>(areaPoints(evaluator_.scoring, left));
            options.push_back({{}, points, points});
        }
        const auto add = [&](const Bits& after, float points) {
            const float bonus = classic ? 0 : clearingBonus;
            options.push_back(after.left == 0 ? Option{after, points + bonus, points + bonus}
                                              : optionOf(after, points));
        };
        for (const Child<Bits>& child : std::span(children).first(count))
            add(child.position,
                static_cast<float>(areaPoints(evaluator_.scoring, position.left - child.position.left)));
        if (position.left - std::ranges::max(position.counts) >
            (classic ? classicBuyingFrom : samegameBuyingFrom))
            return options;
        for (int x = 0; colourAt(position, x, 0) != noBubble; ++x) {
            for (int y = 0; colourAt(position, x, y) != noBubble; ++y) {
                const auto joins = [&](Cell side) {
                    return colourAt(position, side.x, side.y) == colourAt(position, x, y);
                };
                if (std::ranges::any_of(sidesOf({x, y}), joins))
                    continue;
                Bits after = position;
                kernels_.pop(after, static_cast<Spot>(x * Bits::side + y));
                add(after, -(classic ? classicPrice : samegamePrice));
            }
        }
        return options;
    }

    const Kernels<Bits>& kernels_;
    Evaluator evaluator_;
    Random& random_;
};

/// Most often the board that the scoring is usually played on.
Settings anySettings(Scoring scoring, Random& random) {
    const int draw = random.below(200);
    if (draw >= 60)
        return {scoring == Scoring::Classic ? Settings().size : Size{15, 15}, 5, scoring};
    const int spread = draw == 0 ? 14 : 12;
    const int shortest = draw == 0 ? 17 : 5;
    return {{shortest + random.below(spread), shortest + random.below(spread)}, 3 + random.below(5), scoring};
}

/// Boards to play from. A beam reaches far better positions than greedy play, and it is those that the
/// networks must judge.
class Starts {
public:
    Starts(Scoring scoring, Random& random) : scoring_(scoring), random_(random) {}

    Board next(const Networks& networks) {
        if (++asked_ % gamesForEachLine == 0)
            addLine(networks);
        if (boards_.empty() || random_.below(freshOneIn) == 0)
            return fillBoard({anySettings(scoring_, random_), random_.next()});
        return boards_[random_.below(static_cast<int>(boards_.size()))];
    }

private:
    void addLine(const Networks& networks) {
        constexpr std::size_t remembered = 6000;
        Board board = fillBoard({anySettings(scoring_, random_), random_.next()});
        const BeamResult found =
            beamSearch(board, {{&networks, scoring_}, SmallPosition::holds(board) ? lineWidth : 2}, {});
        for (const Cell move : *found.moves) {
            boards_.push_back(board);
            popAt(board, scoring_, move);
        }
        while (boards_.size() > remembered)
            boards_.pop_front();
    }

    Scoring scoring_;
    Random& random_;
    int asked_ = 0;
    std::deque<Board> boards_;
};

void playOne(const Board& board, const Evaluator& evaluator, Random& random, std::vector<Sample>& samples) {
    const KernelSet& kernels = bestKernels();
    if (SmallPosition::holds(board))
        SelfPlay(kernels.small, evaluator, random).play(board, samples);
    else
        SelfPlay(kernels.large, evaluator, random).play(board, samples);
}

Networks train(Scoring scoring, int games) {
    Random random(1);
    Networks networks;
    std::vector<Sample> samples;
    Starts starts(scoring, random);
    const auto playOneMore = [&] {
        playOne(starts.next(networks),
                {&networks, scoring, static_cast<Colour>(random.below(4) == 0 ? 1 : noBubble)}, random,
                samples);
    };
    for (int game = 0; game < 500; ++game)
        playOneMore();
    const Scales scales(samples);
    Learner<decltype(networks.rough)> rough(scales, random);
    Learner<decltype(networks.fine)> fine(scales, random);
    for (int played = 0; played < games; played += gamesInBatch) {
        samples.clear();
        for (int game = 0; game < gamesInBatch; ++game)
            playOneMore();
        for (const Sample& sample : samples) {
            rough.learn(sample);
            fine.learn(sample);
        }
        const float rate = firstRate * (1.01F - static_cast<float>(played) / static_cast<float>(games));
        rough.step(rate);
        fine.step(rate);
        rough.roundInto(networks.rough);
        fine.roundInto(networks.fine);
    }
    return networks;
}

} // namespace

int main(int count, char** words) {
    const std::string_view scoring = count == 3 ? words[1] : "";
    if ((scoring != "classic" && scoring != "samegame") || std::atoi(words[2]) <= 0) {
        fmt::print(stderr, "Usage: parlor-train-bubbles classic|samegame GAMES > FILE\n");
        return 2;
    }
    fmt::print("{}", networksText(train(scoring == "classic" ? Scoring::Classic : Scoring::SameGame,
                                        std::atoi(words[2]))));
}
