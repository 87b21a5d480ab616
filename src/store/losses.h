#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace parlor::store {

/// The kinds of data in a store, as messages name them to the player.
enum class Part { Games, Levels, Results, DailyTries, Settings };

/// What was lost when the store was damaged.
struct Losses {
    /// The numbers of the games that are gone.
    std::vector<std::int64_t> games;
    /// Games that have lost moves but keep their results.
    int gamesWithoutMoves = 0;
    /// Games and results that were kept despite a wrong checksum, and so may hold a wrong detail.
    int garbled = 0;
    /// The parts from which an unknown amount may be missing.
    std::set<Part> incomplete;

    bool none() const {
        return games.empty() && gamesWithoutMoves == 0 && garbled == 0 && incomplete.empty();
    }
};

/// "12 games, 1 own level and 3 best results"
std::string holdingsText(std::int64_t games, std::int64_t levels, std::int64_t results);
/// "games, own levels and settings"
std::string partsText(const std::set<Part>& parts);
/// A sentence for each kind of loss. `sinceBackup` means that a backup restored everything older than itself.
std::string lossesText(const Losses& losses, bool sinceBackup);

} // namespace parlor::store
