#pragma once

#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/rules/deal.h"
#include "play/puzzle_progress.h"
#include "store/store.h"

// What the store keeps of a player's settings and progress.
namespace parlor::bubbles {

/// The window deals no board smaller, or with fewer colours.
constexpr int smallestChosenSide = 5;
constexpr int fewestChosenColours = 3;

Settings storedSettings(const store::Store& store);
void storeSettings(store::Store& store, const Settings& settings);

/// The store's key for the best score with these settings.
std::string rankingOf(const Settings& settings);
/// It names the settings, unless they are the usual ones.
std::string highScoreText(const store::Store& store, const Settings& settings);

inline constexpr play::PuzzleProgress puzzleProgress{gameKey, puzzleCount};

} // namespace parlor::bubbles
