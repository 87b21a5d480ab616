#include "core/system/encoding.h"

#include <iconv.h>

#include <array>
#include <cstdint>

namespace parlor {
namespace {

std::optional<std::string> converted(std::string_view bytes, const char* from, const char* to) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    std::string text(bytes.size() * 2, '\0'); // Nothing more than doubles on its way to or from UTF-16.
    char* input = const_cast<char*>(bytes.data());
    char* output = text.data();
    std::size_t inputLeft = bytes.size();
    std::size_t outputLeft = text.size();
    iconv(converter, &input, &inputLeft, &output, &outputLeft);
    iconv_close(converter);
    text.resize(text.size() - outputLeft);
    return inputLeft == 0 ? std::optional(std::move(text)) : std::nullopt;
}

} // namespace

/// By way of UTF-16, since iconv lets numbers beyond Unicode pass from UTF-8 to UTF-8.
std::optional<std::string> toUtf8(std::string_view bytes, Encoding encoding) {
    constexpr std::array names{"UTF-8", "UTF-16", "CP1252", "ISO-8859-1", "GB18030", "BIG5", "CP932"};
    const std::optional<std::string> wide =
        converted(bytes, names.at(static_cast<std::size_t>(encoding)), "UTF-16LE");
    return wide ? converted(*wide, "UTF-16LE", "UTF-8") : std::nullopt;
}

} // namespace parlor
