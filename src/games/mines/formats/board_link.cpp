#include "games/mines/formats/board_link.h"

#include "core/puzzle_id.h"
#include "core/say.h"
#include "core/system/sha1.h"
#include "core/text.h"
#include "games/mines/formats/stored_board.h"

#include <span>

namespace parlor::mines {
namespace {

constexpr std::string_view base32Digits = "0123456789abcdefghijklmnopqrstuv";
constexpr int bitsInLinkDigit = 5;
constexpr int bitsInHexDigit = 4;

using Bits = std::vector<bool>;

/// Highest bit first. Throws InputError unless the digits are just enough for the board.
Bits bitsOf(std::string_view digits, int bitsEach, Size size, const Place& place) {
    checkBoard(place, {size, 1});
    const int needed = (size.area() + bitsEach - 1) / bitsEach;
    if (std::ssize(digits) != needed)
        throw InputError(place,
                         say("A board of {}x{} takes {} digits, but this one has {}. Copy all of it again.",
                             size.width, size.height, needed, digits.size()));
    Bits bits;
    for (const char digit : digits) {
        const std::size_t value = base32Digits.find(digit);
        if (value >= 1U << bitsEach)
            throw InputError(
                place, say("{} is no digit of such a board. Copy all of it again.", quotedText({&digit, 1})));
        for (int bit = bitsEach - 1; bit >= 0; --bit)
            bits.push_back((value >> bit & 1U) != 0);
    }
    bits.resize(size.area());
    return bits;
}

Deal dealOfBits(const Bits& bits, Size size, const Place& place) {
    std::vector<Cell> mines;
    for (int index = 0; index < size.area(); ++index)
        if (bits[index])
            mines.push_back(size.cellAt(index));
    return dealOf(checkedLayout(place, size, mines));
}

/// The letters and digits after "b=" or "m=" in a link's query. The text is in lower case.
std::optional<std::string_view> queryValue(std::string_view link, std::string_view key) {
    for (std::size_t at = link.find(key); at != std::string_view::npos; at = link.find(key, at + 1))
        if (at == 0 || link[at - 1] == '?' || link[at - 1] == '&' || link[at - 1] == ';') {
            const std::string_view rest = link.substr(at + key.size());
            return rest.substr(0, rest.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz"));
        }
    return std::nullopt;
}

Size sizeInLink(std::string_view value, const Place& place) {
    if (value == "1" || value == "2" || value == "3")
        return boardOf(allLevels.at(value[0] - '1')).size;
    const std::optional<int> width = parseInt(value.substr(0, value.size() / 2));
    const std::optional<int> height = parseInt(value.substr(value.size() / 2));
    if (value.size() % 2 == 1 || !width || !height)
        throw InputError(
            place, say("The link's size is {}, but it must be 1, 2, 3, or a width and a height such as 0816.",
                       quotedText(value)));
    return {*width, *height};
}

/// Mines hides a layout by a two-round Feistel network, whose round function is SHA-1 with a counter.
Bits unmasked(Bits bits) {
    std::vector<std::uint8_t> bytes((bits.size() + 7) / 8);
    for (std::size_t index = 0; index < bits.size(); ++index)
        bytes[index / 8] |= bits[index] ? 0x80U >> index % 8 : 0;
    const std::span first = std::span(bytes).first(bytes.size() / 2);
    const std::span second = std::span(bytes).subspan(first.size());
    for (const auto& [seed, target] : {std::pair{first, second}, {second, first}}) {
        Sha1 digest{};
        for (std::size_t index = 0; index < target.size(); ++index) {
            if (index % digest.size() == 0) {
                std::vector<std::uint8_t> input(seed.begin(), seed.end());
                std::ranges::copy(std::to_string(index / digest.size()), std::back_inserter(input));
                digest = sha1Of(input);
            }
            target[index] ^= digest.at(index % digest.size());
        }
        bytes.back() &= 0xFFU << (bytes.size() * 8 - bits.size());
    }
    for (std::size_t index = 0; index < bits.size(); ++index)
        bits[index] = (bytes[index / 8] & 0x80U >> index % 8) != 0;
    return bits;
}

} // namespace

std::optional<Deal> ziniLinkIn(const TextFile& file) {
    const std::string text = lowerCase(std::string_view(file.text).substr(0, longestMessage));
    const std::optional<std::string_view> size = queryValue(text, "b=");
    const std::optional<std::string_view> mines = queryValue(text, "m=");
    if (!size || (!mines && text.find("?b=") == std::string::npos))
        return std::nullopt;
    const Place place{file.name};
    if (!mines)
        throw InputError(place, say(R"(The link has no mines. They follow "&m=".)"));
    const Size board = sizeInLink(*size, place);
    return dealOfBits(bitsOf(*mines, bitsInLinkDigit, board, place), board, place);
}

std::string ziniLink(const Layout& layout) {
    const Size size = layout.size();
    std::string board = fmt::format("{0:0{2}}{1:0{2}}", size.width, size.height,
                                    std::max(size.width, size.height) > 99 ? 3 : 2);
    for (const Level level : allLevels)
        if (boardOf(level).size == size)
            board = std::to_string(static_cast<int>(level) + 1);
    std::string mines;
    for (int start = 0; start < size.area(); start += bitsInLinkDigit) {
        std::size_t value = 0;
        for (int index = start; index < start + bitsInLinkDigit; ++index)
            value = value * 2 + (index < size.area() && layout[size.cellAt(index)] == mine ? 1 : 0);
        mines += base32Digits[value];
    }
    return fmt::format("https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/?b={}&m={}", board, mines);
}

std::optional<Deal> tathamIdIn(const TextFile& file) {
    const std::optional<PuzzleId> id = puzzleIdIn(file.text);
    if (!id || id->options.starts_with('c'))
        return std::nullopt;
    const Place place{file.name};
    if (id->isSeed || id->fields.front().starts_with('r'))
        throw InputError(place, say("This ID of Tatham's Mines holds no mines. Open a cell there, and then "
                                    "copy its ID from Game > Specific."));
    const std::string& digits = id->fields.back();
    if (!digits.starts_with('m') && !digits.starts_with('u'))
        return std::nullopt;
    const Bits bits = bitsOf(std::string_view(digits).substr(1), bitsInHexDigit, id->size, place);
    Deal deal = dealOfBits(digits[0] == 'm' ? unmasked(bits) : bits, id->size, place);
    if (id->fields.size() == 1)
        return deal;
    deal.first = {parseInt(id->fields[0]).value_or(-1), parseInt(id->fields[1]).value_or(-1)};
    // A wrong character scrambles all of a masked layout, and Mines keeps the first cell's neighbours clear.
    const Layout layout = layMines(deal);
    if (id->fields.size() != 3 || !id->size.contains(*deal.first) || layout[*deal.first] == mine ||
        (digits[0] == 'm' && layout[*deal.first] != 0))
        throw InputError(
            place, say("This ID of Tatham's Mines is damaged: its first cell is no opening. Copy it again."));
    return deal;
}

} // namespace parlor::mines
