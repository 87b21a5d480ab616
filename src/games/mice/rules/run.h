#pragma once

#include "core/game.h"
#include "core/stopwatch.h"
#include "games/mice/rules/letter_bank.h"
#include "games/mice/rules/movement.h"
#include "games/mice/rules/score.h"
#include "games/mice/rules/snake.h"

#include <memory>

namespace parlor::mice {

constexpr std::string_view gameKey = "mice";
constexpr int mostHearts = 3;
constexpr int safetyTicks = ticksPerSecond;

/// An ID holds the version of the physics and the hash of the level.
GameId idOf(const Level& level);
/// Throws InputError.
std::uint64_t levelHashOf(const GameId& id);

enum class Refusal { GameOver };

/// One attempt at a level. The same level and inputs give the same run everywhere, and released inputs
/// must keep doing so: a change to the physics needs a new version in the ID.
class Run {
public:
    using Move = Input;
    using Effect = Events;

    explicit Run(Level level);

    /// As it was made.
    const Level& level() const { return *level_; }
    /// As it is now, without broken blocks and taken letters.
    const Level& tiles() const { return state_.tiles; }
    const Body& mouse() const { return state_.mouse; }
    const std::vector<Snake>& snakes() const { return state_.snakes; }
    const std::string& bank() const { return state_.bank.letters(); }
    int hearts() const { return state_.hearts; }
    int ticks() const { return state_.ticks; }
    int safeTicksLeft() const { return state_.safeTicksLeft; }
    int ticksLeftOf(Power power) const { return state_.powers[static_cast<std::size_t>(power)].ticksLeft; }
    Score score() const { return scoreOf(ticks(), hearts()); }
    Abilities abilities() const;
    Box hitbox() const { return abilities().shape.at(mouse().x, mouse().y); }
    Cell mouseTile() const;

    Milliseconds playedTime() const { return Milliseconds(ticks() * 1000LL / ticksPerSecond); }

    Run asDealt() const { return Run(level()); }
    GameId id() const { return idOf(level()); }
    Outcome outcome() const { return state_.outcome; }
    bool started() const { return ticks() > 0; }

    static Move parseMove(std::string_view text) { return parseInput(text); }
    static std::string moveText(const Move& move) { return inputText(move); }
    std::optional<Refusal> refusal(const Move& move) const;
    /// Stops early if the level ends.
    Effect play(const Move& move);

    friend bool operator==(const Run& one, const Run& other) {
        return one.state_ == other.state_ && one.level() == other.level();
    }

private:
    struct ActivePower {
        int ticksLeft = 0;
        std::vector<Cell> letters;

        friend bool operator==(const ActivePower&, const ActivePower&) = default;
    };
    struct State {
        Level tiles;
        Cell start;
        Body mouse;
        std::vector<Snake> snakes;
        LetterBank bank;
        std::array<ActivePower, allPowers.size()> powers;
        int hearts = mostHearts;
        int ticks = 0;
        int safeTicksLeft = 0;
        Outcome outcome = Outcome::Playing;

        friend bool operator==(const State&, const State&) = default;
    };

    ActivePower& active(Power power) { return state_.powers[static_cast<std::size_t>(power)]; }
    void tick(Keys keys, Events& events);
    void placeOnStart();
    void drainPowers(Events& events);
    void touchTiles(Events& events);
    void fireWords(Events& events);
    bool touchesHazard() const;
    void loseHeart(Events& events);

    std::shared_ptr<const Level> level_;
    State state_;
};

} // namespace parlor::mice
