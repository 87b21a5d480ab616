#include "games/mines/formats/mvf.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/formats/player_name.h"
#include "games/mines/formats/stored_board.h"
#include "games/mines/formats/times.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor::mines {
namespace {

constexpr std::string_view signature = "\x11Minesweeper";
/// The last digit of the copyright's years, which tells the releases apart.
constexpr std::size_t yearDigitOffset = 27;

enum class Release { BeforeHeaders, Beta097, Of2006 };

struct Variant {
    Release release;
    std::size_t dataOffset;
};

std::optional<Variant> variantOf(std::string_view bytes) {
    if (bytes.starts_with(signature.substr(0, 2))) {
        const int digit = byteAt(bytes, yearDigitOffset);
        if (digit == '5' || digit == '8') // The second is the "Funny Mode" build.
            return Variant{Release::Beta097, 74};
        if (digit == '6' || digit == '7')
            return Variant{Release::Of2006, 71};
    }
    if (wordAt(bytes, 0) == 0) // A build of 0.97 that blanks the header.
        return Variant{Release::Beta097, 7};
    const Size size{byteAt(bytes, 0), byteAt(bytes, 1)};
    if (std::ranges::count(rankedBoards, size, &Board::size) > 0)
        return Variant{Release::BeforeHeaders, 0};
    return std::nullopt;
}

/// Clone records the state of the mouse, not what happens to it.
struct MouseState {
    Milliseconds at{};
    int x = 0;
    int y = 0;
    std::array<bool, 3> down{}; ///< Left, right, middle.
};

void addChanges(const Place& place, const MouseState& before, const MouseState& state, Video& video) {
    constexpr std::array presses{Input::LeftPress, Input::RightPress, Input::MiddlePress};
    constexpr std::array releases{Input::LeftRelease, Input::RightRelease, Input::MiddleRelease};
    if (state.down == before.down)
        video.add(place, {state.at, Input::Move, state.x, state.y});
    for (const bool down : {true, false})
        for (std::size_t button = 0; button < presses.size(); ++button)
            if (state.down.at(button) == down && before.down.at(button) != down)
                video.add(place, {state.at, (down ? presses : releases).at(button), state.x, state.y});
}

/// Two bytes of seconds and one of hundredths.
Milliseconds readScore(ByteReader& reader) {
    const std::chrono::seconds seconds(reader.word());
    return seconds + Milliseconds(reader.byte() * 10);
}

/// A state's bits are shuffled: they lie in the order that sorts the decimals of some sines of the key.
std::vector<int> bitOrder(int key, std::size_t stateSize) {
    const double first = std::sqrt(key);
    const double second = std::sqrt(key + 1000.0);
    const double third = std::sqrt(first + 1000.0);
    const double fourth = std::sqrt(second + 1000.0);
    std::string digits;
    for (const double wave : {std::cos(third + 1000.0), std::sin(std::sqrt(second)), std::cos(third),
                              std::sin(std::sqrt(first) + 1000.0), std::cos(fourth), std::sin(fourth)})
        digits += fmt::format("{:08}", std::lrint(std::abs(wave) * 1e8) % 100'000'000);
    std::vector<int> order(stateSize * 8);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int bit) { return digits[bit]; });
    return order;
}

MouseState unshuffled(std::string_view bytes, const std::vector<int>& order, Release release) {
    auto next = order.begin();
    const auto field = [&](int bits) {
        int value = 0;
        for (int bit = 0; bit < bits; ++bit, ++next)
            value += (byteAt(bytes, *next / 8) >> (*next % 8)) % 2 << bit;
        return value;
    };
    MouseState state;
    for (const int button : {1, 2, 0})
        state.down.at(button) = field(1) == 1;
    if (release == Release::Beta097) {
        state.y = field(9);
        state.x = field(9);
        state.at = Milliseconds(field(7) * 10);
        state.at += std::chrono::seconds(field(10));
    } else {
        constexpr int margin = 32;
        state.y = field(11) - margin;
        state.x = field(11) - margin;
        state.at = Milliseconds(field(22));
    }
    return state;
}

Video readWithHeader(ByteReader& reader, Release release) {
    Video video;
    CalendarTime date;
    date.month = reader.byte();
    date.day = reader.byte();
    date.year = reader.word();
    date.hour = reader.byte();
    date.minute = reader.byte();
    date.second = reader.byte();
    video.playedAt = localTimestamp(date);
    reader.skip(2); // The level and the mode.
    if (release == Release::Beta097) {
        video.statedTime = readScore(reader);
        const int bbbv = reader.word();
        video.statedOutcome = reader.word() == bbbv ? Outcome::Won : Outcome::Lost;
        reader.skip(6); // The counts of clicks.
    } else {
        video.statedTime = Milliseconds(reader.number(3));
    }
    video.buttonRules.marks = reader.byte() != 0;
    video.layout = readListedBoard(reader, 1);
    video.player = playerName(reader.take(reader.byte()));

    const std::size_t stateSize = release == Release::Beta097 ? 5 : 6;
    const std::vector<int> order = bitOrder(reader.word(), stateSize);
    MouseState before;
    for (std::string_view states = reader.take(reader.number(3) * stateSize); !states.empty();
         states.remove_prefix(stateSize)) {
        const MouseState state = unshuffled(states, order, release);
        addChanges(reader.place(), before, state, video);
        before = state;
    }
    return video;
}

/// What follows the events in a file without a header: the score, perhaps a name, and a checksum.
struct Ending {
    static constexpr std::size_t scoreSize = 3;

    std::size_t nameSize = 0;
    std::size_t checksumSize = 0;

    std::size_t size() const { return scoreSize + nameSize + checksumSize; }
};

std::optional<Ending> endingOf(std::string_view bytes) {
    constexpr Ending from08{100, 22};
    constexpr Ending of076{100, 10};
    constexpr Ending upTo075{0, 10};
    const auto last = [&](std::size_t count) { return bytes.substr(bytes.size() - count); };
    if (bytes.size() >= from08.size() && bytes.back() == 0 && last(from08.checksumSize).front() == 0)
        return from08;
    if (bytes.size() < upTo075.size() || !parseUnsigned(last(upTo075.checksumSize)))
        return std::nullopt;
    // A name is padded with spaces, which as a score would be over two hours.
    return bytes.size() >= of076.size() && last(upTo075.size()).starts_with("   ") ? of076 : upTo075;
}

Video readWithoutHeader(ByteReader& reader) {
    constexpr std::size_t stateSize = 8;
    constexpr std::chrono::seconds fullTurn(256);
    constexpr std::chrono::seconds longestLastPress(10);
    Video video{.layout = readListedBoard(reader, 0)};
    video.buttonRules.marks = reader.byte() != 0;
    reader.skip(1);
    const std::optional<Ending> ending = endingOf(reader.rest());
    if (!ending)
        reader.refuseAsCutOff();
    std::string_view states = reader.take(reader.rest().size() - ending->size());
    const Milliseconds score = readScore(reader);
    video.statedTime = score;
    video.player = playerName(reader.take(ending->nameSize));

    MouseState before;
    for (; states.size() >= stateSize; states.remove_prefix(stateSize)) {
        const int buttons = byteAt(states, 2);
        MouseState state{Milliseconds(byteAt(states, 0) * 1000 + byteAt(states, 1) * 10),
                         wordAt(states, 3),
                         wordAt(states, 5),
                         {buttons % 2 == 1, buttons / 4 % 2 == 1, buttons / 2 % 2 == 1}};
        // The seconds have one byte, and so come round again.
        state.at += before.at / fullTurn * fullTurn;
        if (state.at < before.at)
            state.at += fullTurn;
        if (state.at > score)
            break;
        addChanges(reader.place(), before, state, video);
        before = state;
    }
    // Nothing gives the file's length, so a cut shows only in a score that does not fit.
    if (video.events.empty() || score - before.at > longestLastPress)
        reader.refuseAsCutOff();
    // The release that ended the game is not recorded.
    addChanges(reader.place(), before, {score, before.x, before.y}, video);
    return video;
}

} // namespace

bool isMvf(const RawFile& file) {
    const std::string_view bytes = file.bytes;
    const std::optional<Variant> variant = variantOf(bytes);
    if (bytes.starts_with(signature) || !variant)
        return bytes.starts_with(signature);
    if (variant->release == Release::BeforeHeaders)
        return std::ranges::count(rankedBoards, wordAt(bytes, 2), &Board::mines) > 0 && endingOf(bytes);
    return localTimestamp({wordAt(bytes, variant->dataOffset + 2), byteAt(bytes, variant->dataOffset), 1}) !=
           0;
}

Video readMvf(const RawFile& file) {
    ByteReader reader(file);
    const std::optional<Variant> variant = variantOf(file.bytes);
    if (!variant && file.bytes.size() <= yearDigitOffset)
        reader.refuseAsCutOff();
    if (!variant)
        throw InputError(reader.place(),
                         say("This is not an MVF replay of a known release, or its start is damaged."));
    reader.skip(variant->dataOffset);
    return variant->release == Release::BeforeHeaders ? readWithoutHeader(reader)
                                                      : readWithHeader(reader, variant->release);
}

} // namespace parlor::mines
