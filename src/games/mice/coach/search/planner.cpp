#include "games/mice/coach/search/planner.h"

#include "games/mice/coach/proof/reach.h"

namespace parlor::mice {
namespace {

constexpr int hopeless = 1'000'000;
constexpr std::size_t mostMapEntries = 100'000'000; // 200 MB.
/// The cost in ticks of waiting for a letter to return. It is far below the real wait, since plans made
/// earlier do not foresee the wait and would otherwise always look better.
constexpr int waitForLetter = 30;

} // namespace

/// Estimates the time from each letter to End, as if powers never ended and letters could be used twice.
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
        const int wait = isThere(target) ? 0 : waitForLetter;
        if (missing(word, taken).empty())
            return wait + finishing(target, powers.with(word));
        const auto [known, isNew] = tours_.try_emplace({target, powers.bits(), word, taken});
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
        known->second = timeBetween(at, static_cast<int>(planner_.targets_.size()), powers);
        for (const Power word : planner_.words_)
            if (!powers.has(word) && known->second >= hopeless)
                known->second = std::min(known->second, spelling(at, powers, word, 0));
        return known->second;
    }

    Planner& planner_;
    const Simulation& state_;
    std::map<std::tuple<int, unsigned, Power, std::uint64_t>, int> tours_;
    std::map<std::pair<int, unsigned>, int> finishes_;
};

Planner::Planner(const Simulation& from, Damage damage, const Budget& budget)
    : tiles_(from.terrain.tiles()), damage_(damage), budget_(budget) {
    std::vector<Cell> letterTiles;
    std::string letters;
    forEachCell(tiles_.size(), [&](Cell cell) {
        if (tiles_[cell] == Tile::End)
            ends_.push_back(cell);
        if (isLetter(from.level()[cell])) {
            letterTiles.push_back(cell);
            letters += static_cast<char>(from.level()[cell]);
        }
    });
    std::string wanted;
    for (const Power power : timedPowers) {
        if (!from.barred.has(power) && lacking(ruleOf(power).word, letters).empty()) {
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

Planner::Chart& Planner::chartFor(Powers powers) {
    auto found = charts_.find(powers.bits());
    if (found == charts_.end())
        found = charts_.emplace(powers.bits(), Chart{Distances(tiles_, powers, damage_)}).first;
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
    const Powers active = state.vitals.powers();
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
