#pragma once

#include "games/mice/formats/design.h"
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

MedalTimes builtInMedals(int number);
Design builtInDesign(int number);

/// From 1: the Farm, the Big House, the Cheese Moon and the Clock Tower. The plain scenery counts as the
/// Farm.
int worldOf(Scenery scenery);

std::optional<int> builtInNumberOf(std::uint64_t hash);
/// The built-in level that an ID names. Throws InputError.
int builtInNumberOf(const GameId& id);

} // namespace parlor::mice
