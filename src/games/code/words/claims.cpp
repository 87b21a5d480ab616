#include "games/code/words/claims.h"

#include "core/say.h"
#include "core/text.h"

#include <algorithm>

namespace parlor::code {
namespace {

using Clauses = std::vector<std::string>;

void addCountClauses(Clauses& clauses, const Knowledge& before, const Knowledge& after,
                     const Wording& wording) {
    Code absent;
    Code present;
    Code onlyOnce;
    Code atMostOnce;
    Clauses several;
    for (const Symbol symbol : symbolsIn((1U << after.symbols) - 1)) {
        const int least = after.least[symbol];
        const int most = after.most[symbol];
        if (least == 1 && before.least[symbol] == 0)
            present.push_back(symbol);
        else if (least != before.least[symbol])
            several.push_back(
                say("the {} is in the code at least {} times", wording.textOf({symbol}), least));
        if (most == before.most[symbol])
            continue;
        if (most > 1)
            several.push_back(say("the {} is in the code at most {} times", wording.textOf({symbol}), most));
        else
            (most == 0 ? absent : (least == 1 ? onlyOnce : atMostOnce)).push_back(symbol);
    }
    if (!present.empty())
        clauses.push_back(sayCount("the {1} is in the code", "the {1} are in the code", std::ssize(present),
                                   wording.listOf(present)));
    if (!absent.empty())
        clauses.push_back(sayCount("the {1} is not in the code", "the {1} are not in the code",
                                   std::ssize(absent), wording.listOf(absent)));
    if (!onlyOnce.empty())
        clauses.push_back(say("there is no second {}", wording.choiceOf(onlyOnce)));
    if (!atMostOnce.empty())
        clauses.push_back(sayCount("the {1} is in the code at most once",
                                   "the {1} are each in the code at most once", std::ssize(atMostOnce),
                                   wording.listOf(atMostOnce)));
    clauses.insert(clauses.end(), several.begin(), several.end());
}

void addPlaceClauses(Clauses& clauses, const Knowledge& before, const Knowledge& after,
                     const Wording& wording, const std::optional<std::vector<Code>>& guesses) {
    std::array<std::vector<int>, mostSymbols> struck;
    for (int place = 0; place < after.length; ++place) {
        Code gone = symbolsIn(before.places[place] & ~after.places[place]);
        std::erase_if(gone, [&](Symbol symbol) { return after.most[symbol] == 0; });
        const Code left = symbolsIn(after.places[place]);
        if (gone.empty())
            continue;
        const bool named = !guesses || std::ranges::any_of(*guesses, [&](const Code& guess) {
            return after.holds(place, guess[place]);
        });
        if (named && !left.empty() && left.size() <= gone.size()) {
            clauses.push_back(say("place {} holds the {}", place + 1, wording.choiceOf(left)));
            continue;
        }
        if (left.size() == 1) {
            clauses.push_back(say("place {} holds not the {} but the {}", place + 1, wording.choiceOf(gone),
                                  wording.textOf(left)));
            continue;
        }
        for (const Symbol symbol : gone)
            struck.at(symbol).push_back(place);
    }
    for (const Symbol symbol : symbolsIn((1U << after.symbols) - 1))
        if (const std::vector<int>& places = struck.at(symbol); !places.empty())
            clauses.push_back(sayCount("the {1} is not in place {2}", "the {1} is in none of places {2}",
                                       std::ssize(places), wording.textOf({symbol}), numbersText(places)));
}

} // namespace

std::string claimText(const Knowledge& before, const Knowledge& after, const Wording& wording,
                      const std::optional<std::vector<Code>>& guesses) {
    Clauses clauses;
    addCountClauses(clauses, before, after, wording);
    addPlaceClauses(clauses, before, after, wording, guesses);
    if (clauses.size() < 2)
        return joined(clauses, "");
    const std::string last = clauses.back();
    clauses.pop_back();
    return say("{}, and {}", joined(clauses, ", "), last);
}

std::vector<NamedText> countsText(const Knowledge& known, const Settings& settings, const Wording& wording) {
    Code sure;
    Code limited;
    for (const Symbol symbol : symbolsIn((1U << known.symbols) - 1)) {
        sure.insert(sure.end(), known.least[symbol], symbol);
        if (settings.repeats && known.most[symbol] == 1 && known.room(symbol) > 1)
            limited.push_back(symbol);
    }
    std::vector<NamedText> figures;
    if (!sure.empty())
        figures.push_back({say("In the code"), wording.textOf(sure)});
    if (!limited.empty() && std::ssize(sure) < known.length)
        figures.push_back({say("At most once"), wording.textOf(limited)});
    return figures;
}

} // namespace parlor::code
