#pragma once

#include "games/mice/coach/proof/flood.h"

namespace parlor::mice {

/// Rough times from anywhere to a goal, for a mouse that moves by whole tiles along the arc of a jump. They
/// only steer the search, so they may err either way.
class Distances {
public:
    using Map = std::vector<std::uint16_t>;
    static constexpr int never = UINT16_MAX;

    /// With `daring`, a jump may go a tile further at a high cost, since a perfect one sometimes does.
    Distances(const Level& tiles, Powers powers, Damage damage, bool daring);

    /// The time in ticks from every place to the nearest goal.
    Map mapTo(const std::vector<Cell>& goals) const;
    std::size_t mapSize() const { return kinds_.size() * legs_.size(); }
    /// The index into a map for the mouse's current state.
    int placeOf(const Body& mouse, bool grounded) const;
    /// The time to the map's goal, from about where the mouse is when it touches this tile.
    int timeFrom(Cell touched, const Map& map) const;

private:
    /// A jump is a sequence of one-tile legs. Leg 0 is standing.
    enum class Leg : std::uint8_t { Stand, Up, Across, Stretch, Down };
    static constexpr std::uint8_t fits = 1;
    static constexpr std::uint8_t bears = 2;
    static constexpr std::uint8_t spiked = 4;
    static constexpr std::uint8_t springy = 8;

    void traceJump(const Abilities& abilities, bool daring);
    void traceSpring(const Abilities& abilities);
    int indexOf(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
    int nodeAt(int index, int leg) const { return index * static_cast<int>(legs_.size()) + leg; }
    template <class Visit>
    void forEachCutShort(int leg, const Visit& visit) const;
    template <class Visit>
    void forEachWayInto(int index, int leg, const Visit& visit) const;

    Size size_;
    int stride_;
    int height_;
    int ticksPerTile_;
    int spikeCost_;
    std::vector<std::uint8_t> kinds_;
    std::vector<Leg> legs_;
    /// The index of the leg for each number of rows still to rise, and for each falling speed.
    std::vector<int> risingLegs_;
    std::vector<int> fallingLegs_;
    int apex_ = 0;
    int firstDown_ = 0;
    int loopStart_ = 0;
    /// The legs from here on are the rise from a spring, which goes on at `apex_`.
    int springStart_ = 0;
    std::vector<int> sprungLegs_;
};

} // namespace parlor::mice
