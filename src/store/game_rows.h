#pragma once

#include "store/records.h"

namespace SQLite {
class Database;
class Statement;
} // namespace SQLite

// The SQL for one whole game, shared by the writer, the history and a restore.
namespace parlor::store {

/// Selects what `gameFrom` reads, from `games`. A WHERE may follow.
std::string selectWholeGames(SQLite::Database& connection);

/// Throws DatabaseError if the row is garbled.
StoredGame gameFrom(SQLite::Statement& row);

void insertGame(SQLite::Database& connection, const StoredGame& game);
void saveGame(SQLite::Database& connection, const StoredGame& game);
void discardGame(SQLite::Database& connection, const Claim& claim);

std::string stepsText(const std::vector<Step>& steps);

} // namespace parlor::store
