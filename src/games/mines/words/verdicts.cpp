#include "games/mines/words/verdicts.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/words/percent.h"
#include "games/mines/words/reasons.h"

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

std::string betterText(const Judgement& judgement, Medium medium) {
    if (!judgement.better)
        return {};
    const std::string cell = cellText(*judgement.better);
    if (judgement.betterRisk == 0)
        return medium == Medium::Window ? say("The ticked cell was safe.")
                                        : say("The cell at {} was safe.", cell);
    const std::string risk = percentText(judgement.betterRisk, judgement.exact);
    return medium == Medium::Window ? say("The starred cell, at {}, gave the best chance to win.", risk)
                                    : say("The cell at {}, at {}, gave the best chance to win.", cell, risk);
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

Verdict verdictOf(const Judgement& judgement, Medium medium) {
    const Meaning& meaning = meanings.at(static_cast<std::size_t>(judgement.play));
    const std::string better = betterText(judgement, medium);
    Verdict verdict{.step = judgement.step,
                    .grade = meaning.grade,
                    .key = meaning.key,
                    .title = judgement.play == Play::Note && judgement.risk > 0 ? say("Unproved flag")
                                                                                : say(meaning.title),
                    .text = decisionText(judgement) + (better.empty() ? "" : ' ' + better),
                    .notable = judgement.play >= Play::BestGuess};
    if (isGuess(judgement.play) || judgement.play == Play::CertainMine)
        verdict.figures["risk"] = judgement.risk;
    return verdict;
}

std::string lossText(const Judgement& judgement, Medium medium) {
    const std::string risk = percentText(judgement.risk, judgement.exact);
    const std::string better = cellText(judgement.better.value_or(Cell{}));
    const bool marked = medium == Medium::Window;
    switch (judgement.play) {
    case Play::CertainMine:
        if (judgement.betterRisk > 0)
            return say("Avoidable: the numbers proved that cell a mine.");
        return marked
                   ? say("Avoidable: the numbers proved that cell a mine, and the ticked one safe.")
                   : say("Avoidable: the numbers proved that cell a mine, and the one at {} safe.", better);
    case Play::NeedlessGuess:
        return marked ? say("A needless guess at {}: the ticked cell was safe.", risk)
                      : say("A needless guess at {}: the cell at {} was safe.", risk, better);
    case Play::PoorGuess:
        return marked
                   ? say("You had to guess, but took a risk of {} where the starred cell was better.", risk)
                   : say("You had to guess, but took a risk of {} where the cell at {} was better.", risk,
                         better);
    default: return say("Plain bad luck: you had to guess, and the risk was {}.", risk);
    }
}

Review reviewOf(const Record& record, std::span<const Judgement> judgements, Medium medium) {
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
    return review;
}

} // namespace parlor::mines
