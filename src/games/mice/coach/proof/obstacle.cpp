#include "games/mice/coach/proof/obstacle.h"

#include "games/mice/coach/search/distances.h"

#include <utility>

namespace parlor::mice {
namespace {

/// The fewest more powers with which a rough map has a way to End.
Powers powersThatHelp(const Simulation& from, const Reach& reach) {
    std::vector<Cell> ends;
    forEachCell(from.level().size(), [&](Cell cell) {
        if (from.level()[cell] == Tile::End)
            ends.push_back(cell);
    });
    const auto helps = [&](Powers powers) {
        const Distances distances(from.terrain.tiles(), powers, Damage::Allowed);
        return distances.mapTo(ends)[distances.placeOf(from.vitals.mouse, from.grounded())] !=
               Distances::never;
    };
    Powers all = reach.powers;
    for (const Power power : timedPowers)
        all = all.with(power);
    if (!helps(all))
        return {};
    // A word that the level has nothing of is the last that its maker meant.
    std::string letters;
    for (const Tile tile : from.level())
        if (isLetter(tile))
            letters += static_cast<char>(tile);
    std::array order = timedPowers;
    std::ranges::stable_sort(order, std::greater{}, [&](Power power) {
        return lacking(ruleOf(power).word, letters).size() * 100 / ruleOf(power).word.size() * 2 +
               (power == Power::Jump ? 0 : 1);
    });
    for (const Power power : order)
        if (!reach.powers.has(power) && helps(all.without(power)))
            all = all.without(power);
    return all;
}

Obstacle::Want wantOf(Power power, const Simulation& from, const Reach& reach) {
    std::string letters = from.letters.bank.letters();
    for (const Tile tile : from.terrain.tiles())
        if (isLetter(tile))
            letters += static_cast<char>(tile);
    const std::string absent = lacking(ruleOf(power).word, letters);
    return {power, from.barred.has(power), absent, lacking(ruleOf(power).word, reach.letters + absent)};
}

void measure(const Level& level, const Flood& flood, Obstacle& obstacle) {
    std::vector<Cell> ends;
    int highest = level.size().height;
    forEachCell(level.size(), [&](Cell cell) {
        if (level[cell] == Tile::End && ends.size() < 64)
            ends.push_back(cell);
        highest = flood.stoodIn()[cell] != 0 ? std::min(highest, cell.y) : highest;
    });
    const bool stands = highest < level.size().height;
    obstacle.tiles = INT32_MAX;
    forEachCell(level.size(), [&](Cell cell) {
        if ((stands ? flood.stoodIn() : flood.touched())[cell] == 0)
            return;
        for (const Cell end : ends) {
            if (const int distance = std::max(std::abs(end.x - cell.x), std::abs(end.y - cell.y));
                distance < obstacle.tiles) {
                obstacle.tiles = distance;
                obstacle.nearest = cell;
            }
        }
    });
    constexpr int plainJump = 3;
    if (const int above = highest - std::ranges::max(ends, {}, &Cell::y).y; stands && above > plainJump) {
        obstacle.kind = Obstacle::Kind::TooHigh;
        obstacle.tiles = above;
    }
}

} // namespace

bool isWalledIn(const Simulation& from, Damage damage) {
    const Level& tiles = from.terrain.tiles();
    const Size size{tiles.size().width, tiles.size().height + 1};
    Grid<std::uint8_t> reached(size);

    for (std::vector<Cell> open{
             size.clamp({tileIndex(from.vitals.mouse.x), tileIndex(from.vitals.mouse.y - 1)})};
         !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (tileAt(tiles, cell) == Tile::Wall || std::exchange(reached[cell], 1) != 0)
            continue;
        if (tileAt(tiles, cell) == Tile::End)
            return false;
        if (cell.y == tiles.size().height && damage == Damage::Allowed)
            open.push_back(from.start());
        for (const Cell next :
             {Cell{cell.x - 1, cell.y}, {cell.x + 1, cell.y}, {cell.x, cell.y - 1}, {cell.x, cell.y + 1}})
            if (size.contains(next))
                open.push_back(next);
    }
    return true;
}

Obstacle obstacleOf(const Simulation& from, const Reach& reach, Damage damage) {
    if (isWalledIn(from, damage))
        return {Obstacle::Kind::WalledIn};
    Obstacle obstacle;
    measure(from.level(), *reach.flood, obstacle);
    Powers helping = powersThatHelp(from, reach);
    // The map is too rough for what only just fails.
    if (helping == reach.powers)
        helping = helping.with(obstacle.kind == Obstacle::Kind::TooHigh || from.barred.has(Power::Jump) ||
                                       reach.powers.has(Power::Speed)
                                   ? Power::Jump
                                   : Power::Speed);
    for (const Power power : timedPowers)
        if (helping.has(power) && !reach.powers.has(power))
            obstacle.wants.push_back(wantOf(power, from, reach));
    if (obstacle.wants.size() == 1 && obstacle.wants[0].power == Power::Grow)
        obstacle.kind = Obstacle::Kind::Crates;
    if (obstacle.wants.size() == 1 && obstacle.wants[0].power == Power::Small)
        obstacle.kind = Obstacle::Kind::LowGap;
    return obstacle;
}

} // namespace parlor::mice
