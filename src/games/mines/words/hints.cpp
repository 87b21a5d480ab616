#include "games/mines/words/hints.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/coach/no_guess.h"
#include "games/mines/words/percent.h"
#include "games/mines/words/reasons.h"
#include "games/mines/words/words.h"

namespace parlor::mines {
namespace {

std::string moveText(const Hint& hint, Medium medium) {
    if (medium == Medium::Text)
        return say(hint.flagged ? toSay("Take the flag off {}, and open it.") : toSay("Open {}."),
                   cellText(hint.cell));
    if (!hint.deduction)
        return hint.flagged ? say("Take the flag off the ringed cell, and open it.")
                            : say("Open the ringed cell.");
    if (hint.flagged)
        return say("Take the flag off the ringed cell, and open it.");
    return sayCount("Open the ticked cell.", "Open the ticked cells.",
                    std::ssize(hint.deduction->steps.back().safe));
}

std::vector<HintStep> deductionSteps(const Hint& hint, Medium medium) {
    const Deduction& deduction = hint.deduction.value();
    std::vector<HintStep> steps{
        hint.kind == Hint::Kind::WrongFlag
            ? HintStep{say("One of your flags is wrong"),
                       {say("The numbers prove that a flagged cell is safe.")}}
            : HintStep{say("There is a safe cell"),
                       {sayCount("No need to guess: {} cell can be proved safe.",
                                 "No need to guess: {} cells can be proved safe.", hint.safeCount)}},
        {say("Where to look"), {lookText(deduction, medium)}}};
    for (const std::span<const Inference> page :
         medium == Medium::Window ? pagesOf(deduction) : std::vector{std::span(deduction.steps)})
        steps.push_back({patternName(deduction), reasonTexts(deduction, page, medium)});
    steps.back().paragraphs.push_back(moveText(hint, medium));
    return steps;
}

/// Why the best guess is not the safest cell.
std::string riskierText(const Advice& advice) {
    const std::string least = percentText(advice.leastRisk);
    return least == percentText(advice.risk)
               ? say("Another cell is slightly safer, but this one leaves the better chances afterwards.")
               : say("The safest cell has {}, but this one leaves the better chances afterwards.", least);
}

std::string motiveText(const Advice& advice, bool exact) {
    const bool safest = advice.risk <= advice.leastRisk + 5e-4;
    switch (advice.motive) {
    case Motive::CoinFlip:
        return say(
            "It is a coin flip that no later number can settle. Take it now, so that a loss wastes no time.");
    case Motive::FreeGuess:
        return say("No number can ever tell it from its neighbour, and they cannot both be mines. Either "
                   "both are safe, or you would have to flip a coin there anyway.");
    case Motive::Sealed:
        return say("Nothing outside can tell more about this pocket. Starting here gives the best chance to "
                   "clear it: {}.",
                   percentText(advice.winChance));
    case Motive::Endgame:
        return say("Playing out every possible layout shows that no other cell wins more often. Best play "
                   "from here wins {} of them.",
                   percentText(advice.winChance));
    case Motive::BestWinChance:
        if (advice.goesOn < 0.005)
            return safest ? say("No cell is safer, and its number should make the next guess safer.")
                          : riskierText(advice);
        return (safest ? say("No cell is safer.") : riskierText(advice)) + ' ' +
               (advice.goesOn > 0.995
                    ? say("If it is safe, its number will show a next safe cell.")
                    : say("If it is safe, its number shows a next safe cell {} of the time.",
                          percentText(advice.goesOn)));
    default: return exact ? say("No cell is safer.") : say("No cell looks safer.");
    }
}

std::vector<HintStep> guessSteps(const Hint& hint, Medium medium) {
    return {
        hint.exact
            ? HintStep{say("No cell is safe"), {say("Nothing more can be proved, so you have to guess.")}}
            : HintStep{say("No safe cell found"),
                       {say("This position is too tangled to count exactly, so its chances are estimates.")}},
        {say("The best guess"),
         {say("Its chance of a mine is {}.", percentText(hint.advice->risk, hint.exact)),
          motiveText(*hint.advice, hint.exact), moveText(hint, medium)}}};
}

std::string startText(const Start& start) {
    if (start.marked)
        return say("This deal keeps its mines clear of the marked cell.");
    if (start.rule == FirstClick::Opening)
        return say(
            "The first cell always opens an area. A little way in from a corner, that tells the most.");
    return say(
        "Nothing is known yet. A corner has the fewest neighbours, so it is the likeliest to open an area.");
}

} // namespace

std::vector<HintStep> hintSteps(const Hint& hint, Medium medium) {
    switch (hint.kind) {
    case Hint::Kind::Start: return {{say("Where to start"), {startText(hint.start), moveText(hint, medium)}}};
    case Hint::Kind::SafeCell:
    case Hint::Kind::WrongFlag: return deductionSteps(hint, medium);
    case Hint::Kind::TooManyFlags:
        return {{say("One of your flags is wrong"), {say("A number has more flags around it than mines.")}},
                {say("Where to look"),
                 {medium == Medium::Window ? say("It is the lit number.")
                                           : say("It is the number at {}.", cellText(hint.cell)),
                  say("The numbers do not show yet which of its flags is wrong, so take them off.")}}};
    case Hint::Kind::Guess: return guessSteps(hint, medium);
    case Hint::Kind::Finished: break;
    }
    return {{say("Nothing is left to open"), {say("Every covered cell is a mine.")}}};
}

std::vector<HintStep> reasonSteps(const Hint& hint, Medium medium) {
    std::vector<HintStep> steps = hintSteps(hint, medium);
    steps.erase(steps.begin(), hint.deduction ? steps.begin() + stepsBeforeTheReason : steps.end() - 1);
    if (hint.kind != Hint::Kind::TooManyFlags && hint.kind != Hint::Kind::Finished)
        steps.back().paragraphs.pop_back();
    return steps;
}

std::vector<std::string> explanationSteps(const Hint& hint) {
    const std::vector<HintStep> steps = hintSteps(hint, Medium::Text);
    if (hint.deduction)
        return steps.back().paragraphs;
    std::vector<std::string> lines;
    std::ranges::transform(steps, std::back_inserter(lines), lineOf);
    return lines;
}

std::string explanationOf(const Hint& hint) {
    const bool named = hint.deduction && hint.deduction->pattern != Pattern::Counting;
    return named ? lineOf(hintSteps(hint, Medium::Text).back()) : joined(explanationSteps(hint), " ");
}

std::string conflictText(const Conflict& conflict, const Position& position, Medium medium) {
    if (conflict.numbers.empty()) {
        const std::string cause = sayCount(
            "This position is impossible: its numbers cannot be met with exactly {} mine.",
            "This position is impossible: its numbers cannot be met with exactly {} mines.", position.mines);
        return conflict.fittingMines
                   ? cause + ' ' + say("The nearest count that fits is {}.", *conflict.fittingMines)
                   : cause;
    }
    if (medium == Medium::Window)
        return sayCount("The cells around the lit number cannot give it exactly its mines.",
                        "The {} lit numbers cannot all be met. Changing any one of them may mend it.",
                        std::ssize(conflict.numbers));
    std::vector<std::string> numbers;
    numbers.reserve(conflict.numbers.size());
    for (const Cell cell : conflict.numbers)
        numbers.push_back(say("the {} at {}", static_cast<int>(position.sights[cell]), cellText(cell)));
    return sayCount("This position is impossible: {1} cannot be met.",
                    "This position is impossible: {1} cannot be met together.", std::ssize(numbers),
                    listText(numbers));
}

std::string impossibleText(const Impossible& impossible, const Position& position) {
    return conflictText(conflictIn(position, impossible.number), position, Medium::Text);
}

std::string noFairBoardText(const Deal& wanted) {
    const auto [size, mines] = wanted.board;
    if (wanted.logic)
        return say(
            "No board of the grade “{}” was found for {}. Try another grade, or another count of mines.",
            gradeName(*wanted.logic), boardName(wanted.board));
    if (!noGuessIsImpossible(wanted))
        return say("No board that needs no guess was found in time for {}. It is probably too dense: try "
                   "fewer mines.",
                   boardName(wanted.board));
    const std::string cause =
        say("No board of this size with this many mines can be won from {},{} without a guess.",
            wanted.first->x, wanted.first->y);
    Deal other = wanted;
    other.first = Cell{0, 0};
    // Only a small board can be searched at once.
    constexpr int smallBoard = 25;
    if (size.area() <= smallBoard && !noGuessIsImpossible(other))
        return cause + ' ' + say("Start in a corner instead.");
    return cause + ' ' +
           (mines > 1 ? say("Use fewer mines, or a larger board.") : say("Use a larger board."));
}

} // namespace parlor::mines
