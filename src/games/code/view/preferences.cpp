#include "games/code/view/preferences.h"

#include "games/code/words/kind.h"

namespace parlor::code {
namespace {

constexpr const char* lengthSetting = "code.length";
constexpr const char* rangeSetting = "code.range";
constexpr const char* guessesSetting = "code.guesses";
constexpr const char* digitsSetting = "code.digits";

} // namespace

Preferences storedPreferences(const store::Store& store) {
    Preferences preferences;
    Settings& settings = preferences.settings;
    settings.length = store.number(lengthSetting, settings.length, shortestCode, longestCode);
    settings.guesses = store.number(guessesSetting, settings.guesses, 1, mostGuesses);
    for (const Range range : rangeChoices)
        if (store.setting(rangeSetting) == rangeText(range, Notation::Digits))
            settings.range = range;
    if (store.flag(digitsSetting, false))
        preferences.notation = Notation::Digits;
    return preferences;
}

void storePreferences(store::Store& store, const Preferences& preferences) {
    const Settings& settings = preferences.settings;
    store.change({store::SetSetting{lengthSetting, std::to_string(settings.length)},
                  store::SetSetting{rangeSetting, rangeText(settings.range, Notation::Digits)},
                  store::SetSetting{guessesSetting, std::to_string(settings.guesses)},
                  store::SetSetting{digitsSetting, preferences.notation == Notation::Digits ? "1" : "0"}});
}

std::string rankingOf(const Settings& settings) {
    return "code." + variantOf(settings);
}

std::optional<store::Entry> bestResult(const store::Store& store, const Settings& settings) {
    const std::vector<store::Entry> best = store.best(rankingOf(settings), 1);
    return best.empty() ? std::nullopt : std::optional(best.front());
}

} // namespace parlor::code
