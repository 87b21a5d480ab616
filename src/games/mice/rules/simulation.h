#pragma once

#include "core/game.h"
#include "games/mice/rules/letter_bank.h"
#include "games/mice/rules/movement.h"
#include "games/mice/rules/snake.h"

#include <memory>

namespace parlor::mice {

constexpr int mostHearts = 3;
constexpr int safetyTicks = ticksPerSecond;

/// What changes at every tick. It is small, so that a search can keep millions.
struct Vitals {
    Body mouse;
    int ticks = 0;
    std::array<std::int16_t, allPowers.size()> powerTicks{};
    std::int8_t hearts = mostHearts;
    std::int8_t safeTicksLeft = 0;
    Outcome outcome = Outcome::Playing;
    /// The index of the tile that a fall leads back to: Start, or the checkpoint that was touched last.
    int home = 0;

    int ticksLeftOf(Power power) const { return powerTicks[static_cast<std::size_t>(power)]; }
    Powers powers() const {
        Powers active;
        for (const Power power : allPowers)
            active = ticksLeftOf(power) > 0 ? active.with(power) : active;
        return active;
    }
    friend bool operator==(const Vitals&, const Vitals&) = default;
};

struct Letters {
    LetterBank bank;
    /// For each power, the tiles that get their letters back when it ends.
    std::array<std::vector<Cell>, allPowers.size()> spent;

    friend bool operator==(const Letters&, const Letters&) = default;
};

/// The game's state and the rules of one tick. The state is public so that the prover can set it. The same
/// level and keys must always give the same run, so a change to the physics needs a new version in the ID.
class Simulation {
public:
    explicit Simulation(Level made);

    /// The level in its original state.
    const Level& level() const { return *level_; }
    Cell home() const { return level_->size().cellAt(vitals.home); }
    const Abilities& abilities() const { return abilitiesWith(vitals.powers()); }
    Box hitbox() const { return abilities().shape.at(vitals.mouse.x, vitals.mouse.y); }
    bool grounded() const { return isGrounded(vitals.mouse, abilities().shape, terrain); }

    bool touchesHazard(const Box& mouse) const;

    void tick(Keys keys, Events& events);
    /// Takes each letter from its tile nearest to the mouse. One that the level lacks is left out.
    void take(std::string_view wanted);

    friend bool operator==(const Simulation& one, const Simulation& other) {
        return one.vitals == other.vitals && one.letters == other.letters && one.terrain == other.terrain &&
               one.snakes == other.snakes && one.level() == other.level();
    }

    Vitals vitals;
    Letters letters;
    Terrain terrain;
    std::vector<Snake> snakes;
    /// Words that never fire, for asking whether a level needs them.
    Powers barred;
    /// Powers that Down fires with no letters, for asking whether they would help.
    Powers lent;

private:
    std::int16_t& ticksOf(Power power) { return vitals.powerTicks[static_cast<std::size_t>(power)]; }
    void placeAtHome();
    void takeLetter(Cell cell, Events& events);
    void drainPowers(Events& events);
    void touchTiles(Events& events);
    void fireWords(Events& events);
    void fireLent(Events& events);
    void loseHeart(Events& events);

    std::shared_ptr<const Level> level_;
};

/// The part of a spike that hurts.
inline Box sharpPartOf(Cell spike) {
    return boxOf(spike).inset(8 * pixel, 9 * pixel);
}

} // namespace parlor::mice
