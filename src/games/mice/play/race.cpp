#include "games/mice/play/race.h"

#include <algorithm>

namespace parlor::mice {
namespace {

int lettersTakenIn(const Events& events) {
    return static_cast<int>(std::ranges::count(events, EventKind::LetterTaken, &Event::what));
}

} // namespace

std::vector<Input> inputsOf(std::span<const Step> steps) {
    std::vector<Input> inputs;
    std::ranges::transform(steps, std::back_inserter(inputs), parseInput, &Step::text);
    return inputs;
}

Race::Race(const Level& level, const std::vector<Input>& rival) {
    Run run(level);
    rival_.push_back({run.mouse().x, run.mouse().y});
    for (const Input& input : rival) {
        for (int tick = 0;
             tick < input.ticks && run.outcome() == Outcome::Playing && run.ticks() < longestRace; ++tick) {
            const int taken = lettersTakenIn(run.play({input.keys}));
            rival_.push_back({run.mouse().x, run.mouse().y, rival_.back().stage + taken});
        }
    }
    rivalWins_ = run.outcome() == Outcome::Won;
}

/// Of the rival's first pass near the player, the nearest moment. Where the rival stood still, it is the one
/// nearest in time.
std::optional<int> Race::match(const Moment& now, int tick, bool sameStage) const {
    constexpr int across = tileSide;
    constexpr int upOrDown = 4 * tileSide; // One of the two may be in a jump.
    std::optional<int> best;
    const auto rank = [&](int index) {
        const Moment& then = rival_[index];
        return std::pair(4 * std::abs(then.x - now.x) + std::abs(then.y - now.y) / 4, std::abs(index - tick));
    };
    for (int index = matched_; index < std::ssize(rival_); ++index) {
        const Moment& then = rival_[index];
        const bool near = std::abs(then.x - now.x) <= across && std::abs(then.y - now.y) <= upOrDown &&
                          (!sameStage || then.stage == now.stage);
        if (!near && best)
            break;
        if (near && (!best || rank(index) < rank(*best)))
            best = index;
    }
    return best;
}

void Race::catchUp(Run run, const std::vector<Input>& played) {
    constexpr int ticksBetweenLooks = 20;
    for (const Input& input : played)
        for (int left = input.ticks; left > 0 && run.ticks() < longestRace; left -= ticksBetweenLooks)
            follow(run, run.play({input.keys, std::min(left, ticksBetweenLooks)}));
}

void Race::follow(const Run& run, const Events& events) {
    stage_ += lettersTakenIn(events);
    const Moment now{run.mouse().x, run.mouse().y, stage_};
    // With other letters than the rival, a player is matched only with what comes soon.
    constexpr int soon = 3 * ticksPerSecond;
    if (const std::optional<int> same = match(now, run.ticks(), true))
        matched_ = *same;
    else if (const std::optional<int> any = match(now, run.ticks(), false); any && *any - matched_ <= soon)
        matched_ = *any;
    if (run.outcome() == Outcome::Won && rivalWins_)
        matched_ = static_cast<int>(rival_.size()) - 1;
    lead_ = matched_ - run.ticks();
}

} // namespace parlor::mice
