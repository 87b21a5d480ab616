#pragma once

#include "games/mice/formats/draft.h"
#include "games/mice/view/art/scenery.h"
#include "store/store.h"

// The player's own levels and their drafts are settings, so each change is one transaction and is in backups.
namespace parlor::mice {

struct OwnLevel {
    std::string key;
    Draft draft;
    Setting setting = Setting::Meadow;

    friend bool operator==(const OwnLevel&, const OwnLevel&) = default;
};

struct ShelvedLevel {
    OwnLevel level;
    bool unsaved = false;
};

/// With a name that no other has.
OwnLevel freshOwnLevel(const store::Store& store);

/// Each as it was last edited, by title.
std::vector<ShelvedLevel> ownLevels(const store::Store& store);
std::optional<OwnLevel> savedLevel(const store::Store& store, const std::string& key);
/// Also drops its draft.
void saveOwnLevel(store::Store& store, const OwnLevel& level);
void deleteOwnLevel(store::Store& store, const std::string& key);

/// Of the levels with work that is not saved, the last one edited.
std::optional<OwnLevel> lastDraft(const store::Store& store);
bool hasDraft(const store::Store& store, const std::string& key);
void storeDraft(store::Store& store, const OwnLevel& level);
void dropDraft(store::Store& store, const std::string& key);

} // namespace parlor::mice
