#pragma once

#include "games/mice/rules/run.h"

#include <string>

namespace parlor::mice {

/// The built-in levels are numbered from 1 to this.
int builtInCount();
std::string builtInName(int number);
Level builtInLevel(int number);
/// What the level is about, in a sentence.
std::string builtInIdea(int number);
/// The prover's winning route without damage, from "mice check --no-damage --fastest".
std::vector<Input> builtInRoute(int number);

constexpr int levelsInAWorld = 4;

enum class Medal { None, Bronze, Silver, Gold };
/// The slowest time that earns the medal: a multiple of the prover's time, rounded up to a second.
int ticksFor(Medal medal, int number);
Medal medalFor(int number, int ticks);

std::optional<int> builtInNumberOf(std::uint64_t hash);
/// The built-in level that an ID names. Throws InputError.
int builtInNumberOf(const GameId& id);

} // namespace parlor::mice
