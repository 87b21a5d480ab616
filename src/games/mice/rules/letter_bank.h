#pragma once

#include "core/grid.h"

#include <string>
#include <string_view>
#include <vector>

namespace parlor::mice {

/// The letters collected and not yet used, oldest first, with the tiles they came from.
class LetterBank {
public:
    const std::string& letters() const { return letters_; }

    void add(char letter, Cell origin);
    bool canSpell(std::string_view word) const;
    /// Uses up the oldest letters that spell the word, and returns their tiles.
    std::vector<Cell> spend(std::string_view word);

    friend bool operator==(const LetterBank&, const LetterBank&) = default;

private:
    std::string letters_;
    std::vector<Cell> origins_;
};

/// The letters of `word` that `letters` does not supply.
std::string lacking(std::string_view word, std::string letters);

} // namespace parlor::mice
