#include "core/say.h"

#include <fmt/format.h>
#include <libintl.h>

#include <clocale>
#include <filesystem>

namespace parlor {
namespace {

constexpr const char* domain = "parlor";

std::string fill(const char* translation, const char* original, fmt::format_args arguments) {
    try {
        return fmt::vformat(translation, arguments);
    } catch (const fmt::format_error&) {
        // A translator's stray brace must not stop a game.
        return fmt::vformat(original, arguments);
    }
}

} // namespace

void useSystemLanguage() {
    std::setlocale(LC_MESSAGES, "");
    std::setlocale(LC_CTYPE, "");
    std::error_code error;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
    if (!error)
        bindtextdomain(domain, (program.parent_path() / "../share/locale").c_str());
    bind_textdomain_codeset(domain, "UTF-8");
}

std::string formatTranslated(const char* text, fmt::format_args arguments) {
    return fill(dgettext(domain, text), text, arguments);
}

std::string formatTranslated(const char* one, const char* many, std::int64_t count,
                             fmt::format_args arguments) {
    const auto amount = static_cast<unsigned long>(count < 0 ? -count : count);
    return fill(dngettext(domain, one, many, amount), amount == 1 ? one : many, arguments);
}

} // namespace parlor
