#pragma once

#include "games/code/coach/reasoning/cases.h"
#include "games/code/coach/reasoning/supposition.h"

#include <variant>

namespace parlor::code {

/// How hard a step is.
enum class Method { OneRow, TwoRows, Supposing, Trying };

/// One thing that follows from a few rows and from what was known before it.
struct ReasoningStep {
    std::variant<Deduction, Supposition, Trial> reason;
    Knowledge before;
    /// With only what the step itself says.
    Knowledge concluded;

    Knowledge after() const { return concluded.tidied(); }
    RowSet rows() const;
    Method method() const;
};

/// Works from the rows towards the code as a person would, always by the easiest step. The rows must not
/// conflict, and what it starts from must follow from them.
class Reasoner {
public:
    Reasoner(const Space& space, std::span<const Row> rows);

    /// As far as the rows go. Call this or `news` once.
    std::vector<ReasoningStep> steps(const Knowledge& start);
    /// One step that tells much for little work, after those that it builds on. The last row counts as news.
    std::vector<ReasoningStep> news(const Knowledge& start);

private:
    std::optional<ReasoningStep> next(const Knowledge& known);
    /// Leaves out the steps that `goal` can do without, and that are `spare`.
    std::vector<ReasoningStep> trimmed(std::vector<ReasoningStep> steps, const Knowledge& goal,
                                       bool (*spare)(const ReasoningStep&)) const;
    std::optional<ReasoningStep> retaken(const ReasoningStep& step, const Knowledge& known) const;

    std::vector<Row> rows_;
    std::vector<Argument> arguments_;
    Cases cases_;
};

} // namespace parlor::code
