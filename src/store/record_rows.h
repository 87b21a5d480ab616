#pragma once

#include "store/connection.h"
#include "store/deletion_log.h"
#include "store/records.h"

// The SQL that reads Records and writes Changes.
namespace parlor::store {

/// Reads everything in Records except the documents.
Records readRecords(Connection& connection);
/// Documents already in `known` are shared instead of read again. Throws StoreError if a checksum is wrong.
Documents readDocuments(Connection& connection, const Documents& known = {});

/// Writes changes inside the caller's transaction, and collects the deletions and edit conflicts.
class ChangeWriter {
public:
    explicit ChangeWriter(Connection& connection) : connection_(connection) {}

    void write(const Change& change);
    /// False if the store has a document with its key or revision.
    bool add(const Document& document);
    void noteUndeleted(const std::string& key) { deletions_[key] = false; }

    Connection& connection() const { return connection_; }
    const Deletions& deletions() const { return deletions_; }
    /// Whether a document was added beside another program's version of it.
    bool keptBothVersions() const { return keptBothVersions_; }

private:
    void put(const SetSetting& change);
    void put(const RaiseProgress& change);
    void put(const PutEntry& change);
    void put(const RemoveEntry& change);
    void put(const ClearRanking& change);
    void put(const DailyTry& change);
    void put(const Notes& change);
    void put(const PackedGame& change);
    void put(const DiscardGame& change);
    void put(const AbandonGame& change);
    void put(const NoteTry& change);
    void put(const DeleteGame& change);
    void put(const UndeleteGame& change);
    void put(const PutDocument& change);
    void put(const SetDocumentDeleted& change);
    void put(const EmptyTrash& change);
    void put(const Practice& change);
    /// Records the key in each returned row as deleted or undeleted.
    void note(Rows keys, bool deleted);

    Connection& connection_;
    Deletions deletions_;
    bool keptBothVersions_ = false;
};

} // namespace parlor::store
