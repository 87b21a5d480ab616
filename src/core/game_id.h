#pragma once

#include "core/random.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace parlor {

/// One pasteable word that names a deal: the game's key, a version digit, the game's settings and seed
/// in base 32, and a check character.
class GameId {
public:
    /// Letter case and surrounding space don't matter. Throws InputError.
    static GameId parse(std::string_view text);
    /// Whether `text` has an ID's shape, mistyped or not: letters, a digit, then letters and digits.
    static bool resembles(std::string_view text);
    /// The ID of one of these games that stands in a message. Throws InputError if it is mistyped, or if
    /// there are several.
    static std::optional<GameId> findIn(std::string_view message, std::span<const std::string_view> games);

    const std::string& game() const { return game_; }
    int version() const { return version_; }
    std::string text() const;

    friend bool operator==(const GameId&, const GameId&) = default;

private:
    friend class IdWriter;
    friend class IdReader;

    std::string game_;
    int version_ = 0;
    std::string digits_; ///< Values from 0 to 31, not characters.
};

/// Builds an ID from small numbers, and then a seed.
class IdWriter {
public:
    IdWriter(std::string_view game, int version);

    IdWriter& number(int value);
    GameId finish(Seed seed);

private:
    GameId id_;
};

/// Reads back what IdWriter wrote, in the same order. Each step throws InputError.
class IdReader {
public:
    IdReader(GameId id, std::string_view game, int version);

    int number(int least, int most);
    Seed finish();
    [[noreturn]] void refuse() const;

private:
    GameId id_;
    std::size_t next_ = 0;
};

} // namespace parlor
