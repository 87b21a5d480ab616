#include "games/code/words/steps.h"

#include "core/say.h"
#include "core/text.h"
#include "games/code/words/claims.h"

#include <algorithm>
#include <bit>

namespace parlor::code {
namespace {

int numberOf(const Deduction& deduction) {
    return deduction.argument.row.value() + 1;
}

int otherNumberOf(const Deduction& deduction) {
    return deduction.argument.otherRow.value() + 1;
}

std::string everySignText(int number) {
    return say("Row {} got a sign for every place.", number);
}

/// What is known of a row's Os in these places.
std::string knownOsText(const Code& guess, int number, const std::vector<int>& places,
                        const Knowledge& known) {
    std::vector<int> sure;
    std::vector<int> possible;
    std::ranges::set_intersection(places, sureOs(guess, known), std::back_inserter(sure));
    std::ranges::set_intersection(places, possibleOs(guess, known), std::back_inserter(possible));
    std::string text;
    if (!sure.empty())
        text += ' ' + sayCount("Row {1} is known to be right in place {2}.",
                               "Row {1} is known to be right in places {2}.", std::ssize(sure), number,
                               numbersText(sure));
    std::vector<int> wrong;
    std::ranges::set_difference(places, possible, std::back_inserter(wrong));
    if (!wrong.empty())
        text += ' ' + sayCount("Row {1} is known to be wrong in place {2}.",
                               "Row {1} is known to be wrong in places {2}.", std::ssize(wrong), number,
                               numbersText(wrong));
    return text;
}

std::string headlineOf(const ReasoningStep& step) {
    const std::vector<int> rows = rowsIn(step.rows());
    if (step.method() == Method::Supposing)
        return say("Suppose, and see");
    if (step.method() == Method::Trying)
        return say("Try the cases");
    if (step.method() == Method::TwoRows)
        return say("Compare rows {}", numbersText(rows));
    return rows.empty() ? say("Use what is known") : say("Look at row {}", rows[0] + 1);
}

} // namespace

std::string methodName(Method method) {
    constexpr std::array names{toSay("One row at a time"), toSay("Compare two rows"),
                               toSay("Suppose, and see"), toSay("Try the cases")};
    return say(names.at(static_cast<std::size_t>(method)));
}

std::string StepWording::countedText(const Counts& counts, const Counts& had) const {
    std::vector<std::string> names;
    std::vector<std::string> further;
    for (const Symbol symbol : symbolsIn((1U << mostSymbols) - 1)) {
        if (counts[symbol] == 0)
            continue;
        const std::string name = wording_.textOf({symbol});
        if (had[symbol] > 0)
            further.push_back(sayCount("one more {1}", "{0} more of {1}", counts[symbol], name));
        else
            names.insert(names.end(), counts[symbol], name);
    }
    names.insert(names.end(), further.begin(), further.end());
    return listText(names);
}

std::string StepWording::countingText(const Deduction& deduction) const {
    const Knowledge& known = deduction.before;
    const Symbol symbol = deduction.argument.symbol;
    switch (deduction.argument.rule) {
    case Rule::UsedUp:
        return sayCount("The {1} is in the code only once, and that is in place {2}.",
                        "The {1} is in the code only {0} times, and that is in places {2}.",
                        known.most[symbol], wording_.textOf({symbol}),
                        numbersText(sureOs(Code(known.length, symbol), known)));
    case Rule::OnlyPlaces:
        return sayCount("The {1} is in the code, and only one place is left for it.",
                        "The {1} is in the code {0} times, and only {0} places are left for it.",
                        known.least[symbol], wording_.textOf({symbol}));
    case Rule::AllFound: return say("The code has {}, which fill it.", countedText(known.least));
    default: return say("Only {} are left to fill the code.", countedText(known.most));
    }
}

std::string StepWording::signsText(const Deduction& deduction) const {
    const Row& row = rowOf(deduction);
    const int number = numberOf(deduction);
    const int signs = signCount(row);
    if (deduction.argument.rule == Rule::SignsFound) {
        const Counts sure = shared(countsOf(row.guess), deduction.before.least);
        if (signs == 0)
            return say("Row {} got no O and no X.", number);
        if (sumOf(sure) == 0)
            return sayCount("Row {1} got only one sign.", "Row {1} got only {0} signs.", signs, number);
        if (sumOf(sure) == signs)
            return sayCount("Row {1} got one sign, and it must be for the {2}.",
                            "Row {1} got {0} signs, and they must be for the {2}.", signs, number,
                            countedText(sure));
        return sayCount("Row {1} got {2} signs, and one of them must be for the {3}.",
                        "Row {1} got {2} signs, and {0} of them must be for the {3}.", sumOf(sure), number,
                        signs, countedText(sure));
    }
    Counts possible = shared(countsOf(row.guess), deduction.before.most);
    if (signs == deduction.before.length)
        return everySignText(number);
    const bool oneKind = std::ranges::max(possible) == sumOf(possible);
    if (sumOf(possible) > signs && !oneKind)
        return say("Row {} got {} signs. They must come from {}, so at most {} of these can go without.",
                   number, signs, countedText(possible), sumOf(possible) - signs);
    if (oneKind)
        *std::ranges::max_element(possible) = 1;
    return sayCount("Row {1} got one sign, and only the {2} can earn it.",
                    "Row {1} got {0} signs, and only the {2} can earn them.", signs, number,
                    countedText(possible));
}

std::string StepWording::limitsText(const Deduction& deduction) const {
    const Counts inRow = countsOf(rowOf(deduction).guess);
    std::string text;
    for (const Symbol symbol : symbolsIn((1U << mostSymbols) - 1))
        if (const int most = deduction.before.most[symbol]; most > 0 && most < inRow[symbol])
            text += sayCount("The {1} can be in the code only once.",
                             "The {1} can be in the code only {0} times.", most, wording_.textOf({symbol})) +
                    ' ';
    return text;
}

std::string StepWording::restText(const Deduction& deduction) const {
    const Counts inRow = countsOf(rowOf(deduction).guess);
    const int lacking = deduction.before.length - signCount(rowOf(deduction));
    if (lacking == 0)
        return everySignText(numberOf(deduction));
    const std::string dashes = sayCount("Row {1} got one dash, so it lacks one symbol of the code.",
                                        "Row {1} got {0} dashes, so it lacks {0} symbols of the code.",
                                        lacking, numberOf(deduction));
    const Counts lacked = deduction.argument.rule == Rule::RestFound
                              ? beyond(deduction.before.least, inRow)
                              : beyond(deduction.concluded.least, inRow);
    return dashes + ' ' +
           say(deduction.argument.rule == Rule::RestFound ? toSay("What it lacks is known: {}.")
                                                          : toSay("Nothing else is left for that but {}."),
               countedText(lacked, inRow));
}

std::string StepWording::osComparedText(const Deduction& deduction) const {
    const Row& one = rowOf(deduction);
    const Row& other = otherRowOf(deduction);
    const std::vector<int> places = tellingPlaces(one.guess, other.guess, deduction.before);
    int differing = 0;
    for (int place = 0; place < deduction.before.length; ++place)
        differing += one.guess[place] == other.guess[place] ? 0 : 1;
    const std::string rows = numbersText(rowsIn(deduction.argument.rows()));
    std::string text = say("Where an O is still possible, rows {} are the same.", rows);
    if (std::ssize(places) == differing && differing > 0)
        text = sayCount("Rows {1} differ only in place {2}.", "Rows {1} differ only in places {2}.",
                        differing, rows, numbersText(places));
    else if (!places.empty())
        text = sayCount("Where an O is still possible, rows {1} differ only in place {2}.",
                        "Where an O is still possible, rows {1} differ only in places {2}.",
                        std::ssize(places), rows, numbersText(places));
    text += knownOsText(one.guess, numberOf(deduction), places, deduction.before) +
            knownOsText(other.guess, otherNumberOf(deduction), places, deduction.before);
    const int more = one.answer.exact - other.answer.exact;
    if (more != 0 && std::ssize(places) == std::abs(more) + 1)
        return text + ' ' +
               sayCount("Row {1} got one O more, which leaves no room there for an O of row {2}.",
                        "Row {1} got {0} Os more, which leaves no room there for an O of row {2}.",
                        std::abs(more), more > 0 ? numberOf(deduction) : otherNumberOf(deduction),
                        more > 0 ? otherNumberOf(deduction) : numberOf(deduction));
    return text + ' ' +
           (more == 0 ? say("They got the same number of Os.")
                      : sayCount("Row {1} got one O more.", "Row {1} got {0} Os more.", std::abs(more),
                                 more > 0 ? numberOf(deduction) : otherNumberOf(deduction)));
}

std::string StepWording::signsComparedText(const Deduction& deduction) const {
    const Row& one = rowOf(deduction);
    const Row& other = otherRowOf(deduction);
    const auto own = [&](const Row& row, const Row& beside) {
        const Counts extra = tellingSymbols(row.guess, beside.guess, deduction.before);
        return sumOf(extra) == 0 ? say("nothing") : countedText(extra, countsOf(beside.guess));
    };
    Counts sure{};
    const Counts inOne = countsOf(one.guess);
    const Counts inOther = countsOf(other.guess);
    for (int symbol = 0; symbol < deduction.before.symbols; ++symbol)
        if (inOne[symbol] != inOther[symbol] &&
            deduction.before.least[symbol] > std::min(inOne[symbol], inOther[symbol]))
            sure[symbol] = deduction.before.least[symbol];
    const int more = signCount(one) - signCount(other);
    return say("Apart from what they share and what is ruled out, row {} has {}, and row {} has {}.",
               numberOf(deduction), own(one, other), otherNumberOf(deduction), own(other, one)) +
           (sumOf(sure) == 0 ? "" : ' ' + say("The code is known to have {}.", countedText(sure))) + ' ' +
           (more == 0 ? say("They got the same number of signs.")
                      : sayCount("Row {1} got one sign more.", "Row {1} got {0} signs more.", std::abs(more),
                                 more > 0 ? numberOf(deduction) : otherNumberOf(deduction)));
}

std::string StepWording::addedText(const Deduction& deduction) const {
    const Row& one = rowOf(deduction);
    const Row& other = otherRowOf(deduction);
    const std::string rows = numbersText(rowsIn(deduction.argument.rows()));
    if (deduction.argument.rule == Rule::OsAdded)
        return sayCount("Rows {1} got {2} Os between them, and can share none. Only place {3} can earn one.",
                        "Rows {1} got {2} Os between them, and can share none. Only places {3} can earn one.",
                        std::ssize(tellingPlaces(one.guess, other.guess, deduction.before)), rows,
                        one.answer.exact + other.answer.exact,
                        numbersText(tellingPlaces(one.guess, other.guess, deduction.before)));
    Counts inRows = countsOf(one.guess);
    std::ranges::transform(inRows, countsOf(other.guess), inRows.begin(), std::plus{});
    const Counts lacked = beyond(deduction.before.least, inRows);
    const std::string text = say("Rows {} share no symbol of the code, and got {} signs between them.", rows,
                                 signCount(one) + signCount(other));
    return sumOf(lacked) == 0 ? text : text + ' ' + say("The code also has {}.", countedText(lacked, inRows));
}

std::string StepWording::reasonText(const Deduction& deduction) const {
    switch (deduction.argument.rule) {
    case Rule::SignsFound: return signsText(deduction);
    case Rule::SignsNeeded: return limitsText(deduction) + signsText(deduction);
    case Rule::OsFound:
        if (rowOf(deduction).answer.exact == 0)
            return say("Row {} got no O.", numberOf(deduction));
        return sayCount("Row {1} got one O, and it is for place {2}.",
                        "Row {1} got {0} Os, and they are for places {2}.", rowOf(deduction).answer.exact,
                        numberOf(deduction), numbersText(sureOs(rowOf(deduction).guess, deduction.before)));
    case Rule::OsNeeded:
        return sayCount("Row {1} got one O, and only place {2} can earn it.",
                        "Row {1} got {0} Os, and only places {2} can earn them.",
                        rowOf(deduction).answer.exact, numberOf(deduction),
                        numbersText(possibleOs(rowOf(deduction).guess, deduction.before)));
    case Rule::RestFound:
    case Rule::RestNeeded: return restText(deduction);
    case Rule::NoX:
        return say("Row {} got no X, so whichever of its symbols is in the code stands where the row has it.",
                   numberOf(deduction));
    case Rule::OsCompared: return osComparedText(deduction);
    case Rule::SignsCompared: return signsComparedText(deduction);
    case Rule::OsAdded:
    case Rule::SignsAdded: return addedText(deduction);
    default: return countingText(deduction);
    }
}

std::string StepWording::clashText(const Deduction& deduction) const {
    const Knowledge& known = deduction.before;
    switch (deduction.argument.rule) {
    case Rule::AllFound: return say("But {} are too many for the code.", countedText(known.least));
    case Rule::AllNeeded: return say("But too few symbols are left to fill the code.");
    case Rule::SignsFound:
        return say("But the {} would earn row {} more signs than it got.",
                   countedText(shared(countsOf(rowOf(deduction).guess), known.least)), numberOf(deduction));
    case Rule::OsFound: {
        const std::vector<int> places = sureOs(rowOf(deduction).guess, known);
        return sayCount("But place {1} would earn row {2} an O, and it got none.",
                        "But places {1} would earn row {2} more Os than it got.", std::ssize(places),
                        numbersText(places), numberOf(deduction));
    }
    case Rule::OsNeeded:
        return sayCount("But row {1} got an O, and no place is left to earn it.",
                        "But row {1} got {0} Os, and too few places are left to earn them.",
                        rowOf(deduction).answer.exact, numberOf(deduction));
    case Rule::SignsNeeded:
        return sayCount("But row {1} got a sign, and no symbol is left to earn it.",
                        "But row {1} got {0} signs, and too few symbols are left to earn them.",
                        signCount(rowOf(deduction)), numberOf(deduction));
    case Rule::RestFound: {
        const Counts inRow = countsOf(rowOf(deduction).guess);
        return say("But row {} would lack {}, and it got too few dashes for that.", numberOf(deduction),
                   countedText(beyond(known.least, inRow), inRow));
    }
    case Rule::RestNeeded:
        return say("But row {} would have nearly all that is left, and earn more signs than it got.",
                   numberOf(deduction));
    case Rule::NoX: return say("But row {} would earn an X, and it got none.", numberOf(deduction));
    case Rule::OsAdded:
        return say("But rows {} got {} Os between them, and too few places are left to earn them.",
                   numbersText(rowsIn(deduction.argument.rows())),
                   rowOf(deduction).answer.exact + otherRowOf(deduction).answer.exact);
    default: return reasonText(deduction) + ' ' + say("That no longer adds up.");
    }
}

std::string StepWording::claimOf(const Deduction& deduction) const {
    const Knowledge& before = deduction.before;
    const Knowledge& after = deduction.concluded;
    int placesTouched = 0;
    for (int place = 0; place < before.length; ++place)
        placesTouched += before.places[place] == after.places[place] ? 0 : 1;
    switch (deduction.argument.rule) {
    case Rule::AllFound: return say("it has no other symbol");
    case Rule::AllNeeded: return say("it has all of them");
    case Rule::RestFound:
        return say("all else in the code is in that row: {}", claimText(before, after, wording_));
    case Rule::SignsAdded:
        return say("all else in the code is in those rows: {}", claimText(before, after, wording_));
    case Rule::OsCompared:
        return claimText(before, after, wording_, {{rowOf(deduction).guess, otherRowOf(deduction).guess}});
    case Rule::UsedUp: return say("it is in no other place");
    case Rule::OsFound:
        if (placesTouched > 2)
            return rowOf(deduction).answer.exact == 0 ? say("none of its symbols is in the right place")
                                                      : say("its other symbols are in wrong places");
        return claimText(before, after, wording_, std::vector<Code>());
    default: return claimText(before, after, wording_);
    }
}

std::string StepWording::flawText(const Knowledge& concluded) const {
    const Knowledge known = concluded.tidied();
    if (const std::optional<int> place = known.emptyPlace())
        return say("But that leaves no symbol for place {}.", *place + 1);
    const Symbol symbol = known.crowdedSymbol().value();
    const std::string name = wording_.textOf({symbol});
    if (known.room(symbol) < known.least[symbol])
        return sayCount("But the {1} is in the code, and no place is left for it.",
                        "But the {1} is in the code {0} times, and too few places are left for it.",
                        known.least[symbol], name);
    return sayCount("But the {1} can be in the code only once.",
                    "But the {1} can be in the code only {0} times.", known.most[symbol], name);
}

std::vector<std::string> StepWording::suppositionText(const Supposition& supposition) const {
    const auto& [kind, symbol, place] = supposition.hypothesis;
    const std::string name = wording_.textOf({symbol});
    std::vector<std::string> paragraphs{kind == Hypothesis::Kind::InPlace
                                            ? say("Suppose that place {} holds the {}.", place + 1, name)
                                            : say(kind == Hypothesis::Kind::Present
                                                      ? toSay("Suppose that the {} is in the code.")
                                                      : toSay("Suppose that the {} is not in the code."),
                                                  name)};
    for (const Deduction& deduction : supposition.chain)
        paragraphs.push_back(deduction.clash
                                 ? clashText(deduction)
                                 : reasonText(deduction) + ' ' + say("Then {}.", claimOf(deduction)));
    return paragraphs;
}

HintStep StepWording::of(const ReasoningStep& step) const {
    HintStep words{headlineOf(step)};
    if (const auto* deduction = std::get_if<Deduction>(&step.reason)) {
        words.paragraphs = {reasonText(*deduction) + ' ' + say("So {}.", claimOf(*deduction))};
        return words;
    }
    const std::string claim = claimText(step.before, step.concluded, wording_);
    if (const auto* supposition = std::get_if<Supposition>(&step.reason)) {
        words.paragraphs = suppositionText(*supposition);
        if (supposition->chain.empty())
            words.paragraphs.push_back(flawText(supposition->hypothesis.assumedIn(step.before)));
        else if (!supposition->chain.back().clash)
            words.paragraphs.push_back(flawText(supposition->chain.back().concluded));
        words.paragraphs.push_back(say("So that was wrong: {}.", claim));
        return words;
    }
    words.paragraphs = {step.rows() == 0
                            ? say("No short argument is left. Try the ways to place what is left.")
                            : sayCount("No short argument is left. Try what is left against row {1}.",
                                       "No short argument is left. Try what is left against rows {1}.",
                                       std::popcount(step.rows()), numbersText(rowsIn(step.rows()))),
                        say("In each way that fits, {}.", claim)};
    return words;
}

std::vector<std::string> StepWording::newsText(std::span<const ReasoningStep> steps) const {
    std::vector<std::string> paragraphs;
    for (const ReasoningStep& step : steps)
        paragraphs.push_back(joined(of(step).paragraphs, " "));
    if (!paragraphs.empty())
        return paragraphs;
    return {sayCount("The code shares exactly {0} symbol with {1}, in row {2}.",
                     "The code shares exactly {0} symbols with {1}, in row {2}.", signCount(rows_.back()),
                     wording_.textOf(rows_.back().guess), rows_.size()),
            say("Nothing more is certain yet about any one symbol or place.")};
}

} // namespace parlor::code
