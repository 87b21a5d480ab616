#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace parlor {

/// How good a decision was, regardless of its result.
enum class Grade { Unjudged, Best, Good, Doubtful, Mistake };

/// The fixed word that JSON uses.
constexpr std::string_view keyOf(Grade grade) {
    constexpr std::array<std::string_view, 5> keys{"unjudged", "best", "good", "doubtful", "mistake"};
    return keys.at(static_cast<std::size_t>(grade));
}

/// Where the coach's text is shown. The window marks cells on the board, but plain text has to name them.
enum class Medium { Window, Text };

struct NamedText {
    std::string name;
    std::string value;
};

struct HintStep {
    std::string headline;
    std::vector<std::string> paragraphs;
};

/// The headline and the paragraphs joined into one line, for text output.
std::string lineOf(const HintStep& step);

/// The coach's judgement of one move.
struct Verdict {
    std::size_t step = 0; ///< Its index in the record's steps.
    Grade grade = Grade::Unjudged;
    std::string key; ///< The game's own fixed word for it, such as "needless_guess".
    std::string title;
    std::string text;
    /// Named numbers for machine-readable output.
    std::map<std::string, double> figures;
    /// Whether the move is listed among the game's key moments.
    bool notable = false;
    /// For a verdict on more than one move: how many steps it covers, and a label for that part of the game.
    std::size_t length = 1;
    std::string place;
    /// Labelled values to show to the player.
    std::vector<NamedText> table;

    bool isMistake() const { return grade >= Grade::Doubtful; }
};

/// One side of a game that has its own page in the review, such as where the time went.
struct ReviewPart {
    /// A move that the page leads to.
    struct Moment {
        std::string name;
        std::size_t step = 0;
    };

    std::string key; ///< The fixed word that JSON uses.
    std::string name;
    /// A sentence for the review's summary, if it has one.
    std::string gist;
    std::string headline;
    std::vector<std::string> paragraphs;
    std::vector<NamedText> figures;
    /// For machine-readable output.
    std::map<std::string, std::int64_t> numbers;
    std::vector<Moment> moments;
};

struct Review {
    std::string summary;
    std::vector<NamedText> figures;
    std::vector<Verdict> verdicts;
    std::vector<ReviewPart> parts;
};

} // namespace parlor
