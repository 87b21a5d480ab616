#include "games/mines/view/markings.h"

#include "games/mines/words/hints.h"
#include "games/mines/words/reasons.h"

namespace parlor::mines {
namespace {

void mark(Markings& markings, const std::vector<Cell>& cells, Sign sign) {
    for (const Cell cell : cells)
        markings.signs[cell] = sign;
}

Markings numbersToLookAt(const Deduction& deduction) {
    Markings markings{.spotlight = true};
    mark(markings, keyNumbersOf(deduction), Sign::Lit);
    return markings;
}

void markCase(Markings& markings, const Case& shown) {
    markings.ringed = shown.supposed.front().cell;
    for (const auto& [cell, isMine] : shown.supposed)
        markings.signs[cell] = isMine ? Sign::SupposedMine : Sign::SupposedSafe;
    mark(markings, shown.forcedMines, Sign::SupposedMine);
    mark(markings, shown.forcedSafe, Sign::SupposedSafe);
    if (shown.broken)
        markings.signs[*shown.broken] = Sign::Conflict;
}

/// The page's numbers and groups, with all that the steps so far have settled.
Markings markingsOfPage(const Deduction& deduction, std::span<const Inference> page) {
    Markings markings{.spotlight = true};
    for (const Inference& step : page) {
        for (const Inference::Number& number : step.numbers)
            if (!isLongList(step))
                markings.signs[number.cell] = Sign::Lit;
        for (const Group& group : step.groups) {
            markings.signs[group.number] = Sign::Lit;
            markings.groups.push_back(group);
        }
        if (step.yields)
            markings.groups.push_back(*step.yields);
        if (step.supposing)
            markCase(markings, *step.supposing);
        if (step.rule == Rule::EveryWay)
            markings.ringed = (step.safe.empty() ? step.mines : step.safe).front();
    }
    markings.labels = labelsOf(deduction);
    std::erase_if(markings.labels, [&](const auto& label) { return !markings.signs.contains(label.first); });
    for (const Inference& step : std::span(deduction.steps.data(), page.data() + page.size())) {
        mark(markings, step.mines, Sign::Mine);
        mark(markings, step.safe, Sign::Safe);
    }
    return markings;
}

void markVerdict(Markings& markings, const Judgement& judgement) {
    markings.judged = judgement.cell;
    if (judgement.better)
        markings.signs[*judgement.better] = judgement.betterRisk == 0 ? Sign::Safe : Sign::Star;
    mark(markings, judgement.wrongFlags, Sign::WrongFlag);
}

ui::Tone toneOf(const Judgement& judgement) {
    return isMistake(judgement.play) ? ui::Tone::Danger : ui::Tone::Plain;
}

} // namespace

Markings markingsOf(const Hint& hint, std::size_t step) {
    if (hint.kind == Hint::Kind::Finished || (step == 0 && hint.kind != Hint::Kind::Start))
        return {};
    if (hint.kind == Hint::Kind::TooManyFlags)
        return {.signs = {{hint.cell, Sign::Lit}}, .spotlight = true};
    if (!hint.deduction)
        return {.signs = {{hint.cell, Sign::Star}}, .ringed = hint.cell};
    if (step < stepsBeforeTheReason)
        return numbersToLookAt(*hint.deduction);
    const std::vector<std::span<const Inference>> pages = pagesOf(*hint.deduction);
    Markings markings = markingsOfPage(*hint.deduction, pages.at(step - stepsBeforeTheReason));
    if (hint.flagged && step - stepsBeforeTheReason + 1 == pages.size())
        markings.ringed = hint.cell;
    return markings;
}

Markings markingsOf(const Deduction& deduction) {
    return pagesOf(deduction).size() == 1 ? markingsOfPage(deduction, deduction.steps)
                                          : numbersToLookAt(deduction);
}

Markings markingsOfAllSteps(const Deduction& deduction) {
    return markingsOfPage(deduction, deduction.steps);
}

Markings markingsOf(const Study& study, std::size_t index) {
    const Judgement& judgement = study.judgements.at(index);
    if (study.pace && judgement.play < Play::BestGuess)
        for (const Hesitation& hesitation : study.pace->hesitations)
            if (hesitation.step == judgement.step && hesitation.waiting)
                return markingsOf(*hesitation.waiting);
    Markings markings = judgement.proof ? markingsOf(*judgement.proof) : Markings();
    markings.spotlight = false;
    // A supposition has the ring for its own cell.
    if (!markings.ringed || markings.ringed == judgement.cell) {
        markings.ringed = judgement.cell;
        markings.ringTone = toneOf(judgement);
    }
    markVerdict(markings, judgement);
    return markings;
}

Markings markingsOfLoss(const Judgement& judgement) {
    Markings markings;
    if (judgement.play == Play::CertainMine)
        mark(markings, keyNumbersOf(judgement.proof.value()), Sign::Lit);
    markVerdict(markings, judgement);
    if (judgement.better && !isMistake(judgement.play))
        markings.signs.erase(*judgement.better);
    return markings;
}

Markings markingsOfAttempt(const Judgement& tried) {
    const bool right = !isMistake(tried.play) && tried.play != Play::Note;
    Markings markings{.ringed = tried.cell, .ringTone = right ? ui::Tone::Plain : ui::Tone::Danger};
    if (right)
        markings.signs[tried.better.value_or(tried.cell)] = tried.risk == 0 ? Sign::Safe : Sign::Star;
    return markings;
}

Markings markingsOf(const ClickAudit& audit) {
    Markings markings{.spotlight = true};
    for (const auto& [cell, count] : audit.wasted) {
        markings.signs[cell] = Sign::WastedClick;
        if (count > 1)
            markings.labels[cell] = std::to_string(count);
    }
    mark(markings, audit.unusedFlags, Sign::UnusedFlag);
    for (const auto& [cell, saving] : audit.missedChords) {
        markings.signs[cell] = Sign::MissedChord;
        markings.labels[cell] = std::to_string(saving);
    }
    return markings;
}

Markings markingsOf(const ClickLine& line) {
    Markings markings;
    for (int place = 1; const Game::Move& move : line.moves) {
        std::string& label = markings.labels[move.cell];
        label += (label.empty() ? "" : ",") + std::to_string(place++);
        if (move.action != Action::Open)
            markings.signs[move.cell] = move.action == Action::Flag ? Sign::Mine : Sign::MissedChord;
        else
            markings.signs[move.cell] = Sign::Safe;
    }
    return markings;
}

Markings markingsOf(const Conflict& conflict) {
    Markings markings;
    mark(markings, conflict.numbers, Sign::Conflict);
    return markings;
}

} // namespace parlor::mines
