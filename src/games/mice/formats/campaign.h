#pragma once

#include "games/mice/rules/run.h"

#include <string>

namespace parlor::mice {

/// The built-in levels are numbered from 1 to this.
int builtInCount();
std::string builtInName(int number);
Level builtInLevel(int number);

std::optional<int> builtInNumberOf(std::uint64_t hash);
/// The built-in level that an ID names. Throws InputError.
int builtInNumberOf(const GameId& id);

} // namespace parlor::mice
