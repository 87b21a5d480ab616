#include "games/mice/view/own_levels.h"

#include "core/text.h"

#include <numeric>

namespace parlor::mice {
namespace {

constexpr const char* levelPrefix = "mice.level.";
constexpr const char* draftSetting = "mice.draft";

} // namespace

Setting OwnLevel::setting() const {
    return settingOf(std::accumulate(key.begin(), key.end(), std::uint64_t{1000}));
}

std::vector<OwnLevel> ownLevels(const store::Store& store) {
    std::vector<OwnLevel> levels;
    for (const auto& [key, text] : store.settingsUnder(levelPrefix))
        if (const std::optional<Draft> draft = parseDraft(text))
            levels.push_back({key, *draft});
    std::ranges::stable_sort(levels, {}, [](const OwnLevel& level) { return lowerCase(level.draft.title); });
    return levels;
}

void saveOwnLevel(store::Store& store, const OwnLevel& level) {
    store.change({store::SetSetting{levelPrefix + level.key, draftText(level.draft)},
                  store::SetSetting{draftSetting, ""}});
}

void deleteOwnLevel(store::Store& store, const std::string& key) {
    store.set(levelPrefix + key, "");
}

std::optional<OwnLevel> storedDraft(const store::Store& store) {
    const std::string text = store.setting(draftSetting).value_or("");
    const std::size_t keyEnd = text.find('\n');
    const std::optional<Draft> draft = parseDraft(std::string_view(text).substr(keyEnd + 1));
    return draft ? std::optional(OwnLevel{text.substr(0, keyEnd), *draft}) : std::nullopt;
}

void storeDraft(store::Store& store, const std::optional<OwnLevel>& level) {
    store.set(draftSetting, level ? level->key + '\n' + draftText(level->draft) : "");
}

} // namespace parlor::mice
