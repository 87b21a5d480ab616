#pragma once

#include "core/review.h"
#include "games/code/coach/reasoning/reasoner.h"
#include "games/code/words/hints.h"

namespace parlor::code {

/// Puts steps of reasoning on these rows into sentences.
class StepWording {
public:
    StepWording(const Wording& wording, std::span<const Row> rows) : wording_(wording), rows_(rows) {}

    HintStep of(const ReasoningStep& step) const;
    /// What these steps show, or with none what the last answer means. There must be a row.
    std::vector<std::string> newsText(std::span<const ReasoningStep> steps) const;

private:
    std::string reasonText(const Deduction& deduction) const;
    std::string countingText(const Deduction& deduction) const;
    std::string signsText(const Deduction& deduction) const;
    /// Why some of a row's repeated symbols can earn no sign.
    std::string limitsText(const Deduction& deduction) const;
    std::string restText(const Deduction& deduction) const;
    std::string osComparedText(const Deduction& deduction) const;
    std::string signsComparedText(const Deduction& deduction) const;
    std::string addedText(const Deduction& deduction) const;
    std::string clashText(const Deduction& deduction) const;
    std::string claimOf(const Deduction& deduction) const;
    std::string flawText(const Knowledge& concluded) const;
    std::vector<std::string> suppositionText(const Supposition& supposition) const;
    /// Each symbol as often as it is counted, and as "one more" where `had` has it already.
    std::string countedText(const Counts& counts, const Counts& had = {}) const;

    const Row& rowOf(const Deduction& deduction) const { return rows_[deduction.argument.row.value()]; }
    const Row& otherRowOf(const Deduction& deduction) const {
        return rows_[deduction.argument.otherRow.value()];
    }

    Wording wording_;
    std::span<const Row> rows_;
};

/// What the hardest step of a puzzle asks for.
std::string methodName(Method method);

} // namespace parlor::code
