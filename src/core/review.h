#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

namespace parlor {

/// How good a decision was, whatever came of it.
enum class Grade { Unjudged, Best, Good, Doubtful, Mistake };

/// The fixed word that JSON uses.
constexpr std::string_view keyOf(Grade grade) {
    constexpr std::array<std::string_view, 5> keys{"unjudged", "best", "good", "doubtful", "mistake"};
    return keys.at(static_cast<std::size_t>(grade));
}

/// Where a coach's words will stand. The window marks cells on the board, and text has to name them.
enum class Medium { Window, Text };

struct NamedText {
    std::string name;
    std::string value;
};

struct HintStep {
    std::string headline;
    std::vector<std::string> paragraphs;
};

/// For text, which has no headlines.
std::string lineOf(const HintStep& step);

/// The coach's word on one move.
struct Verdict {
    std::size_t step = 0; ///< Its index in the record's steps.
    Grade grade = Grade::Unjudged;
    std::string key; ///< The game's own fixed word for it, such as "needless_guess".
    std::string title;
    std::string text;
    /// For scripts.
    std::map<std::string, double> figures;
    /// Whether it is worth a line in a list of what mattered.
    bool notable = false;
    /// The steps that it covers, and where in the game they are, if that is not one numbered move.
    std::size_t length = 1;
    std::string place;
    /// For people.
    std::vector<NamedText> table;

    bool isMistake() const { return grade >= Grade::Doubtful; }
};

struct Review {
    std::string summary;
    std::vector<NamedText> figures;
    std::vector<Verdict> verdicts;
};

} // namespace parlor
