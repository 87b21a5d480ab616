#include "games/mines/formats/mbf.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/formats/stored_board.h"

#include <charconv>

namespace parlor::mines {
namespace {

constexpr std::size_t headerSize = 4;
constexpr std::string_view separators = ",;:-[]{}\"";
/// Room for every mine that a header can count, however widely its digits are spaced.
constexpr std::size_t longestHexText = std::size_t{4} << 20U;

/// Adds the bytes of "1E", "0x1e", "8" or "1E100063". False for any other word.
bool addHex(std::string_view word, std::string& bytes) {
    if (word.size() > 2 && (word.starts_with("0x") || word.starts_with("0X")))
        word.remove_prefix(2);
    if (word.size() > 1 && word.size() % 2 == 1)
        return false;
    for (std::size_t at = 0; at < word.size(); at += 2) {
        const std::string_view digits = word.substr(at, 2);
        unsigned value = 0;
        if (std::from_chars(digits.begin(), digits.end(), value, 16).ptr != digits.end())
            return false;
        bytes += static_cast<char>(value);
    }
    return true;
}

struct HexText {
    std::string bytes;
    /// The first word that is no hex, and its row.
    std::string stray;
    int row = 0;
};

/// Nothing for a binary file.
std::optional<HexText> hexOf(const RawFile& file) {
    const std::optional<TextFile> text = file.bytes.size() <= longestHexText ? asText(file) : std::nullopt;
    // From 256 mines on, a binary board need have no zero byte.
    const auto isControl = [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; };
    if (!text || std::ranges::any_of(text->text, isControl))
        return std::nullopt;
    HexText hex;
    for (std::string_view rest = text->text; !rest.empty();) {
        ++hex.row;
        for (const std::string_view word : splitWords(takeLine(rest), separators))
            if (!addHex(word, hex.bytes)) {
                hex.stray = word;
                return hex;
            }
    }
    return hex;
}

bool hasItsLength(std::string_view bytes) {
    const int mines = wordAt(bytes, 2);
    return mines > 0 && bytes.size() == headerSize + 2 * static_cast<std::size_t>(mines);
}

Layout readBytes(const RawFile& file) {
    ByteReader reader(file);
    Layout layout = readListedBoard(reader, 0);
    // Editors and downloads add a line end.
    if (!trimmed(reader.rest()).empty())
        throw InputError(reader.place(), sayCount("The board is damaged: {} byte follows its last mine.",
                                                  "The board is damaged: {} bytes follow its last mine.",
                                                  std::ssize(reader.rest())));
    return layout;
}

} // namespace

bool isMbf(const RawFile& file) {
    if (hasItsLength(file.bytes) && wordAt(file.bytes, 2) <= byteAt(file.bytes, 0) * byteAt(file.bytes, 1))
        return true;
    const std::optional<HexText> hex = hexOf(file);
    return hex && hex->stray.empty() && hasItsLength(hex->bytes);
}

Layout readMbf(const RawFile& file) {
    const std::optional<HexText> hex = hexOf(file);
    if (hex && hex->stray.empty())
        return readBytes({file.name, hex->bytes});
    if (hex && !hasItsLength(file.bytes))
        throw InputError({file.name, hex->row},
                         say(R"({} is not a byte in hex. As text, a board looks like "1E 10 00 63".)",
                             quotedText(hex->stray)));
    return readBytes(file);
}

std::string mbfBytes(const Layout& layout) {
    const std::vector<Cell> mines = minesOf(layout);
    std::string bytes{static_cast<char>(layout.size().width), static_cast<char>(layout.size().height),
                      static_cast<char>(mines.size() / 256), static_cast<char>(mines.size() % 256)};
    for (const Cell cell : mines)
        bytes += {static_cast<char>(cell.x), static_cast<char>(cell.y)};
    return bytes;
}

} // namespace parlor::mines
