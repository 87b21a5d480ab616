#include "games/code/words/hints.h"

#include "core/say.h"
#include "core/text.h"

#include <bit>

namespace parlor::code {
namespace {

std::string costText(const GuessSplit& best, int guessesLeft) {
    const int codes = best.codes();
    if (!best.cost)
        return say("It tells the most of the guesses that were tried. The search ended before it could prove "
                   "it best.");
    if (const Cost saved = codes - *best.cost / missed; saved < codes)
        return sayCount("With {0} guess left, it finds {1} of the {2} in time, and no guess finds more.",
                        "With {0} guesses left, it finds {1} of the {2} in time, and no guess finds more.",
                        guessesLeft, groupedNumber(saved), groupedNumber(codes));
    return say("The best play from here takes {:.2f} guesses on average, and no other guess takes fewer.",
               static_cast<double>(*best.cost) / codes);
}

} // namespace

std::vector<int> rowsIn(RowSet rows) {
    std::vector<int> list;
    for (; rows != 0; rows &= rows - 1)
        list.push_back(std::countr_zero(rows));
    return list;
}

std::string numbersText(const std::vector<int>& indexes) {
    std::vector<std::string> numbers;
    numbers.reserve(indexes.size());
    for (const int index : indexes)
        numbers.push_back(std::to_string(index + 1));
    return listText(numbers);
}

std::string spacedSigns(Answer answer, int length) {
    std::vector<std::string> signs;
    for (const char sign : signsOf(answer, length))
        signs.emplace_back(1, sign);
    return joined(signs, " ");
}

std::string remainingText(int codes) {
    return sayCount("{1} code is still possible", "{1} codes are still possible", codes,
                    groupedNumber(codes));
}

std::string conflictText(const Conflict& conflict) {
    const std::string clash =
        sayCount("No code gives the answer in row {1}.", "No code gives all the answers in rows {1}.",
                 std::popcount(conflict.rows), numbersText(rowsIn(conflict.rows)));
    if (conflict.suspects == 0)
        return clash + ' ' + say("More than one answer is wrong.");
    if (conflict.suspects == conflict.rows)
        return std::has_single_bit(conflict.rows) ? clash : clash + ' ' + say("One of them is wrong.");
    return clash + ' ' +
           sayCount("If only one is wrong, it is row {1}.", "If only one is wrong, it is among rows {1}.",
                    std::popcount(conflict.suspects), numbersText(rowsIn(conflict.suspects)));
}

std::string Wording::listOf(const Code& symbols) const {
    std::vector<std::string> names;
    for (const Symbol symbol : symbols)
        names.push_back(textOf({symbol}));
    return listText(names);
}

std::string Wording::choiceOf(const Code& symbols) const {
    std::string text = textOf({symbols.front()});
    for (std::size_t index = 1; index < symbols.size(); ++index)
        text = index + 1 < symbols.size() ? text + ", " + textOf({symbols[index]})
                                          : say("{} or {}", text, textOf({symbols[index]}));
    return text;
}

std::vector<std::string> Wording::adviceText(const Advice& advice, int guessesLeft) const {
    const GuessSplit& best = advice.best;
    const std::string guess = textOf(best.guess);
    if (best.codes() == 1)
        return {say("Only {} fits every answer.", guess)};
    if (guessesLeft == 1)
        return {
            say("This is the last guess, so it has to be a possible code. {} is as likely as any of the {}.",
                guess, groupedNumber(best.codes()))};
    std::vector<std::string> paragraphs{
        best.largest() == 1
            ? say("{} gets a different answer from each of the {} codes, so it settles which one it is.",
                  guess, best.codes())
            : say("The answer to {} sorts the {} codes into {} groups, the largest of {}.", guess,
                  groupedNumber(best.codes()), best.parts(), groupedNumber(best.largest()))};
    if (best.mayWin)
        paragraphs.back() += ' ' + say("It could also be the secret.");
    else if (advice.partsOfPossible.value_or(INT32_MAX) < best.parts())
        paragraphs.push_back(say("It cannot be the secret, but a code that can be makes at most {} groups.",
                                 *advice.partsOfPossible));
    else
        paragraphs.push_back(say("It cannot be the secret, but what it tells makes up for that."));
    paragraphs.push_back(costText(best, guessesLeft));
    return paragraphs;
}

std::string Wording::contradictionText(const Code& guess, int number, const Row& row) const {
    const auto length = static_cast<int>(guess.size());
    return say(R"(If {} were the secret, row {} would have got "{}", and it got "{}".)", textOf(guess),
               number, signsOf(answerTo(guess, row.guess), length), signsOf(row.answer, length));
}

} // namespace parlor::code
