#include "games/mice/view/own_levels.h"

#include "core/random.h"
#include "core/say.h"
#include "core/text.h"
#include "store/backup.h"

namespace parlor::mice {
namespace {

const std::string levelPrefix = std::string(store::workPrefix) + "mice.level.";
const std::string draftPrefix = std::string(store::workPrefix) + "mice.draft.";
constexpr const char* lastDraftSetting = "mice.last-draft";

std::string textOf(const OwnLevel& level) {
    return std::to_string(static_cast<int>(level.setting)) + '\n' + draftText(level.draft);
}

std::optional<OwnLevel> levelIn(const std::string& key, std::string_view text) {
    const std::size_t lineEnd = text.find('\n');
    const int setting =
        std::clamp(parseInt(text.substr(0, lineEnd)).value_or(0), 0, static_cast<int>(Setting::Crystal));
    const std::optional<Draft> draft = parseDraft(text.substr(lineEnd + 1));
    return draft ? std::optional(OwnLevel{key, *draft, static_cast<Setting>(setting)}) : std::nullopt;
}

std::optional<OwnLevel> levelUnder(const store::Store& store, const std::string& prefix,
                                   const std::string& key) {
    return levelIn(key, store.setting(prefix + key).value_or(""));
}

} // namespace

OwnLevel freshOwnLevel(const store::Store& store) {
    OwnLevel fresh{freshUuid(), freshDraft()};
    const std::vector<ShelvedLevel> others = ownLevels(store);
    const auto hasItsName = [&](const ShelvedLevel& other) {
        return other.level.draft.title == fresh.draft.title;
    };
    for (int number = 2; std::ranges::any_of(others, hasItsName); ++number)
        fresh.draft.title = say("My level {}", number);
    return fresh;
}

std::vector<ShelvedLevel> ownLevels(const store::Store& store) {
    std::vector<ShelvedLevel> levels;
    for (const bool unsaved : {true, false})
        for (const auto& [key, text] : store.settingsUnder(unsaved ? draftPrefix : levelPrefix))
            if (const std::optional<OwnLevel> level = levelIn(key, text);
                level && (unsaved || !hasDraft(store, key)))
                levels.push_back({*level, unsaved});
    std::ranges::stable_sort(levels, {},
                             [](const ShelvedLevel& each) { return lowerCase(each.level.draft.title); });
    return levels;
}

std::optional<OwnLevel> savedLevel(const store::Store& store, const std::string& key) {
    return levelUnder(store, levelPrefix, key);
}

void saveOwnLevel(store::Store& store, const OwnLevel& level) {
    store.change({store::SetSetting{levelPrefix + level.key, textOf(level)},
                  store::SetSetting{draftPrefix + level.key, ""}});
}

void deleteOwnLevel(store::Store& store, const std::string& key) {
    store.change({store::SetSetting{levelPrefix + key, ""}, store::SetSetting{draftPrefix + key, ""}});
}

std::optional<OwnLevel> lastDraft(const store::Store& store) {
    std::optional<OwnLevel> draft =
        levelUnder(store, draftPrefix, store.setting(lastDraftSetting).value_or(""));
    for (const auto& [key, text] : store.settingsUnder(draftPrefix))
        if (!draft)
            draft = levelIn(key, text);
    return draft;
}

bool hasDraft(const store::Store& store, const std::string& key) {
    return levelUnder(store, draftPrefix, key).has_value();
}

void storeDraft(store::Store& store, const OwnLevel& level) {
    store.change({store::SetSetting{draftPrefix + level.key, textOf(level)},
                  store::SetSetting{lastDraftSetting, level.key}});
}

void dropDraft(store::Store& store, const std::string& key) {
    if (hasDraft(store, key))
        store.set(draftPrefix + key, "");
}

} // namespace parlor::mice
