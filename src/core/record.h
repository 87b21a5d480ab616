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

/// What statistics need of a game. It can always be worked out again from the steps.
struct Summary {
    Outcome outcome = Outcome::Playing;
    std::string variant; ///< Scores compare only within one: "expert", "4x6".
    std::int64_t score = 0;
    Figures figures;

    friend bool operator==(const Summary&, const Summary&) = default;
};

/// A game as it is stored and shared: its deal, and what the player did.
struct Record {
    std::string game;
    std::string id;
    std::string level;     ///< The deal's content, where the ID only names it.
    std::string levelName; ///< Of a level from a file.
    std::vector<Step> steps;
    std::string track; ///< The pointer's path, as Track writes it. The rules never read it.
    Summary summary;
    Milliseconds time{};
    std::int64_t playedAt = 0; ///< When it was last played, in milliseconds since 1970.
    std::string player;
    bool assisted = false;
    bool asText = false;

    bool ranks() const { return !assisted && !asText; }

    friend bool operator==(const Record&, const Record&) = default;
};

/// A number that statistics work out from a game's score and figures, such as 3BV/s.
struct Measure {
    std::string key;
    std::string name;
    std::function<std::optional<double>(const Summary&)> of;
    std::function<std::string(double)> text;
    bool hasBest = false; ///< The highest.
};

/// A figure of 0 or 1 by which statistics can be filtered.
struct Facet {
    struct Side {
        std::string key;
        std::string name;
        bool notable = false; ///< A list of records says so.
    };

    std::string figure;
    std::string name;
    std::array<Side, 2> sides;
};

/// A game's deal for each day.
struct Daily {
    /// A few words on what kind of deal it is.
    std::string name;
    /// What it gives must never change.
    std::function<GameId(Day)> deal;
    /// Where the time is the result, and not the score.
    std::function<std::string(Milliseconds)> timeText;
};

/// What history, statistics and verification need to know of a game.
struct GameKind {
    std::string key;
    std::string title;
    bool lowerIsBetter = false;
    bool canBeWon = true;
    std::function<std::string(std::int64_t score)> scoreText;
    std::function<std::string(const std::string& variant)> variantName;
    /// Plays the steps through the rules. Throws InputError if they cannot be played.
    std::function<Summary(const Record&)> judge;

    std::vector<Measure> measures;
    std::vector<Facet> facets;
    /// In words for a terminal. Empty for a game that has no review.
    std::function<Review(const Record&, const Budget&)> review;
    /// The replay in another program's file, if it is one. Throws InputError if it is a damaged one.
    std::function<std::optional<Record>(const RawFile&)> importReplay;
    Daily daily;
    /// For a game that has better words than `outcomeText`, such as "Solved". Empty where it has none.
    std::function<std::string(const Summary&)> outcomeName;
    /// For a deal that has a better name than its variant's, such as "Puzzle 7". Empty where it has none.
    std::function<std::string(const Record&)> dealName;
};

/// Throws InputError.
const GameKind& kindOf(std::span<const GameKind> kinds, const std::string& key);

/// Why the record's result does not follow from its steps. Nothing if it does.
std::optional<std::string> flawOf(const Record& record, std::span<const GameKind> kinds);
/// Throws InputError if there is a flaw.
void requireSound(const Record& record, std::span<const GameKind> kinds, const Place& source);

/// Those that the game's figures allow.
std::vector<NamedText> measureTexts(const GameKind& kind, const Summary& summary);
/// The names of the sides that a game is on, such as "Flagless".
std::vector<std::string> notableSides(const GameKind& kind, const Figures& figures);

std::optional<Outcome> outcomeNamed(std::string_view key);
std::string outcomeText(Outcome outcome);
std::string outcomeText(const GameKind& kind, const Summary& summary);
/// Empty for a game that was lost or given up.
std::string resultText(const GameKind& kind, const Summary& summary);
/// The deal's own name, or else the variant's.
std::string dealName(const GameKind& kind, const Record& record);

/// "1500 open 3 4". `parseStep` gives nothing for any other line.
std::string stepLine(const Step& step);
std::optional<Step> parseStep(std::string_view line);

std::int64_t wallClockNow();
/// In the local time zone: "2026-03-01 14:05".
std::string dateText(std::int64_t playedAt);

} // namespace parlor
