#include "core/language.h"

#include "core/system/process.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>

// The catalogues are read here and not by libintl, which translates only into a locale that is installed.
namespace parlor {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): these hold zeros, so their length must come from their type.
#pragma GCC diagnostic ignored "-Woverlength-strings"
constexpr char german[] =
#include "de.mo.inc"
    ;
constexpr char spanish[] =
#include "es.mo.inc"
    ;
// NOLINTEND(modernize-avoid-c-arrays)

constexpr std::array<Language, 3> languages{{{"en", "English", '.', ',', {}},
                                             {"de", "Deutsch", ',', '.', {german, sizeof german}},
                                             {"es", "Español", ',', '.', {spanish, sizeof spanish}}}};

std::atomic<const Language*> current = languages.data();

} // namespace

const char* Language::translationOf(std::string_view text, bool plural) const {
    if (catalogue.empty() || text.empty())
        return nullptr;
    const auto numberAt = [this](std::size_t offset) {
        std::uint32_t number = 0;
        std::memcpy(&number, &catalogue[offset], sizeof number);
        return std::size_t{number};
    };
    // A .mo header holds the entry count and the offsets of two tables. Each row is a length and an offset.
    const auto entry = [&](std::size_t table, std::size_t row) {
        return &catalogue[numberAt(numberAt(table) + 8 * row + 4)];
    };
    constexpr std::size_t count = 8;
    constexpr std::size_t sortedOriginals = 12;
    constexpr std::size_t translations = 16;
    for (std::size_t first = 0, end = numberAt(count); first < end;) {
        const std::size_t row = (first + end) / 2;
        const int order = text.compare(entry(sortedOriginals, row));
        if (order == 0) {
            const char* singular = entry(translations, row);
            return plural ? singular + std::strlen(singular) + 1 : singular;
        }
        if (order < 0)
            end = row;
        else
            first = row + 1;
    }
    return nullptr;
}

std::span<const Language> allLanguages() {
    return languages;
}

const Language* languageWithKey(std::string_view key) {
    const auto* found = std::ranges::find(languages, key, &Language::key);
    return found == languages.end() ? nullptr : found;
}

const Language& systemLanguage() {
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"})
        locale = locale.empty() ? environmentValue(name) : locale;
    if (locale == "C" || locale == "POSIX")
        return languages.front();
    const std::string preferred = environmentValue("LANGUAGE") + ':' + locale + ':' + systemLanguages();
    for (const std::string_view choice : splitWords(preferred, ":"))
        if (const Language* known = languageWithKey(choice.substr(0, choice.find_first_of("_.@-"))))
            return *known;
    return languages.front();
}

const Language& currentLanguage() {
    return *current;
}

void setLanguage(const Language& language) {
    current = &language;
}

} // namespace parlor
