#include "core/game_id.h"

#include "core/error.h"
#include "core/puzzle_id.h"
#include "core/say.h"
#include "core/text.h"

#include <algorithm>

namespace parlor {
namespace {

// Crockford's base 32, which leaves out the letters that pass for digits.
constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr unsigned moreFollows = 16;

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

std::size_t valueOf(char character) {
    if (character == 'o')
        return 0;
    return character == 'i' || character == 'l' ? 1 : alphabet.find(character);
}

/// Horner's rule in GF(32), which catches any one wrong character and any two swapped neighbours.
unsigned checkValue(std::string_view game, int version, std::string_view digits) {
    unsigned sum = 1;
    const auto add = [&](unsigned value) {
        sum = (sum ^ (value & 31U)) << 1U;
        if (sum >= 32)
            sum ^= 0b100101U;
    };
    std::ranges::for_each(game, add);
    add(version);
    std::ranges::for_each(digits, add);
    return sum;
}

} // namespace

bool GameId::resembles(std::string_view text) {
    const std::string word = lowerCase(trimmed(text));
    const std::size_t version = word.find_first_not_of(letters);
    return version != 0 && version != std::string::npos && isDigit(word[version]) &&
           word.size() >= version + 3 &&
           std::ranges::all_of(word, [](char each) { return isDigit(each) || (each >= 'a' && each <= 'z'); });
}

GameId GameId::parse(std::string_view text) {
    if (!resembles(text))
        throw InputError(say("{} is not a game ID.", quotedText(trimmed(text))));
    const std::string word = lowerCase(trimmed(text));
    const std::size_t version = word.find_first_not_of(letters);

    GameId id;
    id.game_ = word.substr(0, version);
    id.version_ = word[version] - '0';
    for (const char character : word.substr(version + 1))
        id.digits_ += static_cast<char>(std::min(valueOf(character), alphabet.size()));
    const bool readable = id.digits_.find(static_cast<char>(alphabet.size())) == std::string::npos;
    const auto check = static_cast<unsigned char>(id.digits_.back());
    id.digits_.pop_back();
    if (!readable || check != checkValue(id.game_, id.version_, id.digits_))
        throw InputError(
            say("The game ID {} has a wrong or missing character. Copy it again.", quotedText(word)));
    return id;
}

std::optional<GameId> GameId::findIn(std::string_view message, std::span<const std::string_view> games) {
    constexpr std::string_view wordCharacters = "abcdefghijklmnopqrstuvwxyz0123456789";
    // Hundreds of near misses are no message, and each costs an exception.
    constexpr int mostMisses = 100;
    const std::string text = lowerCase(message.substr(0, longestMessage));
    std::optional<GameId> found;
    std::string_view mistyped;
    int misses = 0;
    for (std::size_t at = 0, end = 0;
         misses < mostMisses && (at = text.find_first_of(wordCharacters, end)) != std::string::npos;) {
        end = std::min(text.find_first_not_of(wordCharacters, at), text.size());
        const std::string_view word = std::string_view(text).substr(at, end - at);
        if (std::ranges::count(games, word.substr(0, word.find_first_not_of(letters))) == 0 ||
            !resembles(word))
            continue;
        std::optional<GameId> id;
        try {
            id = parse(word);
        } catch (const InputError&) {
            mistyped = word;
            ++misses;
        }
        if (id && found && id != found)
            throw InputError(say("There are several game IDs in it, such as {} and {}. Give one at a time.",
                                 quotedText(found->text()), quotedText(id->text())));
        found = id ? id : found;
    }
    return found || mistyped.empty() ? found : parse(mistyped);
}

std::string GameId::text() const {
    std::string word = game_ + std::to_string(version_);
    for (const char digit : digits_)
        word += alphabet[digit];
    return word + alphabet[checkValue(game_, version_, digits_)];
}

IdWriter::IdWriter(std::string_view game, int version) {
    id_.game_ = game;
    id_.version_ = version;
}

IdWriter& IdWriter::number(int value) {
    auto rest = static_cast<unsigned>(value);
    for (; rest >= moreFollows; rest /= moreFollows)
        id_.digits_ += static_cast<char>(moreFollows + rest % moreFollows);
    id_.digits_ += static_cast<char>(rest);
    return *this;
}

GameId IdWriter::finish(Seed seed) {
    do {
        id_.digits_ += static_cast<char>(seed % 32);
        seed /= 32;
    } while (seed > 0);
    return id_;
}

IdReader::IdReader(GameId id, std::string_view game, int version) : id_(std::move(id)) {
    if (id_.game_ != game || id_.version_ != version)
        refuse();
}

int IdReader::number(int least, int most) {
    std::int64_t value = 0;
    for (unsigned shift = 0; shift < 32 && next_ < id_.digits_.size(); shift += 4) {
        const auto digit = static_cast<unsigned char>(id_.digits_[next_++]);
        value |= std::int64_t{digit % moreFollows} << shift;
        if (digit >= moreFollows)
            continue;
        if (value < least || value > most)
            break;
        return static_cast<int>(value);
    }
    refuse();
}

Seed IdReader::finish() {
    if (next_ == id_.digits_.size())
        refuse();
    Seed seed = 0;
    for (std::size_t at = id_.digits_.size(); at > next_; --at) {
        if (seed >> 59U != 0)
            refuse();
        seed = seed * 32 + static_cast<Seed>(id_.digits_[at - 1]);
    }
    return seed;
}

void IdReader::refuse() const {
    throw InputError(
        say("The game ID {} names no deal that this Parlor knows. It may be mistyped, or come from a "
            "newer Parlor.",
            quotedText(id_.text())));
}

} // namespace parlor
