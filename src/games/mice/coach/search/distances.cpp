#include "games/mice/coach/search/distances.h"

namespace parlor::mice {

Distances::Distances(const Level& tiles, Powers powers, Damage damage, bool daring)
    : size_(tiles.size()), stride_(size_.width + 2), height_(powers.has(Power::Small) ? 1 : 2),
      ticksPerTile_(tileSide / abilitiesWith(powers).runSpeed),
      spikeCost_(damage == Damage::RuledOut ? 30 : 4),
      kinds_(static_cast<std::size_t>(stride_) * (size_.height + 2)) {
    const auto passable = [&](Cell cell) {
        const Tile tile = tileAt(tiles, cell);
        return !isSolid(tile) || (tile == Tile::Destructible && powers.has(Power::Grow));
    };
    forEachCell(size_, [&](Cell cell) {
        const Cell head{cell.x, cell.y + 1 - height_};
        const Tile below = tileAt(tiles, {cell.x, cell.y + 1});
        if (passable(cell) && passable(head))
            kinds_[indexOf(cell)] = fits | (isFloor(below) ? bears : 0) |
                                    (below == Tile::Spring ? springy : 0) |
                                    (tiles[cell] == Tile::Spike || tiles[head] == Tile::Spike ? spiked : 0);
    });
    traceJump(abilitiesWith(powers), daring);
    if (std::ranges::count(tiles, Tile::Spring) > 0)
        traceSpring(abilitiesWith(powers));
}

void Distances::traceJump(const Abilities& abilities, bool daring) {
    // A head start for the mouse's width and for the grace ticks after a ledge.
    int across = uprightShape.width + 4 * abilities.runSpeed + tileSide / 2;
    int height = 0;
    int row = 0;
    legs_ = {Leg::Stand};
    for (int speed = -abilities.launchSpeed + gravity; speed <= fastestFall || height > 0; speed += gravity) {
        if (speed >= 0)
            fallingLegs_.push_back(static_cast<int>(legs_.size()));
        if (speed == 0 && daring)
            legs_.push_back(Leg::Stretch);
        height -= std::min(speed, fastestFall);
        across += abilities.runSpeed;
        if (speed < 0 && height >= (row + 1) * tileSide) {
            risingLegs_.insert(risingLegs_.begin(), static_cast<int>(legs_.size()));
            legs_.push_back(Leg::Up);
            apex_ = static_cast<int>(legs_.size());
            ++row;
        } else if (speed > 0 && height < row * tileSide) {
            firstDown_ = firstDown_ == 0 ? static_cast<int>(legs_.size()) : firstDown_;
            legs_.push_back(Leg::Down);
            --row;
        }
        for (; across >= tileSide && (row > 0 || speed > 0); across -= tileSide)
            legs_.push_back(Leg::Across);
    }
    risingLegs_.insert(risingLegs_.begin(), apex_);
    loopStart_ = static_cast<int>(legs_.size());
    legs_.insert(legs_.end(), fastestFall / abilities.runSpeed, Leg::Down);
    legs_.push_back(Leg::Across);
    springStart_ = static_cast<int>(legs_.size());
}

void Distances::traceSpring(const Abilities& abilities) {
    int across = tileSide / 2;
    int height = 0;
    for (int speed = gravity - springSpeed; speed < 0; speed += gravity) {
        if ((height - speed) / tileSide > height / tileSide) {
            sprungLegs_.insert(sprungLegs_.begin(), static_cast<int>(legs_.size()));
            legs_.push_back(Leg::Up);
        }
        height -= speed;
        for (across += abilities.runSpeed; across >= tileSide; across -= tileSide)
            legs_.push_back(Leg::Across);
    }
    sprungLegs_.insert(sprungLegs_.begin(), apex_);
}

/// A jump that is cut short, or that meets a ceiling, has less time at its top.
template <class Visit>
void Distances::forEachCutShort(int leg, const Visit& visit) const {
    for (int rising = 1; rising < apex_ && leg == (apex_ + firstDown_) / 2 - 1; ++rising)
        visit(rising);
    for (int rising = springStart_; rising < std::ssize(legs_) && leg == firstDown_ - 1; ++rising)
        visit(rising);
}

template <class Visit>
void Distances::forEachWayInto(int index, int leg, const Visit& visit) const {
    constexpr int upOrDown = 2;
    constexpr int stretchCost = 36;
    const auto from = [&](int earlier) {
        if (legs_[earlier] == Leg::Across || legs_[earlier] == Leg::Stretch) {
            const int cost = legs_[earlier] == Leg::Across ? ticksPerTile_ : stretchCost;
            visit(index, earlier, upOrDown);
            visit(index - 1, earlier, cost);
            visit(index + 1, earlier, cost);
        } else {
            visit(legs_[earlier] == Leg::Up ? index + stride_ : index - stride_, earlier, upOrDown);
        }
    };
    const bool floor = (kinds_[index] & bears) != 0;
    if (leg == 0) {
        for (int landing = apex_; landing < springStart_; ++landing)
            visit(index, landing, 1);
    } else if (leg == springStart_) {
        if ((kinds_[index] & springy) != 0)
            visit(index, 0, 1);
    } else if (leg > 1) {
        from(leg - 1);
    }
    if (leg == loopStart_)
        from(springStart_ - 1);
    if (leg == apex_ && springStart_ < std::ssize(legs_))
        from(static_cast<int>(legs_.size()) - 1);
    forEachCutShort(leg, [&](int rising) { visit(index, rising, 1); });
    if (leg == 1 && floor)
        visit(index, 0, 1);
    for (const int side : {index - 1, index + 1})
        if ((kinds_[side] & bears) != 0 && leg == (floor ? 0 : firstDown_ - 1))
            visit(side, 0, ticksPerTile_);
    if (leg == firstDown_ && floor)
        visit(index, 0, 1);
}

Distances::Map Distances::mapTo(const std::vector<Cell>& goals) const {
    constexpr std::size_t longestEdge = 127;
    Map times(mapSize(), never);
    std::array<std::vector<int>, longestEdge + 1> due;
    int waiting = 0;
    const auto offer = [&](int index, int leg, int time) {
        if ((kinds_[index] & fits) != 0 && time < times[nodeAt(index, leg)]) {
            times[nodeAt(index, leg)] = static_cast<std::uint16_t>(time);
            due[time % due.size()].push_back(nodeAt(index, leg));
            ++waiting;
        }
    };
    for (const Cell goal : goals)
        for (int below = 0; below <= height_ && goal.y + below < size_.height; ++below)
            for (int leg = 0; leg < std::ssize(legs_); ++leg)
                // At the top of a jump, the head reaches into one more row.
                if (below < height_ ||
                    (leg == apex_ && (kinds_[indexOf({goal.x, goal.y + below - 1})] & fits) != 0))
                    offer(indexOf({goal.x, goal.y + below}), leg, 0);

    const auto painAt = [this](int index, int leg) {
        return (kinds_[index] & spiked) != 0 ? spikeCost_ * (leg == 0 ? 3 : 1) : 0;
    };
    for (int time = 0; waiting > 0; ++time) {
        std::vector<int>& nodes = due[time % due.size()];
        for (; !nodes.empty(); --waiting) {
            const int node = nodes.back();
            nodes.pop_back();
            const int index = node / static_cast<int>(legs_.size());
            const int leg = node % static_cast<int>(legs_.size());
            if (times[node] != time || (leg == 0 && (kinds_[index] & bears) == 0))
                continue;
            const int pain = painAt(index, leg);
            forEachWayInto(index, leg, [&](int earlier, int earlierLeg, int cost) {
                offer(earlier, earlierLeg, time + cost + pain);
            });
        }
    }
    return times;
}

int Distances::placeOf(const Body& mouse, bool grounded) const {
    const Cell cell = size_.clamp({tileIndex(mouse.x), tileIndex(mouse.y - 1)});
    int index = indexOf(cell);
    if (grounded || mouse.graceTicks > 1) {
        // Its middle may be past the edge of what it stands on.
        const int beside = mouse.x % tileSide < tileSide / 2 ? -1 : 1;
        for (const int shift : {0, beside, beside - stride_, -stride_})
            if ((kinds_[index + shift < 0 ? 0 : index + shift] & bears) != 0)
                return nodeAt(index + shift, 0);
    }
    if (mouse.speedY >= 0)
        return nodeAt(index, fallingLegs_[mouse.speedY / gravity]);
    const int apex = mouse.y - mouse.speedY * (mouse.speedY + gravity) / (2 * gravity);
    const std::vector<int>& rising = mouse.sprung ? sprungLegs_ : risingLegs_;
    return nodeAt(index,
                  rising[std::clamp(cell.y - tileIndex(apex - 1), 0, static_cast<int>(rising.size()) - 1)]);
}

int Distances::timeFrom(Cell touched, const Map& map) const {
    int least = never;
    for (int below = 0; below < height_ && touched.y + below < size_.height; ++below)
        least = std::min<int>(least, map[nodeAt(indexOf({touched.x, touched.y + below}), apex_)]);
    return least;
}

} // namespace parlor::mice
