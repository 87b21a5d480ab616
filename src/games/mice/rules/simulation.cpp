#include "games/mice/rules/simulation.h"

#include <utility>

namespace parlor::mice {

Simulation::Simulation(Level made) : terrain(made), level_(std::make_shared<const Level>(std::move(made))) {
    vitals.home = level_->size().indexOf(startOf(*level_));
    forEachCell(level_->size(), [this](Cell cell) {
        if (terrain.at(cell) == Tile::SnakeSpawn)
            snakes.push_back(snakeAt(cell));
    });
    placeAtHome();
}

void Simulation::tick(Keys keys, Events& events) {
    ++vitals.ticks;
    vitals.safeTicksLeft = static_cast<std::int8_t>(std::max(vitals.safeTicksLeft - 1, 0));
    if (keys.down)
        fireLent(events);
    const Powers powers = vitals.powers();
    moveMouse(vitals.mouse, keys, abilitiesWith(powers), terrain, events);
    moveSnakes(snakes, terrain);
    if (powers != Powers())
        drainPowers(events);

    Box mouse = powers == Powers() ? uprightShape.at(vitals.mouse.x, vitals.mouse.y) : hitbox();
    if (terrain.hasThingIn(mouse)) {
        touchTiles(events);
        mouse = hitbox();
    }
    if (vitals.outcome == Outcome::Won) {
        events.push_back({EventKind::LevelComplete});
    } else if (mouse.top >= level().size().height * tileSide) {
        placeAtHome();
        events.push_back({EventKind::Respawned});
        if (!keys.guarded)
            loseHeart(events);
    } else if (vitals.safeTicksLeft == 0 && !keys.guarded && touchesHazard(mouse)) {
        loseHeart(events);
    }
}

void Simulation::placeAtHome() {
    const bool jumpHeld = vitals.mouse.jumpHeld;
    vitals.mouse = bodyAtStart(terrain.tiles(), home());
    vitals.mouse.jumpHeld = jumpHeld;
    // Start may lie in a gap one tile high. The mouse then ducks, as at the end of SMALL.
    if (terrain.blocks(hitbox()))
        ticksOf(Power::Small) = 1;
}

void Simulation::take(std::string_view wanted) {
    const Cell mouse{tileIndex(vitals.mouse.x), tileIndex(vitals.mouse.y)};
    const auto distanceTo = [&](Cell cell) {
        return std::abs(cell.x - mouse.x) + std::abs(cell.y - mouse.y);
    };
    Events unheard;
    for (const char letter : wanted) {
        std::optional<Cell> nearest;
        forEachCell(level().size(), [&](Cell cell) {
            if (isLetter(terrain.at(cell)) && static_cast<char>(terrain.at(cell)) == letter &&
                (!nearest || distanceTo(cell) < distanceTo(*nearest)))
                nearest = cell;
        });
        if (nearest)
            takeLetter(*nearest, unheard);
    }
}

void Simulation::drainPowers(Events& events) {
    for (const Power power : allPowers) {
        std::int16_t& ticksLeft = ticksOf(power);
        if (ticksLeft == 0)
            continue;
        if (--ticksLeft == powerWarningTicks)
            events.push_back({.what = EventKind::PowerFading, .power = power});
        if (ticksLeft > 0)
            continue;
        const std::optional<Body> restored = withRoomFor(abilities().shape, vitals.mouse, terrain);
        if (!restored) {
            ticksLeft = 1;
            continue;
        }
        vitals.mouse = *restored;
        events.push_back({.what = EventKind::PowerEnded, .power = power});
        for (const Cell origin : std::exchange(letters.spent[static_cast<std::size_t>(power)], {})) {
            terrain.set(origin, level()[origin]);
            events.push_back({EventKind::LetterReturned, origin});
        }
    }
}

void Simulation::touchTiles(Events& events) {
    std::optional<Cell> checkpoint;
    forEachTileIn(hitbox(), [&](Cell cell) {
        const Tile tile = terrain.at(cell);
        if (tile == Tile::End)
            vitals.outcome = Outcome::Won;
        if (isLetter(tile))
            takeLetter(cell, events);
        if (tile == Tile::Checkpoint)
            checkpoint = cell;
    });
    if (checkpoint && checkpoint != home()) {
        vitals.home = level().size().indexOf(*checkpoint);
        events.push_back({EventKind::CheckpointReached, *checkpoint});
    }
}

void Simulation::takeLetter(Cell cell, Events& events) {
    letters.bank.add(static_cast<char>(terrain.at(cell)), cell);
    terrain.set(cell, Tile::Empty);
    events.push_back({EventKind::LetterTaken, cell});
    fireWords(events);
}

void Simulation::fireWords(Events& events) {
    for (const Power power : allPowers) {
        const PowerRule& rule = ruleOf(power);
        if (barred.has(power) || vitals.hearts + rule.heartsRestored > mostHearts ||
            !letters.bank.canSpell(rule.word))
            continue;
        const std::vector<Cell> origins = letters.bank.spend(rule.word);
        vitals.hearts = static_cast<std::int8_t>(vitals.hearts + rule.heartsRestored);
        if (rule.modify != nullptr) {
            ticksOf(power) = powerTicks;
            std::ranges::copy(origins, std::back_inserter(letters.spent[static_cast<std::size_t>(power)]));
        }
        events.push_back({.what = EventKind::PowerFired, .power = power});
    }
}

void Simulation::fireLent(Events& events) {
    for (const Power power : timedPowers)
        if (lent.has(power) && std::exchange(ticksOf(power), powerTicks) == 0)
            events.push_back({.what = EventKind::PowerFired, .power = power});
}

bool Simulation::touchesHazard(const Box& mouse) const {
    bool touches =
        std::ranges::any_of(snakes, [&](const Snake& snake) { return biteOf(snake).overlaps(mouse); });
    if (terrain.hasThingIn(mouse))
        forEachTileIn(mouse, [&](Cell cell) {
            touches = touches || (terrain.at(cell) == Tile::Spike && sharpPartOf(cell).overlaps(mouse));
        });
    return touches;
}

void Simulation::loseHeart(Events& events) {
    --vitals.hearts;
    vitals.safeTicksLeft = safetyTicks;
    events.push_back({EventKind::Hurt});
    fireWords(events);
    if (vitals.hearts == 0) {
        vitals.outcome = Outcome::Lost;
        events.push_back({EventKind::GameOver});
    }
}

} // namespace parlor::mice
