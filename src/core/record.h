#pragma once

#include "core/budget.h"
#include "core/day.h"
#include "core/error.h"
#include "core/figures.h"
#include "core/game.h"
#include "core/review.h"
#include "core/stopwatch.h"
#include "core/text_file.h"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace parlor {

/// A move's text, "undo" or "redo", and the player's clock when it was made.
struct Step {
    Milliseconds at{};
    std::string text;

    bool isUndo() const { return text == undoText; }
    bool isRedo() const { return text == redoText; }
    bool isMove() const { return !isUndo() && !isRedo(); }

    static constexpr const char* undoText = "undo";
    static constexpr const char* redoText = "redo";

    friend bool operator==(const Step&, const Step&) = default;
};

/// The figure that marks a first try at a friend's challenge.
inline constexpr std::string_view challengeFigure = "challenge";

/// What statistics need of a game. The rules can work it out again from the steps, but for the figures that
/// the coach adds, such as par, and `challengeFigure`.
struct Summary {
    Outcome outcome = Outcome::Playing;
    std::string variant; ///< Such as "expert" or "4x6". Scores are comparable only within a variant.
    std::int64_t score = 0;
    Figures figures;

    friend bool operator==(const Summary&, const Summary&) = default;
};

/// A game as it is stored and shared: its deal, and what the player did.
struct Record {
    std::string game;
    std::string id;
    std::string level;     ///< The level's content, for a game whose ID holds only its hash.
    std::string levelName; ///< Set only for a level from a file.
    std::vector<Step> steps;
    std::string track; ///< The pointer's path, as Track writes it. The rules never read it.
    Summary summary;
    Milliseconds time{};
    std::int64_t playedAt = 0; ///< When it was last played, in milliseconds since 1970.
    std::string player;
    bool assisted = false;
    bool asText = false;
    /// It came into the history from a file, and is counted apart from the player's own games.
    bool imported = false;

    bool isChallenge() const { return summary.figures[challengeFigure].has_value(); }
    bool ranks() const { return !assisted && !asText && !imported && !isChallenge(); }

    friend bool operator==(const Record&, const Record&) = default;
};

/// A number that statistics work out from a game's score and figures, such as 3BV/s.
struct Measure {
    std::string key;
    std::string name;
    std::function<std::optional<double>(const Summary&)> of;
    std::function<std::string(double)> text;
    bool hasBest = false; ///< Whether the highest value counts as a best.
};

/// A figure that is 0 or 1, by which statistics can be filtered. Each value is a Side.
struct Facet {
    struct Side {
        std::string key;
        std::string name;
        bool notable = false; ///< Whether lists of records show this side's name.
    };

    std::string figure;
    std::string name;
    std::array<Side, 2> sides;
};

/// A game's deal for each day.
struct Daily {
    /// A few words on what kind of deal it is.
    std::string name;
    /// Returns the day's deal, which must never change between versions.
    std::function<GameId(Day)> deal;
    /// Formats the time. Set only if the daily result is the time rather than the score.
    std::function<std::string(Milliseconds)> timeText;
};

/// How well a file or a pasted text suits a game.
enum class Fit {
    No,
    Flawed,  ///< It looks meant for the game, which would refuse it.
    Sound,   ///< The game reads it, and another might too.
    Certain, ///< It can be no other game's, whether or not it is sound.
};

/// What history, statistics and verification need to know of a game.
struct GameKind {
    std::string key;
    std::string title;
    bool lowerIsBetter = false;
    bool canBeWon = true;
    bool scoreIsTime = false;
    std::function<std::string(std::int64_t score)> scoreText;
    std::function<std::string(const std::string& variant)> variantName;
    /// Plays the steps through the rules. Throws InputError if they cannot be played.
    std::function<Summary(const Record&)> judge;

    std::vector<Measure> measures;
    std::vector<Facet> facets;
    /// The coach's review of a game, worded for a terminal. Unset for a game that has no review.
    std::function<Review(const Record&, const Budget&)> review;
    /// Reads another program's replay. Returns nothing for other files, and throws InputError if damaged.
    std::function<std::optional<Record>(const RawFile&)> importReplay;
    Daily daily;
    /// Optional: the game's own word for an outcome, such as "Solved". An empty result means `outcomeText`.
    std::function<std::string(const Summary&)> outcomeName;
    /// Optional: a name for the deal, such as "Puzzle 7". An empty result means the variant's name.
    std::function<std::string(const Record&)> dealName;
    /// Empty for a game that opens no files. It throws nothing.
    std::function<Fit(const RawFile&)> fit;
    /// Optional: what the score counts, if it is neither points nor time.
    std::string scoreName;
    /// Optional: lines about a finished game that spoil nothing.
    std::function<std::vector<std::string>(const Record&)> shareLines;
    /// Optional: a few words for each step, on what it did.
    std::function<std::vector<std::string>(const Record&)> moveTexts;
};

/// Throws InputError if no game has this key.
const GameKind& kindOf(std::span<const GameKind> kinds, const std::string& key);

/// Why the record's result does not follow from its steps. Nothing if it does.
std::optional<std::string> flawOf(const Record& record, std::span<const GameKind> kinds);
/// Throws InputError if `flawOf` finds a flaw.
void requireSound(const Record& record, std::span<const GameKind> kinds, const Place& source);

/// The name and formatted value of each measure that can be computed from the summary.
std::vector<NamedText> measureTexts(const GameKind& kind, const Summary& summary);
/// The names of the notable facet values that a game has, such as "Flagless".
std::vector<std::string> notableSides(const GameKind& kind, const Figures& figures);

std::optional<Outcome> outcomeNamed(std::string_view key);
std::string outcomeText(Outcome outcome);
std::string outcomeText(const GameKind& kind, const Summary& summary);
/// The score as text. Empty for a game that was lost or given up.
std::string resultText(const GameKind& kind, const Summary& summary);
/// The deal's own name, or else the variant's.
std::string dealName(const GameKind& kind, const Record& record);

/// A step as a line such as "1500 open 3 4". `parseStep` returns nothing for a malformed line.
std::string stepLine(const Step& step);
std::optional<Step> parseStep(std::string_view line);

std::int64_t wallClockNow();
/// In the local time zone: "2026-03-01 14:05". Empty for 0, which a replay has that gives no date.
std::string dateText(std::int64_t playedAt);

} // namespace parlor
