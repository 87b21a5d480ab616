#include "games/code/coach/judgement.h"

#include "core/session.h"
#include "games/code/coach/search/heuristics.h"

#include <algorithm>
#include <cmath>

namespace parlor::code {

double Judgement::guessesLost() const {
    return static_cast<double>(*played.cost % missed - *best.cost % missed) / played.codes();
}

int Judgement::secretsLost() const {
    return static_cast<int>(*played.cost / missed - *best.cost / missed);
}

int Judgement::skill() const {
    const auto points = [](double share) {
        return std::clamp(static_cast<int>(std::floor(100 * share + 1e-9)), 0, 100);
    };
    if (!exact())
        return points(bitsOf(played.sizes) / std::max(bitsOf(best.sizes), 1e-9));
    // A guess that tells nothing costs one whole guess, and so does one that can no longer win.
    if (secretsLost() == 0)
        return points(1 - guessesLost());
    const Cost saved = played.codes() - *best.cost / missed;
    return points((1 - secretsLost() / static_cast<double>(saved)) * (1 - std::max(guessesLost(), 0.0)));
}

int Judgement::luck() const {
    const int winningSlot = slotCount(static_cast<int>(played.guess.size())) - 1;
    const int left = won() ? 0 : after();
    double luckier = 0;
    for (int slot = 0; slot <= winningSlot; ++slot) {
        const int other = slot == winningSlot ? 0 : played.sizes[slot];
        luckier += played.sizes[slot] * (other == left ? 0.5 : (other > left ? 1 : 0));
    }
    return static_cast<int>(std::lround(100 * luckier / played.codes()));
}

std::optional<int> rowAgainst(const Code& guess, std::span<const Row> rows) {
    for (int row = 0; row < std::ssize(rows); ++row)
        if (answerTo(guess, rows[row].guess) != rows[row].answer)
            return row;
    return std::nullopt;
}

Judgement judgeGuess(Adviser& adviser, const Situation& before, const Row& row, const Budget& budget) {
    const GuessSplit best = adviser.adviseOn(before, budget).best;
    GuessSplit played = adviser.splitOf(row.guess, before, false, budget);
    // First guesses with equal part sizes are the same up to renaming, so they cost the same.
    if (before.rows.empty() && played.sizes == best.sizes)
        played.cost = best.cost;
    else if (best.cost)
        played = adviser.splitOf(row.guess, before, true, budget);
    return {0, played, best, row.answer, rowAgainst(row.guess, before.rows), before};
}

int meanSkill(std::span<const Judgement> judgements) {
    double sum = 0;
    for (const Judgement& judgement : judgements)
        sum += judgement.skill();
    const double mean = sum / static_cast<double>(judgements.size());
    return mean < 100 ? std::min(static_cast<int>(std::lround(mean)), 99) : 100;
}

std::vector<Judgement> judgeGuesses(const Game& dealt, std::span<const Step> steps, const Budget& budget) {
    std::vector<Judgement> judgements;
    if (dealt.settings().mode == Mode::Answer)
        return judgements;
    Adviser adviser(dealt.settings());
    Session<Game> session(dealt);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const Situation before = situationOf(session.game());
        session.repeat(steps[step]);
        if (!steps[step].isMove() || session.game().givenUp())
            continue;
        Judgement judged = judgeGuess(adviser, before, session.game().rows().back(), budget);
        if (budget.spent())
            break;
        judged.step = step;
        judgements.push_back(std::move(judged));
        budget.report(static_cast<double>(step + 1) / static_cast<double>(steps.size()));
    }
    return judgements;
}

} // namespace parlor::code
