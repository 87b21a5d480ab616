#pragma once

#include "core/game.h"
#include "core/stopwatch.h"
#include "games/mice/rules/score.h"
#include "games/mice/rules/simulation.h"

namespace parlor::mice {

inline constexpr std::string_view gameKey = "mice";

/// An ID holds the version of the physics and the hash of the level.
GameId idOf(const Level& level);
/// Throws InputError.
std::uint64_t levelHashOf(const GameId& id);

enum class Refusal { GameOver };

/// One attempt at a level.
class Run {
public:
    using Move = Input;
    using Effect = Events;

    explicit Run(Level level, Powers barred = {});
    explicit Run(Simulation state) : now_(std::move(state)) {}

    const Simulation& simulation() const { return now_; }

    /// The level in its original state.
    const Level& level() const { return now_.level(); }
    /// The current tiles, without broken blocks and taken letters.
    const Level& tiles() const { return now_.terrain.tiles(); }
    const Body& mouse() const { return now_.vitals.mouse; }
    const std::vector<Snake>& snakes() const { return now_.snakes; }
    const std::string& bank() const { return now_.letters.bank.letters(); }
    int hearts() const { return now_.vitals.hearts; }
    int ticks() const { return now_.vitals.ticks; }
    int safeTicksLeft() const { return now_.vitals.safeTicksLeft; }
    int ticksLeftOf(Power power) const { return now_.vitals.ticksLeftOf(power); }
    Score score() const { return scoreOf(ticks(), hearts()); }
    const Abilities& abilities() const { return now_.abilities(); }
    bool grounded() const { return now_.grounded(); }
    Box hitbox() const { return now_.hitbox(); }
    Cell mouseTile() const;

    Milliseconds playedTime() const { return Milliseconds(ticks() * 1000LL / ticksPerSecond); }

    Run asDealt() const { return Run(level()); }
    GameId id() const { return idOf(level()); }
    Outcome outcome() const { return now_.vitals.outcome; }
    bool started() const { return ticks() > 0; }

    static Move parseMove(std::string_view text) { return parseInput(text); }
    static std::string moveText(const Move& move) { return inputText(move); }
    std::optional<Refusal> refusal(const Move& move) const;
    /// Stops early if the level ends.
    Effect play(const Move& move);

    friend bool operator==(const Run&, const Run&) = default;

private:
    Simulation now_;
};

} // namespace parlor::mice
