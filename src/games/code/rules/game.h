#pragma once

#include "core/game.h"
#include "games/code/rules/code.h"

#include <array>

namespace parlor::code {

constexpr std::string_view gameKey = "code";
constexpr int shortestCode = 3;
constexpr int longestCode = 6;
constexpr int mostGuesses = 15;

/// What the window offers. The command line also takes the values in between.
inline constexpr std::array lengthChoices{3, 4, 5, 6};
constexpr std::array<Range, 8> rangeChoices{
    {{0, 4}, {0, 6}, {0, 8}, {0, 10}, {1, 3}, {1, 5}, {1, 7}, {1, 9}}};
inline constexpr std::array guessChoices{5, 8, 10, 12, 15};

struct Settings {
    int length = 4;
    Range range;
    int guesses = 10;
    bool repeats = true;

    friend bool operator==(const Settings&, const Settings&) = default;
};

struct Row {
    Code guess;
    Answer answer;

    friend bool operator==(const Row&, const Row&) = default;
};

enum class Refusal { GameOver, WrongLength, OutOfRange };

class Game {
public:
    using Move = Code;
    using Effect = Answer;

    Game(const Settings& settings, Seed seed);
    /// Throws InputError.
    static Game fromId(const GameId& id);

    const Settings& settings() const { return settings_; }
    const std::vector<Row>& rows() const { return rows_; }
    int guessesLeft() const { return settings_.guesses - static_cast<int>(rows_.size()); }
    Game asDealt() const { return {settings_, seed_}; }
    GameId id() const;
    Outcome outcome() const;
    bool started() const { return !rows_.empty(); }
    /// Nothing until the game is over.
    std::optional<Code> shownSecret() const;

    /// Throws InputError.
    Move parseMove(std::string_view text) const { return parseCode(text, settings_.range); }
    /// As letters, which mean the same in every range.
    std::string moveText(const Move& guess) const {
        return codeText(guess, settings_.range, Notation::Letters);
    }
    std::optional<Refusal> refusal(const Move& guess) const;
    Effect play(const Move& guess);

    friend bool operator==(const Game&, const Game&) = default;

private:
    Settings settings_;
    Seed seed_;
    Code secret_;
    std::vector<Row> rows_;
};

} // namespace parlor::code
