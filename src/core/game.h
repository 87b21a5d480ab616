#pragma once

#include "core/game_id.h"

#include <concepts>
#include <string>
#include <string_view>

namespace parlor {

/// The rules never return Abandoned. It marks a stored game that the player gave up.
enum class Outcome { Playing, Won, Lost, Finished, Abandoned };

/// The fixed word that JSON uses.
constexpr std::string_view keyOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Playing: return "playing";
    case Outcome::Won: return "won";
    case Outcome::Lost: return "lost";
    case Outcome::Finished: return "finished";
    case Outcome::Abandoned: return "abandoned";
    }
    return {};
}

/// The outcome that the moves alone lead to.
constexpr Outcome byTheRules(Outcome outcome) {
    return outcome == Outcome::Abandoned ? Outcome::Playing : outcome;
}

/// The rules of a game, as a value: a deal and the effect of the moves made on it.
template <class Rules>
concept GameRules = std::copyable<Rules> && std::equality_comparable<Rules> &&
    requires(Rules game, const Rules seen, typename Rules::Move move, std::string_view text) {
    { seen.id() } -> std::same_as<GameId>;
    { seen.outcome() } -> std::same_as<Outcome>;
    // The same deal, before any move.
    { seen.asDealt() } -> std::same_as<Rules>;
    // Whether the player's time has begun to count.
    { seen.started() } -> std::same_as<bool>;
    { seen.parseMove(text) } -> std::same_as<typename Rules::Move>;
    { seen.moveText(move) } -> std::same_as<std::string>;
    // Why the move is illegal, if it is. `play` accepts only moves with no refusal.
    { seen.refusal(move).has_value() } -> std::same_as<bool>;
    { game.play(move) } -> std::same_as<typename Rules::Effect>;
};

} // namespace parlor
