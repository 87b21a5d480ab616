#pragma once

#include "games/mines/rules/deal.h"
#include "ui/widgets/dialog.h"

namespace parlor::mines {

constexpr int hallPlaces = 3;

/// The store's key for a level's times, in milliseconds.
std::string rankingOf(Level level, bool noGuess = false);

/// From 1, or nothing if the time does not make the Hall of Fame.
std::optional<int> placeOf(const store::Store& store, const std::string& ranking, std::int64_t milliseconds);

ui::Dialog* makeHallOfFame(QWidget* parent, store::Store& store, Level first, bool noGuess);

} // namespace parlor::mines
