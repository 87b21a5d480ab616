#include "games/mice/coach/search/planner.h"

#include <utility>

namespace parlor::mice {
namespace {

constexpr int hopeless = 1'000'000;
constexpr std::size_t mostMapEntries = 40'000'000; // 80 MB.
/// The cost in ticks of waiting for a letter to return. Much of a power's time goes by on the way anyway.
constexpr int waitForLetter = 200;

Grid<int> stepsTo(const Level& tiles, std::vector<Cell> reached) {
    Grid<int> steps(tiles.size(), INT32_MAX);
    for (const Cell goal : reached)
        steps[goal] = 0;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const auto [x, y] = reached[index];
        for (const Cell next : {Cell{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
            if (tiles.valueOr(next, Tile::Wall) != Tile::Wall && steps[next] == INT32_MAX) {
                steps[next] = steps[{x, y}] + 1;
                reached.push_back(next);
            }
        }
    }
    return steps;
}

} // namespace

/// Estimates the time from each letter to End, as if a power ended only when its letter is needed again.
class Planner::Tour {
public:
    Tour(Planner& planner, const Simulation& state) : planner_(planner), state_(state) {}

    bool isThere(int target) const { return isLetter(state_.terrain.at(planner_.targets_[target])); }
    /// Whether the letter is on its tile or will return to it. A letter in the bank is counted already.
    bool canBeHad(int target) const {
        return isThere(target) ||
               std::ranges::any_of(state_.letters.spent, [&](const std::vector<Cell>& spent) {
                   return std::ranges::count(spent, planner_.targets_[target]) > 0;
               });
    }
    bool isWanted(int target, Power word, std::uint64_t taken) const {
        return (taken >> target & 1U) == 0 &&
               missing(word, taken).find(planner_.targetLetters_[target]) != std::string::npos &&
               canBeHad(target);
    }

    /// The time to End after taking `target` for `word`, in addition to the targets already `taken`.
    int after(int target, Powers powers, Power word, std::uint64_t taken) {
        taken |= std::uint64_t{1} << target;
        const Powers kept = planner_.keptAfterTaking(planner_.targetLetters_[target], word, powers);
        const int wait = std::exchange(powers, kept) == kept ? 0 : waitForLetter;
        if (missing(word, taken).empty())
            return wait + finishing(target, powers.with(word));
        const auto [known, isNew] = tours_.try_emplace({target, powers.bits(), word, taken}, hopeless);
        if (isNew)
            known->second = spelling(target, powers, word, taken);
        return wait + known->second;
    }

private:
    std::string missing(Power word, std::uint64_t taken) const {
        std::string letters = state_.letters.bank.letters();
        for (std::size_t target = 0; taken >> target != 0; ++target)
            if ((taken >> target & 1U) != 0)
                letters += planner_.targetLetters_[target];
        return lacking(ruleOf(word).word, letters);
    }

    int timeBetween(int from, int to, Powers powers) {
        const Distances::Map* map = planner_.mapTo(to, powers);
        const int time = map == nullptr
                             ? Distances::never
                             : planner_.chartFor(powers).distances.timeFrom(planner_.targets_[from], *map);
        return time == Distances::never ? hopeless : time;
    }

    int spelling(int at, Powers powers, Power word, std::uint64_t taken) {
        if (missing(word, taken).empty())
            return finishing(at, powers.with(word));
        int best = hopeless;
        for (int next = 0; next < std::ssize(planner_.targets_); ++next)
            if (isWanted(next, word, taken))
                if (const int way = timeBetween(at, next, powers); way < best)
                    best = std::min(best, way + after(next, powers, word, taken));
        return best;
    }

    int finishing(int at, Powers powers) {
        const auto [known, isNew] = finishes_.try_emplace({at, powers.bits()});
        if (!isNew)
            return known->second;
        const int straight = known->second =
            timeBetween(at, static_cast<int>(planner_.targets_.size()), powers);
        for (const Power word : planner_.words_)
            if (!powers.has(word) && straight >= hopeless)
                known->second = std::min(known->second, spelling(at, powers, word, 0));
        return known->second;
    }

    Planner& planner_;
    const Simulation& state_;
    std::map<std::tuple<int, unsigned, Power, std::uint64_t>, int> tours_;
    std::map<std::pair<int, unsigned>, int> finishes_;
};

Planner::Planner(const Simulation& from, Damage damage, const Budget& budget, bool daring)
    : tiles_(from.terrain.tiles()), damage_(damage), daring_(daring), budget_(budget),
      letters_(lettersOf(from.level())) {
    std::vector<Cell> letterTiles;
    forEachCell(tiles_.size(), [&](Cell cell) {
        if (tiles_[cell] == Tile::End)
            ends_.push_back(cell);
        if (isLetter(from.level()[cell]))
            letterTiles.push_back(cell);
    });
    tilesToEnd_ = stepsTo(tiles_, ends_);
    std::string wanted;
    for (const Power power : timedPowers) {
        if (!from.barred.has(power) && lacking(ruleOf(power).word, letters_).empty()) {
            words_.push_back(power);
            wanted += ruleOf(power).word;
        }
    }
    const Cell mouse{tileIndex(from.vitals.mouse.x), tileIndex(from.vitals.mouse.y)};
    std::ranges::stable_sort(
        letterTiles, {}, [&](Cell cell) { return std::abs(cell.x - mouse.x) + std::abs(cell.y - mouse.y); });
    constexpr int spares = 2;
    for (const Cell cell : letterTiles) {
        const auto letter = static_cast<char>(from.level()[cell]);
        if (const auto needed = std::ranges::count(wanted, letter);
            needed > 0 && std::ranges::count(targetLetters_, letter) < needed + spares) {
            targets_.push_back(cell);
            targetLetters_ += letter;
        }
    }
}

Powers Planner::keptAfterTaking(char letter, Power word, Powers powers) const {
    const auto uses = [letter](Power each) { return std::ranges::count(ruleOf(each).word, letter); };
    for (const Power other : words_)
        if (other != word && uses(other) > 0 &&
            uses(other) + uses(word) > std::ranges::count(letters_, letter))
            powers = powers.without(other);
    return powers;
}

Planner::Chart& Planner::chartFor(Powers powers) {
    auto found = charts_.find(powers.bits());
    if (found == charts_.end())
        found = charts_.emplace(powers.bits(), Chart{Distances(tiles_, powers, damage_, daring_)}).first;
    return found->second;
}

const Distances::Map* Planner::mapTo(int target, Powers powers) {
    Chart& chart = chartFor(powers);
    if (const auto known = chart.maps.find(target); known != chart.maps.end())
        return &known->second;
    if (mapEntries_ + chart.distances.mapSize() > mostMapEntries || budget_.spent())
        return nullptr;
    mapEntries_ += chart.distances.mapSize();
    return &(chart.maps[target] = chart.distances.mapTo(
                 target < std::ssize(targets_) ? std::vector{targets_[target]} : ends_));
}

std::uint64_t Planner::bucketKeyOf(const Simulation& state, bool anyBroken) const {
    std::uint64_t bucket = state.vitals.powers().bits() * 2 + (anyBroken ? 1 : 0);
    for (std::size_t target = 0; target < targets_.size(); ++target) {
        const auto inBank = std::min<std::uint64_t>(
            std::ranges::count(state.letters.bank.letters(), targetLetters_[target]), 2);
        bucket = (bucket * 6 + inBank * 2 + (isLetter(state.terrain.at(targets_[target])) ? 1 : 0)) *
                 0x9E3779B97F4A7C15U;
    }
    return bucket;
}

Planner::Plan Planner::planFor(const Simulation& state, bool anyBroken, bool withWords) {
    // Without a way to End, any letter is an aim. It ranks behind real plans, more so for each letter left.
    constexpr int lost = 6000;
    constexpr int forEachLetterLeft = 150;
    const Powers active = state.vitals.powers().with(state.lent);
    const Powers passing = anyBroken ? active.with(Power::Grow) : active;
    Plan plan{&chartFor(passing).distances};
    const auto aim = [&](int target, int rest) {
        if (const Distances::Map* map = mapTo(target, passing))
            plan.aims.push_back({map, rest});
    };
    aim(static_cast<int>(targets_.size()), 0);

    Tour tour(*this, state);
    const auto lying = static_cast<int>(
        std::ranges::count_if(targets_, [&](Cell cell) { return isLetter(state.terrain.at(cell)); }));
    for (int target = 0; withWords && target < std::ssize(targets_); ++target) {
        int rest = hopeless;
        for (const Power word : words_)
            if (!active.has(word) && tour.isWanted(target, word, 0))
                rest = std::min(rest, tour.after(target, active, word, 0));
        plan.waits = plan.waits || (rest < hopeless && !tour.isThere(target));
        if (rest < hopeless || tour.isThere(target))
            aim(target, std::min(rest, lost + lying * forEachLetterLeft));
    }
    return plan;
}

} // namespace parlor::mice
