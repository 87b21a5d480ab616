#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// In a typed grid, a cell with nothing in it.
constexpr char blankCell = ' ';
/// In a typed grid, a character that is none of the game's words.
constexpr char strayCell = '\0';

/// The words by which people write one game's cells. A word is one character or emoji, a `:shortcode:`, a
/// negative digit, or a name, which counts only where it stands apart.
class CellWords {
public:
    struct Meaning {
        char cell;
        /// With spaces between them. A word in lower case also stands for its capitals.
        std::string_view words;
    };

    /// `refusal` gives the sentence that refuses a stray word, which it gets in quotes.
    /// `isIncomplete` tells whether these cells alone can be no board, so that the blanks around them are
    /// cells.
    CellWords(const std::vector<Meaning>& meanings, std::string (*refusal)(const std::string& word),
              bool (*isIncomplete)(std::string_view cells) = nullptr);

    std::optional<char> cellOf(std::string_view word) const;
    std::string explain(const std::string& word) const { return refusal_(word); }
    bool needsBlanks(std::string_view cells) const { return needsBlanks_ != nullptr && needsBlanks_(cells); }

    /// Removes the first word from a text that has no white space.
    static std::string_view takeWord(std::string_view& text);

private:
    std::map<std::string, char, std::less<>> cells_;
    std::string (*refusal_)(const std::string&);
    bool (*needsBlanks_)(std::string_view);
};

} // namespace parlor
