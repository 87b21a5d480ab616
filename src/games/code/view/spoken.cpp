#include "games/code/view/spoken.h"

#include "core/text.h"
#include "ui/look/type.h"

namespace parlor::code {
namespace {

using ui::qsay;

std::string spokenAnswer(Answer answer) {
    return say("{} in place, {} elsewhere", answer.exact, answer.misplaced);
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

QString spokenPlaces(const Possibilities& possible, Range range, Notation notation) {
    QStringList places;
    for (const auto allowed : possible.allowed) {
        std::vector<std::string> symbols;
        for (int symbol = 0; symbol < range.count; ++symbol)
            if ((allowed >> symbol & 1) != 0)
                symbols.emplace_back(1, characterOf(symbol, range, notation));
        places += qsay("Place {}: {}", places.size() + 1, joined(symbols, ", "));
    }
    return places.join(". ");
}

} // namespace parlor::code
