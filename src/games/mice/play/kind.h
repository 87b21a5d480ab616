#pragma once

#include "core/session.h"
#include "games/mice/rules/run.h"

namespace parlor::mice {

/// The level that a record holds. Throws InputError, also if it is not the one that the record's ID names.
Level levelOf(const Record& record);
/// The variant is a built-in level's number, or else the level's ID.
Summary summaryOf(const Session<Run>& session);
GameKind kind();

} // namespace parlor::mice
