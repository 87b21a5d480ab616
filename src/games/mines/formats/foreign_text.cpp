#include "games/mines/formats/foreign_text.h"

#include "core/error.h"
#include "core/text.h"
#include "games/mines/formats/byte_reader.h"

#include <iconv.h>

#include <algorithm>
#include <array>

namespace parlor::mines {
namespace {

std::optional<std::string> converted(std::string_view bytes, const char* from, const char* to) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    std::string text(bytes.size() * 3, '\0');
    char* input = const_cast<char*>(bytes.data());
    char* output = text.data();
    std::size_t inputLeft = bytes.size();
    std::size_t outputLeft = text.size();
    iconv(converter, &input, &inputLeft, &output, &outputLeft);
    iconv_close(converter);
    text.resize(text.size() - outputLeft);
    return inputLeft == 0 ? std::optional(text) : std::nullopt;
}

/// "Müller" is valid GB18030 too. But accents come one or two at a time, among plain letters.
bool looksWestern(std::string_view bytes) {
    const auto isLetter = [&](std::size_t index) {
        const int byte = byteAt(bytes, index);
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    };
    for (std::size_t start = 0, end = 0; start < bytes.size(); start = ++end) {
        while (byteAt(bytes, end) >= 0x80)
            ++end;
        if (end - start > 2 || (end > start && !isLetter(start - 1) && !isLetter(end)))
            return false;
    }
    return true;
}

const char* likelyCodePage(std::string_view bytes, std::string_view encoding) {
    constexpr std::array<std::pair<std::string_view, const char*>, 7> known{{{"gbk", "GB18030"},
                                                                             {"gb2312", "GB18030"},
                                                                             {"big5", "BIG5"},
                                                                             {"shift-jis", "CP932"},
                                                                             {"cp932", "CP932"},
                                                                             {"latin-1", "CP1252"},
                                                                             {"iso-8859-1", "CP1252"}}};
    for (const auto& [name, codePage] : known)
        if (lowerCase(encoding) == name)
            return codePage;
    return looksWestern(bytes) ? "CP1252" : "GB18030";
}

std::string decoded(std::string_view bytes, std::string_view encoding) {
    if (isUtf8(bytes))
        return std::string(bytes);
    for (const char* codePage : {likelyCodePage(bytes, encoding), "CP1252", "ISO-8859-1"})
        if (std::optional<std::string> text = converted(bytes, codePage, "UTF-8"))
            return std::move(*text);
    return {};
}

/// In bytes. 0 if the text starts with another character.
std::size_t controlLength(std::string_view text) {
    if (byteAt(text, 0) < 0x20 || byteAt(text, 0) == 0x7F)
        return 1;
    if (byteAt(text, 0) == 0xC2 && byteAt(text, 1) < 0xA0)
        return 2;
    return text.starts_with("\u2028") || text.starts_with("\u2029") ? 3 : 0;
}

} // namespace

bool isUtf8(std::string_view bytes) {
    // By way of UTF-16, since iconv lets numbers beyond Unicode pass from UTF-8 to UTF-8.
    return converted(bytes, "UTF-8", "UTF-16LE").has_value();
}

std::string readableText(std::string_view bytes, std::string_view encoding) {
    const std::string text = decoded(bytes, encoding);
    std::string line;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t control = controlLength(rest);
        line += control > 0 ? ' ' : rest.front();
        rest.remove_prefix(std::max<std::size_t>(control, 1));
    }
    return std::string(trimmed(line));
}

std::optional<std::string> latin1Bytes(std::string_view text) {
    return converted(text, "UTF-8", "ISO-8859-1");
}

std::optional<TextFile> textOf(const RawFile& file) {
    try {
        return decodeText(file.name, file.bytes);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

} // namespace parlor::mines
