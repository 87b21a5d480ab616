#include "games/mice/rules/letter_bank.h"

namespace parlor::mice {

void LetterBank::add(char letter, Cell origin) {
    letters_ += letter;
    origins_.push_back(origin);
}

bool LetterBank::canSpell(std::string_view word) const {
    return std::ranges::all_of(word, [&](char letter) {
        return std::ranges::count(letters_, letter) >= std::ranges::count(word, letter);
    });
}

std::vector<Cell> LetterBank::spend(std::string_view word) {
    std::vector<Cell> used;
    for (const char letter : word) {
        const std::size_t oldest = letters_.find(letter);
        used.push_back(origins_[oldest]);
        letters_.erase(oldest, 1);
        origins_.erase(origins_.begin() + static_cast<std::ptrdiff_t>(oldest));
    }
    return used;
}

std::string lacking(std::string_view word, std::string letters) {
    std::string missing;
    for (const char letter : word) {
        if (const std::size_t found = letters.find(letter); found != std::string::npos)
            letters[found] = ' ';
        else
            missing += letter;
    }
    return missing;
}

} // namespace parlor::mice
