#include "games/mice/coach/proof/obstacle.h"

#include <utility>

namespace parlor::mice {
namespace {

constexpr int plainJump = 3;
constexpr int plainLeap = 6;

/// The fewest powers with which the flood gets to End. Nothing if none do, or if time runs out.
std::optional<Powers> powersThatHelp(const Simulation& from, const Reach& reach, Damage damage,
                                     const Budget& budget) {
    const auto helps = [&](Powers powers) {
        if (powers == reach.powers)
            return false;
        Flood flood(from, powers, damage);
        flood.run(budget, [&] { return flood.reachesEnd(); });
        return flood.reachesEnd();
    };
    Powers all = reach.powers;
    Powers unbarred = reach.powers;
    for (const Power power : timedPowers) {
        all = all.with(power);
        unbarred = from.barred.has(power) ? unbarred.with(power) : unbarred;
    }
    if (helps(unbarred))
        all = unbarred;
    else if (!helps(all))
        return std::nullopt;
    // First drop the powers with the most letters absent, which the level's maker least likely meant.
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
        if (all.has(power) && !reach.powers.has(power) && helps(all.without(power)))
            all = all.without(power);
    return budget.spent() ? std::nullopt : std::optional(all);
}

Obstacle::MissingPower wantOf(Power power, const Simulation& from, const Reach& reach) {
    std::string letters = from.letters.bank.letters();
    for (const Tile tile : from.terrain.tiles())
        if (isLetter(tile))
            letters += static_cast<char>(tile);
    const std::string absent = lacking(ruleOf(power).word, letters);
    return {power, from.barred.has(power), absent, lacking(ruleOf(power).word, reach.letters + absent)};
}

/// Looks for a wall or a gap next to the nearest place, in the direction of End.
void lookAhead(const Level& level, int direction, Obstacle& obstacle) {
    const auto [x, y] = obstacle.nearest;
    int height = 0;
    while (height <= y && isSolid(tileAt(level, {x + direction, y - height})))
        ++height;
    // The mouse's middle may be past the edge of its floor.
    const int edge = isSolid(tileAt(level, {x, y + 1})) ? x : x - direction;
    const auto isOpen = [&](int column) {
        bool open = level.size().contains({column, y});
        for (int row = std::max(y - plainJump, 0); open && row <= y + 1; ++row)
            open = !isSolid(tileAt(level, {column, row}));
        return open;
    };
    int width = 0;
    while (isOpen(edge + (width + 1) * direction))
        ++width;
    if (height > plainJump)
        obstacle = {Obstacle::Kind::Wall, height, {x + direction, y}};
    else if (width > plainLeap)
        obstacle = {Obstacle::Kind::Gap, width, {edge + direction, y + 1}};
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
    int direction = 0;
    forEachCell(level.size(), [&](Cell cell) {
        if ((stands ? flood.stoodIn() : flood.touched())[cell] == 0)
            return;
        for (const Cell end : ends) {
            if (const int distance = std::abs(end.x - cell.x) + std::abs(end.y - cell.y);
                distance < obstacle.tiles) {
                obstacle.tiles = distance;
                obstacle.nearest = cell;
                direction = end.x < cell.x ? -1 : 1;
            }
        }
    });
    if (const int above = highest - std::ranges::max(ends, {}, &Cell::y).y; stands && above > plainJump) {
        obstacle.kind = Obstacle::Kind::TooHigh;
        obstacle.tiles = above;
    } else if (stands) {
        lookAhead(level, direction, obstacle);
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

Obstacle obstacleOf(const Simulation& from, const Reach& reach, Damage damage, const Budget& budget) {
    if (isWalledIn(from, damage))
        return {Obstacle::Kind::WalledIn};
    Obstacle obstacle;
    measure(from.level(), *reach.flood, obstacle);
    const std::optional<Powers> helping = powersThatHelp(from, reach, damage, budget);
    obstacle.beyondEveryPower = !helping && !budget.spent();
    for (const Power power : timedPowers)
        if (helping && helping->has(power) && !reach.powers.has(power))
            obstacle.wants.push_back(wantOf(power, from, reach));
    const auto wants = [&](Power power) {
        return std::ranges::count(obstacle.wants, power, &Obstacle::MissingPower::power) > 0;
    };
    if (!wants(Power::Jump) && !wants(Power::Speed) && !obstacle.wants.empty())
        obstacle.kind = wants(Power::Grow) ? Obstacle::Kind::Crates : Obstacle::Kind::LowGap;
    // If time ran out before a helpful power was found, still name the barred words.
    for (const Power power : timedPowers)
        if (!helping && !obstacle.beyondEveryPower && from.barred.has(power))
            obstacle.wants.push_back(wantOf(power, from, reach));
    return obstacle;
}

} // namespace parlor::mice
