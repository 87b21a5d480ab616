#pragma once

#include "games/mice/formats/draft.h"
#include "games/mice/view/art/scenery.h"
#include "store/store.h"

// The player's own levels. Each is a document, with a saved version, a draft or both.
namespace parlor::mice {

struct OwnLevel {
    Draft draft;
    Scenery scenery = Scenery::Meadow;

    friend bool operator==(const OwnLevel&, const OwnLevel&) = default;
};

struct StoredLevel {
    /// As it was last edited.
    OwnLevel level;
    std::optional<OwnLevel> saved;
    /// Empty for a level that the store does not have.
    std::string revision;
    std::int64_t editedAt = 0;

    bool unsaved() const { return saved != level; }
};

/// With a name that no other has.
OwnLevel freshOwnLevel(const store::Store& store);

/// By title, and then oldest first.
std::vector<StoredLevel> ownLevels(const store::Store& store);
/// The own level that was last edited to be this one.
std::optional<StoredLevel> ownLevelLike(const store::Store& store, const Draft& draft);
/// Of the levels with work that is not saved, the last one edited.
std::optional<StoredLevel> lastDraft(const store::Store& store);
bool hasDraft(const store::Store& store);

/// Stores both versions in place of the revision that it has, and gives it a new one.
void storeOwnLevel(store::Store& store, StoredLevel& level);
/// For a level that was never saved and has no work in it.
void forgetOwnLevel(store::Store& store, StoredLevel& level);

/// Moves it to the trash.
void deleteOwnLevel(store::Store& store, const StoredLevel& level);
bool hasDeletedLevel(const store::Store& store);
/// Brings back the level that was deleted last, and returns its title.
std::optional<std::string> undeleteOwnLevel(store::Store& store);

} // namespace parlor::mice
