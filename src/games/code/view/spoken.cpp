#include "games/code/view/spoken.h"

#include "core/text.h"
#include "ui/look/type.h"

namespace parlor::code {
namespace {

using ui::qsay;

std::string spokenAnswer(Answer answer) {
    return say("{} in place, {} elsewhere", answer.exact, answer.misplaced);
}

QString spokenPlace(int place, SymbolSet allowed, Range range, Notation notation) {
    std::vector<std::string> symbols;
    for (const Symbol symbol : symbolsIn(allowed))
        symbols.emplace_back(1, characterOf(symbol, range, notation));
    return qsay("Place {}: {}", place + 1, joined(symbols, ", "));
}

} // namespace

QString spokenRow(const Game& game, const Draft& draft, int row) {
    const bool played = row < std::ssize(game.rows());
    std::vector<std::string> pegs;
    for (int place = 0; place < game.settings().length; ++place) {
        const std::optional<Symbol> symbol = played ? game.rows()[row].guess[place] : draft.pegs[place];
        pegs.push_back(symbol ? std::string(1, characterOf(*symbol, game.settings().range, draft.notation))
                              : say("empty"));
        if (!played && draft.isHeld(place))
            pegs.back() = say("{} held", pegs.back());
    }
    QString text = qsay("Row {}: {}", row + 1, joined(pegs, ", "));
    if (game.settings().mode == Mode::Answer && row == draft.correcting.value_or(std::ssize(game.rows())))
        return text + ". " + qsay("Your answer: {}", spokenAnswer(draft.answer));
    return played ? text + ". " + ui::qtext(spokenAnswer(game.rows()[row].answer)) : text;
}

QString spokenPencilMarks(const Game& game, const Draft& draft, int place) {
    const Range range = game.settings().range;
    return spokenPlace(place,
                       ((1U << range.count) - 1) & ~(draft.notes.struck | draft.notes.pencilled[place]),
                       range, draft.notation);
}

QString spokenPlaces(const Knowledge& known, Range range, Notation notation) {
    QStringList places;
    for (int place = 0; place < known.length; ++place)
        places += spokenPlace(place, known.places[place], range, notation);
    return places.join(". ");
}

} // namespace parlor::code
