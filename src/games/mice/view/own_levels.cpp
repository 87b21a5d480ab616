#include "games/mice/view/own_levels.h"

#include "core/random.h"
#include "core/say.h"
#include "core/text.h"

namespace parlor::mice {
namespace {

constexpr const char* documentKind = "mice.level";

using DocumentPointer = std::shared_ptr<const store::Document>;

std::string textOf(const OwnLevel& level) {
    return std::to_string(static_cast<int>(level.scenery)) + '\n' + draftText(level.draft);
}

std::optional<OwnLevel> levelIn(std::string_view text) {
    const std::size_t lineEnd = text.find('\n');
    const int scenery =
        std::clamp(parseInt(text.substr(0, lineEnd)).value_or(0), 0, static_cast<int>(Scenery::Crystal));
    const std::optional<Draft> draft = parseDraft(text.substr(lineEnd + 1));
    return draft ? std::optional(OwnLevel{*draft, static_cast<Scenery>(scenery)}) : std::nullopt;
}

std::optional<StoredLevel> levelIn(const store::Document& document) {
    const std::optional<OwnLevel> saved = levelIn(document.saved);
    const std::optional<OwnLevel> draft = levelIn(document.draft);
    if (!saved && !draft)
        return std::nullopt;
    return StoredLevel{draft ? *draft : *saved, saved, document.revision, document.editedAt};
}

/// Of those for which `rank` gives a number, the one with the highest. Null if there is none.
template <class Rank>
DocumentPointer highestRanked(const store::Store& store, Rank rank) {
    DocumentPointer highest;
    for (const DocumentPointer& document : store.documents(documentKind))
        if (rank(*document) && (!highest || rank(*document) >= rank(*highest)))
            highest = document;
    return highest;
}

DocumentPointer lastDrafted(const store::Store& store) {
    return highestRanked(store, [](const store::Document& document) {
        return document.deletedAt == 0 && !document.draft.empty() ? std::optional(document.editedAt)
                                                                  : std::nullopt;
    });
}

DocumentPointer lastDeleted(const store::Store& store) {
    return highestRanked(store, [](const store::Document& document) {
        return document.deletedAt != 0 ? std::optional(document.deletedAt) : std::nullopt;
    });
}

} // namespace

OwnLevel freshOwnLevel(const store::Store& store) {
    OwnLevel fresh{freshDraft()};
    const std::vector<StoredLevel> others = ownLevels(store);
    const auto hasItsName = [&](const StoredLevel& other) {
        return other.level.draft.title == fresh.draft.title;
    };
    for (int number = 2; std::ranges::any_of(others, hasItsName); ++number)
        fresh.draft.title = say("My level {}", number);
    return fresh;
}

std::vector<StoredLevel> ownLevels(const store::Store& store) {
    std::vector<StoredLevel> levels;
    for (const DocumentPointer& document : store.documents(documentKind))
        if (std::optional<StoredLevel> level = document->deletedAt == 0 ? levelIn(*document) : std::nullopt)
            levels.push_back(std::move(*level));
    std::ranges::stable_sort(levels, {}, [](const StoredLevel& each) {
        return std::pair(lowerCase(each.level.draft.title), each.editedAt);
    });
    return levels;
}

std::optional<StoredLevel> ownLevelLike(const store::Store& store, const Draft& draft) {
    const std::string text = '\n' + draftText(draft);
    const DocumentPointer found = highestRanked(store, [&](const store::Document& document) {
        return document.deletedAt == 0 && document.latest().ends_with(text) ? std::optional(document.editedAt)
                                                                            : std::nullopt;
    });
    return found ? levelIn(*found) : std::nullopt;
}

std::optional<StoredLevel> lastDraft(const store::Store& store) {
    const DocumentPointer found = lastDrafted(store);
    return found ? levelIn(*found) : std::nullopt;
}

bool hasDraft(const store::Store& store) {
    return lastDrafted(store) != nullptr;
}

void storeOwnLevel(store::Store& store, StoredLevel& level) {
    const std::string basedOn = std::exchange(level.revision, freshUuid());
    level.editedAt = wallClockNow();
    store.change(
        {store::PutDocument{std::make_shared<const store::Document>(store::Document{
                                documentKind, level.revision, level.saved ? textOf(*level.saved) : "",
                                level.unsaved() ? textOf(level.level) : "", level.editedAt}),
                            basedOn}});
}

void forgetOwnLevel(store::Store& store, StoredLevel& level) {
    if (!level.revision.empty())
        store.change({store::PutDocument{std::make_shared<const store::Document>(),
                                         std::exchange(level.revision, {})}});
}

void deleteOwnLevel(store::Store& store, const StoredLevel& level) {
    // Later than any other, so that undo takes deletions back in their order.
    const DocumentPointer before = lastDeleted(store);
    store.change({store::SetDocumentDeleted{level.revision,
                                            std::max(wallClockNow(), before ? before->deletedAt + 1 : 0)}});
}

bool hasDeletedLevel(const store::Store& store) {
    return lastDeleted(store) != nullptr;
}

std::optional<std::string> undeleteOwnLevel(store::Store& store) {
    const DocumentPointer deleted = lastDeleted(store);
    if (!deleted)
        return std::nullopt;
    store.change({store::SetDocumentDeleted{deleted->revision, 0}});
    const std::optional<StoredLevel> level = levelIn(*deleted);
    return level ? std::optional(level->level.draft.title) : std::nullopt;
}

} // namespace parlor::mice
