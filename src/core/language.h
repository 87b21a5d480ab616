#pragma once

#include <span>
#include <string_view>

namespace parlor {

struct Language {
    std::string_view key;  ///< "de"
    std::string_view name; ///< In the language itself.
    char decimalPoint;
    char thousandsSeparator;
    /// The translations, in gettext's .mo format. Empty for English.
    std::string_view catalogue;

    /// Null if there is no translation. `text` is the singular form, prefixed with "context\4" if it has one.
    const char* translationOf(std::string_view text, bool plural = false) const;
};

/// English first.
std::span<const Language> allLanguages();
/// Null for a key that Parlor does not have.
const Language* languageWithKey(std::string_view key);
/// The language chosen by gettext's variables: LANGUAGE, LC_ALL, LC_MESSAGES and LANG. Windows'
/// display language comes after them.
const Language& systemLanguage();

/// English, until another is set.
const Language& currentLanguage();
void setLanguage(const Language& language);

} // namespace parlor
