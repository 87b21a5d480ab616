#include "games/code/play/preferences.h"

#include "games/code/play/kind.h"

namespace parlor::code {
namespace {

const store::Setting<int> lengthSetting{"code.length", Settings().length, shortestCode, longestCode};
const store::Setting<std::string> rangeSetting{"code.range"};
const store::Setting<int> guessesSetting{"code.guesses", Settings().guesses, 1, mostGuesses};
const store::Setting<bool> digitsSetting{"code.digits"};
const store::Setting<bool> repeatsSetting{"code.repeats", true};
const store::Setting<int> modeSetting{"code.mode", 0, 0, static_cast<int>(Mode::Answer)};

} // namespace

Preferences storedPreferences(const store::Store& store) {
    Preferences preferences;
    Settings& settings = preferences.settings;
    settings.length = store.get(lengthSetting);
    settings.guesses = store.get(guessesSetting);
    for (const Range range : rangeChoices)
        if (store.get(rangeSetting) == rangeText(range, Notation::Digits))
            settings.range = range;
    settings.repeats = store.get(repeatsSetting) || settings.range.count < settings.length;
    settings.mode = static_cast<Mode>(store.get(modeSetting));
    if (store.get(digitsSetting))
        preferences.notation = Notation::Digits;
    return preferences;
}

void storePreferences(store::Store& store, const Preferences& preferences) {
    const Settings& settings = preferences.settings;
    store.change({lengthSetting.to(settings.length),
                  rangeSetting.to(rangeText(settings.range, Notation::Digits)),
                  guessesSetting.to(settings.guesses), repeatsSetting.to(settings.repeats),
                  modeSetting.to(static_cast<int>(settings.mode)),
                  digitsSetting.to(preferences.notation == Notation::Digits)});
}

std::string rankingOf(const Settings& settings) {
    return "code." + variantOf(settings);
}

std::optional<store::Entry> bestResult(const store::Store& store, const Settings& settings) {
    const std::vector<store::Entry> best = store.best(rankingOf(settings), 1);
    return best.empty() ? std::nullopt : std::optional(best.front());
}

} // namespace parlor::code
