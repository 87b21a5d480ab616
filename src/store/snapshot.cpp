#include "store/snapshot.h"

#include "store/migration.h"
#include "store/salvage.h"
#include "store/schema.h"

namespace parlor::store {
namespace {

Snapshot upToDate(Snapshot snapshot) {
    if (schemaVersion(snapshot.connection) == newestVersion)
        return snapshot;
    Connection migrated = emptyStore();
    snapshot.incomplete.merge(migrateInto(snapshot.connection, migrated));
    return {std::move(migrated), snapshot.damaged, snapshot.incomplete};
}

} // namespace

Snapshot openSnapshot(const std::filesystem::path& file) {
    // A journal means an interrupted write. Only salvage can roll that back without changing the file.
    if (std::filesystem::exists(file.string() + "-journal"))
        if (std::optional<Snapshot> settled = salvageSnapshot(file)) {
            settled->damaged = !settled->incomplete.empty();
            return std::move(*settled);
        }
    try {
        Connection connection = Connection::readOnly(file);
        checkSoundness(connection, Depth::Quick);
        return upToDate({std::move(connection)});
    } catch (const StoreError& error) {
        std::optional<Snapshot> salvaged = error.needsSalvage() ? salvageSnapshot(file) : std::nullopt;
        if (!salvaged)
            throw;
        return std::move(*salvaged);
    }
}

std::optional<Snapshot> salvageSnapshot(const std::filesystem::path& file) {
    std::optional<Salvaged> salvaged = salvage(file);
    if (!salvaged)
        return std::nullopt;
    return upToDate({std::move(salvaged->connection), true, salvaged->incomplete});
}

} // namespace parlor::store
