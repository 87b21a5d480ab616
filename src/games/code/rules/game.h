#pragma once

#include "core/game.h"
#include "games/code/rules/code.h"

#include <array>
#include <span>

namespace parlor::code {

inline constexpr std::string_view gameKey = "code";
constexpr int shortestCode = 3;
constexpr int longestCode = 6;
constexpr int mostGuesses = 15;

/// What the window offers. The command line also takes the values in between.
inline constexpr std::array lengthChoices{3, 4, 5, 6};
constexpr std::array<Range, 8> rangeChoices{
    {{0, 4}, {0, 6}, {0, 8}, {0, 10}, {1, 3}, {1, 5}, {1, 7}, {1, 9}}};
inline constexpr std::array guessChoices{5, 8, 10, 12, 15};

enum class Mode {
    Break,  ///< The player guesses.
    Deduce, ///< The player guesses, starting from given rows that leave only one code.
    Answer, ///< The player keeps the secret, and Parlor guesses.
};

struct Settings {
    int length = 4;
    Range range;
    int guesses = 10;
    /// Whether a symbol may occur more than once, in the secret and in guesses.
    bool repeats = true;
    Mode mode = Mode::Break;

    bool hasCodes() const { return repeats || range.count >= length; }

    friend bool operator==(const Settings&, const Settings&) = default;
};

struct Row {
    Code guess;
    Answer answer;

    friend bool operator==(const Row&, const Row&) = default;
};

/// Whether this secret would give every one of these answers.
bool fits(const Code& code, std::span<const Row> rows);
Code secretFor(const Settings& settings, Seed seed);

enum class Refusal { GameOver, WrongLength, OutOfRange, Repeat, NoSuchAnswer, NoSuchRow, SameAnswer, NoRoom };

class Game {
public:
    /// A guess. In Answer mode it comes with the player's answer, or instead corrects an earlier row.
    struct Move {
        Move(Code code, std::optional<Answer> given = {}) : guess(std::move(code)), answer(given) {}
        static Move correction(int row, Answer answer) {
            Move move({}, answer);
            move.correctedRow = row;
            return move;
        }
        /// Show the Code, which loses the game.
        static Move surrender() {
            Move move({});
            move.givesUp = true;
            return move;
        }

        Code guess;
        std::optional<Answer> answer;
        std::optional<int> correctedRow;
        bool givesUp = false;

        friend bool operator==(const Move&, const Move&) = default;
    };
    using Effect = Answer;

    /// `givens` are the guesses of Deduce's rows.
    Game(const Settings& settings, Seed seed, const std::vector<Code>& givens = {});
    /// Throws InputError.
    static Game fromId(const GameId& id);

    const Settings& settings() const { return settings_; }
    /// The seed determines the secret, so the coach must not read it.
    Seed seed() const { return seed_; }
    const std::vector<Row>& rows() const { return rows_; }
    int givenCount() const { return givenCount_; }
    int guessesMade() const { return static_cast<int>(rows_.size()) - givenCount_; }
    /// Can be negative in Answer mode, where Parlor keeps guessing past the limit.
    int guessesLeft() const { return settings_.guesses - guessesMade(); }
    Game asDealt() const;
    GameId id() const;
    Outcome outcome() const;
    bool givenUp() const { return givenUp_; }
    /// Deduce's time runs from the deal, since all its thinking comes before the guess.
    bool started() const { return !rows_.empty() || givenUp_; }
    /// Nothing until the game is over.
    std::optional<Code> shownSecret() const;

    /// Throws InputError.
    Move parseMove(std::string_view text) const;
    /// Writes the guess in letters, which mean the same in every range.
    std::string moveText(const Move& move) const;
    std::optional<Refusal> refusal(const Move& move) const;
    Effect play(const Move& move);

    friend bool operator==(const Game&, const Game&) = default;

private:
    Settings settings_;
    Seed seed_;
    Code secret_;
    int givenCount_;
    std::vector<Row> rows_;
    bool givenUp_ = false;
};

} // namespace parlor::code
