#include "store/practice_rows.h"

#include <algorithm>

namespace parlor::store {
namespace {

constexpr std::array<std::string_view, 3> sourceKeys{"drill", "game", "mistake"};

} // namespace

std::vector<Practice> readPractice(Connection& connection, Day since) {
    std::vector<Practice> rows;
    for (Rows row =
             connection.query("SELECT key, game, skill, source, day, tries, successes, time_ms, exercise "
                              "FROM practice WHERE day >= ? ORDER BY day, id",
                              dayText(since));
         row.next();) {
        const auto source = std::ranges::find(sourceKeys, row.text(3)) - sourceKeys.begin();
        if (const std::optional<Day> day = parseDay(row.text(4)); day && source < std::ssize(sourceKeys))
            rows.push_back({row.text(0), row.text(1), row.text(2), static_cast<Practice::Source>(source),
                            *day, static_cast<int>(row.number(5)), static_cast<int>(row.number(6)),
                            Milliseconds(row.number(7)), row.text(8)});
    }
    return rows;
}

void writePractice(Connection& connection, const Practice& practice) {
    connection.execute(
        "INSERT INTO practice (key, game, skill, source, day, tries, successes, time_ms, exercise) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE "
        "SET day = ?5, tries = ?6, successes = ?7, time_ms = ?8 WHERE tries < ?6",
        practice.key, practice.game, practice.skill,
        std::string(sourceKeys.at(static_cast<std::size_t>(practice.source))), dayText(practice.day),
        practice.tries, practice.successes, practice.time.count(), practice.exercise);
}

void mergePractice(Connection& from, Connection& to) {
    for (const Practice& practice : readPractice(from))
        writePractice(to, practice);
}

} // namespace parlor::store
