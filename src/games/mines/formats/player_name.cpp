#include "games/mines/formats/player_name.h"

#include "core/text.h"
#include "games/mines/formats/byte_reader.h"

#include <array>

namespace parlor::mines {
namespace {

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

/// These formats were written in the code page of the player's Windows, and most players are Chinese.
std::string decodedName(std::string_view bytes, std::string_view encoding) {
    constexpr std::array<std::pair<std::string_view, Encoding>, 8> known{{{"utf-8", Encoding::Utf8},
                                                                          {"gbk", Encoding::Gb18030},
                                                                          {"gb2312", Encoding::Gb18030},
                                                                          {"big5", Encoding::Big5},
                                                                          {"shift-jis", Encoding::ShiftJis},
                                                                          {"cp932", Encoding::ShiftJis},
                                                                          {"latin-1", Encoding::Western},
                                                                          {"iso-8859-1", Encoding::Western}}};
    const Encoding codePage = looksWestern(bytes) ? Encoding::Western : Encoding::Gb18030;
    Encoding stated = encoding == someCodePage ? codePage : Encoding::Utf8;
    for (const auto& [name, each] : known)
        stated = lowerCase(encoding) == name ? each : stated;
    const std::optional<std::string> name = toUtf8(bytes, stated);
    return name ? *name : toUtf8(bytes, codePage).value_or(validText(bytes));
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

std::string playerName(std::string_view bytes, std::string_view encoding) {
    const std::string text = decodedName(bytes, encoding);
    std::string line;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t control = controlLength(rest);
        line += control > 0 ? ' ' : rest.front();
        rest.remove_prefix(std::max<std::size_t>(control, 1));
    }
    return std::string(trimmed(line));
}

} // namespace parlor::mines
