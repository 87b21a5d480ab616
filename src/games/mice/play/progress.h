#pragma once

#include "games/mice/formats/save_json.h"
#include "games/mice/rules/level.h"
#include "store/store.h"

namespace parlor::mice {

/// `maxUnlockedLevel` is one past the last level once that is beaten, so a level added later is open.
Progress storedProgress(const store::Store& store);

store::Change unlockUpTo(int level);
/// Nothing if the score is no higher than the stored one.
std::optional<store::Entry> newHighScore(const store::Store& store, int score);
/// Never lowers what is stored.
void raiseProgress(store::Store& store, const Progress& progress);

/// For a level of a pack or of the player's own. An assisted win counts too.
store::Change markBeaten(const Level& level);
bool isBeaten(const store::Store& store, const Level& level);

/// The furthest level that can be played.
int furthestLevel(const Progress& progress);

} // namespace parlor::mice
