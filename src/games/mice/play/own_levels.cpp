#include "games/mice/play/own_levels.h"

#include "core/random.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/play/packs.h"

#include <algorithm>
#include <utility>

namespace parlor::mice {
namespace {

constexpr const char* documentKind = "mice.level";

using DocumentPointer = std::shared_ptr<const store::Document>;

std::optional<StoredLevel> levelIn(const store::Document& document) {
    const std::optional<Draft> saved = parseDraft(document.saved);
    const std::optional<Draft> draft = parseDraft(document.draft);
    if (!saved && !draft)
        return std::nullopt;
    const Draft& latest = draft ? *draft : *saved;
    return StoredLevel{latest.design,     saved ? std::optional(saved->design) : std::nullopt,
                       document.revision, document.editedAt,
                       latest.file,       latest.ownWin};
}

/// `titled` gives the title to try for each number from 2 on.
std::string freeTitle(const store::Store& store, std::string title,
                      const std::function<std::string(int)>& titled) {
    const std::vector<StoredLevel> others = ownLevels(store);
    for (int number = 2;
         std::ranges::any_of(others, [&](const StoredLevel& other) { return other.level.title == title; });
         ++number)
        title = titled(number);
    return title;
}

/// Of those for which `rank` gives a number, the one with the highest. Null if there is none.
template <class Rank>
DocumentPointer highestRanked(const store::Documents& documents, Rank rank) {
    DocumentPointer highest;
    for (const DocumentPointer& document : documents)
        if (rank(*document) && (!highest || rank(*document) >= rank(*highest)))
            highest = document;
    return highest;
}

DocumentPointer lastDrafted(const store::Store& store) {
    return highestRanked(store.documents(documentKind), [](const store::Document& document) {
        return document.deletedAt == 0 && !document.draft.empty() ? std::optional(document.editedAt)
                                                                  : std::nullopt;
    });
}

DocumentPointer lastDeleted(const store::Store& store) {
    store::Documents documents = store.documents(documentKind);
    std::ranges::copy(store.documents(packKind), std::back_inserter(documents));
    return highestRanked(documents, [](const store::Document& document) {
        return document.deletedAt != 0 ? std::optional(document.deletedAt) : std::nullopt;
    });
}

} // namespace

Design freshOwnLevel(const store::Store& store) {
    Design fresh = freshDesign();
    fresh.title = freeTitle(store, fresh.title, [](int number) { return say("My level {}", number); });
    return fresh;
}

std::string keepAsOwnLevel(store::Store& store, Design design) {
    constexpr int roomForNumber = 5;
    design.title = freeTitle(store, design.title,
                             [stem = oneLine(design.title, longestTitle - roomForNumber)](int number) {
                                 return fmt::format("{} {}", stem, number);
                             });
    StoredLevel stored{design, design};
    storeOwnLevel(store, stored);
    return design.title;
}

std::vector<StoredLevel> ownLevels(const store::Store& store) {
    std::vector<StoredLevel> levels;
    for (const DocumentPointer& document : store.documents(documentKind))
        if (std::optional<StoredLevel> level = document->deletedAt == 0 ? levelIn(*document) : std::nullopt)
            levels.push_back(std::move(*level));
    std::ranges::stable_sort(levels, {}, [](const StoredLevel& each) {
        return std::pair(lowerCase(each.level.title), each.editedAt);
    });
    return levels;
}

std::optional<StoredLevel> ownLevelLike(const store::Store& store, const Design& design) {
    std::string text = draftText({design});
    text.erase(0, text.find('\n'));
    const DocumentPointer found =
        highestRanked(store.documents(documentKind), [&](const store::Document& document) {
            return document.deletedAt == 0 && document.latest().ends_with(text)
                       ? std::optional(document.editedAt)
                       : std::nullopt;
        });
    return found ? levelIn(*found) : std::nullopt;
}

std::optional<StoredLevel> ownLevelAt(const store::Store& store, const std::string& file) {
    std::optional<StoredLevel> latest;
    for (StoredLevel& level : ownLevels(store))
        if (level.file == file && (!latest || level.editedAt > latest->editedAt))
            latest = std::move(level);
    return latest;
}

Design designIn(const LevelFile& read, Design known) {
    if (std::exchange(known.tiles, read.level) != read.level)
        known.goldRoute.clear();
    if (const std::string title = oneLine(read.title, longestTitle); !title.empty())
        known.title = title;
    known.scenery = read.scenery.value_or(known.scenery);
    return known;
}

StoredLevel ownLevelFrom(const store::Store& store, const std::string& file, const LevelFile& read) {
    const Design design = designOf(read, file);
    StoredLevel own =
        ownLevelAt(store, file).value_or(StoredLevel{.level = design, .saved = design, .file = file});
    // With edits, the saved version stays as it was, so that Save notices another program's change.
    if (!own.unsaved())
        own.saved = own.level = designIn(read, own.level);
    return own;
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
    const auto textOf = [&](const Design& design) { return draftText({design, level.file, level.ownWin}); };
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

void deleteDocument(store::Store& store, const std::string& revision) {
    // Later than any other, so that undo takes deletions back in their order.
    const DocumentPointer before = lastDeleted(store);
    store.change(
        {store::SetDocumentDeleted{revision, std::max(wallClockNow(), before ? before->deletedAt + 1 : 0)}});
}

bool hasDeletedDocument(const store::Store& store) {
    return lastDeleted(store) != nullptr;
}

std::optional<Undeleted> undeleteDocument(store::Store& store) {
    const DocumentPointer deleted = lastDeleted(store);
    if (!deleted)
        return std::nullopt;
    store.change({store::SetDocumentDeleted{deleted->revision, 0}});
    if (const std::optional<StoredPack> pack = deleted->kind == packKind ? packIn(*deleted) : std::nullopt)
        return Undeleted{pack->pack.title, true};
    const std::optional<StoredLevel> level = levelIn(*deleted);
    return level ? std::optional(Undeleted{level->level.title}) : std::nullopt;
}

} // namespace parlor::mice
