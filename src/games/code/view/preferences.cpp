#include "games/code/view/preferences.h"

#include "core/text.h"
#include "games/code/words/kind.h"

namespace parlor::code {
namespace {

constexpr const char* lengthSetting = "code.length";
constexpr const char* rangeSetting = "code.range";
constexpr const char* guessesSetting = "code.guesses";
constexpr const char* digitsSetting = "code.digits";
constexpr const char* repeatsSetting = "code.repeats";
constexpr const char* modeSetting = "code.mode";
constexpr const char* notesSetting = "code.notes";

} // namespace

Preferences storedPreferences(const store::Store& store) {
    Preferences preferences;
    Settings& settings = preferences.settings;
    settings.length = store.number(lengthSetting, settings.length, shortestCode, longestCode);
    settings.guesses = store.number(guessesSetting, settings.guesses, 1, mostGuesses);
    for (const Range range : rangeChoices)
        if (store.setting(rangeSetting) == rangeText(range, Notation::Digits))
            settings.range = range;
    settings.repeats = store.flag(repeatsSetting, true) || settings.range.count < settings.length;
    settings.mode = static_cast<Mode>(store.number(modeSetting, 0, 0, static_cast<int>(Mode::Answer)));
    if (store.flag(digitsSetting, false))
        preferences.notation = Notation::Digits;
    return preferences;
}

void storePreferences(store::Store& store, const Preferences& preferences) {
    const Settings& settings = preferences.settings;
    store.change({store::SetSetting{lengthSetting, std::to_string(settings.length)},
                  store::SetSetting{rangeSetting, rangeText(settings.range, Notation::Digits)},
                  store::SetSetting{guessesSetting, std::to_string(settings.guesses)},
                  store::SetSetting{repeatsSetting, settings.repeats ? "1" : "0"},
                  store::SetSetting{modeSetting, std::to_string(static_cast<int>(settings.mode))},
                  store::SetSetting{digitsSetting, preferences.notation == Notation::Digits ? "1" : "0"}});
}

unsigned storedNotes(const store::Store& store, const GameId& id) {
    const std::string notes = store.setting(notesSetting).value_or("");
    const std::string start = id.text() + ' ';
    return notes.starts_with(start) ? parseInt(notes.substr(start.size())).value_or(0) : 0;
}

void storeNotes(store::Store& store, const GameId& id, unsigned struck) {
    store.set(notesSetting, id.text() + ' ' + std::to_string(struck));
}

std::string rankingOf(const Settings& settings) {
    return "code." + variantOf(settings);
}

std::optional<store::Entry> bestResult(const store::Store& store, const Settings& settings) {
    const std::vector<store::Entry> best = store.best(rankingOf(settings), 1);
    return best.empty() ? std::nullopt : std::optional(best.front());
}

} // namespace parlor::code
