#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace parlor::store {

/// What a store holds, as a player knows it.
enum class Part { Games, Levels, Results, DailyTries, Settings };

/// What damage has cost.
struct Losses {
    /// The numbers of the games that are gone.
    std::vector<std::int64_t> games;
    /// These keep their results.
    int gamesWithoutMoves = 0;
    /// Games and results with a changed character, which may now be wrong.
    int garbled = 0;
    /// Of these, more may be missing than can be counted.
    std::set<Part> incomplete;

    bool none() const {
        return games.empty() && gamesWithoutMoves == 0 && garbled == 0 && incomplete.empty();
    }
};

/// "12 games, 1 own level and 3 best results"
std::string holdingsText(std::int64_t games, std::int64_t levels, std::int64_t results);
/// "games, own levels and settings"
std::string partsText(const std::set<Part>& parts);
/// A sentence for each kind of loss. `sinceBackup` says that a backup has made up for all that is older.
std::string lossesText(const Losses& losses, bool sinceBackup);

} // namespace parlor::store
