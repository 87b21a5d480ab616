#pragma once

#include "games/mice/formats/draft.h"
#include "games/mice/formats/level_file.h"
#include "store/store.h"

// The player's own levels. Each is a document, with a saved version, a draft or both.
namespace parlor::mice {

struct StoredLevel {
    /// As it was last edited.
    Design level;
    std::optional<Design> saved;
    /// Empty for a level that the store does not have.
    std::string revision;
    std::int64_t editedAt = 0;
    /// As in Draft.
    std::string file;
    std::vector<Input> ownWin;

    bool unsaved() const { return saved != level; }
};

/// With a name that no other has.
Design freshOwnLevel(const store::Store& store);
/// Saves it under its title, with a number if another own level has that. Returns the title.
std::string keepAsOwnLevel(store::Store& store, Design design);

/// By title, and then oldest first.
std::vector<StoredLevel> ownLevels(const store::Store& store);
/// The own level that was last edited to be this one.
std::optional<StoredLevel> ownLevelLike(const store::Store& store, const Design& design);
/// The own level that is saved to this file.
std::optional<StoredLevel> ownLevelAt(const store::Store& store, const std::string& file);
/// The same, or else a new one, as the file has it now, unless it has unsaved edits.
StoredLevel ownLevelFrom(const store::Store& store, const std::string& file, const LevelFile& read);
/// The file's level, with all else that `known` has and the file does not.
Design designIn(const LevelFile& read, Design known);
/// Of the levels with work that is not saved, the last one edited.
std::optional<StoredLevel> lastDraft(const store::Store& store);
bool hasDraft(const store::Store& store);

/// Stores both versions in place of the revision that it has, and gives it a new one.
void storeOwnLevel(store::Store& store, StoredLevel& level);
/// For a level that was never saved and has no work in it.
void forgetOwnLevel(store::Store& store, StoredLevel& level);

/// Moves an own level or a pack to the trash.
void deleteDocument(store::Store& store, const std::string& revision);
bool hasDeletedDocument(const store::Store& store);
struct Undeleted {
    std::string title;
    bool isPack = false;
};
/// Brings back what was deleted last.
std::optional<Undeleted> undeleteDocument(store::Store& store);

} // namespace parlor::mice
