#pragma once

#include <span>
#include <string_view>

namespace parlor {

struct Language {
    std::string_view key;  ///< "de"
    std::string_view name; ///< In the language itself.
    char decimalPoint;
    char thousandsSeparator;
    /// In gettext's binary form. English has none.
    std::string_view catalogue;

    /// Null where it has none. `text` is a singular, with any context and "\4" before it.
    const char* translationOf(std::string_view text, bool plural = false) const;
};

/// English first.
std::span<const Language> allLanguages();
/// Null for a key that Parlor does not have.
const Language* languageWithKey(std::string_view key);
/// By the variables that gettext reads: LANGUAGE, LC_ALL, LC_MESSAGES and LANG.
const Language& systemLanguage();

/// English, until another is set.
const Language& currentLanguage();
void setLanguage(const Language& language);

} // namespace parlor
