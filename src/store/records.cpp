#include "store/records.h"

#include <algorithm>

namespace parlor::store {
namespace {

void applyTo(Records& records, const SetSetting& change) {
    records.settings[change.key] = change.value;
}

void applyTo(Records& records, const RaiseFigure& change) {
    std::int64_t& figure = records.figures.try_emplace(change.key, change.value).first->second;
    figure = std::max(figure, change.value);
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

void applyTo(Records& records, const DiscardGame& change) {
    const auto known = records.unfinished.find(change.game);
    if (known == records.unfinished.end())
        return;
    const Claim& claim = known->second.claim;
    if (claim.writer == change.claim.writer ||
        (!claim.uuid.empty() && claim.uuid == change.claim.uuid && claim.revision == change.claim.revision))
        records.unfinished.erase(known);
}

void applyTo(Records& records, const StoredGame& change) {
    if (change.record.summary.outcome == Outcome::Playing)
        records.unfinished[change.record.game] = change;
    else
        applyTo(records, DiscardGame{change.record.game, change.claim});
}

void applyTo(Records& /*records*/, const DeleteGame& /*change*/) {}
void applyTo(Records& /*records*/, const SetFigures& /*change*/) {}

} // namespace

void Records::apply(const Change& change) {
    std::visit([this](const auto& kind) { applyTo(*this, kind); }, change);
}

Changes Records::asChanges() const {
    Changes changes;
    for (const auto& [key, value] : settings)
        changes.emplace_back(SetSetting{key, value});
    for (const auto& [key, value] : figures)
        changes.emplace_back(RaiseFigure{key, value});
    for (const Entry& entry : entries)
        changes.emplace_back(PutEntry{entry});
    for (const auto& [key, game] : unfinished)
        changes.emplace_back(game);
    return changes;
}

} // namespace parlor::store
