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

/// Inserts a game with its claim's UUID and writer. Returns its number, which is the next one unless given.
std::int64_t insertGame(Connection& connection, const PackedGame& game,
                        std::optional<std::int64_t> number = {});
/// Writes only the chunks at the end that differ, so a move costs the same however long the game is.
void updateGame(Connection& connection, std::int64_t number, const PackedGame& game);
/// Adds the chunks and the level that the stored copy of the game lacks.
void addMissingContent(Connection& connection, std::int64_t number, const PackedGame& game);
void removeChunks(Connection& connection, std::int64_t number);
void removeGame(Connection& connection, std::int64_t number);
/// Inserts only the steps, for a game whose row in `games` is lost.
void insertSteps(Connection& connection, std::int64_t number, const ChunkedText& steps);
void insertLevel(Connection& connection, const std::string& gameId, const std::string& content);

/// The size in bytes of a game's stored steps, whether or not its row in `games` exists.
std::int64_t stepsSizeOf(Connection& connection, std::int64_t number);
/// The highest number that a game has had. No number is used twice.
std::int64_t lastGameNumber(Connection& connection);
void raiseLastGameNumber(Connection& connection, std::int64_t number);

/// The numbers of the games of which only chunks are left.
std::vector<std::int64_t> orphanedGames(Connection& connection);
/// The numbers of the games that lack a chunk or their level.
std::vector<std::int64_t> incompleteGames(Connection& connection);

} // namespace parlor::store
