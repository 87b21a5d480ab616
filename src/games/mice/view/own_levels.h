#pragma once

#include "games/mice/formats/draft.h"
#include "games/mice/view/art/scenery.h"
#include "store/store.h"

// The player's own levels and the editor's draft are settings, so each change is one transaction and is in
// backups.
namespace parlor::mice {

struct OwnLevel {
    std::string key;
    Draft draft;

    /// It stays the same through every edit.
    Setting setting() const;
    friend bool operator==(const OwnLevel&, const OwnLevel&) = default;
};

/// By title.
std::vector<OwnLevel> ownLevels(const store::Store& store);
/// Also drops the draft.
void saveOwnLevel(store::Store& store, const OwnLevel& level);
void deleteOwnLevel(store::Store& store, const std::string& key);

/// The work in the editor that is not saved.
std::optional<OwnLevel> storedDraft(const store::Store& store);
void storeDraft(store::Store& store, const std::optional<OwnLevel>& level);

} // namespace parlor::mice
