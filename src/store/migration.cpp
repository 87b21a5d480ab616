#include "store/migration.h"

#include "core/track.h"
#include "store/game_rows.h"
#include "store/record_rows.h"
#include "store/schema.h"

#include <fmt/core.h>

#include <array>

namespace parlor::store {
namespace {

constexpr std::array version3TableNames{"plays", "games", "levels", "settings", "figures", "entries"};

/// Version 3 had no checksums, so a zero byte is the only sign that a page of a long text is lost.
bool isCutShort(const std::string& text) {
    return text.find('\0') != std::string::npos;
}

class Migration {
public:
    /// The old tables have `prefix` before their names.
    Migration(Connection& from, std::string prefix, Connection& to)
        : from_(from), prefix_(std::move(prefix)), to_(to), writer_(to) {}

    std::set<Part> run() {
        moveLevels();
        moveGames();
        moveResults();
        moveSettings();
        return incomplete_;
    }

private:
    /// Queries the old tables. `{0}` in the SQL stands for their prefix.
    Rows old(const char* sql) { return from_.query(fmt::format(fmt::runtime(sql), prefix_)); }

    void moveLevels() {
        for (Rows row = old("SELECT game_id, content FROM {0}levels"); row.next();)
            if (!isCutShort(row.text(1)))
                insertLevel(to_, row.text(0), row.text(1));
    }

    void moveGames() {
        for (Rows row = old("SELECT number, uuid, game, game_id, level_name, outcome, variant, "
                            "score, figures, time_ms, played_at, player, assisted, as_text, steps, track "
                            "FROM {0}games LEFT JOIN {0}plays USING (number) ORDER BY number");
             row.next();)
            moveGame(row);
        for (Rows row =
                 old("SELECT number, steps FROM {0}plays WHERE number NOT IN (SELECT number FROM {0}games)");
             row.next();)
            insertSteps(to_, row.number(0), ChunkedText(row.text(1)));
        raiseLastGameNumber(
            to_,
            from_.number("SELECT seq FROM sqlite_sequence WHERE name = ?", prefix_ + "games").value_or(0));
    }

    void moveGame(const Rows& row) {
        const std::string steps = row.text(14);
        const std::optional<Outcome> outcome = outcomeNamed(row.text(5));
        if (!outcome || numberOfGame(to_, row.text(1))) {
            insertSteps(to_, row.number(0), ChunkedText(steps));
            return;
        }
        std::string_view garbled = steps;
        takeSteps(garbled);
        const std::string track = row.text(15);
        PackedGame game{.claim = {.uuid = row.text(1)},
                        .header = {.game = row.text(2),
                                   .id = row.text(3),
                                   .levelName = row.text(4),
                                   .summary = {*outcome, row.text(6), row.number(7), Figures(row.text(8))},
                                   .time = Milliseconds(row.number(9)),
                                   .playedAt = row.number(10),
                                   .player = row.text(11),
                                   .assisted = row.flag(12),
                                   .asText = row.flag(13)},
                        .steps =
                            ChunkedText(std::string_view(steps).substr(0, steps.size() - garbled.size())),
                        .track = ChunkedText(parseTrack(track) ? track : std::string())};
        if (game.header.game == "mice")
            game.level = readLevel(to_, game.header.id);
        game.whole = !row.isNull(14) && garbled.empty() && (game.level || game.header.game != "mice");
        insertGame(to_, game, row.number(0));
    }

    void moveResults() {
        for (Rows row = old("SELECT key, ranking, value, tie_break, name, game_id, earned_at, figures "
                            "FROM {0}entries ORDER BY number");
             row.next();)
            writer_.write(PutEntry{{row.number(0), row.text(1), row.number(2), row.number(3), row.text(4),
                                    row.text(5), row.number(6), Figures(row.text(7))}});
        for (Rows row = old("SELECT key, value FROM {0}figures"); row.next();) {
            if (row.text(0).find("high-score") == std::string::npos) {
                writer_.write(RaiseProgress{row.text(0), row.number(1)});
            } else if (row.number(1) > 0) {
                // The key is deterministic, so that restoring an old backup twice adds the entry once.
                const std::int64_t key = checksumOf(row.text(0)) << 28 ^ row.number(1);
                writer_.write(PutEntry{{.key = key, .ranking = row.text(0), .value = row.number(1)}});
            }
        }
    }

    /// Version 3 kept own levels, daily tries and notes as settings, with an empty value for none.
    void moveSettings() {
        std::map<std::string, std::string> settings;
        for (Rows row = old("SELECT key, value FROM {0}settings WHERE value <> ''"); row.next();)
            settings[row.text(0)] = row.text(1);
        moveOwnLevels(settings);
        for (const auto& [key, value] : settings) {
            const std::vector<std::string_view> words = splitWords(value);
            if (key.starts_with("daily."))
                moveDailyTry(key, value, settings);
            else if (key == "code.notes" && words.size() == 2)
                writer_.write(Notes{"code", std::string(words[0]), std::string(words[1])});
            else if (!key.starts_with("work.mice.") && key != "mice.last-draft")
                writer_.write(SetSetting{key, value});
        }
    }

    void moveOwnLevels(const std::map<std::string, std::string>& settings) {
        constexpr std::string_view savedPrefix = "work.mice.level.";
        constexpr std::string_view draftPrefix = "work.mice.draft.";
        std::map<std::string, Document> levels;
        for (auto [key, text] : settings) {
            if (!key.starts_with(savedPrefix) && !key.starts_with(draftPrefix))
                continue;
            if (isCutShort(text)) {
                const std::size_t lastLineEnd = text.rfind('\n', text.find('\0'));
                text.resize(lastLineEnd == std::string::npos ? 0 : lastLineEnd);
                incomplete_.insert(Part::Levels);
            }
            Document& level = levels[key.substr(savedPrefix.size())];
            (key.starts_with(savedPrefix) ? level.saved : level.draft) = text;
        }
        const auto lastDraft = settings.find("mice.last-draft");
        for (auto& [key, level] : levels) {
            level.kind = "mice.level";
            level.key = key;
            level.revision = derivedUuid(key + level.saved + level.draft);
            // Version 3 stored no edit times, only which draft was edited last.
            level.editedAt = lastDraft != settings.end() && lastDraft->second == key ? 1 : 0;
            if (!level.latest().empty())
                writer_.add(level);
        }
    }

    /// "daily.DAY.GAME" is "won assisted=0 score=4 time_ms=61200". "daily.open.GAME" is the "DAY ID" of the
    /// try that is under way.
    void moveDailyTry(const std::string& key, const std::string& value,
                      const std::map<std::string, std::string>& settings) {
        const std::vector<std::string_view> names = splitWords(key, ".");
        const std::optional<Day> day = names.size() == 3 ? parseDay(names[1]) : std::nullopt;
        const std::optional<Outcome> outcome = outcomeNamed(value.substr(0, value.find(' ')));
        if (!day || !outcome)
            return;
        const Figures figures(value);
        DailyTry tried{.day = *day,
                       .game = std::string(names[2]),
                       .outcome = *outcome,
                       .assisted = figures["assisted"] == 1,
                       .score = figures["score"].value_or(0),
                       .time = Milliseconds(figures["time_ms"].value_or(0))};
        const auto underWay = settings.find("daily.open." + tried.game);
        tried.open = !tried.ended() && underWay != settings.end() && underWay->second.starts_with(names[1]);
        if (tried.open)
            tried.gameId = splitWords(underWay->second).back();
        writer_.write(tried);
    }

    Connection& from_;
    std::string prefix_;
    Connection& to_;
    ChangeWriter writer_;
    std::set<Part> incomplete_;
};

} // namespace

std::set<Part> migrateInPlace(Connection& connection) {
    for (const std::string index : {"unfinished", "by_date", "results", "without_figures"})
        connection.run("DROP INDEX IF EXISTS " + index);
    for (const char* table : version3TableNames)
        connection.run(fmt::format("ALTER TABLE {0} RENAME TO old_{0}", table));
    createSchema(connection, newestVersion);
    std::set<Part> incomplete = Migration(connection, "old_", connection).run();
    for (const char* table : version3TableNames)
        connection.run(fmt::format("DROP TABLE old_{}", table));
    return incomplete;
}

std::set<Part> migrateInto(Connection& from, Connection& to) {
    Transaction transaction(to, Transaction::Access::Write);
    std::set<Part> incomplete = Migration(from, "", to).run();
    transaction.commit();
    return incomplete;
}

} // namespace parlor::store
