#include "store/records.h"

#include <algorithm>

namespace parlor::store {
namespace {

void applyTo(Records& records, const SetSetting& change) {
    records.settings[change.key] = change.value;
}

void applyTo(Records& records, const RaiseProgress& change) {
    std::int64_t& value = records.progress.try_emplace(change.key, change.value).first->second;
    value = std::max(value, change.value);
}

void applyTo(Records& records, const PutEntry& change) {
    const auto known = std::ranges::find(records.entries, change.entry.key, &Entry::key);
    if (known == records.entries.end())
        records.entries.push_back(change.entry);
    else
        known->name = change.entry.name;
}

void applyTo(Records& records, const RemoveEntry& change) {
    std::erase_if(records.entries, [&](const Entry& entry) { return entry.key == change.key; });
}

void applyTo(Records& records, const ClearRanking& change) {
    std::erase_if(records.entries, [&](const Entry& entry) { return entry.ranking == change.ranking; });
}

void applyTo(Records& records, const DailyTry& change) {
    const std::pair key(change.day, change.game);
    if (const auto known = records.dailyTries.find(key);
        known != records.dailyTries.end() && !known->second.canBecome(change))
        return;
    records.dailyTries[key] = change;
    if (change.open)
        records.openTries[key] = change;
    else
        records.openTries.erase(key);
}

void applyTo(Records& records, const Notes& change) {
    records.notes[change.game] = change;
}

void forgetUnfinished(Records& records, const std::string& game, const Claim& claim) {
    std::erase_if(records.unfinished[game], [&](const PackedGame& known) {
        return (!claim.writer.empty() && known.claim.writer == claim.writer) ||
               (claim.resumedRevision != 0 && known.claim.revision == claim.resumedRevision);
    });
}

void applyTo(Records& records, const DiscardGame& change) {
    forgetUnfinished(records, change.game, change.claim);
}

void applyTo(Records& records, const AbandonGame& change) {
    forgetUnfinished(records, change.game, change.claim);
}

void applyTo(Records& records, const PackedGame& change) {
    forgetUnfinished(records, change.header.game, change.claim);
    std::vector<PackedGame>& games = records.unfinished[change.header.game];
    if (change.header.summary.outcome == Outcome::Playing)
        games.insert(games.begin(), change);
}

void applyTo(Records& records, const PutDocument& change) {
    Document document = *change.document;
    std::erase_if(records.documents, [&](const auto& known) {
        const bool replaced = known->revision == change.basedOn || known->revision == document.revision;
        if (replaced)
            document.key = known->key;
        return replaced;
    });
    if (document.key.empty())
        document.key = document.revision;
    if (!document.latest().empty())
        records.documents.push_back(std::make_shared<const Document>(std::move(document)));
}

void applyTo(Records& records, const SetDocumentDeleted& change) {
    for (std::shared_ptr<const Document>& known : records.documents) {
        if (known->revision != change.revision)
            continue;
        Document changed = *known;
        changed.deletedAt = change.deletedAt;
        known = std::make_shared<const Document>(std::move(changed));
    }
}

void applyTo(Records& records, const EmptyTrash& change) {
    std::erase_if(records.documents, [&](const auto& known) {
        return known->deletedAt != 0 && known->deletedAt < change.before;
    });
}

void applyTo(Records& /*records*/, const Practice& /*change*/) {}
void applyTo(Records& /*records*/, const NoteTry& /*change*/) {}
void applyTo(Records& /*records*/, const DeleteGame& /*change*/) {}
void applyTo(Records& /*records*/, const UndeleteGame& /*change*/) {}

} // namespace

void Records::apply(const Change& change) {
    std::visit([this](const auto& kind) { applyTo(*this, kind); }, change);
}

Changes Records::asChanges() const {
    Changes changes;
    for (const auto& [key, value] : settings)
        changes.emplace_back(SetSetting{key, value});
    for (const auto& [key, value] : progress)
        changes.emplace_back(RaiseProgress{key, value});
    for (const Entry& entry : entries)
        changes.emplace_back(PutEntry{entry});
    for (const auto& [key, tried] : dailyTries)
        changes.emplace_back(tried);
    for (const auto& [game, noted] : notes)
        changes.emplace_back(noted);
    for (const std::shared_ptr<const Document>& document : documents)
        changes.emplace_back(PutDocument{document});
    return changes;
}

} // namespace parlor::store
