#include "games/code/play/notes.h"

#include "core/text.h"

#include <algorithm>

namespace parlor::code {

// Stored as numbers: the struck symbols, the pencil marks of each place, and the secret's symbols.

Notes storedNotes(const store::Store& store, const Game& game) {
    const std::string text = store.notes(std::string(gameKey), game.id().text());
    std::vector<int> numbers;
    for (const std::string_view word : splitWords(text))
        numbers.push_back(parseInt(word).value_or(0));
    numbers.resize(std::max<std::size_t>(numbers.size(), 1 + longestCode));
    Notes notes{.struck = static_cast<SymbolSet>(numbers[0]),
                .secret = Code(numbers.begin() + 1 + longestCode, numbers.end())};
    std::copy_n(numbers.begin() + 1, longestCode, notes.pencilled.begin());
    if (std::ssize(notes.secret) != game.settings().length ||
        std::ranges::max(notes.secret) >= game.settings().range.count)
        notes.secret.clear();
    return notes;
}

void storeNotes(store::Store& store, const Game& game, const Notes& notes) {
    std::string text = std::to_string(notes.struck);
    for (const SymbolSet marks : notes.pencilled)
        text += ' ' + std::to_string(marks);
    for (const Symbol symbol : notes.secret)
        text += ' ' + std::to_string(symbol);
    store.change({store::Notes{std::string(gameKey), game.id().text(), text}});
}

} // namespace parlor::code
