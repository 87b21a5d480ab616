#include "games/mice/coach/search/search.h"

#include "games/mice/coach/search/leap.h"
#include "games/mice/coach/search/worlds.h"

#include <queue>

#include <bit>
#include <numeric>
#include <span>
#include <unordered_map>
#include <utility>

namespace parlor::mice {
namespace {

constexpr std::size_t mostWorldBytes = 100'000'000;
constexpr std::size_t mostBuckets = 2000;
/// The penalty in ticks for each state tried in a bucket, so that the search leaves a dead end.
constexpr double boredom = 0.06;
/// The ticks that losing a heart is worth. A higher cost prefers longer but safer routes.
constexpr int heartCost = 240;

/// A hash table of the lowest cost at which each merged state has been reached.
class Visits {
public:
    bool improve(std::uint64_t key, int cost, int margin) {
        if (used_ * 2 >= slots_.size())
            grow();
        Slot& slot = slotOf(key | 1U);
        if (slot.key != 0 && cost + margin >= slot.cost)
            return false;
        used_ += slot.key == 0 ? 1 : 0;
        slot = {static_cast<std::uint32_t>(key >> 32U) | 1U, cost};
        return true;
    }

private:
    struct Slot {
        std::uint32_t key = 0;
        int cost = 0;
    };

    Slot& slotFor(std::uint32_t key) {
        for (std::size_t at = key >> (std::countl_zero(static_cast<std::uint32_t>(slots_.size())) + 1);;
             at = (at + 1) & (slots_.size() - 1))
            if (slots_[at].key == 0 || slots_[at].key == key)
                return slots_[at];
    }
    Slot& slotOf(std::uint64_t key) { return slotFor(static_cast<std::uint32_t>(key >> 32U) | 1U); }
    void grow() {
        for (const Slot slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 4)))
            if (slot.key != 0)
                slotFor(slot.key) = slot;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(4096);
    std::size_t used_ = 0;
};

bool isOnGround(const Body& mouse) {
    return mouse.speedY == 0 && mouse.y % tileSide == 0;
}

/// Whether the last tick, which had these events, could have been a few ticks off.
bool leavesSlack(const Simulation& state, bool wasGrounded, std::span<const Event> events) {
    constexpr int clearance = 4 * pixel;
    const Body& mouse = state.vitals.mouse;
    for (const Event& event : events) {
        const Tile under = state.terrain.at({tileIndex(mouse.x), tileIndex(mouse.y)});
        if ((event.what == EventKind::Jumped && !wasGrounded) ||
            (event.what == EventKind::Landed && !isFloor(under)))
            return false;
    }
    return !state.touchesHazard(state.hitbox().inset(-clearance, 0));
}

class Search {
public:
    Search(const Simulation& from, Planner& planner, const Tactics& tactics)
        : from_(from), planner_(planner), tactics_(tactics), worlds_(from), first_(from.vitals) {
        const Simulation& state = worlds_.load(0, first_, 0);
        push({first_, -1, 0, {}}, bucketFor(state), state);
    }

    SearchResult run(const Budget& budget) {
        constexpr int burst = 48;
        while (std::ssize(nodes_) < tactics_.mostStates && worlds_.bytes() < mostWorldBytes &&
               !budget.spent()) {
            Bucket* bucket = nextBucket();
            if (bucket == nullptr)
                break;
            for (int tried = 0; tried < burst && !bucket->open.empty(); ++tried, ++bucket->tried) {
                const int node = bucket->open.top().second;
                bucket->open.pop();
                if (expand(node, *bucket))
                    return {inputsTo(static_cast<int>(nodes_.size()) - 1), static_cast<int>(nodes_.size())};
                if (std::exchange(newBucket_, false))
                    break;
            }
        }
        return {std::nullopt, static_cast<int>(nodes_.size()),
                nodes_.empty() ? std::vector<Input>() : inputsTo(furthest_), tilesLeft_};
    }

private:
    struct Node {
        Vitals vitals;
        int parent;
        int world;
        Keys keys;
        Leap leap;
    };
    /// The states that have the same letters and powers.
    struct Bucket {
        std::uint64_t key;
        Planner::Plan plan;
        std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
        int tried = 0;
    };

    Bucket* nextBucket() {
        Bucket* best = nullptr;
        const auto rank = [](const Bucket& bucket) {
            return bucket.open.top().first + boredom * bucket.tried;
        };
        for (Bucket& bucket : buckets_)
            if (!bucket.open.empty() && (best == nullptr || rank(bucket) < rank(*best)))
                best = &bucket;
        return best;
    }

    Bucket* bucketFor(const Simulation& state) {
        const std::uint64_t key = planner_.bucketKeyOf(state, worlds_.anyBroken());
        if (const auto known = bucketByKey_.find(key); known != bucketByKey_.end())
            return known->second;
        if (buckets_.size() >= mostBuckets)
            return nullptr;
        newBucket_ = true;
        return bucketByKey_[key] = &buckets_.emplace_back(
                   Bucket{key, planner_.planFor(state, worlds_.anyBroken(), tactics_.withWords)});
    }

    static int estimate(const Bucket& bucket, const Simulation& state) {
        constexpr int offTheMap = 12'000;
        const int place = bucket.plan.distances->placeOf(state.vitals.mouse, state.grounded());
        int least = offTheMap;
        for (const Planner::Aim& aim : bucket.plan.aims)
            least = std::min(least, (*aim.map)[place] + aim.rest);
        return least;
    }

    void push(const Node& node, Bucket* bucket, const Simulation& state) {
        const int ahead = estimate(*bucket, state);
        if (tactics_.tickToBeat - node.vitals.ticks < std::min(ahead, 2000) / 2)
            return;
        const int behind = node.vitals.ticks - first_.ticks + heartCost * (mostHearts - node.vitals.hearts);
        bucket->open.emplace(behind + static_cast<int>(tactics_.greed * ahead),
                             static_cast<int>(nodes_.size()));
        if (const Body& mouse = node.vitals.mouse; isOnGround(mouse)) {
            if (const int left = planner_.tilesToEnd({tileIndex(mouse.x), tileIndex(mouse.y - 1)});
                left < tilesLeft_) {
                tilesLeft_ = left;
                furthest_ = static_cast<int>(nodes_.size());
            }
        }
        nodes_.push_back(node);
    }

    std::uint64_t keyOf(const Simulation& state, const Bucket& bucket) const {
        const Body& mouse = state.vitals.mouse;
        std::uint64_t key = bucket.key;
        const auto mix = [&](int value) {
            key = (std::rotl(key, 23) + static_cast<unsigned>(value)) * 0x9E3779B97F4A7C15U;
        };
        mix(mouse.x / tactics_.grain << 16U | mouse.y / tactics_.grain);
        mix((mouse.speedX + 128 + tactics_.grain / 8) / (tactics_.grain / 4 + 1) << 16U |
            (mouse.speedY + 160) / (tactics_.grain / 5 + 1));
        mix(state.vitals.hearts << 8U | state.vitals.safeTicksLeft / 20 << 2U | (mouse.jumpHeld ? 2 : 0) |
            (mouse.graceTicks > 1 ? 1 : 0) | (mouse.sprung ? 128 : 0));
        if (tactics_.damage == Damage::Allowed)
            mix(state.vitals.home);
        if (worlds_.anyBroken())
            for (const auto& [across, down] :
                 {std::pair{-tileSide / 2, 0}, {tileSide / 2, 0}, {0, tileSide / 2}, {0, -tileSide / 2}})
                mix(state.terrain.blocks(uprightShape.at(mouse.x + across, mouse.y + down)) ? 1 : 0);
        // Near a snake, it can pay to be in the same place later.
        for (const Snake& snake : state.snakes)
            if (std::abs(snake.x - mouse.x) < 3 * tileSide && std::abs(snake.y - mouse.y) < 3 * tileSide)
                mix((snake.x / (4 * tactics_.grain)) * snake.direction);
        return key;
    }

    bool isShunned(const Simulation& state) const {
        return tactics_.shunsBarred && std::ranges::any_of(allPowers, [&](Power power) {
                   return state.barred.has(power) && state.letters.bank.canSpell(ruleOf(power).word);
               });
    }

    /// These three return true for a win.
    bool tryKeys(int parent, Bucket& from, Keys keys, int ticks) {
        Simulation& state = worlds_.load(nodes_[parent].world, nodes_[parent].vitals, ticks);
        events_.clear();
        for (int tick = 0; tick < ticks && state.vitals.outcome == Outcome::Playing; ++tick) {
            const bool grounded = tactics_.careful && state.grounded();
            const std::size_t earlier = events_.size();
            state.tick(keys, events_);
            if (tactics_.careful && !leavesSlack(state, grounded, std::span(events_).subspan(earlier))) {
                worlds_.note(events_);
                return false;
            }
        }
        return arrive(state, from, {state.vitals, parent, nodes_[parent].world, keys});
    }

    bool tryLeap(int parent, Bucket& from, Leap leap) {
        constexpr int longestFlight = 90;
        const Node& before = nodes_[parent];
        const Keys run{.left = before.vitals.mouse.speedX<0, .right = before.vitals.mouse.speedX> 0};
        Simulation& state = worlds_.load(before.world, before.vitals, leap.runUp + longestFlight);
        events_.clear();
        for (int tick = 0; tick < leap.runUp + longestFlight && state.vitals.outcome == Outcome::Playing &&
                           (tick <= leap.runUp || !state.grounded());
             ++tick)
            state.tick(leap.keysAt(tick, run), events_);
        return arrive(state, from, {state.vitals, parent, before.world, run, leap});
    }

    bool arrive(const Simulation& state, Bucket& from, Node node) {
        const bool changed = worlds_.note(events_);
        const bool hurt = std::ranges::count(events_, EventKind::Hurt, &Event::what) > 0;
        if ((hurt && tactics_.damage == Damage::RuledOut) || state.vitals.outcome == Outcome::Lost ||
            state.vitals.ticks >= tactics_.tickToBeat || (changed && isShunned(state)))
            return false;
        if (state.vitals.outcome == Outcome::Won) {
            nodes_.push_back(node);
            return true;
        }
        Bucket* bucket = changed ? bucketFor(state) : &from;
        if (bucket == nullptr)
            return false;
        // While a power is active, prefer the state that has more of it left.
        int cost = state.vitals.ticks;
        if (const Powers powers = state.vitals.powers();
            powers != Powers() && tactics_.tickToBeat == INT32_MAX)
            cost = -std::accumulate(state.vitals.powerTicks.begin(), state.vitals.powerTicks.end(), 0);
        if (visits_.improve(keyOf(state, *bucket), cost,
                            tactics_.tickToBeat == INT32_MAX ? 45 : tactics_.ticksPerChoice)) {
            node.world = changed ? worlds_.keep() : node.world;
            push(node, bucket, state);
        }
        return false;
    }

    bool downMatters(const Vitals& vitals) const {
        const Powers powers = vitals.powers();
        const Box feet = abilitiesWith(powers).shape.at(vitals.mouse.x, vitals.mouse.y);
        return powers.has(Power::Grow) || powers.with(from_.lent) != powers ||
               from_.terrain.under(feet, Tile::Ledge);
    }

    /// The nodes along one run all lead to the same leap, so only its first looks far ahead.
    int runUpFor(int node) const {
        constexpr int longest = 120;
        constexpr int toHesitate = 8;
        const Body& before = nodes_[std::max(nodes_[node].parent, 0)].vitals.mouse;
        return isOnGround(before) && before.speedX == nodes_[node].vitals.mouse.speedX
                   ? tactics_.ticksPerChoice + toHesitate
                   : longest;
    }

    bool expand(int node, Bucket& bucket) {
        const Vitals vitals = nodes_[node].vitals;
        const Body& mouse = vitals.mouse;
        const bool onGround = isOnGround(mouse);
        const bool jumpMatters = mouse.speedY < 0 ? mouse.jumpHeld && !mouse.sprung
                                                  : (onGround || mouse.graceTicks > 1) && !mouse.jumpHeld;
        // A person's keys change seldom, but at any moment.
        const int ticks = tactics_.ticksPerChoice + (tactics_.careful ? node % 5 : 0);
        for (const int direction : {1, -1, 0})
            for (const bool jump : {false, true})
                if ((!jump || jumpMatters) &&
                    tryKeys(node, bucket, {direction == -1, direction == 1, jump}, ticks))
                    return true;
        if (onGround && downMatters(vitals) && tryKeys(node, bucket, {.down = true}, tactics_.ticksPerChoice))
            return true;
        if (const std::optional<Leap> leap =
                tactics_.daring && onGround ? leapFrom(vitals, from_.terrain, runUpFor(node)) : std::nullopt;
            leap && tryLeap(node, bucket, *leap))
            return true;
        int soonest = INT32_MAX;
        for (const int ticksLeft : vitals.powerTicks)
            soonest = ticksLeft > 1 ? std::min(soonest, ticksLeft) : soonest;
        const bool waits = onGround && soonest != INT32_MAX && node % (bucket.plan.waits ? 4 : 128) == 0;
        return waits && tryKeys(node, bucket, {}, std::max(soonest, tactics_.ticksPerChoice));
    }

    std::vector<Input> inputsTo(int node) const {
        std::vector<Input> inputs;
        for (; nodes_[node].parent >= 0; node = nodes_[node].parent) {
            const auto& [vitals, parent, world, keys, leap] = nodes_[node];
            for (int tick = vitals.ticks - nodes_[parent].vitals.ticks - 1; tick >= 0; --tick)
                if (const Input input{leap.runUp > 0 ? leap.keysAt(tick, keys) : keys};
                    inputs.empty() || !inputs.back().absorb(input))
                    inputs.push_back(input);
        }
        std::ranges::reverse(inputs);
        return inputs;
    }

    const Simulation& from_;
    Planner& planner_;
    Tactics tactics_;
    Worlds worlds_;
    Vitals first_;
    std::deque<Node> nodes_;
    std::deque<Bucket> buckets_;
    std::unordered_map<std::uint64_t, Bucket*> bucketByKey_;
    bool newBucket_ = false;
    Visits visits_;
    Events events_;
    int furthest_ = 0;
    int tilesLeft_ = INT32_MAX;
};

} // namespace

SearchResult searchRoute(const Simulation& from, Planner& planner, const Tactics& tactics,
                         const Budget& budget) {
    return Search(from, planner, tactics).run(budget);
}

} // namespace parlor::mice
