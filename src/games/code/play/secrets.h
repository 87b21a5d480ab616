#pragma once

#include "games/code/rules/game.h"

// Codes that a player chooses.
namespace parlor::code {

/// Throws InputError unless it is a code of these settings.
Code parseSecret(std::string_view text, const Settings& settings);
/// The same, and it must fit the answers that the game has had.
Code parseSecret(std::string_view text, const Game& game, Notation notation);
/// A game with that secret, whose ID does not show it.
GameId dealHiding(const Code& secret, Settings settings, Seed seed);

} // namespace parlor::code
