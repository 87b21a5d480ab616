#include "games/mice/rules/run.h"

#include <utility>

namespace parlor::mice {
namespace {

constexpr int physicsVersion = 1;

Box sharpPartOf(Cell spike) {
    return boxOf(spike).inset(8 * pixel, 9 * pixel);
}

} // namespace

GameId idOf(const Level& level) {
    return IdWriter(gameKey, physicsVersion).finish(hashOf(level));
}

std::uint64_t levelHashOf(const GameId& id) {
    return IdReader(id, gameKey, physicsVersion).finish();
}

Run::Run(Level level)
    : level_(std::make_shared<const Level>(std::move(level))), state_{*level_, startOf(*level_)} {
    forEachCell(level_->size(), [this](Cell cell) {
        if (state_.tiles[cell] == Tile::SnakeSpawn)
            state_.snakes.push_back(snakeAt(cell));
    });
    placeOnStart();
}

Abilities Run::abilities() const {
    Abilities abilities;
    for (const Power power : allPowers)
        if (ticksLeftOf(power) > 0)
            ruleOf(power).modify(abilities);
    return abilities;
}

Cell Run::mouseTile() const {
    const Box box = hitbox();
    return {tileIndex(mouse().x), tileIndex((box.top + box.bottom) / 2)};
}

std::optional<Refusal> Run::refusal(const Move& /*move*/) const {
    return outcome() == Outcome::Playing ? std::nullopt : std::optional(Refusal::GameOver);
}

Run::Effect Run::play(const Move& move) {
    Events events;
    for (int done = 0; done < move.ticks && outcome() == Outcome::Playing; ++done)
        tick(move.keys, events);
    return events;
}

void Run::tick(Keys keys, Events& events) {
    const int scoreBefore = score().total();
    ++state_.ticks;
    state_.safeTicksLeft = std::max(state_.safeTicksLeft - 1, 0);
    moveMouse(state_.mouse, keys, abilities(), state_.tiles, events);
    for (Snake& snake : state_.snakes)
        moveSnake(snake, state_.tiles);
    drainPowers(events);
    touchTiles(events);

    if (outcome() == Outcome::Won) {
        events.push_back({Happening::LevelComplete});
    } else if (tileIndex(hitbox().top) >= level().size().height) {
        placeOnStart();
        events.push_back({Happening::Respawned});
        loseHeart(events);
    } else if (state_.safeTicksLeft == 0 && touchesHazard()) {
        loseHeart(events);
    }
    if (score().total() != scoreBefore)
        events.push_back({Happening::ScoreChanged});
}

void Run::placeOnStart() {
    const bool jumpHeld = state_.mouse.jumpHeld;
    state_.mouse = bodyAtStart(state_.tiles, state_.start);
    state_.mouse.jumpHeld = jumpHeld;
    // Start may lie in a gap one tile high. The mouse then ducks, as at the end of SMALL.
    if (isBlocked(state_.tiles, hitbox()))
        active(Power::Small).ticksLeft = 1;
}

void Run::drainPowers(Events& events) {
    for (const Power power : allPowers) {
        ActivePower& running = active(power);
        if (running.ticksLeft == 0)
            continue;
        if (--running.ticksLeft == powerWarningTicks)
            events.push_back({.what = Happening::PowerFading, .power = power});
        if (running.ticksLeft > 0)
            continue;
        const std::optional<Body> restored = withRoomFor(abilities().shape, state_.mouse, state_.tiles);
        if (!restored) {
            running.ticksLeft = 1;
            continue;
        }
        state_.mouse = *restored;
        events.push_back({.what = Happening::PowerEnded, .power = power});
        for (const Cell origin : std::exchange(running.letters, {})) {
            state_.tiles[origin] = level()[origin];
            events.push_back({Happening::LetterReturned, origin});
        }
    }
}

void Run::touchTiles(Events& events) {
    forEachTileIn(hitbox(), [&](Cell cell) {
        const Tile tile = tileAt(state_.tiles, cell);
        if (tile == Tile::End)
            state_.outcome = Outcome::Won;
        if (!isLetter(tile))
            return;
        state_.tiles[cell] = Tile::Empty;
        state_.bank.add(static_cast<char>(tile), cell);
        events.push_back({Happening::LetterTaken, cell});
        fireWords(events);
    });
}

void Run::fireWords(Events& events) {
    for (const Power power : allPowers) {
        const PowerRule& rule = ruleOf(power);
        if (state_.hearts + rule.heartsRestored > mostHearts || !state_.bank.canSpell(rule.word))
            continue;
        const std::vector<Cell> letters = state_.bank.spend(rule.word);
        state_.hearts += rule.heartsRestored;
        if (rule.modify != nullptr) {
            active(power).ticksLeft = powerTicks;
            active(power).letters.insert(active(power).letters.end(), letters.begin(), letters.end());
        }
        events.push_back({.what = Happening::PowerFired, .power = power});
    }
}

bool Run::touchesHazard() const {
    const Box mouse = hitbox();
    bool touches =
        std::ranges::any_of(state_.snakes, [&](const Snake& snake) { return biteOf(snake).overlaps(mouse); });
    forEachTileIn(mouse, [&](Cell cell) {
        touches = touches || (tileAt(state_.tiles, cell) == Tile::Spike && sharpPartOf(cell).overlaps(mouse));
    });
    return touches;
}

void Run::loseHeart(Events& events) {
    --state_.hearts;
    state_.safeTicksLeft = safetyTicks;
    events.push_back({Happening::Hurt});
    fireWords(events);
    if (state_.hearts == 0) {
        state_.outcome = Outcome::Lost;
        events.push_back({Happening::GameOver});
    }
}

} // namespace parlor::mice
