#include "games/code/words/verdicts.h"

#include "core/say.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>

namespace parlor::code {
namespace {

constexpr int lucky = 70;
constexpr int unlucky = 30;

std::string skillText(const Judgement& judgement, const Wording& wording) {
    const std::string guess = wording.textOf(judgement.played.guess);
    const std::string best = wording.textOf(judgement.best.guess);
    if (judgement.played.codes() == 1)
        return judgement.played.mayWin ? say("{} was the only code left.", guess)
                                       : say("Only {} was possible.", best);
    if (judgement.skill() == 100)
        return say(judgement.exact() ? toSay("No guess was better than {}.")
                                     : toSay("The coach found no guess that tells more than {}."),
                   guess);
    if (!judgement.exact())
        return say("{} tells about {}% as much as {} would have.", guess, judgement.skill(), best);
    const int codes = judgement.played.codes();
    if (judgement.before.guessesLeft == 1)
        return say("The last guess has to be a possible code, such as {}.", best);
    if (judgement.secretsLost() > 0)
        return say(
            "After {}, you could still have found {} of the {} possible codes in time. After {} it was "
            "{}.",
            best, groupedNumber(codes - *judgement.best.cost / missed), groupedNumber(codes), guess,
            groupedNumber(codes - *judgement.played.cost / missed));
    const long games = std::lround(1 / std::max(judgement.guessesLost(), 1e-3));
    return games <= 1 ? say("{} would have saved you about a whole guess.", best)
                      : say("{} would have saved you a guess in about 1 game of {}.", best, games);
}

std::string luckText(const Judgement& judgement) {
    const int codes = judgement.played.codes();
    if (judgement.played.parts() == 1)
        return codes == 1 ? "" : say("Its answer was certain, so it told nothing.");
    if (judgement.won())
        return say("It won, at a chance of 1 in {}.", groupedNumber(codes));
    if (judgement.played.largest() == 1)
        return say("Its answer settled the code.");
    const char* text = toSay("The answer left {}, where about {} were to be expected.");
    const double expected = judgement.played.expectedLeft();
    if (judgement.luck() >= lucky && judgement.after() <= expected - 1)
        text = toSay("The answer was lucky: it left {}, where about {} were to be expected.");
    else if (judgement.luck() <= unlucky && judgement.after() >= expected + 1)
        text = toSay("The answer was unlucky: it left {}, where about {} were to be expected.");
    return say(text, sayCount("{1} code", "{1} codes", judgement.after(), groupedNumber(judgement.after())),
               expected < 10 ? say("{:.1f}", expected) : groupedNumber(std::lround(expected)));
}

Verdict verdictOf(const Judgement& judgement, const Wording& wording) {
    const int skill = judgement.skill();
    Verdict verdict{judgement.step, Grade::Mistake, "poor", say("A poor guess")};
    if (skill == 100)
        verdict = {judgement.step, Grade::Best, "best", say("A best guess")};
    else if (skill >= goodSkill)
        verdict = {judgement.step, Grade::Good, "good", say("A good guess")};
    else if (skill >= 50)
        verdict = {judgement.step, Grade::Doubtful, "weak", say("A weak guess")};
    std::string text = skillText(judgement, wording);
    if (judgement.contradictedRow && verdict.isMistake())
        text += ' ' + wording.contradictionText(judgement.played.guess, *judgement.contradictedRow + 1,
                                                judgement.before.rows[*judgement.contradictedRow]);
    // Once the last guess has missed, what it left is of no use.
    if (judgement.before.guessesLeft > 1 || judgement.won())
        text += ' ' + luckText(judgement);
    else if (judgement.played.mayWin)
        text += ' ' + say("Its chance was 1 in {}.", groupedNumber(judgement.played.codes()));
    verdict.text = trimmed(text);
    verdict.notable = true;
    verdict.figures = {{"before", judgement.played.codes()},
                       {"after", judgement.after()},
                       {"expected_after", judgement.played.expectedLeft()},
                       {"skill", skill},
                       {"luck", judgement.luck()},
                       {"exact", judgement.exact() ? 1 : 0}};
    if (judgement.played.codes() > 1)
        verdict.table.push_back({say("Codes"), say("from {} to {}", groupedNumber(judgement.played.codes()),
                                                   groupedNumber(judgement.after()))});
    verdict.table.push_back(
        {say("Skill"), judgement.exact() ? std::to_string(skill) : say("about {}", skill)});
    if (judgement.played.parts() > 1)
        verdict.table.push_back({say("Luck"), std::to_string(judgement.luck())});
    return verdict;
}

} // namespace

std::string splitText(const Judgement& judgement, const Wording& wording) {
    const GuessSplit& split = judgement.played;
    const std::string guess = wording.textOf(split.guess);
    const std::string sorts =
        split.largest() == 1
            ? say("{} gets a different answer from each of the {} codes, so it settles which one it is.",
                  guess, split.codes())
            : say("{} of the {} codes give the same answer to {}.", split.largest(), split.codes(), guess);
    return sorts + ' ' +
           (judgement.skill() < goodSkill ? say("Another guess is quicker.") : skillText(judgement, wording));
}

Review reviewOf(std::span<const Judgement> judgements, const Wording& wording, Mode mode) {
    if (mode == Mode::Answer)
        return {say("Parlor made the guesses in this game, so there is nothing to judge.")};
    if (judgements.empty())
        return {say("You made no guess in this game, so there is nothing to judge.")};
    Review review;
    double luck = 0;
    int gambles = 0;
    for (const Judgement& judgement : judgements) {
        review.verdicts.push_back(verdictOf(judgement, wording));
        if (judgement.played.parts() > 1)
            luck += (judgement.luck() - luck) / ++gambles;
    }

    const Judgement& weakest = *std::ranges::min_element(judgements, {}, &Judgement::skill);
    if (mode == Mode::Deduce) {
        review.summary = review.verdicts.back().text;
        return review;
    }
    review.summary = weakest.skill() == 100 ? say("Every guess was as good as the coach's.")
                                            : say("Your weakest guess was {}, in row {}, with a skill of {}.",
                                                  wording.textOf(weakest.played.guess),
                                                  weakest.before.rows.size() + 1, weakest.skill());
    review.figures = {{say("Skill, of 100"), std::to_string(meanSkill(judgements))}};
    if (gambles == 0)
        return review;
    if (luck >= 60)
        review.summary += ' ' + say("The answers were kind to you.");
    else if (luck <= 40)
        review.summary += ' ' + say("The answers went against you.");
    else
        review.summary += ' ' + say("Luck played little part.");
    review.figures.push_back({say("Luck, where 50 is even"), std::to_string(std::lround(luck))});
    if (const GuessSplit& first = judgements.front().best;
        first.cost && *first.cost < missed && first.codes() > 1)
        review.figures.push_back({say("Best play averages"),
                                  say("{:.2f} guesses", static_cast<double>(*first.cost) / first.codes())});
    return review;
}

} // namespace parlor::code
