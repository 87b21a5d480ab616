#include "games/mice/coach/proof/flood.h"

#include <utility>

namespace parlor::mice {
namespace {

// Memory limits, together about 300 MB. A flood that reaches one ends without a proof.
constexpr std::size_t mostPhases = 1'000'000;
constexpr std::size_t mostStretches = 10'000'000;

// Every height and vertical speed is a multiple of gravity.
constexpr int fastestRise = springSpeed;
constexpr int speedCount = (fastestRise + fastestFall) / gravity + 1;

/// A temporary set, taken from a pool to avoid allocation.
class Scratch {
public:
    explicit Scratch(std::vector<Stretches>& spare) : spare_(spare) {
        if (!spare_.empty()) {
            set_ = std::move(spare_.back());
            spare_.pop_back();
        }
        set_.clear();
    }
    ~Scratch() { spare_.push_back(std::move(set_)); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    Stretches& operator*() { return set_; }
    Stretches* operator->() { return &set_; }

private:
    std::vector<Stretches>& spare_;
    Stretches set_;
};

} // namespace

std::size_t Flood::slotOf(const Phase& phase) const {
    const int speed = (phase.speedY + fastestRise) / gravity;
    return ((phase.graceTicks * speedCount + speed) * 2 + (phase.small ? 1 : 0)) * rivalry_.sides() +
           phase.side;
}

Flood::Flood(const Simulation& from, Powers powers, Damage damage)
    : tiles_(from.terrain.tiles()), powers_(powers), rivalry_(from, powers), damage_(damage),
      firstSpeed_(std::abs(from.vitals.mouse.speedX)),
      topSpeed_(std::max(abilitiesWith(powers).runSpeed, firstSpeed_)),
      bands_{Bands(tiles_, uprightShape, powers.has(Power::Grow)),
             Bands(tiles_, smallShape, powers.has(Power::Grow))},
      index_((tiles_.size().height + 4) * tileSide / gravity), flying_(speedCount - 1),
      touched_(tiles_.size()), stoodIn_(tiles_.size()), homes_{from.home()} {
    const Body& mouse = from.vitals.mouse;
    addOnEachSide({mouse.speedY, mouse.y, mouse.graceTicks, from.vitals.powers().has(Power::Small)},
                  {{mouse.x, mouse.x}});
}

const Stretches& Flood::knownAt(const Phase& phase) const {
    const std::vector<std::uint32_t>& slots = index_.at(phase.y / gravity);
    return places_[slotOf(phase) < slots.size() ? slots[slotOf(phase)] : 0].known;
}

bool Flood::allows(const Simulation& state) const {
    const Body& mouse = state.vitals.mouse;
    const auto has = [&](int graceTicks) {
        Phase phase{mouse.speedY, mouse.y, graceTicks, state.vitals.powers().has(Power::Small)};
        for (; phase.side < rivalry_.sides(); ++phase.side)
            if (contains(knownAt(phase), mouse.x))
                return true;
        return false;
    };
    // On the ground, the grace ticks are reset before they are used, so their value does not matter.
    return has(mouse.graceTicks) || (state.grounded() && has(0));
}

void Flood::enqueue(std::uint32_t index) {
    if (const Phase& phase = places_[index].phase; phase.speedY == fastestFall)
        plunging_.emplace(-phase.y, index);
    else
        flying_[(phase.speedY + fastestRise) / gravity].push_back(index);
}

void Flood::allowShortJumps() {
    shortJumps_ = true;
    for (std::uint32_t index = 1; index < places_.size(); ++index) {
        if (Places& entry = places_[index];
            entry.phase.speedY <= 0 || entry.phase.graceTicks > 0 || entry.phase.y % tileSide == 0) {
            if (entry.fresh.empty())
                enqueue(index);
            entry.fresh = entry.known;
        }
    }
}

void Flood::addOnEachSide(Phase phase, const Stretches& places) {
    for (phase.side = 0; phase.side < rivalry_.sides(); ++phase.side)
        add(phase, places);
}

void Flood::add(const Phase& phase, const Stretches& places) {
    if (places.empty())
        return;
    std::vector<std::uint32_t>& slots = index_[phase.y / gravity];
    slots.resize(
        std::max<std::size_t>(slots.size(), (phase.graceTicks + 1) * speedCount * 2 * rivalry_.sides()));
    std::uint32_t& index = slots[slotOf(phase)];
    if (index == 0) {
        index = static_cast<std::uint32_t>(places_.size());
        places_.push_back({phase});
    }
    Places& entry = places_[index];
    if (includes(entry.known, places))
        return;
    if (entry.fresh.empty())
        enqueue(index);

    Scratch news(spare_);
    Scratch both(spare_);
    subtract(places, entry.known, *news);
    unite(entry.fresh, *news, *both);
    entry.fresh = *both;
    unite(entry.known, *news, *both);
    stretchCount_ += both->size() - entry.known.size();
    entry.known = *both;
}

void Flood::touch(const Phase& phase, const Stretches& places) {
    const Shape shape = bandsOf(phase).shape();
    const int lastRow = std::min(tileIndex(phase.y - 1), tiles_.size().height - 1);
    for (int row = std::max(tileIndex(phase.y - shape.height), 0); row <= lastRow; ++row) {
        for (const auto [from, to] : places) {
            for (int column = tileIndex(from - shape.width / 2);
                 column <= tileIndex(to + shape.width / 2 - 1); ++column) {
                if (std::exchange(touched_[{column, row}], 1) != 0)
                    continue;
                reachesEnd_ = reachesEnd_ || tiles_[{column, row}] == Tile::End;
                if (tiles_[{column, row}] == Tile::Checkpoint)
                    homes_.push_back({column, row});
            }
        }
    }
}

/// Puts the mouse back after a fall. A crate above or below that place may have been broken by then.
void Flood::respawn(Cell home) {
    const Box tile = boxOf(home);
    const Stretches place{{tile.left + tileSide / 2, tile.left + tileSide / 2}};
    const int usual = bodyAtStart(tiles_, home).y;
    const bool crated =
        powers_.has(Power::Grow) && (tileAt(tiles_, {home.x, home.y - 1}) == Tile::Destructible ||
                                     tileAt(tiles_, {home.x, home.y + 1}) == Tile::Destructible);
    for (const int y : {tile.bottom, tile.top + uprightShape.height}) {
        for (const bool small : {false, true}) {
            const Phase phase{0, y, 0, small};
            const bool cramped = isBlocked(tiles_, uprightShape.at(place[0].from, y));
            if ((y == usual || crated) && contains(bandsOf(phase).room(y), place[0].from) &&
                (!small || cramped || powers_.has(Power::Small)))
                addOnEachSide(phase, place);
        }
    }
}

/// Ends a tick once the mouse's shape is decided: handles falls and spikes, and records the places.
void Flood::endTick(const Phase& phase, const Stretches& places) {
    if (places.empty())
        return;
    const Bands& bands = bandsOf(phase);
    const Box box = bands.shape().at(0, phase.y);
    if (box.top >= tiles_.size().height * tileSide) {
        falls_ = damage_ == Damage::Allowed;
        return;
    }
    if (damage_ == Damage::Allowed) {
        add(phase, places);
        return;
    }
    Scratch unhurt(spare_);
    *unhurt = places;
    for (int row = tileIndex(box.top); row <= tileIndex(box.bottom - 1); ++row) {
        if (const Box sharp = sharpPartOf({0, row});
            sharp.top < box.bottom && box.top < sharp.bottom && !bands.sharp(row).empty()) {
            // End counts before a spike does, and a letter may shrink the mouse clear of one.
            touch(phase, *unhurt);
            Scratch rest(spare_);
            subtract(*unhurt, bands.sharp(row), *rest);
            std::swap(*unhurt, *rest);
        }
    }
    add(phase, *unhurt);
}

/// Ends SMALL as `withRoomFor` does: in place, or else shifted into the column of the mouse's middle.
void Flood::standUp(const Phase& phase, const Stretches& places) {
    const Stretches& room = bands_[0].room(phase.y);
    Scratch shifted(spare_);
    Scratch cramped(spare_);
    subtract(places, room, *cramped);
    constexpr int half = uprightShape.width / 2;
    // With GROW, a place that counts as free may still hold a crate, so every place may shift.
    for (const auto [from, to] : powers_.has(Power::Grow) ? places : *cramped) {
        for (int column = tileIndex(from); column <= tileIndex(to); ++column) {
            const Box tile = boxOf({column, 0});
            append(*shifted, {std::clamp(from, tile.left + half, tile.right - half),
                              std::clamp(to, tile.left + half, tile.right - half)});
        }
    }
    Scratch all(spare_);
    Scratch fitting(spare_);
    unite(places, *shifted, *all);
    intersect(*all, room, *fitting);
    endTick(phase.shaped(false), *fitting);
    if (powersIn(phase).has(Power::Small))
        endTick(phase, *fitting);
    endTick(phase, powersIn(phase).has(Power::Small) || powers_.has(Power::Grow) ? places : *cramped);
}

/// After a tick's movement, SMALL may end or begin.
void Flood::arrive(const Phase& phase, const Stretches& places) {
    if (places.empty())
        return;
    if (phase.small) {
        standUp(phase, places);
        return;
    }
    endTick(phase, places);
    if (powersIn(phase).has(Power::Small))
        endTick(phase.shaped(true), places);
}

void Flood::rise(const Phase& phase, const Stretches& places) {
    const Bands& bands = bandsOf(phase);
    const Phase next = phase.at(phase.speedY, phase.y + phase.speedY, phase.graceTicks);
    const int row = tileIndex(next.y - bands.shape().height);
    if (row == tileIndex(phase.y - bands.shape().height)) {
        arrive(next, places);
        return;
    }
    Scratch bumping(spare_);
    Scratch nudged(spare_);
    Scratch all(spare_);
    Scratch passing(spare_);
    intersect(places, bands.solid(row), *bumping);
    widen(*bumping, ceilingForgiveness, *nudged);
    unite(places, *nudged, *all);
    intersect(*all, bands.room(next.y), *passing);
    arrive(next, *passing);
    arrive(phase.at(0, (row + 1) * tileSide + bands.shape().height, phase.graceTicks), *bumping);
}

void Flood::fall(const Phase& phase, const Stretches& places) {
    const Bands& bands = bandsOf(phase);
    const Phase next = phase.at(phase.speedY, phase.y + phase.speedY, phase.graceTicks);
    const int row = tileIndex(next.y);
    if (row == tileIndex(phase.y - 1)) {
        arrive(next, places);
        return;
    }
    Scratch landing(spare_);
    Scratch passing(spare_);
    intersect(places, bands.floor(row), *landing);
    if (const Phase landed = phase.at(0, row * tileSide, 0);
        !landing->empty() && !includes(knownAt(landed), *landing)) {
        Stretches& waiting = landings_[{row, phase.small, phase.side}];
        unite(waiting, *landing, *passing);
        waiting = *passing;
    }
    intersect(places, bands.room(std::max(next.y, row * tileSide + 1)), *passing);
    arrive(next, *passing);
}

/// Moves the mouse by one tick. `phase` already has this tick's vertical speed and grace ticks.
void Flood::move(const Phase& phase, const Stretches& places) {
    const Bands& bands = bandsOf(phase);
    Scratch moved(spare_);
    const int speed = std::max(abilitiesWith(powersIn(phase)).runSpeed, firstSpeed_);
    widenWithin(places, speed, bands.room(phase.y), *moved);
    if (const Stretches* near = speed < topSpeed_ ? rivalry_.nearLetter(phase.y) : nullptr) {
        Scratch one(spare_);
        Scratch other(spare_);
        intersect(places, *near, *one);
        widenWithin(*one, topSpeed_, bands.room(phase.y), *other);
        unite(*moved, *other, *one);
        std::swap(*moved, *one);
    }
    if (phase.speedY < 0) {
        rise(phase, *moved);
        return;
    }
    fall(phase, *moved);

    const int row = tileIndex(phase.y);
    if (const int sunk = phase.y - row * tileSide;
        phase.graceTicks == 0 && sunk > 0 && sunk <= ledgeForgiveness) {
        Scratch wished(spare_);
        Scratch onLedge(spare_);
        widen(places, topSpeed_, *moved);
        intersect(*moved, bands.solid(row), *wished);
        intersect(*wished, bands.room(row * tileSide), *onLedge);
        fall(phase.at(phase.speedY, row * tileSide, 0), *onLedge);
    }
}

/// Tries each use of the jump key. `phase` already has this tick's grace ticks.
void Flood::takeOff(const Phase& phase, const Stretches& places) {
    const auto fly = [&](int speedY, int graceTicks) {
        move(phase.at(std::min(speedY + gravity, fastestFall), phase.y, graceTicks), places);
        if (speedY < 0 && shortJumps_)
            move(phase.at(speedY + releasedGravity, phase.y, graceTicks), places);
    };
    fly(phase.speedY, phase.graceTicks);
    if (phase.graceTicks == 0)
        return;
    fly(-Abilities().launchSpeed, 0);
    if (powersIn(phase).has(Power::Jump))
        fly(-abilitiesWith(powers_).launchSpeed, 0);
}

void Flood::step(std::uint32_t index) {
    const Phase phase = places_[index].phase;
    Scratch fresh(spare_);
    const Stretches& places = *fresh = places_[index].fresh;
    places_[index].fresh.clear();
    touch(phase, places);
    if (const Stretches* near = rivalry_.nearLetter(phase.y)) {
        Scratch changing(spare_);
        intersect(places, *near, *changing);
        addOnEachSide(phase, *changing);
    }
    const Bands& bands = bandsOf(phase);
    const Phase inAir = phase.at(phase.speedY, phase.y, std::max(phase.graceTicks - 1, 0));
    if (phase.speedY < 0 || phase.y % tileSide != 0) {
        takeOff(inAir, places);
        return;
    }
    const int row = phase.y / tileSide;
    Scratch grounded(spare_);
    Scratch unsupported(spare_);
    intersect(places, bands.floor(row), *grounded);
    intersect(places, bands.room(phase.y + 1), *unsupported);
    takeOff(inAir, *unsupported);
    if (grounded->empty())
        return;
    for (const auto [from, to] : *grounded)
        for (int column = tileIndex(from); column <= tileIndex(to) && row <= tiles_.size().height; ++column)
            stoodIn_[{column, row - 1}] = 1;
    takeOff(phase.at(phase.speedY, phase.y, graceAfterLedge + 1), *grounded);
    Scratch sprung(spare_);
    intersect(places, bands.springs(row), *sprung);
    if (!sprung->empty())
        move(phase.at(gravity - springSpeed, phase.y, 0), *sprung);
}

/// A mouse that has landed can walk the whole of its floor, up to any spike that it must not touch.
void Flood::land(const Phase& phase, const Stretches& places) {
    const Bands& bands = bandsOf(phase);
    const int row = phase.y / tileSide;
    Scratch floor(spare_);
    Scratch walked(spare_);
    intersect(bands.floor(row), bands.room(phase.y), *floor);
    for (int above = 1; damage_ == Damage::RuledOut && above <= 2; ++above) {
        if (sharpPartOf({0, row - above}).bottom <= phase.y - bands.shape().height)
            continue;
        subtract(*floor, bands.sharp(row - above), *walked);
        std::swap(*floor, *walked);
    }
    widenWithin(places, tiles_.size().width * tileSide, *floor, *walked);
    for (const Stretches* reached : std::array<const Stretches*, 2>{&places, &*walked}) {
        arrive(phase, *reached);
        // Standing up can shift a walking mouse off its floor, with all its grace ticks left.
        if (phase.small)
            arrive(phase.at(0, phase.y, graceAfterLedge + 1), *reached);
    }
}

Flood::Ending Flood::run(const Budget& budget, const std::function<bool()>& enough) {
    while (places_.size() < mostPhases && stretchCount_ < mostStretches && !budget.spent()) {
        if (const auto rising = std::ranges::find(flying_, false, &std::vector<std::uint32_t>::empty);
            rising != flying_.end()) {
            for (const std::uint32_t index : std::exchange(*rising, {}))
                step(index);
        } else if (!plunging_.empty()) {
            for (int count = 0; count < 256 && !plunging_.empty(); ++count) {
                const std::uint32_t index = plunging_.top().second;
                plunging_.pop();
                step(index);
            }
        } else if (enough()) {
            return Ending::Enough;
        } else if (falls_ && !homes_.empty()) {
            for (const Cell home : std::exchange(homes_, {}))
                respawn(home);
        } else if (landings_.empty()) {
            return Ending::Complete;
        } else {
            for (const auto& [floor, places] : std::exchange(landings_, {}))
                land({0, std::get<0>(floor) * tileSide, 0, std::get<1>(floor), std::get<2>(floor)}, places);
        }
    }
    return Ending::OutOfBudget;
}

} // namespace parlor::mice
