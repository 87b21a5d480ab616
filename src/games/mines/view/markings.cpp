#include "games/mines/view/markings.h"

#include "games/mines/words/reasons.h"

namespace parlor::mines {
namespace {

void mark(Markings& markings, const std::vector<Cell>& cells, Sign sign) {
    for (const Cell cell : cells)
        markings.signs[cell] = sign;
}

Markings markingsOf(const Deduction& deduction, bool withReason) {
    Markings markings{.spotlight = true};
    mark(markings, deduction.numbers, Sign::Lit);
    if (!withReason)
        return markings;
    for (std::size_t index = 0; index < deduction.numbers.size(); ++index)
        if (const std::string label = labelOf(index); !label.empty())
            markings.labels[deduction.numbers[index]] = label;
    mark(markings, deduction.knownMines, Sign::CountedMine);
    if (deduction.steps.back().rule >= Rule::Supposition && !deduction.awayFromNumbers)
        markings.ringed = deduction.cell;
    mark(markings, deduction.supposedMines, Sign::SupposedMine);
    mark(markings, deduction.supposedSafe, Sign::SupposedSafe);
    for (const Inference& step : deduction.steps) {
        mark(markings, step.mines, Sign::Mine);
        mark(markings, step.safe, Sign::Safe);
    }
    return markings;
}

} // namespace

Markings markingsOf(const Hint& hint, std::size_t step) {
    if (hint.kind == Hint::Kind::Finished || (step == 0 && hint.kind != Hint::Kind::Start))
        return {};
    if (hint.kind == Hint::Kind::TooManyFlags)
        return {.signs = {{hint.cell, Sign::Lit}}, .spotlight = true};
    if (!hint.deduction)
        return {.signs = {{hint.cell, Sign::Star}}, .ringed = hint.cell};
    Markings markings = markingsOf(*hint.deduction, step == 2);
    if (hint.flagged && step == 2)
        markings.ringed = hint.cell;
    return markings;
}

Markings markingsOf(const Judgement& judgement) {
    Markings markings{.ringed = judgement.cell,
                      .ringTone = isMistake(judgement.play) ? ui::Tone::Danger : ui::Tone::Plain};
    if (judgement.better)
        markings.signs[*judgement.better] = judgement.betterRisk == 0 ? Sign::Safe : Sign::Star;
    return markings;
}

} // namespace parlor::mines
