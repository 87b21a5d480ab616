#include "games/mines/words/verdicts.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/words/percent.h"
#include "games/mines/words/reasons.h"
#include "games/mines/words/review_parts.h"

namespace parlor::mines {
namespace {

struct Meaning {
    Grade grade;
    const char* key;
    const char* title;
};

/// In the order of Play.
constexpr std::array<Meaning, 10> meanings{{
    {Grade::Unjudged, "first", toSay("First click")},
    {Grade::Best, "safe", toSay("Safe")},
    {Grade::Best, "right_flag", toSay("Right flag")},
    {Grade::Unjudged, "note", toSay("A note")},
    {Grade::Best, "best_guess", toSay("Best guess")},
    {Grade::Good, "fair_guess", toSay("Fair guess")},
    {Grade::Doubtful, "poor_guess", toSay("Poor guess")},
    {Grade::Mistake, "needless_guess", toSay("Needless guess")},
    {Grade::Doubtful, "wrong_flag", toSay("Wrong flag")},
    {Grade::Mistake, "certain_mine", toSay("A certain mine")},
}};

bool isGuess(Play play) {
    return play >= Play::BestGuess && play <= Play::NeedlessGuess;
}

/// What makes the best guess better.
std::string gapText(const Comparison& guesses, bool exact) {
    const auto& [own, best, worth, bestIsForced] = guesses;
    const std::string risk = percentText(best.risk, exact);
    const bool looksAsRisky = risk == percentText(own.risk, exact);
    // The risk alone explains a gap if it makes half of it.
    if (1 - (1 - own.risk) / (1 - best.risk) >= (1 - worth) / 2)
        return looksAsRisky ? say("The better cell was slightly safer.")
                            : say("The better cell was safer, with a risk of {}.", risk);
    if (bestIsForced)
        return say("The better cell had a risk of {}, but that guess had to be made sooner or later.", risk);
    if (best.goesOn > own.goesOn + 0.05)
        return say(looksAsRisky ? toSay("The better cell had a risk of {} too, but its number shows a next "
                                        "safe cell {} of the time, against {}.")
                                : toSay("The better cell had a risk of {}, but its number shows a next safe "
                                        "cell {} of the time, against {}."),
                   risk, percentText(best.goesOn), percentText(own.goesOn));
    return say(looksAsRisky ? toSay("The better cell had a risk of {} too, but its number tells more about "
                                    "the cells that are left.")
                            : toSay("The better cell had a risk of {}, but its number tells more about the "
                                    "cells that are left."),
               risk);
}

/// Both chances to win, and what makes the difference.
std::string comparisonText(const Comparison& guesses, bool exact, Medium medium) {
    const Advice& best = guesses.best;
    const bool marked = medium == Medium::Window;
    const std::string cell = cellText(best.cell);
    std::string chances =
        marked ? say("The starred cell was better.") : say("The cell at {} was better.", cell);
    if (best.motive != Motive::Safest) {
        const bool counted = best.motive == Motive::Endgame;
        const std::string ownChance = percentText(guesses.own.winChance, counted);
        const std::string bestChance = percentText(best.winChance, counted);
        if (ownChance == bestChance)
            chances += ' ' + say("Both win {} of games from here, but yours keeps only {} of its chance.",
                                 bestChance, percentText(guesses.worth, counted));
        else if (marked)
            chances =
                say("Your move wins {} of games from here, and the starred cell {}.", ownChance, bestChance);
        else
            chances = say("Your move wins {} of games from here, and the cell at {} wins {}.", ownChance,
                          cell, bestChance);
    }
    return chances + ' ' + gapText(guesses, exact);
}

std::string betterText(const Judgement& judgement, Medium medium) {
    if (!judgement.better)
        return {};
    if (judgement.guesses)
        return comparisonText(*judgement.guesses, judgement.exact, medium);
    const std::string cell = cellText(*judgement.better);
    if (judgement.betterRisk == 0)
        return medium == Medium::Window ? say("The ticked cell was safe.")
                                        : say("The cell at {} was safe.", cell);
    const std::string risk = percentText(judgement.betterRisk, judgement.exact);
    return medium == Medium::Window
               ? say("The starred cell, with a risk of {}, gave the best chance to win.", risk)
               : say("The cell at {}, with a risk of {}, gave the best chance to win.", cell, risk);
}

std::string wrongFlagsText(const Judgement& judgement, Medium medium) {
    std::vector<std::string> cells;
    std::ranges::transform(judgement.wrongFlags, std::back_inserter(cells), cellText);
    if (cells.empty())
        return {};
    return medium == Medium::Window
               ? sayCount("The crossed-out flag was wrong, so your chord opened a mine.",
                          "The crossed-out flags were wrong, so your chord opened a mine.", std::ssize(cells))
               : sayCount("The flag at {1} was wrong, so your chord opened a mine.",
                          "The flags at {1} were wrong, so your chord opened a mine.", std::ssize(cells),
                          listText(cells));
}

std::string proofText(const Judgement& judgement, Medium medium) {
    if (!judgement.proof)
        return {};
    const Deduction& proof = *judgement.proof;
    return isProofTold(judgement) ? joined(reasonTexts(proof, proof.steps, medium), " ")
                                  : lineOf({patternName(proof), {lookText(proof, medium)}});
}

std::string sentencesOf(std::vector<std::string> texts, std::string_view separator = " ") {
    std::erase(texts, "");
    return joined(texts, separator);
}

std::string decisionText(const Judgement& judgement) {
    const std::string risk = percentText(judgement.risk, judgement.exact);
    switch (judgement.play) {
    case Play::First: return say("Nothing was known yet.");
    case Play::Proved: return say("The numbers proved it safe.");
    case Play::RightFlag: return say("The numbers proved it a mine.");
    case Play::Note: return say("It opens nothing, and so risks nothing.");
    case Play::BestGuess:
        return say("A guess could not be avoided. This one had a risk of {}, and none was clearly better.",
                   risk);
    case Play::FairGuess:
    case Play::PoorGuess: return say("No cell was safe. This one had a risk of {}.", risk);
    case Play::NeedlessGuess: return say("It had a risk of {}, and there was no need to take one.", risk);
    case Play::WrongFlag: return say("The numbers proved this cell safe.");
    case Play::CertainMine: return say("The numbers proved this cell a mine.");
    }
    return {};
}

std::string summaryText(const Record& record, std::span<const Judgement> judgements, Medium medium) {
    if (record.summary.outcome == Outcome::Lost && !judgements.empty() && judgements.back().hitMine)
        return lossText(judgements.back(), medium);
    const auto mistakes = std::ranges::count_if(judgements, isMistake, &Judgement::play);
    const auto guesses = std::ranges::count_if(judgements, isGuess, &Judgement::play);
    if (mistakes > 0)
        return sayCount("{} move could have been better.", "{} moves could have been better.", mistakes);
    if (guesses > 0)
        return sayCount("No mistakes, and {} guess that could not be avoided.",
                        "No mistakes, and {} guesses that could not be avoided.", guesses);
    return say("No mistakes and no guesses: pure logic.");
}

} // namespace

bool isProofTold(const Judgement& judgement) {
    return judgement.proof && pagesOf(*judgement.proof).size() == 1;
}

Verdict verdictOf(const Judgement& judgement, Medium medium) {
    const Meaning& meaning = meanings.at(static_cast<std::size_t>(judgement.play));
    const bool provesBetter = judgement.play == Play::NeedlessGuess;
    Verdict verdict{
        .step = judgement.step,
        .grade = meaning.grade,
        .key = meaning.key,
        .title =
            judgement.play == Play::Note && judgement.risk > 0 ? say("Unproved flag") : say(meaning.title),
        .text = sentencesOf({sentencesOf({wrongFlagsText(judgement, medium), decisionText(judgement),
                                          provesBetter ? betterText(judgement, medium) : ""}),
                             proofText(judgement, medium), provesBetter ? "" : betterText(judgement, medium)},
                            medium == Medium::Window ? "\n" : " "),
        .notable = judgement.play >= Play::BestGuess};
    if (isGuess(judgement.play) || judgement.play == Play::CertainMine)
        verdict.figures["risk"] = judgement.risk;
    if (judgement.guesses && judgement.guesses->best.motive != Motive::Safest) {
        verdict.figures["win_chance"] = judgement.guesses->own.winChance;
        verdict.figures["best_win_chance"] = judgement.guesses->best.winChance;
    }
    return verdict;
}

std::string lossText(const Judgement& judgement, Medium medium) {
    const std::string risk = percentText(judgement.risk, judgement.exact);
    const bool marked = medium == Medium::Window;
    const std::string flags = wrongFlagsText(judgement, medium);
    switch (judgement.play) {
    case Play::CertainMine:
        return sentencesOf({flags,
                            marked && !keyNumbersOf(judgement.proof.value()).empty()
                                ? say("Avoidable: the lit numbers proved that cell a mine.")
                                : say("Avoidable: the numbers proved that cell a mine."),
                            judgement.betterRisk == 0 ? betterText(judgement, medium) : ""});
    case Play::NeedlessGuess:
        return sentencesOf({flags, marked ? say("A needless guess at {}: the ticked cell was safe.", risk)
                                          : say("A needless guess at {}: the cell at {} was safe.", risk,
                                                cellText(judgement.better.value()))});
    case Play::PoorGuess:
        return sentencesOf({flags, say("You had to guess, but chose poorly, at a risk of {}.", risk),
                            betterText(judgement, medium)});
    default: return sentencesOf({flags, say("Plain bad luck: you had to guess, and the risk was {}.", risk)});
    }
}

std::string attemptText(const Judgement& tried, Medium medium) {
    const std::string risk = percentText(tried.risk, tried.exact);
    switch (tried.play) {
    case Play::Proved: return say("The numbers prove that safe.");
    case Play::BestGuess:
        return say("A guess cannot be avoided, and at a risk of {} that is a good one.", risk);
    case Play::FairGuess:
        return say("A guess cannot be avoided, and at a risk of {} that is a good one.", risk) + ' ' +
               betterText(tried, medium);
    case Play::PoorGuess:
        return say("No cell is safe, but there is a better guess than that one, at {}.", risk);
    case Play::NeedlessGuess: return say("That has a risk of {}, and there is a cell with none.", risk);
    case Play::WrongFlag: return say("The numbers prove that safe, so it takes no flag.");
    case Play::Note: return say("Nothing proves that a mine yet.");
    default: return say("The numbers prove that a mine.");
    }
}

Review reviewOf(const Record& record, const Study& study, Medium medium) {
    const std::vector<Judgement>& judgements = study.judgements;
    Review review{summaryText(record, judgements, medium)};
    double survives = 1;
    bool exact = true;
    for (const Judgement& judgement : judgements) {
        review.verdicts.push_back(verdictOf(judgement, medium));
        survives *= isGuess(judgement.play) ? 1 - judgement.risk : 1;
        exact = exact && judgement.exact;
    }
    const auto guesses = std::ranges::count_if(judgements, isGuess, &Judgement::play);
    review.figures = {
        {say("Mistakes"), groupedNumber(std::ranges::count_if(judgements, isMistake, &Judgement::play))},
        {sayAs("risks taken", "Guesses"), groupedNumber(guesses)}};
    if (guesses > 0)
        review.figures.push_back({say("Odds to survive"), percentText(survives, exact)});
    if (study.pace && !record.asText)
        addTimePart(review, record, *study.pace, medium);
    if (study.pace && study.clicks)
        addClicksPart(review, record, *study.pace, *study.clicks, medium);
    return review;
}

} // namespace parlor::mines
