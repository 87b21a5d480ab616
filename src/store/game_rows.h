#pragma once

#include "store/connection.h"
#include "store/stored_game.h"

// The SQL for one game, in the tables `games`, `chunks` and `levels`.
namespace parlor::store {

struct GameRow {
    std::int64_t number = 0;
    std::int64_t deletedAt = 0;
    PackedGame game;
};

/// Throws StoreError if a checksum is wrong.
std::optional<GameRow> readGame(Connection& connection, std::int64_t number);
std::optional<std::int64_t> numberOfGame(Connection& connection, const std::string& uuid);
/// Null if the store does not have that level.
std::shared_ptr<const std::string> readLevel(Connection& connection, const std::string& gameId);

/// Under its claim's UUID and writer, and under the next number if none is given.
std::int64_t insertGame(Connection& connection, const PackedGame& game,
                        std::optional<std::int64_t> number = {});
/// Writes only the chunks at the end that differ, so a move costs the same however long the game is.
void updateGame(Connection& connection, std::int64_t number, const PackedGame& game);
/// Adds those of the game's chunks that the stored one lacks, and its level.
void addMissingContent(Connection& connection, std::int64_t number, const PackedGame& game);
void removeChunks(Connection& connection, std::int64_t number);
void removeGame(Connection& connection, std::int64_t number);
/// Adds the steps alone, as is left of a game whose own row is lost.
void insertSteps(Connection& connection, std::int64_t number, const ChunkedText& steps);
void insertLevel(Connection& connection, const std::string& gameId, const std::string& content);

/// In bytes, whether or not the game's own row is there.
std::int64_t stepsSizeOf(Connection& connection, std::int64_t number);
/// The highest number that a game has had. No number is used twice.
std::int64_t lastGameNumber(Connection& connection);
void raiseLastGameNumber(Connection& connection, std::int64_t number);

/// The numbers of the games of which only chunks are left.
std::vector<std::int64_t> orphanedGames(Connection& connection);
/// The numbers of the games that lack a chunk or their level.
std::vector<std::int64_t> incompleteGames(Connection& connection);

} // namespace parlor::store
