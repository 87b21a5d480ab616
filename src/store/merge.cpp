#include "store/merge.h"

#include "store/game_check.h"

#include <algorithm>
#include <array>
#include <set>

namespace parlor::store {
namespace {

/// Whether the steps of `later` continue those of `earlier`.
bool leadsTo(const PackedGame& earlier, const PackedGame& later) {
    std::string steps = earlier.steps.text();
    // A last step such as "R*30" has the ticks so far, and grows while the keys stay down.
    if (const std::size_t mark = steps.find_last_of("*\n", steps.size() - 2);
        mark != std::string::npos && steps[mark] == '*' && earlier.header.time < later.header.time)
        steps.resize(mark + 1);
    return later.steps.text().starts_with(steps);
}

/// The UUIDs under which the store may hold a backup's game. If the game was continued differently on two
/// machines, the backup's version gets a UUID derived from its steps, so that a second restore finds it.
std::array<std::string, 2> uuidsFor(const PackedGame& game) {
    return {game.claim.uuid, derivedUuid(game.claim.uuid + game.steps.text())};
}

std::optional<GameRow> gameWithUuid(Connection& connection, const std::string& uuid) {
    const std::optional<std::int64_t> number = numberOfGame(connection, uuid);
    return number ? readGame(connection, *number) : std::nullopt;
}

bool isUnfinished(const PackedGame& game) {
    return byTheRules(game.header.summary.outcome) == Outcome::Playing;
}

/// Whether `game` is a later state of the stored game, or an intact copy of a damaged one.
bool supersedes(const PackedGame& game, const PackedGame& stored, std::span<const GameKind> kinds) {
    if (stored.whole && leadsTo(game, stored) && game.header.game == stored.header.game &&
        game.header.id == stored.header.id && game.header.summary.score == stored.header.summary.score)
        return false;
    if (isUnfinished(stored) && leadsTo(stored, game) && !leadsTo(game, stored))
        return true;
    return (isUnfinished(stored) || !isUnfinished(game)) && flawOf(stored, kinds);
}

} // namespace

int addMissingRecords(const Records& records, ChangeWriter& writer) {
    const Records known = readRecords(writer.connection());
    for (const auto& [key, value] : records.settings)
        if (!known.settings.contains(key))
            writer.write(SetSetting{key, value});
    for (const auto& [key, value] : records.progress)
        if (!known.progress.contains(key) || known.progress.at(key) < value)
            writer.write(RaiseProgress{key, value});
    int results = 0;
    for (const Entry& entry : records.entries) {
        if (!writer.connection().number("SELECT 1 FROM results WHERE key = ?", entry.key)) {
            writer.write(PutEntry{entry});
            ++results;
        }
    }
    for (const auto& [key, tried] : records.dailyTries)
        if (const auto own = known.dailyTries.find(key);
            own == known.dailyTries.end() || (tried.ended() && own->second.canBecome(tried)))
            writer.write(tried);
    for (const auto& [game, notes] : records.notes)
        if (!known.notes.contains(game))
            writer.write(notes);
    return results;
}

int mergeDocuments(const Documents& documents, ChangeWriter& writer) {
    const Documents stored = readDocuments(writer.connection());
    std::set<std::string_view> known{""};
    for (const std::shared_ptr<const Document>& document : stored)
        if (document->deletedAt == 0)
            known.insert({document->saved, document->draft});
    int added = 0;
    for (const std::shared_ptr<const Document>& document : documents) {
        Document missing = *document;
        for (std::string* version : {&missing.saved, &missing.draft})
            if (known.contains(*version))
                version->clear();
        if (missing.deletedAt != 0 || missing.latest().empty())
            continue;
        // A new revision, so that no open editor mistakes it for the document that it is editing.
        missing.revision = freshUuid();
        if (!writer.add(missing)) {
            missing.key = missing.revision;
            writer.add(missing);
        }
        writer.noteUndeleted(missing.key);
        ++added;
    }
    return added;
}

bool holdsGame(Connection& connection, const PackedGame& game) {
    return std::ranges::any_of(uuidsFor(game), [&](const std::string& uuid) {
        const std::optional<GameRow> stored = gameWithUuid(connection, uuid);
        return stored && leadsTo(game, stored->game) && (stored->game.whole || !game.whole);
    });
}

bool mergeGame(PackedGame game, std::int64_t number, ChangeWriter& writer, std::span<const GameKind> kinds) {
    Connection& connection = writer.connection();
    for (const std::string& uuid : uuidsFor(game)) {
        const std::optional<GameRow> stored = gameWithUuid(connection, uuid);
        game.claim = {.uuid = uuid};
        if (!stored) {
            // In a new store, games keep their numbers. The limit keeps a corrupt one from using them up.
            const bool keepsNumber = number > lastGameNumber(connection) && number < 10'000'000;
            insertGame(connection, game, keepsNumber ? std::optional(number) : std::nullopt);
            writer.noteUndeleted(uuid);
            return true;
        }
        const bool replaces = supersedes(game, stored->game, kinds);
        if (!replaces && !leadsTo(game, stored->game))
            continue;
        if (replaces) {
            removeChunks(connection, stored->number);
            updateGame(connection, stored->number, game);
        }
        const bool undeletes = stored->deletedAt != 0 && game.header.summary.outcome != Outcome::Playing;
        if (undeletes)
            writer.write(UndeleteGame{stored->number});
        return replaces || undeletes;
    }
    return false;
}

} // namespace parlor::store
