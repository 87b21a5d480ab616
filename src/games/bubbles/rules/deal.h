#pragma once

#include "core/game_id.h"
#include "games/bubbles/rules/scoring.h"

namespace parlor::bubbles {

constexpr std::string_view gameKey = "bubbles";
constexpr int smallestSide = 2;
constexpr int largestSide = 30;
constexpr int fewestColours = 2;
constexpr int mostColours = 7;

struct Settings {
    Size size{11, 12};
    int colours = 5;
    Scoring scoring = Scoring::Classic;

    friend bool operator==(const Settings&, const Settings&) = default;
};

struct Deal {
    Settings settings;
    Seed seed = 0;

    friend bool operator==(const Deal&, const Deal&) = default;
};

GameId idOf(const Deal& deal);
/// Throws InputError.
Deal dealOf(const GameId& id);

/// A full board with at least one move.
Board fillBoard(const Deal& deal);

} // namespace parlor::bubbles
