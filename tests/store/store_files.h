#pragma once

#include "support/files.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <fstream>

// Ways to make and to damage a store's file, from outside Parlor.
namespace parlor::test {

constexpr std::size_t pageSize = 4096;

inline void runSql(const std::string& file, const std::string& sql) {
    SQLite::Database(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
}

inline std::int64_t numberFrom(const std::string& file, const std::string& sql) {
    return SQLite::Database(file, SQLite::OPEN_READWRITE).execAndGet(sql).getInt64();
}

/// Pages are counted from 1.
inline void overwritePage(const std::string& file, std::int64_t page,
                          const std::string& bytes = std::string(pageSize, '\0')) {
    std::fstream(file, std::ios::in | std::ios::out | std::ios::binary)
            .seekp(static_cast<std::streamoff>((page - 1) * pageSize))
        << bytes;
}

inline void zeroRootPage(const std::string& file, const std::string& name) {
    overwritePage(file, numberFrom(file, "SELECT rootpage FROM sqlite_master WHERE name = '" + name + "'"));
}

/// The page on which this text first stands.
inline std::int64_t pageWith(const std::string& file, const std::string& text) {
    return static_cast<std::int64_t>(bytesOf(file).find(text) / pageSize) + 1;
}

/// Changes the first such text in the file to another of its length.
inline void garble(const std::string& file, const std::string& from, const std::string& to) {
    std::string bytes = bytesOf(file);
    bytes.replace(bytes.find(from), from.size(), to);
    std::ofstream(file, std::ios::binary) << bytes;
}

/// What Parlor 0.1.0 stored: four finished games, today's try at Code Master after "AABB" and "CCDD", three
/// own levels, results and settings. Then come copies of its won game of Code Master, up to `games` in all.
inline void makeVersion3Store(const std::string& file, int games = 4) {
    std::filesystem::create_directories(std::filesystem::path(file).parent_path());
    std::filesystem::copy_file(fixture("store-v3.db"), file);
    if (games > 4)
        runSql(file, fmt::format(R"sql(
            WITH RECURSIVE copies(n) AS (SELECT 6 UNION ALL SELECT n + 1 FROM copies WHERE n <= {})
            INSERT INTO games SELECT n, 'uuid-' || n, 'writer-' || n, 1, game, game_id, variant, outcome, score,
                time_ms, played_at + n, player, assisted, as_text, figures FROM copies, games WHERE number = 4;
            INSERT INTO plays SELECT games.number, level_name, steps, track FROM games, plays
                WHERE games.number > 5 AND plays.number = 4)sql",
                                 games));
}

} // namespace parlor::test
