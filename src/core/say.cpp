#include "core/say.h"

#include "core/language.h"

#include <fmt/format.h>

#include <locale>

namespace parlor {
namespace {

struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
};

/// A translation gets its language's decimal point by using L in the format, as in "{:.1Lf}".
std::string fill(const char* translation, const char* original, fmt::format_args arguments) {
    if (translation == nullptr)
        return fmt::vformat(original, arguments);
    static const std::locale withComma(std::locale::classic(), new DecimalComma);
    try {
        return fmt::vformat(currentLanguage().decimalPoint == ',' ? withComma : std::locale::classic(),
                            translation, arguments);
    } catch (const fmt::format_error&) {
        // A translator's stray brace must not stop a game.
        return fmt::vformat(original, arguments);
    }
}

} // namespace

std::string formatTranslated(const char* text, fmt::format_args arguments) {
    return fill(currentLanguage().translationOf(text), text, arguments);
}

std::string formatTranslated(const char* one, const char* many, std::int64_t count,
                             fmt::format_args arguments) {
    const bool plural = count != 1 && count != -1;
    return fill(currentLanguage().translationOf(one, plural), plural ? many : one, arguments);
}

std::string sayAs(const char* context, const char* text) {
    return fill(currentLanguage().translationOf(std::string(context) + '\4' + text), text, {});
}

} // namespace parlor
