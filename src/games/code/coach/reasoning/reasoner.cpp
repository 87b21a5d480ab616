#include "games/code/coach/reasoning/reasoner.h"

#include <algorithm>
#include <bit>

namespace parlor::code {
namespace {

ReasoningStep stepOf(const Deduction& deduction) {
    return {deduction, deduction.before, deduction.concluded};
}

ReasoningStep stepOf(const Supposition& supposition, const Knowledge& known) {
    return {supposition, known, supposition.hypothesis.deniedIn(known)};
}

/// The most that a step of these can be asked to reach: all that `step` adds, and nothing else.
Knowledge gainOf(const ReasoningStep& step, Knowledge start) {
    for (int place = 0; place < start.length; ++place)
        start.places[place] &= ~(step.before.places[place] & ~step.concluded.places[place]);
    for (int symbol = 0; symbol < start.symbols; ++symbol) {
        if (step.concluded.least[symbol] != step.before.least[symbol])
            start.needs(symbol, step.concluded.least[symbol]);
        if (step.concluded.most[symbol] != step.before.most[symbol])
            start.limit(symbol, step.concluded.most[symbol]);
    }
    return start;
}

/// What the last of these steps tells, less the work of following them all.
int worthOf(const std::vector<ReasoningStep>& steps, RowSet lastRow) {
    const Knowledge& before = steps.back().before;
    const Knowledge after = steps.back().after();
    int worth = after.places != before.places ? 2 : 0;
    for (int symbol = 0; symbol < after.symbols; ++symbol) {
        if (after.placed(symbol) > before.placed(symbol))
            worth = std::max(worth, 7);
        if (after.least[symbol] > before.least[symbol] ||
            (after.most[symbol] == 0 && before.most[symbol] > 0))
            worth = std::max(worth, 5);
    }
    if (worth > 0 && (steps.back().rows() & lastRow) != 0)
        worth += 6;
    for (const ReasoningStep& step : steps) {
        const auto* supposition = std::get_if<Supposition>(&step.reason);
        worth -= 2 * (1 + static_cast<int>(step.method()) +
                      (supposition != nullptr ? static_cast<int>(supposition->chain.size()) : 0));
    }
    return worth;
}

} // namespace

RowSet ReasoningStep::rows() const {
    if (const auto* deduction = std::get_if<Deduction>(&reason))
        return deduction->argument.rows();
    if (const auto* supposition = std::get_if<Supposition>(&reason))
        return supposition->rows();
    return std::get<Trial>(reason).rows;
}

Method ReasoningStep::method() const {
    if (std::holds_alternative<Deduction>(reason))
        return std::popcount(rows()) < 2 ? Method::OneRow : Method::TwoRows;
    return std::holds_alternative<Supposition>(reason) ? Method::Supposing : Method::Trying;
}

Reasoner::Reasoner(const Space& space, std::span<const Row> rows)
    : rows_(rows.begin(), rows.end()), arguments_(argumentsFor(space.symbols(), rows)), cases_(space, rows) {}

std::optional<ReasoningStep> Reasoner::next(const Knowledge& known) {
    if (known.code())
        return std::nullopt;
    if (const std::optional<Deduction> deduction = firstDeduction(arguments_, known, rows_))
        return stepOf(*deduction);
    if (const std::optional<Supposition> supposition = easiestSupposition(arguments_, known, rows_))
        return stepOf(*supposition, known);
    if (const std::optional<Trial> trial = cases_.easiestTrial(known))
        return ReasoningStep{*trial, known, trial->concluded};
    return std::nullopt;
}

std::vector<ReasoningStep> Reasoner::steps(const Knowledge& start) {
    std::vector<ReasoningStep> found;
    Knowledge known = start;
    while (const std::optional<ReasoningStep> step = next(known)) {
        found.push_back(*step);
        known = step->after();
    }
    if (known.code()) {
        known.least = start.least;
        known.most = start.most;
    }
    return trimmed(found, known, [](const ReasoningStep& step) {
        return step.method() > Method::OneRow || step.after().places == step.before.places;
    });
}

std::vector<ReasoningStep> Reasoner::news(const Knowledge& start) {
    std::vector<ReasoningStep> found;
    std::vector<ReasoningStep> best;
    const RowSet lastRow = 1U << (rows_.size() - 1);
    // What follows a second hard step is never the easiest thing to tell.
    int hardSteps = 0;
    for (Knowledge known = start;
         const std::optional<ReasoningStep> step = hardSteps < 2 ? next(known) : std::nullopt;) {
        found.push_back(*step);
        known = step->after();
        hardSteps += step->method() >= Method::Supposing ? 1 : 0;
        const std::vector<ReasoningStep> needed =
            trimmed(found, gainOf(*step, start), [](const ReasoningStep&) { return true; });
        if (best.empty() || worthOf(needed, lastRow) > worthOf(best, lastRow))
            best = needed;
    }
    return best;
}

std::optional<ReasoningStep> Reasoner::retaken(const ReasoningStep& step, const Knowledge& known) const {
    if (const auto* deduction = std::get_if<Deduction>(&step.reason)) {
        const std::optional<Deduction> again = argue(deduction->argument, known, rows_);
        return again ? std::optional(stepOf(*again)) : std::nullopt;
    }
    if (const auto* supposition = std::get_if<Supposition>(&step.reason)) {
        const std::optional<Supposition> again = retraced(*supposition, known, rows_);
        return again ? std::optional(stepOf(*again, known)) : std::nullopt;
    }
    return known == step.before ? std::optional(step) : std::nullopt;
}

std::vector<ReasoningStep> Reasoner::trimmed(std::vector<ReasoningStep> steps, const Knowledge& goal,
                                             bool (*spare)(const ReasoningStep&)) const {
    for (auto index = std::ssize(steps) - 1; index >= 0; --index) {
        if (!spare(steps[index]))
            continue;
        std::vector<ReasoningStep> fewer(steps.begin(), steps.begin() + index);
        Knowledge known = steps[index].before;
        for (const ReasoningStep& later : std::span(steps).subspan(index + 1)) {
            if (const std::optional<ReasoningStep> again = retaken(later, known)) {
                fewer.push_back(*again);
                known = again->after();
            }
        }
        if (known.includes(goal))
            steps = std::move(fewer);
    }
    return steps;
}

} // namespace parlor::code
